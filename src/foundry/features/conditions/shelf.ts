// The conditions that a user can choose from.
import type { ConditionEntry } from "../../../exchange/schema.ts";
import { conditionEntries, keptConditions } from "../../documents/ships/conditions.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { termsText } from "./describe.ts";

type ItemPack = foundry.documents.collections.CompendiumCollection<"Item">;

export async function packedConditions(): Promise<ConditionEntry[]> {
  const packs = game.packs.contents
    .filter((pack): pack is ItemPack => pack.documentName === "Item" && pack.visible)
    .filter(({ index }) => index.some(({ type }) => type === "condition"));
  return conditionEntries((await Promise.all(packs.map((pack) => pack.getDocuments()))).flat());
}

/** The world's own come first, and stand in for the compendia's of the same name. */
export function shelfButtons(
  packed: readonly ConditionEntry[],
  use: (entry: ConditionEntry) => Pick<Button, "press" | "pressed">,
): Button[] {
  const kept = keptConditions();
  return [...kept, ...packed.filter(({ name }) => !kept.some((own) => own.name === name))].map((entry, index) => ({
    key: `pick:${index}`,
    label: entry.name,
    hint: termsText(entry.dms, entry.turns),
    ...use(entry),
  }));
}
