import { recordOf, sum, tidy } from "../numbers.ts";
import { headcount, NO_HANDS, vacanciesOf } from "../ship/complement.ts";
import { SHIP_SYSTEMS, UNDAMAGED, type Damage, type DamageLevel } from "../ship/damage.ts";
import { damageOf, TONS_LOST_PER_HIT, withDamage, withMount, type Part } from "../ship/harm.ts";
import { beamsOf, burntBeamsOf, fullLoad, missileOf, type Fitted, type Mount, type Ordnance } from "../ship/mount.ts";
import { ratingsOf } from "../ship/ratings.ts";
import { isLost } from "../ship/repair.ts";
import type { Ship } from "../ship/ship.ts";
import { refusal, word, type Result, type Value } from "../words.ts";

export const DEFAULT_PRICES = {
  hit: 20_000,
  hitDays: 1,
  replacement: 250_000,
  replacementDays: 7,
  missiles: 5000,
  sand: 400,
  fuel: 500,
  hand: 1000,
};
export type Prices = Readonly<typeof DEFAULT_PRICES>;
export const PRICE_NAMES = Object.keys(DEFAULT_PRICES) as (keyof Prices)[];

export interface QuoteLine {
  readonly id: string;
  readonly name: Value;
  readonly work: "repair" | "replace" | "refit" | "rounds" | "hire" | Ordnance | "fuel";
  /** Hits, rounds, hands or tons. */
  readonly amount: number;
  readonly credits: number;
  readonly days: number;
  restore(ship: Ship): Ship;
}

const HITS_FOR_LEVEL: Readonly<Record<DamageLevel, number>> = {
  none: 0,
  light: 1,
  severe: 2,
  critical: 4,
  destroyed: 0,
};

/** Patches and jury rigs save nothing here: the yard does the work properly. */
function hitsToMend(part: Part, { hits, level }: Damage): number {
  // Plating counts throws that have not yet added up to one hit.
  return part.system === "plating" ? Math.min(1, hits) : hits + HITS_FOR_LEVEL[level];
}

/** A lost mount takes its weapons with it. Ours have no price of their own. */
function weaponsPrice(ship: Ship, part: Part): number {
  const mount = part.system === "mount" ? ship.mounts.find(({ id }) => id === part.mount) : undefined;
  return mount ? sum(beamsOf(mount).map(({ weapon, count }) => count * (weapon.price ?? 0))) : 0;
}

function repairLine(ship: Ship, part: Part, name: Value, prices: Prices): QuoteLine[] {
  const damage = damageOf(ship, part);
  const amount = hitsToMend(part, damage);
  if (amount === 0 && damage.level === "none") return [];
  const line = {
    id: part.system === "mount" ? `mount:${part.mount}` : part.system,
    name,
    restore: (now: Ship) => withDamage(now, part, UNDAMAGED),
  };
  return isLost(ship, part)
    ? [
        {
          ...line,
          work: "replace",
          amount: 1,
          credits: prices.replacement + weaponsPrice(ship, part),
          days: prices.replacementDays,
        },
      ]
    : [{ ...line, work: "repair", amount, credits: amount * prices.hit, days: tidy(amount * prices.hitDays) }];
}

function burnoutLine(mount: Mount, prices: Prices): QuoteLine[] {
  const { id, name, burntOut: amount } = mount;
  if (amount === 0) return [];
  const restore = (now: Ship): Ship => withMount(now, id, { burntOut: 0 });
  const dearer = burntBeamsOf(mount).map(
    ({ weapon, count }) => count * ((weapon.price ?? prices.replacement) - prices.replacement),
  );
  return [
    {
      id: `burntOut:${id}`,
      name,
      work: "replace",
      amount,
      credits: amount * prices.replacement + sum(dearer),
      days: prices.replacementDays,
      restore,
    },
  ];
}

function ammunitionLine({ id, name, houseWeapons }: Mount, prices: Prices): QuoteLine[] {
  const rounds = ({ weapon, count, spent }: Fitted): number => count * Math.min(spent, weapon.rounds);
  const amount = sum(houseWeapons.map(rounds));
  if (amount === 0) return [];
  const credits = sum(houseWeapons.map((each) => rounds(each) * (each.weapon.roundPrice ?? prices.missiles)));
  const restore = (now: Ship): Ship =>
    withMount(now, id, { houseWeapons: houseWeapons.map((each) => ({ ...each, spent: 0 })) });
  return [{ id: `rounds:${id}`, name, work: "rounds", amount, credits, days: 0, restore }];
}

function refitLine({ crippled }: Ship, { replacement: credits, replacementDays: days }: Prices): QuoteLine[] {
  const restore = (now: Ship): Ship => ({ ...now, crippled: false });
  return crippled
    ? [{ id: "crippled", name: word("wreck.crippled"), work: "refit", amount: 1, credits, days, restore }]
    : [];
}

