import { idOf, sourceOf } from "../../platform/casts.ts";
import type { ItemType } from "../models/models.ts";
import type { Sources } from "../models/sources.ts";

export interface Owned<Type extends ItemType> {
  readonly item: Item.Implementation;
  readonly source: Sources[Type];
}

const ORDER = new Intl.Collator("en", { numeric: true });

/** An actor's items of one type, in the order of its sheet. */
export function itemsOf<Type extends ItemType>(actor: Actor.Implementation, type: Type): Owned<Type>[] {
  const owned = actor.items.contents.flatMap((item) => {
    const source = sourceOf(item, type);
    return source ? [{ item, source }] : [];
  });
  // The server promises no order, and every client must read the same ship.
  return owned.sort(
    ({ item: a }, { item: b }) => a.sort - b.sort || ORDER.compare(a.name, b.name) || ORDER.compare(idOf(a), idOf(b)),
  );
}

/** What those items store. */
export function sourcesOf<Type extends ItemType>(actor: Actor.Implementation, type: Type): Sources[Type][] {
  return itemsOf(actor, type).map(({ source }) => source);
}
