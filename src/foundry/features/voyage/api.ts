// A ship's books, for macros.
import { lotsAboard, type Lot } from "../../../rules/ship/hold.ts";
import { refusal, type Result } from "../../../rules/words.ts";
import type { Address } from "../../../rules/worlds/world.ts";
import type { LedgerLine } from "../../../voyage/state/ledger.ts";
import { ledgerLinesOf } from "../../documents/ships/ledger-pages.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { showRefusal } from "../../platform/relay/this-tab.ts";
import { valueText } from "../../platform/words/words.ts";
import { lastCardOf, undoCard } from "../../session/cards.ts";

interface BooksSummary {
  readonly account: number;
  readonly at: Address;
  readonly lots: readonly Lot[];
  readonly lines: readonly (Pick<LedgerLine, "index" | "time" | "credits" | "balance"> & { readonly reason: string })[];
}

/** `null` for an actor that is no ship. */
export function booksSummary(actor: Actor.Implementation): BooksSummary | null {
  const source = sourceOf(actor, "ship");
  if (!source) return null;
  const lines = ledgerLinesOf(actor).map(({ index, time, credits, balance, reason }) => ({
    ...{ index, time, credits, balance },
    reason: valueText(reason),
  }));
  const lots = structuredClone(lotsAboard(shipOf(actor)));
  return { account: source.ledger.account, at: source.voyage.at, lots, lines };
}

export async function undoLastDealing({ uuid }: Actor.Implementation): Promise<Result<unknown>> {
  const last = lastCardOf(uuid);
  return last ? undoCard(idOf(last.message)) : showRefusal(refusal("nothingToUndo"));
}
