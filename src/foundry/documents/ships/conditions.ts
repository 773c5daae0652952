// Conditions as Items: those that an actor carries, and those that the world keeps for reuse.
import { conditionData } from "../../../exchange/foundry-data/to-documents.ts";
import type { ConditionEntry } from "../../../exchange/schema.ts";
import { conditionsIn, dmsInUse, type Condition } from "../../../rules/condition.ts";
import { createDocuments, sourceOf } from "../../platform/casts.ts";
import { itemsOf, type Owned } from "./items.ts";

/** An actor's items that may be conditions. Gear of which there is none left carries nothing. */
export function carriersOf(actor: Actor.Implementation): Owned<"condition" | "component" | "gear">[] {
  const gear = itemsOf(actor, "gear").filter(({ source }) => source.quantity > 0);
  return [...itemsOf(actor, "condition"), ...itemsOf(actor, "component"), ...gear];
}

/** What a ship or a character carries for good. */
export function conditionsOf(actor: Actor.Implementation): Condition[] {
  return conditionsIn(carriersOf(actor).map(({ item, source }) => ({ name: item.name, dms: source.dms })));
}

/** Those of these items that are conditions, by name. */
export function conditionEntries(items: readonly Item.Implementation[]): ConditionEntry[] {
  const entries = items.flatMap((item) => {
    const source = sourceOf(item, "condition");
    if (!source) return [];
    const { dms, turns, notes } = source;
    return [{ name: item.name, dms: Object.fromEntries(dmsInUse(dms)), turns, notes }];
  });
  return entries.sort((a, b) => a.name.localeCompare(b.name));
}

/** The conditions among the world's Items that this user may see. */
export function keptConditions(): ConditionEntry[] {
  return conditionEntries(game.items.filter(({ visible }) => visible));
}

/** The same for two conditions that differ at most in their notes. */
export function likenessOf({ name, dms, turns }: ConditionEntry): string {
  return JSON.stringify([name, dmsInUse(dms), turns]);
}

/** Makes a world Item of each that the world lacks. One that has only its name in common is left as it is. */
export async function keepConditions(entries: readonly ConditionEntry[]): Promise<Item.Implementation[]> {
  const lacking = new Map(entries.map((entry) => [likenessOf(entry), entry]));
  for (const kept of keptConditions()) lacking.delete(likenessOf(kept));
  const data = [...lacking.values()].map((entry) => ({ ...conditionData(entry) }));
  return data.length > 0 ? createDocuments<Item.Implementation>(Item.implementation, data) : [];
}
