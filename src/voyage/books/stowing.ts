// What is put aboard or taken off by hand. No credits move: buying and selling are the market's.
import * as v from "valibot";
import { wholeNumber } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import { tidy } from "../../rules/numbers.ts";
import { looseCargo, lotsAboard, roomInHold, withLots } from "../../rules/ship/hold.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { ADDRESS, anyoneAboard, dealingRule, REF } from "../state/dealing.ts";

const TONS = v.pipe(v.number(), v.minValue(0), v.maxValue(BOUNDS.tons.max), v.transform(tidy));
const SOME_TONS = v.pipe(TONS, v.gtValue(0));
const PRICE = wholeNumber(0, BOUNDS.price.max);
const NAME = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(200));

function refuseUnlessRoom(ship: Ship, moreTons: number): void {
  const short = tidy(moreTons - roomInHold(ship));
  if (short > 0) refuse("books.noRoom", { ship: ship.name, short });
}

export const addLot = dealingRule({
  schema: v.object({
    ship: REF,
    name: NAME,
    tons: SOME_TONS,
    good: v.optional(v.pipe(v.string(), v.maxLength(100))),
    cost: v.optional(PRICE),
    fee: v.optional(PRICE),
    origin: v.optional(ADDRESS),
    destination: v.optional(ADDRESS),
  }),
  authority: anyoneAboard,
  run(draft, { ship, name, tons, good = "", cost = 0, fee = 0, origin, destination = "" }) {
    draft.load(ship, { name, tons, good, cost, fee, origin: origin ?? draft.books(ship).voyage.at, destination });
    draft.emit("books.lotAdded", { ship: draft.nameOf(ship), lot: name, tons });
  },
});

export const editLot = dealingRule({
  schema: v.object({
    ship: REF,
    lot: REF,
    change: v.object({
      name: v.exactOptional(NAME),
      tons: v.exactOptional(SOME_TONS),
      cost: v.exactOptional(PRICE),
      fee: v.exactOptional(PRICE),
      origin: v.exactOptional(ADDRESS),
      destination: v.exactOptional(ADDRESS),
    }),
  }),
  authority: anyoneAboard,
  run(draft, { ship: ref, lot: id, change }) {
    const { ship } = draft.books(ref);
    const lots = lotsAboard(ship);
    const was = lots.find((lot) => lot.id === id) ?? refuse("books.noSuchLot", { ship: ship.name });
    const now = { ...was, ...change };
    refuseUnlessRoom(ship, now.tons - was.tons);
    draft.setShip(ref, withLots(ship, lots.with(lots.indexOf(was), now)));
    draft.emit("books.lotEdited", { ship: ship.name, lot: now.name, tons: now.tons });
  },
});

/** The whole lot, unless `tons` says how much. */
export const jettison = dealingRule({
  schema: v.object({ ship: REF, lot: REF, tons: v.optional(SOME_TONS) }),
  authority: anyoneAboard,
  run(draft, { ship, lot, tons }) {
    const gone = draft.unload(ship, lot, tons);
    draft.emit("books.jettisoned", { ship: draft.nameOf(ship), lot: gone.name, tons: gone.tons });
  },
});

export const setLooseCargo = dealingRule({
  schema: v.object({ ship: REF, tons: TONS }),
  authority: anyoneAboard,
  run(draft, { ship: ref, tons }) {
    const { ship } = draft.books(ref);
    const more = tons - looseCargo(ship);
    refuseUnlessRoom(ship, more);
    draft.setShip(ref, { ...ship, stores: { ...ship.stores, cargo: tidy(ship.stores.cargo + more) } });
    draft.emit("books.looseSet", { ship: ship.name, tons });
  },
});

export const setManifest = dealingRule({
  schema: v.object({ ship: REF, text: v.pipe(v.string(), v.maxLength(100_000)) }),
  authority: anyoneAboard,
  run: (draft, { ship, text }) => draft.setLedger(ship, { manifest: text }),
});

/** Between lockers and characters. It takes the say of whoever gives it up. */
export const moveGear = dealingRule({
  schema: v.object({ from: REF, to: REF, gear: REF, quantity: v.optional(wholeNumber(1, BOUNDS.count.max)) }),
  authority: ({ from }, campaign) =>
    campaign.character(from) ? [{ of: "owner", character: from }] : anyoneAboard({ ship: from }),
  run(draft, { from, to, gear, quantity }) {
    if (from === to) return;
    const moved = draft.moveGear(from, to, gear, quantity);
    const values = { from: draft.nameOf(from), to: draft.nameOf(to), gear: moved.name, quantity: moved.quantity };
    draft.emit("books.gearMoved", values);
  },
});
