import { refuseIf } from "../../../battle/state/refused.ts";
import { updateDocument, type Data } from "../../platform/casts.ts";
import { startSlices } from "../../platform/slices.ts";
import { formatRefusal } from "../format/guard.ts";
import { successorOf } from "../ships/successors.ts";
import { ITEM_WRITES } from "./item-writes.ts";
import { LINE_WRITES } from "./line-writes.ts";
import { changesOf, storedValue } from "./ship-writes.ts";
import { applyTimeWrites } from "./time-writes.ts";
import { actorOf, type Write, type WriteKind } from "./write.ts";

type AnyDocument = foundry.abstract.Document.Any;

/** The options of the writer's own updates, by which hooks tell them from a user's edit. */
export function byWriter(): Data {
  return { vbBattle: true };
}

/** A document of the world, or `null` if it is gone. A token's own actor lives on in the actor that it is then linked to, or in its successor. */
export function documentAt(uuid: string | null | undefined): AnyDocument | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  const found = lookUp(uuid);
  const [, tokenUuid, itemId] = (!found && /^(Scene\.\w+\.Token\.\w+)\.Actor\.\w+(?:\.Item\.(\w+))?$/.exec(uuid)) || [];
  const token = tokenUuid && lookUp(tokenUuid);
  const actor = token instanceof TokenDocument ? token.actor : successorOf(tokenUuid);
  return found ?? (itemId ? actor?.items.get(itemId) : actor) ?? null;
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

const KINDS = [ITEM_WRITES, LINE_WRITES];

function kindOf(path: string): WriteKind | undefined {
  return KINDS.find(({ prefix }) => path.startsWith(prefix));
}

function holds(document: AnyDocument, path: string, value: unknown): boolean {
  const kind = kindOf(path);
  if (kind && document instanceof Actor) return kind.holds(document, path.slice(kind.prefix.length), value);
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
    const due = writes.filter(({ path, before, after }) => before !== after && holds(document, path, before));
    const fields = due.filter(({ path }) => !kindOf(path));
    if (fields.length > 0) await updateDocument(document, changesOf(document, fields), byWriter());
    for (const kind of KINDS) {
      const own = due.filter(({ path }) => kindOf(path) === kind);
      const values = new Map(own.map(({ path, after }) => [path.slice(kind.prefix.length), after]));
      if (values.size > 0 && document instanceof Actor) await kind.store(document, values);
    }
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
  await applyTimeWrites(writes);
  if (failures.length > 0) throw failures[0];
}

export function reversed(writes: readonly Write[]): Write[] {
  return writes.map(({ before, after, ...where }) => ({ ...where, before: after, after: before }));
}

function placesWhere(writes: readonly Write[], isAmiss: (document: AnyDocument, write: Write) => boolean): string[] {
  const names = writes.flatMap((write) => {
    const { uuid, path } = write;
    const document = documentAt(uuid);
    if (!document || !isAmiss(document, write)) return [];
    const name = document.name ?? uuid;
    return [`${name} (${kindOf(path)?.subject ?? path.replace(/^system\./, "").replaceAll(".", " ")})`];
  });
  return [...new Set(names)];
}

/** The names of the documents in which a value is neither what a write expects nor what it would leave. */
export function editedSince(writes: readonly Write[]): string[] {
  return placesWhere(writes, (at, { path, before, after }) => !holds(at, path, before) && !holds(at, path, after));
}

/** The names of the documents in which a value is not what a write left. A deleted item counts too. */
export function noLongerAsWritten(writes: readonly Write[]): string[] {
  const deleted = writes
    .filter(({ uuid }) => !documentAt(uuid))
    .flatMap((write) => documentAt(actorOf(write))?.name ?? [])
    .map((name) => `${name} (${ITEM_WRITES.subject})`);
  return [...new Set([...placesWhere(writes, (at, { path, after }) => !holds(at, path, after)), ...deleted])];
}
