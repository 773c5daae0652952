// Taking freight and passengers aboard, and parting with them.
import * as v from "valibot";
import { wholeNumber } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import { sum } from "../../rules/numbers.ts";
import { tonsIn, type Lot } from "../../rules/ship/hold.ts";
import { word } from "../../rules/words.ts";
import type { Neighbor } from "../../rules/worlds/atlas.ts";
import type { Address } from "../../rules/worlds/world.ts";
import type { Books } from "../state/campaign.ts";
import { ADDRESS, anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import { PASSAGES } from "../state/ledger.ts";
import type { Booking } from "../state/port-call.ts";
import { berthFor, bookingsAboard, disembark, embark, faresOf, freeBerths, headsIn } from "./berths.ts";
import { deliver, feesFor, freightAboard } from "./deliver.ts";
import { bestLoad, destinationsFrom, offerKey, offersFor, tonsOf, type Offers } from "./offers.ts";
import { noteCall, noteTaken, portFor, type Port } from "./port.ts";

/** Left out, it is the next stop. */
const TO = v.optional(ADDRESS);

function destination(port: Port, wanted: Address | undefined): Neighbor {
  const { ship, voyage } = port.books;
  const to = wanted ?? voyage.route[0] ?? refuse("trade.noNextStop");
  return (
    destinationsFrom(port).find(({ address }) => address === to) ??
    refuse("trade.beyondReach", { ship: ship.name, world: port.campaign.atlas.nameAt(to) })
  );
}

function takeAboard(draft: Draft, port: Port, { address, world: { name: world } }: Neighbor, load: Offers): void {
  const { ref, ship, voyage } = port.books;
  for (const { kind, tons, fee } of load.freight) {
    const name = draft.campaign.nameFor(word(`trade.consignment.${kind}`));
    draft.load(ref, { name, good: "", tons, cost: 0, fee, origin: voyage.at, destination: address });
  }
  if (load.freight.length > 0)
    draft.emit("trade.loaded", { ship: ship.name, tons: tonsOf(load), world, credits: feesFor(load.freight) });
  const [passengers, credits] = [headsIn(load.passengers), faresOf(load.passengers)];
  if (passengers > 0) {
    embark(draft, ref, load.passengers);
    draft.earn(ref, credits, { word: "ledger.reason.fares", values: { passengers, world } });
    draft.emit("trade.embarked", { ship: ship.name, passengers, world, credits });
  }
  noteTaken(draft, port, [
    ...load.freight.map(({ index, tons }) => ({ offer: offerKey(address, index), amount: tons })),
    ...load.passengers.map(({ passage, count }) => ({ offer: offerKey(address, passage), amount: count })),
  ]);
}

export const fillShip = dealingRule({
  schema: v.object({ ship: REF, to: TO }),
  authority: anyoneAboard,
  run(draft, { ship, to }) {
    const port = portFor(draft, ship);
    const stop = destination(port, to);
    const offers = offersFor(port, stop);
    const load = bestLoad(port, offers);
    const isEmpty = ({ freight, passengers }: Offers): boolean => freight.length + passengers.length === 0;
    if (isEmpty(load)) refuse(isEmpty(offers) ? "trade.noOffers" : "trade.nothingFits", { world: stop.world.name });
    takeAboard(draft, port, stop, load);
  },
});

export const takeFreight = dealingRule({
  schema: v.object({ ship: REF, to: TO, offer: wholeNumber(0, BOUNDS.count.max) }),
  authority: anyoneAboard,
  run(draft, { ship, to, offer }) {
    const port = portFor(draft, ship);
    const stop = destination(port, to);
    const lot = offersFor(port, stop).freight.find(({ index }) => index === offer) ?? refuse("trade.gone");
    takeAboard(draft, port, stop, { freight: [lot], passengers: [] });
  },
});

/** With no `count`, as many as wait and fit. */
export const takePassengers = dealingRule({
  schema: v.object({
    ship: REF,
    to: TO,
    passage: v.picklist(PASSAGES),
    count: v.optional(wholeNumber(1, BOUNDS.count.max)),
  }),
  authority: anyoneAboard,
  run(draft, { ship, to, passage, count: wanted }) {
    const port = portFor(draft, ship);
    const stop = destination(port, to);
    const waiting = offersFor(port, stop).passengers.find((each) => each.passage === passage) ?? refuse("trade.gone");
    const free = freeBerths(port.books)[berthFor(passage)];
    const count = wanted ?? Math.max(1, Math.min(free, waiting.count));
    if (count > waiting.count) refuse("trade.tooFewWaiting", { short: count - waiting.count });
    if (count > free) refuse(`trade.${berthFor(passage)}Short`, { ship: draft.nameOf(ship), short: count - free });
    takeAboard(draft, port, stop, { freight: [], passengers: [{ ...waiting, count }] });
  },
});

export function carriedFor(books: Books, isMeant: (to: Address) => boolean): { lots: Lot[]; bookings: Booking[] } {
  return {
    lots: freightAboard(books).filter((lot) => isMeant(lot.destination)),
    bookings: bookingsAboard(books).filter(({ to }) => isMeant(to)),
  };
}

/** A jump delivers by itself. This is for a ship that came any other way. */
export const deliverHere = dealingRule({
  schema: v.object({ ship: REF }),
  authority: anyoneAboard,
  run(draft, { ship }) {
    const { world } = portFor(draft, ship);
    deliver(draft, ship);
    if (draft.events.length === 0) refuse("trade.nothingBound", { world: world.name });
  },
});

/** Gives up all that is bound for one world: the freight earns nothing, and the fares are paid back. */
export const putAshore = dealingRule({
  schema: v.object({ ship: REF, to: ADDRESS }),
  authority: anyoneAboard,
  run(draft, { ship: ref, to }) {
    const port = portFor(draft, ref);
    const world = to ? draft.campaign.atlas.nameAt(to) : word("trade.nowhere");
    const { lots, bookings } = carriedFor(port.books, (bound) => bound === to);
    if (lots.length + bookings.length === 0) refuse("trade.nothingBound", { world });
    for (const { id } of lots) draft.unload(ref, id);
    disembark(draft, ref, (booking) => booking.to === to);
    const [ship, passengers, credits] = [draft.nameOf(ref), headsIn(bookings), faresOf(bookings)];
    draft.pay(ref, credits, { word: "ledger.reason.refund", values: { passengers, world } });
    if (lots.length > 0) draft.emit("trade.handedBack", { ship, tons: tonsIn(lots), world });
    if (passengers > 0) draft.emit("trade.refunded", { ship, passengers, world, credits });
    // What was taken on here this week waits on the dock again, unless some of it has gone elsewhere.
    const taken = port.call.taken.filter(({ offer }) => offer.startsWith(`${to}:`));
    if (tonsIn(lots) + passengers >= sum(taken.map(({ amount }) => amount)))
      noteCall(draft, port, { taken: port.call.taken.filter((each) => !taken.includes(each)) });
  },
});
