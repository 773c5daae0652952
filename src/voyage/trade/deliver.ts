import { sum } from "../../rules/numbers.ts";
import { lotsAboard, tonsIn, type Lot } from "../../rules/ship/hold.ts";
import type { Books, Ref } from "../state/campaign.ts";
import type { Draft } from "../state/draft.ts";
import { disembark, headsIn } from "./berths.ts";

export function freightAboard({ ship }: Books): Lot[] {
  return lotsAboard(ship).filter(({ fee }) => fee > 0);
}

export function feesFor(lots: readonly Pick<Lot, "tons" | "fee">[]): number {
  return Math.round(sum(lots.map(({ tons, fee }) => tons * fee)));
}

/** At the ship's `voyage.at`: freight bound there is paid for the tons that are left, and passengers bound there leave. */
export function deliver(draft: Draft, ref: Ref): void {
  const books = draft.books(ref);
  const { at } = books.voyage;
  if (!at) return;
  const [ship, world] = [books.ship.name, draft.campaign.atlas.nameAt(at)];
  const lots = freightAboard(books).filter(({ destination }) => destination === at);
  for (const { id } of lots) draft.unload(ref, id);
  if (lots.length > 0) {
    const [tons, credits] = [tonsIn(lots), feesFor(lots)];
    draft.earn(ref, credits, { word: "ledger.reason.freight", values: { tons, world } });
    draft.emit("trade.delivered", { ship, tons, world, credits });
  }
  const passengers = headsIn(disembark(draft, ref, ({ to }) => to === at));
  if (passengers > 0) draft.emit("trade.landed", { ship, passengers, world });
}