function hiringLine(ship: Ship, prices: Prices): QuoteLine[] {
  const amount = headcount(vacanciesOf(ship));
  if (amount === 0) return [];
  const restore = (now: Ship): Ship => ({ ...now, losses: NO_HANDS });
  const name = word("complement.name");
  return [{ id: "hands", name, work: "hire", amount, credits: amount * prices.hand, days: 0, restore }];
}

function shortfall(ship: Ship, store: Ordnance | "fuel"): number {
  const inLaunchers =
    store === "fuel" ? [] : ship.mounts.map(({ weapons, ready }) => fullLoad(weapons)[store] - ready[store]);
  return tidy(sum([ship.capacity[store] - ship.stores[store], ...inLaunchers].map((short) => Math.max(0, short))));
}

function restocked(ship: Ship, store: Ordnance | "fuel"): Ship {
  const stores = { ...ship.stores, [store]: Math.max(ship.stores[store], ship.capacity[store]) };
  if (store === "fuel") return { ...ship, stores };
  const mounts = ship.mounts.map((mount) => ({
    ...mount,
    ready: { ...mount.ready, [store]: Math.max(mount.ready[store], fullLoad(mount.weapons)[store]) },
  }));
  return { ...ship, stores, mounts };
}

/** The magazine serves every rack, so a missile's own price is paid only for those that go into its racks. */
function missileSurcharge({ mounts }: Ship, usual: number): number {
  const short = ({ weapons, ready }: Mount): number => Math.max(0, fullLoad(weapons).missiles - ready.missiles);
  return sum(mounts.map((mount) => short(mount) * ((missileOf(mount).roundPrice ?? usual) - usual)));
}

function supplyLine(ship: Ship, store: Ordnance | "fuel", prices: Prices): QuoteLine[] {
  const amount = shortfall(ship, store);
  if (amount === 0) return [];
  const surcharge = store === "missiles" ? missileSurcharge(ship, prices.missiles) : 0;
  const credits = Math.ceil(tidy(amount * prices[store] + surcharge));
  const restore = (now: Ship): Ship => restocked(now, store);
  return [{ id: `store:${store}`, name: word(`store.${store}`), work: store, amount, credits, days: 0, restore }];
}

/** All that a port can do for the ship. Nothing can be done for one that has been destroyed. */
export function quoteFor(ship: Ship, prices: Prices): QuoteLine[] {
  if (ratingsOf(ship).wreck === "destroyed") return [];
  return [
    ...refitLine(ship, prices),
    ...SHIP_SYSTEMS.flatMap((system) => repairLine(ship, { system }, word(`system.${system}`), prices)),
    ...ship.mounts.flatMap(({ id, name }) => repairLine(ship, { system: "mount", mount: id }, name, prices)),
    ...ship.mounts.flatMap((mount) => burnoutLine(mount, prices)),
    ...ship.mounts.flatMap((mount) => ammunitionLine(mount, prices)),
    ...hiringLine(ship, prices),
    ...(["missiles", "sand", "fuel"] as const).flatMap((store) => supplyLine(ship, store, prices)),
  ];
}

/**
 * A hold with something left lost its full tons to every hit. Of an empty one, nobody can say what it held, and a lot
 * that was destroyed must not come back as loose cargo.
 */
function cargoBeforeHits({ stores: { cargo }, capacity, damage, lots }: Ship): number {
  if (lots?.length) return cargo;
  const before = cargo > 0 ? tidy(cargo + damage.hold.hits * TONS_LOST_PER_HIT) : 0;
  return Math.max(cargo, Math.min(before, capacity.cargo));
}

/** With all damage gone, for nothing: the GM's own repair. Holed tanks are filled too, or the ship would still be dead. */
export function wholeAgain(ship: Ship): Ship {
  const mounts = ship.mounts.map((mount) => ({ ...mount, damage: UNDAMAGED, burntOut: 0 }));
  const fueled = ship.damage.fuel.hits > 0 ? restocked(ship, "fuel") : ship;
  const stores = { ...fueled.stores, cargo: cargoBeforeHits(ship) };
  return {
    ...ship,
    mounts,
    stores,
    damage: recordOf(SHIP_SYSTEMS, () => UNDAMAGED),
    crippled: false,
    losses: NO_HANDS,
  };
}

/** The yard takes one job at a time, and a day begun is a day spent. */
export function billFor(lines: readonly QuoteLine[]): { credits: number; days: number } {
  return {
    credits: sum(lines.map(({ credits }) => credits)),
    days: Math.ceil(tidy(sum(lines.map(({ days }) => days)))),
  };
}

export function settle(
  ship: Ship,
  account: number,
  lines: readonly QuoteLine[],
): Result<{ ship: Ship; account: number }> {
  const { credits } = billFor(lines);
  if (lines.length === 0) return refusal("nothingTicked");
  if (credits > Math.max(0, account)) return refusal("cannotPay", { short: credits - account });
  return { ship: lines.reduce((now, line) => line.restore(now), ship), account: account - credits };
}
