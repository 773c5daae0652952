// Sensible play, year after year. Every step is a dealing that a player could make.
import { pick } from "../../src/rules/dice/dice.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { sum } from "../../src/rules/numbers.ts";
import { lotsAboard, roomInHold } from "../../src/rules/ship/hold.ts";
import { isRefusal } from "../../src/rules/words.ts";
import type { Atlas, Neighbor } from "../../src/rules/worlds/atlas.ts";
import { addressOf, type Address, type Sector } from "../../src/rules/worlds/world.ts";
import { owedBy, totalOf } from "../../src/voyage/books/bill.ts";
import { DAY, DAYS_IN_YEAR } from "../../src/voyage/state/calendar.ts";
import { GOOD_IDS, type GoodId } from "../../src/voyage/trade/goods.ts";
import { bestLoad, destinationsFrom, earningsOf, offersFor, trafficBetween } from "../../src/voyage/trade/offers.ts";
import { portOf, type Port } from "../../src/voyage/trade/port.ts";
import { marketOf, ownCargo, proceedsOf, usualPrice, type Market } from "../../src/voyage/trade/prices.ts";
import { canRefuelAt } from "../../src/voyage/travel/fuel.ts";
import { Company, SHIP as ship } from "./company.ts";

const YEAR = DAYS_IN_YEAR * DAY;
/** What a point of traffic on the best route onward adds to a stop's worth, up to the traffic that fills the ship. */
const ONWARD = { credits: 8000, most: 12 };
/** A lot that has not paid at this many ports is sold for what it fetches. */
const PATIENCE = 3;
const RESCUE_DAYS = 28;
/** Kept back from speculation, for fuel. */
const RESERVE = 20_000;

export interface Style {
  readonly capital: number;
  /** The captain's skill. With `null` the ship carries only freight and passengers. */
  readonly broker: number | null;
  /** It goes where the story leads: to any world in reach that is safe and has fuel. */
  readonly wanders?: boolean;
}

export interface Year {
  readonly profit: number;
  /** The monthly bills, fuel and berths. */
  readonly costs: number;
  /** The mortgage ran for all of it, none of it, or ended in it. */
  readonly mortgage: "runs" | "ends" | "paid";
}

interface Venture {
  readonly ports: number;
  readonly profit: number;
}

export interface Career {
  readonly years: readonly Year[];
  /** For each lot that was bought and sold: how many ports it was offered at, and what it made in the end. */
  readonly lots: readonly Venture[];
  /** What each port call and its jump brought in, before costs. */
  readonly takings: readonly number[];
  readonly rescues: number;
}

interface Purchase {
  readonly good: GoodId;
  readonly tons: number;
  /** What it should earn beyond the freight that it displaces. */
  readonly gain: number;
}

function onwardTraffic(atlas: Atlas, from: Address): number {
  const here = atlas.worldAt(from);
  const routes = atlas.within(from, 1).map(({ world }) => (here && trafficBetween(here, world)) ?? -Infinity);
  return Math.max(-Infinity, ...routes);
}

/** Where a crew that has looked at the map would set up. */
export function busiestPort(atlas: Atlas): Address {
  const addresses = atlas.sectors.flatMap(({ id, worlds }) => worlds.map(({ hex }) => addressOf(id, hex)));
  return addresses.reduce((best, each) => (onwardTraffic(atlas, each) > onwardTraffic(atlas, best) ? each : best));
}

function purchasesFor(market: Market, { world }: Neighbor): Purchase[] {
  const { books, campaign } = market.port;
  let [room, credits] = [roomInHold(books.ship), books.ledger.account - RESERVE];
  return GOOD_IDS.map((good) => {
    const price = market.price("buy", good).credits;
    return { good, price, margin: (usualPrice(world, good, campaign.rates) ?? 0) - price - campaign.rates.freight };
  })
    .sort((a, b) => b.margin - a.margin)
    .flatMap(({ good, price, margin }) => {
      const tons = Math.floor(Math.min(market.stock(good), room, credits / price));
      if (margin <= 0 || tons <= 0) return [];
      [room, credits] = [room - tons, credits - tons * price];
      return [{ good, tons, gain: tons * margin }];
    });
}

/** The best first. */
function stopsFrom(port: Port, market: Market | null): { to: Address; purchases: Purchase[] }[] {
  return destinationsFrom(port)
    .filter(({ world }) => world.zone !== "red" && canRefuelAt(port.books.ship, world))
    .map((stop) => {
      const purchases = market ? purchasesFor(market, stop) : [];
      const onward = ONWARD.credits * Math.min(ONWARD.most, onwardTraffic(port.campaign.atlas, stop.address));
      const now = earningsOf(bestLoad(port, offersFor(port, stop))) + sum(purchases.map(({ gain }) => gain));
      return { to: stop.address, purchases, worth: now + onward };
    })
    .sort((a, b) => b.worth - a.worth);
}

