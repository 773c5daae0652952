// The freight and passengers that wait at one world for another.
import { pick, roll } from "../../rules/dice/dice.ts";
import { clamp, recordOf, sum } from "../../rules/numbers.ts";
import { roomInHold } from "../../rules/ship/hold.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { Neighbor } from "../../rules/worlds/atlas.ts";
import { profileOf, type Starport } from "../../rules/worlds/profile.ts";
import type { Address, World } from "../../rules/worlds/world.ts";
import { PASSAGES, type Passage } from "../state/ledger.ts";
import type { Booking } from "../state/port-call.ts";
import { berthFor, faresOf, freeBerths } from "./berths.ts";
import { feesFor } from "./deliver.ts";
import { offerDice, sizeOf, type Port } from "./port.ts";

const PORT_TRAFFIC: Readonly<Record<Starport, number>> = { A: 2, B: 1, C: 0, D: -1, E: -2, X: -4 };
const AMBER_TRAFFIC = -2;
/** In parsecs. A jump rating can be overridden to any figure. */
const FARTHEST_TRADE = 6;
const MOST_LOTS = 10;
/** The tons for each pip of a lot's die, lot by lot, so only a busy route has the large ones. */
const LOT_SIZES = [2, 5, 3, 5, 1, 10, 2, 10, 20, 50];
const WAITING: Readonly<Record<Passage, { dice: number; dm: number }>> = {
  high: { dice: 1, dm: -6 },
  middle: { dice: 1, dm: -3 },
  low: { dice: 2, dm: -2 },
};
const FARES = { high: "highFare", middle: "middleFare", low: "lowFare" } as const;
const CONSIGNMENTS = ["mail", "spares", "provisions", "households", "building", "instruments"] as const;

export interface FreightOffer {
  /** Its place among the week's lots for that world, from 0. */
  readonly index: number;
  readonly kind: (typeof CONSIGNMENTS)[number];
  readonly tons: number;
  readonly fee: number;
}

/** What nobody has taken yet, or what a ship takes of it. */
export interface Offers {
  readonly freight: readonly FreightOffer[];
  readonly passengers: readonly Booking[];
}

export function offerKey(to: Address, what: number | Passage): string {
  return `${to}:${what}`;
}

function trafficAt(world: World): number {
  return (
    sizeOf(world) + PORT_TRAFFIC[profileOf(world.uwp).starport ?? "E"] + (world.zone === "amber" ? AMBER_TRAFFIC : 0)
  );
}

/** `null` where nothing travels at all. */
export function trafficBetween(from: World, to: World): number | null {
  const isShut = [from, to].some((world) => world.zone === "red" || sizeOf(world) === 0);
  return isShut ? null : trafficAt(from) + trafficAt(to);
}

/** Empty tanks do not shorten its reach, since it fuels before it leaves. */
export function destinationsFrom({ campaign, books: { ship, voyage } }: Pick<Port, "campaign" | "books">): Neighbor[] {
  const { jump } = ratingsOf({ ...ship, stores: ship.capacity });
  return campaign.atlas.within(voyage.at, Math.min(jump, FARTHEST_TRADE));
}

export function offersFor(port: Port, { address: to, world }: Neighbor): Offers {
  const traffic = trafficBetween(port.world, world);
  if (traffic === null) return { freight: [], passengers: [] };
  const [{ rates }, dice] = [port.campaign, offerDice(port.call.at, port.call.week, to)];
  const dm = Math.floor(traffic / 2);
  const lots = LOT_SIZES.slice(0, clamp(dice() + dm, 0, MOST_LOTS)).map((size, index) => ({
    index,
    tons: size * dice(),
    kind: pick(dice, CONSIGNMENTS) ?? "mail",
    fee: Math.round(rates.freight),
  }));
  const waiting = recordOf(PASSAGES, (passage) => roll(dice, WAITING[passage].dice, WAITING[passage].dm + dm).total);
  return {
    // A lot with no fee would be the ship's to sell.
    freight: lots.filter(({ index, fee }) => fee > 0 && port.taken(offerKey(to, index)) === 0),
    passengers: PASSAGES.flatMap((passage) => {
      const count = waiting[passage] - port.taken(offerKey(to, passage));
      return count > 0 ? [{ from: port.call.at, to, passage, count, fare: Math.round(rates[FARES[passage]]) }] : [];
    }),
  };
}

/** All lots pay the same for a ton, so the best are those that come nearest to filling the room. */
function bestFit(lots: readonly FreightOffer[], room: number): readonly FreightOffer[] {
  const byTons = new Map<number, readonly FreightOffer[]>([[0, []]]);
  for (const lot of lots)
    for (const [tons, chosen] of [...byTons])
      if (tons + lot.tons <= room && !byTons.has(tons + lot.tons)) byTons.set(tons + lot.tons, [...chosen, lot]);
  return byTons.get(Math.max(...byTons.keys())) ?? [];
}

/** The offers that earn the most in the room that the ship has left. */
export function bestLoad({ books }: Port, { freight, passengers }: Offers): Offers {
  const free = freeBerths(books);
  return {
    freight: bestFit(freight, roomInHold(books.ship)),
    passengers: passengers
      .toSorted((a, b) => b.fare - a.fare)
      .flatMap((waiting) => {
        const count = Math.min(waiting.count, free[berthFor(waiting.passage)]);
        free[berthFor(waiting.passage)] -= count;
        return count > 0 ? [{ ...waiting, count }] : [];
      }),
  };
}

export function tonsOf({ freight }: Offers): number {
  return sum(freight.map(({ tons }) => tons));
}

export function earningsOf({ freight, passengers }: Offers): number {
  return feesFor(freight) + faresOf(passengers);
}
