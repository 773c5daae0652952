// The way to a world over several jumps, with its fuel stops.
import { tidy } from "../../rules/numbers.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { refusal, type Refusal, type Result } from "../../rules/words.ts";
import type { Atlas } from "../../rules/worlds/atlas.ts";
import { profileOf } from "../../rules/worlds/profile.ts";
import type { Address, World } from "../../rules/worlds/world.ts";
import type { Voyage } from "../state/voyage.ts";
import { fuelSold } from "../trade/fuel-sold.ts";
import { canRefuelAt, fuelToJump } from "./fuel.ts";
import { reachOf } from "./jump-plan.ts";

/** As much of a ship's books as a route depends on. */
export interface Traveller {
  readonly ship: Ship;
  readonly voyage: Pick<Voyage, "at" | "route" | "jumpedOut">;
}

export interface Leg {
  readonly from: Address;
  readonly to: Address;
  readonly parsecs: number;
  /** How the ship must fill its tanks before it leaves, if it must. */
  readonly refuel: "port" | "skim" | null;
}

/** Fuel is counted in the whole parsecs that it is good for. */
interface Limits {
  readonly jump: number;
  readonly tank: number;
  /** At the start, before and after filling up there. */
  readonly aboard: number;
  readonly atStart: number;
  readonly mayEnterRed: boolean;
  readonly mayStopInSpace: boolean;
  refuels(world: World | null): boolean;
}

interface Stop {
  readonly at: Address;
  readonly before: Stop | null;
  readonly parsecs: number;
  /** As it leaves, having filled up wherever it can. */
  readonly fuel: number;
  readonly cost: number;
}

const LONGEST_JUMP = 6;
/** Among routes of as many jumps, a stop in an amber zone or in empty space counts as this many parsecs more. */
const RISKY_STOP = 1.5;

function limitsOf(atlas: Atlas, books: Traveller): Limits {
  const { ship, voyage } = books;
  const [jump, each] = [reachOf(books), fuelToJump(ship, 1)];
  const parsecsOn = (tons: number): number => (each === 0 ? jump : Math.floor(tidy(tons / each)));
  const refuels = (world: World | null): boolean => canRefuelAt(ship, world);
  // A ship that has jumped out of a battle has spent the fuel for one parsec, and can take on no more.
  const [tank, aboard] = [parsecsOn(ship.capacity.fuel), parsecsOn(ship.stores.fuel) + Number(voyage.jumpedOut)];
  const atStart = !voyage.jumpedOut && refuels(atlas.worldAt(voyage.at)) ? Math.max(tank, aboard) : aboard;
  return { jump, tank, aboard, atStart, refuels, mayEnterRed: false, mayStopInSpace: false };
}

/** In parsecs: how far the drive can take the ship in one jump, and how far with the fuel aboard. */
export function reachNow(atlas: Atlas, books: Traveller): { readonly drive: number; readonly fuel: number } {
  const { jump, aboard } = limitsOf(atlas, books);
  return { drive: jump, fuel: Math.min(jump, aboard) };
}

/**
 * Breadth first, so the fewest jumps. A place is tried again only with more fuel than it had after fewer jumps, which
 * finds the detour to a fuel stop and keeps the search linear in the worlds.
 */
function search(atlas: Atlas, from: Address, goal: Address, limits: Limits): Stop | null {
  const mostFuel = new Map<Address, number>();
  let stops: Stop[] = [{ at: from, before: null, parsecs: 0, fuel: limits.atStart, cost: 0 }];
  while (stops.length > 0) {
    for (const { at, fuel } of stops) mostFuel.set(at, Math.max(fuel, mostFuel.get(at) ?? 0));
    const next = new Map<string, Stop>();
    for (const before of stops) {
      for (const { address: at, world, parsecs } of atlas.around(before.at, Math.min(limits.jump, before.fuel))) {
        const isBarred = world ? world.zone === "red" && !limits.mayEnterRed : !limits.mayStopInSpace;
        if (isBarred && at !== goal) continue;
        const left = before.fuel - parsecs;
        const fuel = limits.refuels(world) ? Math.max(left, limits.tank) : left;
        if (fuel <= (mostFuel.get(at) ?? -1)) continue;
        const cost = before.cost + parsecs + (world?.zone === "green" ? 0 : RISKY_STOP);
        const key = at === goal ? goal : `${at} ${fuel}`;
        if (cost < (next.get(key)?.cost ?? Infinity)) next.set(key, { at, before, parsecs, fuel, cost });
      }
    }
    const arrived = next.get(goal);
    if (arrived) return arrived;
    stops = [...next.values()];
  }
  return null;
}

