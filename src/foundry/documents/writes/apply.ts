import { refuseIf } from "../../../battle/state/refused.ts";
import { updateDocument, type Data } from "../../platform/casts.ts";
import { startSlices } from "../../platform/slices.ts";
import { formatRefusal } from "../format/guard.ts";
import { changesOf, storedValue, type Write } from "./ship-writes.ts";

type AnyDocument = foundry.abstract.Document.Any;

/** The options of the writer's own updates, by which hooks tell them from a user's edit. */
export function byWriter(): Data {
  return { vbBattle: true };
}

/** A document of the world, or `null` if it is gone. A token's own actor lives on in the actor that it is then linked to. */
export function documentAt(uuid: string | null | undefined): AnyDocument | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  const found = lookUp(uuid);
  const [, tokenUuid, itemId] = (!found && /^(Scene\.\w+\.Token\.\w+)\.Actor\.\w+(?:\.Item\.(\w+))?$/.exec(uuid)) || [];
  const token = tokenUuid && lookUp(tokenUuid);
  if (!(token instanceof TokenDocument)) return found;
  return (itemId ? token.actor?.items.get(itemId) : token.actor) ?? null;
}

function lookUp(uuid: string): AnyDocument | null {
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
    return found instanceof foundry.abstract.Document ? found : null;
  } catch {
    // The UUID of a token's own actor throws once that token is linked.
    return null;
  }
}

function holds(document: AnyDocument, path: string, value: unknown): boolean {
  return JSON.stringify(storedValue(document, path)) === JSON.stringify(value);
}

/** Before anything is stored, so that a command is never left half done by a ship from a newer release. */
export function refuseNewer(writes: readonly Write[]): void {
  for (const uuid of new Set(writes.map((write) => write.uuid))) refuseIf(formatRefusal(documentAt(uuid)));
}

/** An unlinked actor and its items share one stored delta, so their updates must not overlap. */
async function updateInTurn(byUuid: ReadonlyMap<string, readonly Write[]>): Promise<void> {
  for (const [uuid, writes] of byUuid) {
    const document = documentAt(uuid);
    if (!document) continue;
    const due = writes.filter(({ path, before }) => holds(document, path, before));
    if (due.length > 0) await updateDocument(document, changesOf(document, due), byWriter());
  }
}

/** Safe to repeat: each write is made only while its `before` still holds. */
export async function applyWrites(writes: readonly Write[]): Promise<void> {
  const byOwner = new Map<AnyDocument, Map<string, Write[]>>();
  for (const write of writes) {
    const document = documentAt(write.uuid);
    if (!document) continue;
    const owner = document instanceof Item ? (document.parent ?? document) : document;
    const own = byOwner.get(owner) ?? new Map<string, Write[]>();
    byOwner.set(owner, own.set(document.uuid, [...(own.get(document.uuid) ?? []), write]));
  }
  const slices = startSlices();
  const updates: Promise<unknown>[] = [];
  const failures: unknown[] = [];
  for (const own of byOwner.values()) {
    if (slices.isOver()) await slices.next();
    updates.push(updateInTurn(own).catch((error: unknown) => failures.push(error)));
    // Foundry does the work of an update after an `await`, which must count towards this slice.
    await Promise.resolve();
  }
  await Promise.all(updates);
  if (failures.length > 0) throw failures[0];
}

export function reversed(writes: readonly Write[]): Write[] {
  return writes.map(({ before, after, ...where }) => ({ ...where, before: after, after: before }));
}

/** The names of the documents in which a value is neither what a write expects nor what it would leave. */
export function editedSince(writes: readonly Write[]): string[] {
  const names = writes.flatMap(({ uuid, path, before, after }) => {
    const document = documentAt(uuid);
    if (!document || holds(document, path, before) || holds(document, path, after)) return [];
    return [`${document.name ?? uuid} (${path.replace(/^system\./, "").replaceAll(".", " ")})`];
  });
  return [...new Set(names)];
}
