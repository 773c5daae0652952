// Writes that add an item to an actor or take one away. Their value is the item's data, or `null` for none.
import { differences } from "../../../rules/diff.ts";
import { createDocuments, idOf, type Data } from "../../platform/casts.ts";
import type { Write, WriteKind } from "./write.ts";

const prefix = "items.";

export const ITEM_WRITES: WriteKind = {
  prefix,
  subject: "items",
  holds(actor, id, value) {
    const [item, data] = [actor.items.get(id), value as Data | null];
    if (!item || !data) return !item && !data;
    // Foundry fills in the fields that the data leaves out.
    return differences(data.system, item._source.system).every(({ before }) => before === undefined);
  },
  async store(actor, values) {
    const gone = [...values.keys()].filter((id) => !values.get(id));
    const added = [...values].flatMap(([_id, data]) => (data ? [{ ...data, _id }] : []));
    if (added.length > 0) await createDocuments(Item.implementation, added, { parent: actor, keepId: true });
    if (gone.length > 0) await actor.deleteEmbeddedDocuments("Item", gone);
  },
};

export function dataOfItem(item: Item.Implementation): Data {
  const { _id, _stats, ownership: _ownership, folder: _folder, ...data } = item.toObject();
  return data;
}

/** The new items come last on the sheet, in the order given. `added` is by id. */
export function additions(actor: Actor.Implementation, added: readonly (readonly [string, Data])[]): Write[] {
  if (added.length === 0) return [];
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  return added.map(([id, data], at) => ({
    uuid: actor.uuid,
    path: prefix + id,
    before: null,
    after: { ...data, sort: last + (at + 1) * CONST.SORT_INTEGER_DENSITY },
  }));
}

export function removal(actor: Actor.Implementation, item: Item.Implementation): Write {
  return { uuid: actor.uuid, path: prefix + idOf(item), before: dataOfItem(item), after: null };
}

interface Listed {
  readonly id: string;
}

/** What turns one list of an actor's items into another. */
export function listWrites<Entry extends Listed>(
  actor: Actor.Implementation,
  [before, after]: readonly [readonly Entry[], readonly Entry[]],
  dataFor: (entry: Entry) => Data,
  changesTo: (item: Item.Implementation, was: Entry, now: Entry) => Write[],
): Write[] {
  if (before === after) return [];
  const changes = before.flatMap((was) => {
    const [item, now] = [actor.items.get(was.id), after.find(({ id }) => id === was.id)];
    if (!item) return [];
    return now ? changesTo(item, was, now) : [removal(actor, item)];
  });
  const added = after.filter((now) => !before.some(({ id }) => id === now.id));
  return [
    ...changes,
    ...additions(
      actor,
      added.map((entry) => [entry.id, dataFor(entry)] as const),
    ),
  ];
}
