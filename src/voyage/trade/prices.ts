// What a world's dealers have, ask and offer this week.
import { roll } from "../../rules/dice/dice.ts";
import { clamp, recordOf, tidy } from "../../rules/numbers.ts";
import { looseCargo, lotsAboard, type Lot } from "../../rules/ship/hold.ts";
import { word } from "../../rules/words.ts";
import { profileOf } from "../../rules/worlds/profile.ts";
import type { World } from "../../rules/worlds/world.ts";
import type { Rates } from "../state/rates.ts";
import { demandFor, GOOD_IDS, GOODS, isGood, type GoodId } from "./goods.ts";
import { offerDice, sizeOf, type Port } from "./port.ts";

/** In percent of a good's price: where it is made or wanted, and for each pip of the week's 2D away from 7. */
const DEMAND = 15;
const SWING = 5;
/** The worth of a week's stock for each pip of 1D and each step of the world's size. Capital buys no more than this. */
const STOCK_WORTH = 4000;
const MOST_STOCK = 60;
/** On 1D, for a good that the world neither makes nor wants. */
const STOCKED_FROM = 5;
/** In one week of six the dealers offer this many percent less for all their goods, and ask no less. */
export const SLUMP = 25;

/** By how many percent a Broker's total moves all prices in the ship's favor. */
export const EDGES = [
  { from: -Infinity, edge: -3 },
  { from: 6, edge: 0 },
  { from: 8, edge: 3 },
  { from: 11, edge: 6 },
] as const;

/** Stands for the tons that belong to no lot. */
export const LOOSE = "loose";

export const SIDES = ["buy", "sell"] as const;
export type Side = (typeof SIDES)[number];

export interface Price {
  /** For a ton. */
  readonly credits: number;
  readonly setBy: "market" | "gm" | "cost";
}

export interface Market {
  readonly port: Port;
  /** In percent. */
  readonly edge: number;
  readonly isSlump: boolean;
  /** The tons that are still for sale. */
  stock(good: GoodId): number;
  /** The ship buys or sells. */
  price(side: Side, good: GoodId): Price;
  priceOfLot(lot: Lot): Price;
}

export function edgeFor(total: number | null): number {
  return total === null ? 0 : (EDGES.findLast(({ from }) => total >= from)?.edge ?? 0);
}

export function priceKey(side: Side, goodOrLot: string): string {
  return `${side}:${goodOrLot}`;
}

export function hasMarket(world: World): boolean {
  return sizeOf(world) > 0 && profileOf(world.uwp).starport !== "X";
}

function dealt(worth: number, side: Side, { dealerShare }: Rates, edge: number): number {
  return Math.max(0, Math.round(worth * (1 + ((side === "buy" ? 1 : -1) * (dealerShare - edge)) / 100)));
}

function worthOn({ codes }: World, good: GoodId, pips = 0): number {
  return GOODS[good].price * (1 + (DEMAND * demandFor(good, codes) + SWING * pips) / 100);
}

/** What a ton sells for there in an ordinary week, before haggling. */
export function usualPrice(world: World, good: GoodId, rates: Rates): number | null {
  return hasMarket(world) ? dealt(worthOn(world, good), "sell", rates, 0) : null;
}

export function marketOf(port: Port): Market | null {
  const { world, call, campaign } = port;
  if (!hasMarket(world)) return null;
  const [dice, size, edge] = [offerDice(call.at, call.week, "market"), sizeOf(world), edgeFor(call.haggled)];
  const week = recordOf(GOOD_IDS, (good) => {
    const [pips, luck, amount, demand] = [roll(dice, 2, -7).total, dice(), dice(), demandFor(good, world.codes)];
    const shares = demand < 0 ? 2 : Number(demand === 0 && luck >= STOCKED_FROM);
    const tons = Math.ceil((shares * amount * size * STOCK_WORTH) / GOODS[good].price);
    return { worth: worthOn(world, good, pips), tons: clamp(tons, 0, MOST_STOCK) };
  });
  const isSlump = dice() === 1;
  const worthTo = (side: Side, good: GoodId): number =>
    week[good].worth * (side === "sell" && isSlump ? 1 - SLUMP / 100 : 1);
  const priceFor = (side: Side, id: string, worth: number): Price => {
    const own = call.prices.find(({ offer }) => offer === priceKey(side, id));
    return own
      ? { credits: own.amount, setBy: "gm" }
      : { credits: dealt(worth, side, campaign.rates, edge), setBy: "market" };
  };
  return {
    port,
    edge,
    isSlump,
    stock: (good) => Math.max(0, week[good].tons - port.taken(priceKey("buy", good))),
    price: (side, good) => priceFor(side, good, worthTo(side, good)),
    priceOfLot({ id, good, cost, origin }) {
      const worth = isGood(good) ? worthTo("sell", good) : cost || campaign.rates.oddLot;
      const price = priceFor("sell", isGood(good) ? good : id, worth);
      // Or a ship could sit in one port, and buy in cheap weeks what it sells in dear ones.
      const isCapped = price.setBy === "market" && origin === call.at && cost > 0 && price.credits > cost;
      return isCapped ? { credits: cost, setBy: "cost" } : price;
    },
  };
}

/** All in the hold but freight, with any loose cargo as one more lot. */
export function ownCargo({ campaign, books: { ship } }: Port): Lot[] {
  const name = campaign.nameFor(word("trade.loose"));
  const loose = { id: LOOSE, name, good: "", tons: looseCargo(ship), cost: 0, fee: 0, origin: "", destination: "" };
  return [...lotsAboard(ship), loose].filter(({ fee, tons }) => fee === 0 && tons > 0);
}

export function proceedsOf(market: Market, lot: Lot, tons = lot.tons): { credits: number; profit: number } {
  // Rounded down, so that selling in crumbs gains nothing.
  const credits = Math.floor(tidy(tons * market.priceOfLot(lot).credits));
  return { credits, profit: credits - Math.round(tons * lot.cost) };
}

/** What is bound for this world, and the market's goods that are bound for none and fetch more than they cost. */
export function worthSelling(market: Market): Lot[] {
  return ownCargo(market.port).filter((lot) =>
    lot.destination ? lot.destination === market.port.call.at : isGood(lot.good) && proceedsOf(market, lot).profit > 0,
  );
}
