// A dealing with no card keeps its writes in a setting until they are made, so that a reload finishes them.
import { applyWrites, refuseNewer } from "../../documents/writes/apply.ts";
import type { Write } from "../../documents/writes/write.ts";
import { assertWriter } from "../../platform/relay/this-tab.ts";
import { defineSetting } from "../../platform/settings.ts";

export const pendingWrites = defineSetting<string>("pendingWrites", { scope: "world", default: "", hidden: true });

export async function settlePendingWrites(): Promise<void> {
  const stored = pendingWrites.get();
  if (!stored) return;
  assertWriter();
  await applyWrites(JSON.parse(stored) as Write[]);
  await pendingWrites.set("");
}

/** For the writer: stores the writes, and then makes them. */
export async function commitWrites(writes: readonly Write[]): Promise<void> {
  if (writes.length === 0) return;
  refuseNewer(writes);
  await pendingWrites.set(JSON.stringify(writes));
  await settlePendingWrites();
}
