// Random dealings among two ships and two characters, and what must hold across each. The rules' test and the browser's
// both play them, each from its own reading of the holdings.
import fc from "fast-check";
import { GOOD_IDS } from "../../src/voyage/trade/goods.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const rounded = (value) => Math.round(value * 1000) / 1000 + 0;
const at = (list, number) => list[number % list.length];

/** Two worlds a parsec apart, in our own subsector. */
export const HEXES = ["0304", "0404"];

/** Each is given a ship, the other ship, a character and a number. Many are refused, which must change nothing. */
const DEALINGS = {
  enter: (_, __, ___, n) => ({ credits: n * 97 - 30_000 }),
  reverse: ({ lines }, _, __, n) => ({ line: Math.max(1, lines.length - 1 - (n % 4)) }),
  transfer: (_, __, { ref }, n) => ({ character: ref, credits: n * 9 - 4000 }),
  shareOut: (_, __, ___, n) => ({ credits: n * 7 }),
  payBill: ({ nextBill }) => ({ early: nextBill }),
  addLot: (_, __, ___, n) => ({ name: "Crates", tons: (1 + (n % 150)) / 10, cost: n }),
  jettison: ({ lots }, _, __, n) => ({ lot: at(lots, n)?.id ?? "none", ...(n % 2 && { tons: 0.7 }) }),
  moveLot: ({ ref, lots }, other, _, n) => ({ from: ref, to: other.ref, lot: at(lots, n)?.id ?? "none" }),
  moveGear(ship, _, character, n) {
    const [from, to] = n % 2 ? [ship, character] : [character, ship];
    return { from: from.ref, to: to.ref, gear: at(from.gear, n)?.id ?? "none", quantity: 1 + (n % 3) };
  },
  buy: (_, __, ___, n) => ({ good: at(GOOD_IDS, n), tons: 1 + (n % 3) }),
  sell: ({ lots }, _, __, n) => ({ lot: at(lots, n)?.id ?? "none", ...(n % 2 && { tons: 0.3 }) }),
  haggle: () => ({}),
  fillShip: (ship) => ({ to: ship.next }),
  putAshore: (ship) => ({ to: ship.next }),
  buyFuel: () => ({}),
  skim: () => ({}),
  repair: () => ({}),
  wait: (_, __, ___, n) => ({ days: 1 + (n % 20) }),
  jump: (ship) => ({ from: ship.at, to: ship.next }),
  namePrize: (_, other) => ({ prize: other.ref }),
  plunder: (_, other) => ({ prize: other.ref }),
  sellPrize: (_, other) => ({ prize: other.ref }),
};
export const DEALING_TYPES = Object.keys(DEALINGS);

export function steps(length: number) {
  const undo = fc.constant("undo");
  const type = fc.oneof({ arbitrary: fc.constantFrom(...DEALING_TYPES), weight: 4 }, { arbitrary: undo, weight: 1 });
  const step = fc.record({ type, ship: fc.nat(1), character: fc.nat(1), number: fc.nat(999) });
  return fc.array(fc.noBias(step), { minLength: length, maxLength: length });
}

export function dealingFor({ type, ship, character, number }, { ships, characters }) {
  const [own, other] = [ships[ship], ships[1 - ship]];
  const next = own.at.slice(0, -4) + (own.at.endsWith(HEXES[0]) ? HEXES[1] : HEXES[0]);
  return { type, ship: own.ref, ...DEALINGS[type]({ ...own, next }, other, characters[character], number) };
}

/** What the cards say has come aboard, or left. */
const TOLD = {
  cargo: {
    ...{ "books.lotAdded": 1, "trade.bought": 1, "trade.loaded": 1 },
    ...{ "books.jettisoned": -1, "trade.sold": -1, "trade.delivered": -1, "trade.handedBack": -1 },
  },
  fuel: {
    "trade.fueled.refined": 1,
    "trade.fueled.unrefined": 1,
    "voyage.skimmed": 1,
    "yard.work.fuel": 1,
    "voyage.jumped": -1,
  },
};

/** The credits that a ship's new lines take from the wider world, or give to it. */
function fromOutside(before, after, refs) {
  const lines = after.lines.slice(before.lines.length);
  const partyTo = ({ party, reverses }) => (reverses === undefined ? party : after.lines[reverses].party);
  return sum(lines.map((line) => (refs.includes(partyTo(line)) ? 0 : line.credits)));
}

/** The pairs of figures that must be equal across a dealing, as two objects. */
export function balancesAcross(before, after, dealing, events) {
  const change = (figure) => rounded(figure(after) - figure(before));
  const everyone = ({ ships, characters }) => [...ships, ...characters];
  const refs = everyone(after).map(({ ref }) => ref);
  const told = events.flatMap((event) => [event, ...(event.results ?? [])]);
  const tonsMoved = (store) => change(({ ships }) => sum(ships.map((ship) => ship[store])));
  const tonsTold = (store) =>
    rounded(
      sum(told.map(({ code, values }) => (TOLD[store][code] ? TOLD[store][code] * (values.tons ?? values.amount) : 0))),
    );
  const outside = after.ships.map((ship, index) => fromOutside(before.ships[index], ship, refs));
  // A reversed line between two ships is answered in the other's ledger by a line that names no party.
  const isBetweenShips =
    dealing.type === "reverse" &&
    after.ships.every(({ lines }, index) => lines.length > before.ships[index].lines.length);
  const isInternal =
    isBetweenShips || ["transfer", "shareOut", "moveLot", "moveGear", "plunder"].includes(dealing.type);
  const found = {
    credits: change((all) => sum(everyone(all).map(({ credits }) => credits))),
    accounts: after.ships.map(({ credits }) => credits),
    earlierLines: after.ships.map(({ lines }, index) => lines.slice(0, before.ships[index].lines.length)),
    cargo: tonsMoved("cargo"),
    holds: after.ships.map(({ cargo }) => rounded(cargo)),
    fuel: tonsMoved("fuel"),
    gear: change((all) => sum(everyone(all).flatMap(({ gear }) => gear.map(({ quantity }) => quantity)))),
    overfull: after.ships.filter(({ cargo, room }) => cargo > room),
    broken: [
      ...after.characters.filter(({ credits }) => credits < 0),
      ...everyone(after).filter(({ credits }) => !Number.isInteger(credits)),
    ],
  };
  const expected = {
    credits: isInternal ? 0 : sum(outside),
    accounts: after.ships.map(({ lines }) => sum(lines.map(({ credits }) => credits))),
    earlierLines: before.ships.map(({ lines }) => lines),
    cargo: tonsTold("cargo"),
    holds: after.ships.map(({ lots }) => rounded(sum(lots.map(({ tons }) => tons)))),
    fuel: tonsTold("fuel"),
    gear: 0,
    overfull: [],
    broken: [],
  };
  return { found, expected };
}
