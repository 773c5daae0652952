import { lineKeyOf, pageIdOf, pagesWith } from "../../../exchange/foundry-data/ledger-pages.ts";
import type { LedgerLine } from "../../../voyage/state/ledger.ts";
import { createDocument, sourceOf, updateDocument } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { itemData } from "../models/first-data.ts";

/** The texts of a page's lines. One that was undone is left as "", since no key is ever deleted. */
function textsOn(page: Item.Implementation): string[] {
  return Object.values(sourceOf(page, "ledgerPage")?.lines ?? {}).filter((text) => text !== "");
}

function linesOn(page: Item.Implementation): LedgerLine[] {
  return textsOn(page)
    .map((text) => JSON.parse(text) as LedgerLine)
    .sort((a, b) => a.index - b.index);
}

function pagesOf(ship: Actor.Implementation): Item.Implementation[] {
  return ship.itemTypes.ledgerPage.toSorted((a, b) => ((a.id ?? "") < (b.id ?? "") ? -1 : 1));
}

/** All of them, or those from one index to just before another. It reads no others. */
export function ledgerLinesOf(ship: Actor.Implementation, from = 0, to?: number): LedgerLine[] {
  const length = (to ?? (lastLineOf(ship)?.index ?? -1) + 1) - from;
  return Array.from({ length }, (_, at) => lineTextAt(ship, from + at))
    .filter((text) => text !== "")
    .map((text) => JSON.parse(text) as LedgerLine);
}

export function lastLineOf(ship: Actor.Implementation): LedgerLine | null {
  const page = pagesOf(ship).findLast((each) => textsOn(each).length > 0);
  return (page && linesOn(page).at(-1)) ?? null;
}

export function lineTextAt(ship: Actor.Implementation, index: number): string {
  return sourceOf(ship.items.get(pageIdOf(index)), "ledgerPage")?.lines[lineKeyOf(index)] ?? "";
}

/** `texts` is by the index of the line. */
export async function storeLines(ship: Actor.Implementation, texts: ReadonlyMap<number, string>): Promise<void> {
  for (const { id, number, lines } of pagesWith(texts)) {
    const page = ship.items.get(id);
    const data = { ...itemData("ledgerPage", t("ledger.page", { number }), { lines }), _id: id };
    if (page) await updateDocument(page, { system: { lines } });
    else await createDocument(Item.implementation, data, { parent: ship, keepId: true });
  }
}
