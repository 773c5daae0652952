// Buying and selling on the ship's own account.
import * as v from "valibot";
import { GM_ONLY, ID, wholeNumber } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import { tidy } from "../../rules/numbers.ts";
import type { Lot } from "../../rules/ship/hold.ts";
import type { Ref } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import { freightAboard } from "./deliver.ts";
import { GOOD_IDS, goodName, isGood } from "./goods.ts";
import { noteCall, noteTaken, portFor } from "./port.ts";
import { LOOSE, marketOf, ownCargo, priceKey, proceedsOf, SIDES, worthSelling, type Market } from "./prices.ts";

export const LEAST_TONS = 0.001;
export const SOME_TONS = v.pipe(v.number(), v.minValue(LEAST_TONS), v.maxValue(BOUNDS.tons.max), v.transform(tidy));

export function marketFor(draft: Draft, ref: Ref): Market {
  const port = portFor(draft, ref);
  return marketOf(port) ?? refuse("trade.noMarket", { world: port.world.name });
}

export const buy = dealingRule({
  schema: v.object({ ship: REF, good: v.picklist(GOOD_IDS), tons: wholeNumber(1, BOUNDS.tons.max) }),
  authority: anyoneAboard,
  run(draft, { ship, good, tons }) {
    const market = marketFor(draft, ship);
    const { port } = market;
    const [lot, world, short] = [goodName(good), port.world.name, tons - market.stock(good)];
    if (short > 0) refuse("trade.stockShort", { lot, world, short });
    const [name, cost] = [draft.campaign.nameFor(lot), market.price("buy", good).credits];
    draft.load(ship, { name, good, tons, cost, fee: 0, origin: port.call.at, destination: "" });
    draft.pay(ship, tons * cost, { word: "ledger.reason.bought", values: { lot, tons, world } });
    noteTaken(draft, port, [{ offer: priceKey("buy", good), amount: tons }]);
    draft.emit("trade.bought", { ship: draft.nameOf(ship), lot, tons, world, credits: tons * cost });
  },
});

function sellLot(draft: Draft, market: Market, lot: Lot, tons: number): void {
  const { ref, ship } = draft.books(market.port.books.ref);
  if (tons > lot.tons) refuse("books.lotShort", { lot: lot.name, short: tidy(tons - lot.tons) });
  if (lot.id !== LOOSE) draft.unload(ref, lot.id, tons);
  else draft.setShip(ref, { ...ship, stores: { ...ship.stores, cargo: tidy(ship.stores.cargo - tons) } });
  const { credits, profit } = proceedsOf(market, lot, tons);
  const values = { lot: lot.name, tons, world: market.port.world.name };
  draft.earn(ref, credits, { word: "ledger.reason.sold", values });
  const result = { code: profit < 0 ? "trade.loss" : "trade.profit", values: { credits: Math.abs(profit) } } as const;
  draft.emit("trade.sold", { ...values, ship: ship.name, credits }, { results: lot.cost > 0 ? [result] : [] });
}

/** `lot` is its id, or "loose". With no `tons`, all of it. */
export const sell = dealingRule({
  schema: v.object({ ship: REF, lot: ID, tons: v.optional(SOME_TONS) }),
  authority: anyoneAboard,
  run(draft, { ship, lot: id, tons }) {
    const market = marketFor(draft, ship);
    const freight = freightAboard(market.port.books).find((each) => each.id === id);
    if (freight) refuse("trade.notOurs", { lot: freight.name });
    const lot =
      ownCargo(market.port).find((each) => each.id === id) ?? refuse("books.noSuchLot", { ship: draft.nameOf(ship) });
    sellLot(draft, market, lot, tons ?? lot.tons);
  },
});

export const sellCargo = dealingRule({
  schema: v.object({ ship: REF }),
  authority: anyoneAboard,
  run(draft, { ship }) {
    const market = marketFor(draft, ship);
    const lots = worthSelling(market);
    if (lots.length === 0) refuse("trade.nothingToSell");
    for (const lot of lots) sellLot(draft, market, lot, lot.tons);
  },
});

/** For this ship, world and week. `item` is a good, or the id of a lot that is none. `null` gives the market's price back. */
export const setPrice = dealingRule({
  schema: v.object({
    ship: REF,
    side: v.picklist(SIDES),
    item: ID,
    credits: v.nullable(wholeNumber(BOUNDS.price.min, BOUNDS.price.max)),
  }),
  authority: () => [GM_ONLY],
  run(draft, { ship, side, item, credits }) {
    const { port } = marketFor(draft, ship);
    const lot = isGood(item)
      ? goodName(item)
      : (ownCargo(port).find(({ id }) => id === item)?.name ?? refuse("books.noSuchLot", { ship: draft.nameOf(ship) }));
    const offer = priceKey(side, item);
    const others = port.call.prices.filter((each) => each.offer !== offer);
    noteCall(draft, port, { prices: credits === null ? others : [...others, { offer, amount: credits }] });
    const values = { ship: draft.nameOf(ship), lot, world: port.world.name };
    if (credits === null) draft.emit("trade.priceRestored", values);
    else draft.emit(`trade.priceSet.${side}`, { ...values, credits });
  },
});