class Play {
  readonly lots: Venture[] = [];
  rescues = 0;
  /** Fuel and berths, and the bills that are paid. */
  #spent = 0;
  readonly #portsTried = new Map<string, number>();
  readonly #company: Company;
  readonly #home: Address;
  readonly #style: Style;

  constructor(company: Company, home: Address, style: Style) {
    this.#company = company;
    this.#home = home;
    this.#style = style;
    company.make({ type: "place", ship, at: home });
  }

  get #port(): Port | null {
    return portOf(this.#company.campaign, this.#company.books);
  }

  get #market(): Market | null {
    const port = this.#style.broker !== null && this.#port;
    return port ? marketOf(port) : null;
  }

  get #owed(): number {
    const { books, campaign } = this.#company;
    return totalOf(owedBy(books, campaign.rates, campaign.time));
  }

  get costs(): number {
    return this.#spent + this.#owed;
  }

  /** The account, less arrears, with the ship's own cargo at cost. */
  get worth(): number {
    const { books } = this.#company;
    return books.ledger.account - this.#owed + sum(lotsAboard(books.ship).map(({ tons, cost }) => tons * cost));
  }

  call(): void {
    const company = this.#company;
    this.#sell();
    const port = this.#port;
    const stops = port ? stopsFrom(port, this.#market) : [];
    const stop = this.#style.wanders ? pick(company.dice, stops) : stops[0];
    if (!stop) return this.#rescue();
    for (const { good, tons } of stop.purchases) company.make({ type: "buy", ship, good, tons });
    company.attempt({ type: "fillShip", ship, to: stop.to });
    if (!this.#spend({ type: "buyFuel", ship })) this.#spend({ type: "skim", ship });
    this.#spend({ type: "payBill", ship });
    const hasJumped = this.#spend({ type: "jump", ship, from: company.books.voyage.at, to: stop.to });
    if (!hasJumped || company.books.voyage.at !== stop.to) this.#rescue(stop.to);
  }

  #spend(dealing: Parameters<Company["attempt"]>[0]): boolean {
    const dealt = this.#company.attempt(dealing);
    if (isRefusal(dealt)) return false;
    this.#spent -= sum((dealt.newLines.get(ship) ?? []).map(({ credits }) => Math.min(0, credits)));
    return true;
  }

  #sell(): void {
    if (this.#market) this.#company.make({ type: "haggle", ship });
    const market = this.#market;
    if (!market) return;
    for (const lot of ownCargo(market.port)) {
      const [tried, { profit }] = [(this.#portsTried.get(lot.id) ?? 0) + 1, proceedsOf(market, lot)];
      this.#portsTried.set(lot.id, tried);
      if (profit <= 0 && tried < PATIENCE) continue;
      this.#company.make({ type: "sell", ship, lot: lot.id });
      this.lots.push({ ports: tried, profit });
    }
  }

  /** What a GM does for a ship that is astray or stranded: it loses a month. */
  #rescue(at = this.#home): void {
    this.rescues++;
    this.#spend({ type: "wait", ship, days: RESCUE_DAYS });
    this.#company.make({ type: "place", ship, at });
    this.#company.attempt({ type: "deliver", ship });
  }
}

/** The seed names the sector, so it changes the offers as well as the dice. `hex` is where the ship starts. */
export function career(
  map: Omit<Sector, "id" | "x" | "y">,
  style: Style,
  seed: number,
  length: number,
  hex?: string,
): Career {
  const sector = { ...map, id: `sector${seed}`, x: 0, y: 0 };
  const company = new Company(sector, seededDice(seed), style.capital, style.broker ?? 0);
  const home = hex ? addressOf(sector.id, hex) : busiestPort(company.campaign.atlas);
  const play = new Play(company, home, style);
  const isMortgaged = (): boolean => company.books.ledger.mortgage.months > 0;
  const takings: number[] = [];
  const years = Array.from({ length }, (_, year): Year => {
    const [worth, costs, wasMortgaged] = [play.worth, play.costs, isMortgaged()];
    while (company.campaign.time < (year + 1) * YEAR) {
      const before = play.worth + play.costs;
      play.call();
      takings.push(play.worth + play.costs - before);
    }
    const mortgage = isMortgaged() ? "runs" : wasMortgaged ? "ends" : "paid";
    return { profit: play.worth - worth, costs: play.costs - costs, mortgage };
  });
  return { years, takings, lots: play.lots, rescues: play.rescues };
}
