import { applyChanges, asData, asSources, deepClone, type Data, type Source } from "./data.ts";
import type { Operation, Shelves } from "./protocol.ts";

/** The field that holds each kind of embedded document (types: `metadata.embedded`). */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items" },
  Scene: { Token: "tokens", Wall: "walls" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export interface Step {
  type: string;
  id: string;
}

export function parseUuid(uuid: string): { pack: string | null; steps: Step[] } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps: Step[] = [];
  for (let at = 0; at < parts.length; at += 2) steps.push({ type: parts[at] ?? "", id: parts[at + 1] ?? "" });
  return { pack, steps };
}

export function uuidOf(
  { type, parentUuid, pack }: Pick<Operation, "type" | "parentUuid" | "pack">,
  id: string,
): string {
  const above = parentUuid ?? (pack && `Compendium.${pack}`);
  return above ? `${above}.${type}.${id}` : `${type}.${id}`;
}

/** A compendium keeps its folders apart from its entries (types: `CompendiumCollection#folders`). */
export function shelfOf(pack: string | null, type: string): string {
  return pack && type === "Folder" ? `${pack}.Folder` : (pack ?? type);
}

/**
 * An unlinked token's actor: the base actor under the token's delta, with the base's id. An item in the delta
 * replaces the base's whole, and a tombstone removes it (types: `BaseActorDelta.applyDelta`, `EmbeddedCollectionDelta`).
 */
export function applyDelta(base: Source, delta: Data): Source {
  const { items, _id, ...own } = delta;
  const overrides = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== null));
  const merged = new Map([...asSources(base.items), ...asSources(items)].map((item) => [item._id, item]));
  const actor = applyChanges(deepClone({ ...base, items: [] }), overrides);
  return { ...actor, _id: base._id, items: [...merged.values()].filter((item) => !item._tombstone) };
}

function put(list: Source[], source: Source): void {
  const index = list.findIndex(({ _id }) => _id === source._id);
  list[index < 0 ? list.length : index] = source;
}

/** The stored form of every document. The server keeps one, and each client a copy that the same operations change. */
export class Store {
  constructor(readonly shelves: Shelves) {}

  /** The document at a UUID, preceded by its ancestors; empty if there is none. */
  lineage(uuid: string): Source[] {
    const { pack, steps } = parseUuid(uuid);
    const found: Source[] = [];
    for (const [depth, { type, id }] of steps.entries()) {
      const parent = found.at(-1);
      const above = steps[depth - 1]?.type ?? "";
      let list = this.shelves[shelfOf(pack, type)];
      if (parent)
        list = above === "Token" ? this.#tokenActor(parent) : asSources(parent[EMBEDDED[above]?.[type] ?? ""]);
      const source = list?.find(({ _id }) => _id === id);
      if (!source) return [];
      found.push(source);
    }
    return found;
  }

  get(uuid: string): Source | undefined {
    return this.lineage(uuid).at(-1);
  }

  #tokenActor(token: Source): Source[] {
    const base = token.actorLink ? undefined : this.get(`Actor.${String(token.actorId)}`);
    return base ? [applyDelta(base, asData(token.delta))] : [];
  }

  apply(operation: Operation): void {
    const { action, type, parentUuid, pack, entries } = operation;
    const lineage = parentUuid ? this.lineage(parentUuid) : [];
    const steps = parentUuid ? parseUuid(parentUuid).steps : [];
    const token = lineage[steps.findIndex((step) => step.type === "Token")];
    if (token) return this.#applyToDelta(token, operation);
    const parent = lineage.at(-1);
    const holder: Data = parent ?? this.shelves;
    const field = parent ? (EMBEDDED[steps.at(-1)?.type ?? ""]?.[type] ?? "") : shelfOf(pack, type);
    const list = asSources((holder[field] ??= []));
    for (const entry of entries) {
      const index = list.findIndex(({ _id }) => _id === entry._id);
      const held = list[index];
      if (action === "create") put(list, deepClone(entry));
      else if (held && action === "update") update(held, entry, type);
      else if (held) list.splice(index, 1);
    }
  }

  #applyToDelta(token: Source, operation: Operation): void {
    const delta = (token.delta = asData(token.delta));
    const items = asSources((delta.items ??= []));
    for (const entry of operation.entries) {
      if (operation.type === "Actor") {
        const { items: changed, ...own } = entry;
        applyChanges(delta, own);
        for (const item of asSources(changed)) {
          const held = this.get(`${uuidOf(operation, entry._id)}.Item.${item._id}`);
          put(items, update(deepClone(held ?? item), item, "Item"));
        }
      } else if (operation.action === "delete") put(items, { _id: entry._id, _tombstone: true });
      else put(items, update(deepClone(this.get(uuidOf(operation, entry._id)) ?? entry), entry, "Item"));
    }
  }
}

/** An embedded collection in an update is merged by id, never replaced (types: `EmbeddedCollectionField`). */
export function update<T extends Data>(held: T, changes: Data, type: string): T {
  const own = { ...changes };
  for (const field of Object.values(EMBEDDED[type] ?? {})) {
    const list = asSources(held[field]);
    for (const entry of asSources(own[field])) {
      put(list, applyChanges(list.find(({ _id }) => _id === entry._id) ?? {}, entry) as Source);
    }
    Reflect.deleteProperty(own, field);
  }
  applyChanges(held, own);
  return held;
}
