// The little that the guide stores, as a flag on the crew's ship. All else is read from the world as it stands.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import type { Write } from "../../documents/writes/write.ts";
import { updateDocument, type Data } from "../../platform/casts.ts";

const StarterRecord = v.object({
  isClosed: v.fallback(v.boolean(), false),
  skipped: v.fallback(v.array(v.string()), []),
  /** The world's time when the raider was met. */
  metAt: v.fallback(v.nullable(v.number()), null),
});
export type StarterRecord = v.InferOutput<typeof StarterRecord>;

export const NEW_RECORD: StarterRecord = { isClosed: false, skipped: [], metAt: null };

export function recordFlag(record: Partial<StarterRecord>): Data {
  return { flags: { [SYSTEM_ID]: { starter: record } } };
}

export function recordOn({ flags }: Actor.Implementation): StarterRecord | null {
  const stored: unknown = foundry.utils.getProperty(flags, `${SYSTEM_ID}.starter`);
  const parsed = stored ? v.safeParse(StarterRecord, stored) : null;
  return parsed?.success ? parsed.output : null;
}

export function changeRecord(ship: Actor.Implementation, change: Partial<StarterRecord>): Promise<unknown> {
  return updateDocument(ship, recordFlag(change));
}

/** Records that the raider is met now. */
export function meetingWrite(ship: Actor.Implementation): Write {
  const path = `flags.${SYSTEM_ID}.starter.metAt`;
  return { uuid: ship.uuid, path, before: foundry.utils.getProperty(ship, path), after: game.time.worldTime };
}

/** A copy of the ship has the flag too, and is younger. */
export function starterShip(): Actor.Implementation | undefined {
  const age = (actor: Actor.Implementation): number => Number(foundry.utils.getProperty(actor, "_stats.createdTime"));
  return game.actors.filter((actor) => recordOn(actor) !== null).sort((a, b) => age(a) - age(b))[0];
}
