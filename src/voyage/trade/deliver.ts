import { sum } from "../../rules/numbers.ts";
import { lotsAboard, tonsIn, type Lot } from "../../rules/ship/hold.ts";
import type { Address } from "../../rules/worlds/world.ts";
import type { Books, Ref } from "../state/campaign.ts";
import type { Draft } from "../state/draft.ts";
import { bookingsAboard, disembark, headsIn } from "./berths.ts";

export function freightAboard({ ship }: Books): Lot[] {
  return lotsAboard(ship).filter(({ fee }) => fee > 0);
}

export function feesFor(lots: readonly Pick<Lot, "tons" | "fee">[]): number {
  return Math.round(sum(lots.map(({ tons, fee }) => tons * fee)));
}

/** Where the freight and passengers aboard are bound, each place once. */
export function stopsOwed(books: Books): Address[] {
  const freight = freightAboard(books).map(({ destination }) => destination);
  return [...new Set([...freight, ...bookingsAboard(books).map(({ to }) => to)])];
}

/** Those that are neither the next stop nor on the ship's route. */
export function stopsMissed(books: Books, next: Address): Address[] {
  return stopsOwed(books).filter((stop) => stop !== "" && stop !== next && !books.voyage.route.includes(stop));
}

/** At the ship's `voyage.at`: freight bound there is paid for the tons that are left, and passengers bound there leave. */
export function deliver(draft: Draft, ref: Ref): void {
  const books = draft.books(ref);
  const { at } = books.voyage;
  if (!draft.campaign.atlas.worldAt(at)) return;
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
