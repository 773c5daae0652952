import { refuseIf } from "../../../battle/state/refused.ts";
import { updateDocument, type Data } from "../../platform/casts.ts";
import { formatRefusal } from "../format/guard.ts";
import { storedValue, type Write } from "./ship-writes.ts";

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

/** Safe to repeat: each write is made only while its `before` still holds. */
export async function applyWrites(writes: readonly Write[]): Promise<void> {
  const byOwner = new Map<AnyDocument, Map<AnyDocument, Record<string, unknown>>>();
  for (const { uuid, path, before, after } of writes) {
    const document = documentAt(uuid);
    if (!document || !holds(document, path, before)) continue;
    const owner = document instanceof Item ? (document.parent ?? document) : document;
    const updates = byOwner.get(owner) ?? new Map<AnyDocument, Record<string, unknown>>();
    byOwner.set(owner, updates.set(document, { ...updates.get(document), [path]: after }));
  }
  // An unlinked actor and its items share one stored delta, so their updates must not overlap.
  await Promise.all(
    [...byOwner.values()].map(async (updates) => {
      for (const [document, changes] of updates) {
        if (documentAt(document.uuid)) await updateDocument(document, changes, byWriter());
      }
    }),
  );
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