/** The ship fills up only where it could not otherwise reach the next fuel, or the end. */
function legsAlong(atlas: Atlas, start: Address, stops: readonly Address[], limits: Limits): Leg[] {
  const hops = stops.map((to, at) => {
    const from = stops[at - 1] ?? start;
    const hasFuel = at === 0 ? limits.atStart > limits.aboard : limits.refuels(atlas.worldAt(from));
    return { from, to, parsecs: atlas.parsecs(from, to) ?? 0, hasFuel };
  });
  let [fuel, ahead] = [limits.aboard, 0];
  const needs = hops
    .toReversed()
    .map(({ parsecs, hasFuel }) => {
      const need = ahead + parsecs;
      ahead = hasFuel ? 0 : need;
      return need;
    })
    .reverse();
  return hops.map(({ hasFuel, ...hop }, at) => {
    const fills = hasFuel && fuel < (needs[at] ?? 0);
    fuel = (fills ? limits.tank : fuel) - hop.parsecs;
    if (!fills) return { ...hop, refuel: null };
    const isSold = fuelSold(profileOf(atlas.worldAt(hop.from)?.uwp ?? "").starport).length > 0;
    return { ...hop, refuel: isSold ? "port" : "skim" };
  });
}

/** The legs of stops that are plotted already, as far as they are still on the map. */
export function plottedLegs(atlas: Atlas, books: Traveller): Leg[] {
  const { at, route } = books.voyage;
  const lost = [at, ...route].findIndex((stop) => !atlas.hexAt(stop));
  return legsAlong(atlas, at, lost < 0 ? route : route.slice(0, Math.max(0, lost - 1)), limitsOf(atlas, books));
}

function whyNone(atlas: Atlas, { ship, voyage }: Traveller, goal: Address, limits: Limits): Refusal {
  const values = { ship: ship.name, world: atlas.nameAt(goal), jump: limits.jump };
  const finds = (eased: Partial<Limits>): boolean => search(atlas, voyage.at, goal, { ...limits, ...eased }) !== null;
  const each = fuelToJump(ship, 1);
  if (limits.tank === 0) return refusal("voyage.smallTanks", { tons: each, short: tidy(each - ship.capacity.fuel) });
  if (limits.atStart === 0) return refusal("route.stranded", { ...values, short: tidy(each - ship.stores.fuel) });
  if (finds({ mayEnterRed: true })) return refusal("route.onlyRed", values);
  for (let needs = limits.jump; needs <= Math.max(LONGEST_JUMP, limits.jump); needs++) {
    if (!finds({ jump: needs, tank: needs, atStart: needs, mayEnterRed: true, refuels: () => true })) continue;
    return needs === limits.jump ? refusal("route.noFuel", values) : refusal("route.gap", { ...values, needs });
  }
  return refusal("route.noWay", values);
}

/** It keeps out of red zones unless one is the goal, and stops in empty space only if there is no other way. */
export function findRoute(atlas: Atlas, books: Traveller, goal: Address): Result<Leg[]> {
  const { ship, voyage } = books;
  if (!atlas.hexAt(voyage.at)) return refusal("voyage.notPlaced", { ship: ship.name });
  if (!atlas.hexAt(goal)) return refusal("voyage.offTheMap");
  if (goal === voyage.at) return refusal("voyage.alreadyThere", { ship: ship.name, world: atlas.nameAt(goal) });
  const limits = limitsOf(atlas, books);
  if (limits.jump === 0) return refusal("cannotJump", { ship: ship.name });
  const end =
    search(atlas, voyage.at, goal, limits) ?? search(atlas, voyage.at, goal, { ...limits, mayStopInSpace: true });
  if (!end) return whyNone(atlas, books, goal, limits);
  const stops: Address[] = [];
  for (let stop = end; stop.before; stop = stop.before) stops.push(stop.at);
  return legsAlong(atlas, voyage.at, stops.reverse(), limits);
}
