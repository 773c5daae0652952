// The numbers that a ship, its parts and its crew may hold, in a world and in a fleet file alike.
// A bound may be widened but never narrowed, since whatever was stored under it must still open.
import { MAX_SCORE } from "./character/characteristics.ts";
import { LIMITS, overrideRange } from "./limits.ts";
import type { NumberRange } from "./numbers.ts";
import type { Prices } from "./port/quote.ts";
import { MAX_COMPUTER_MODEL } from "./programs/computer.ts";
import { MAX_SCREEN } from "./ship/protection.ts";
import type { Override } from "./ship/ship.ts";

export interface Bound {
  readonly min: number;
  readonly max: number;
  readonly integer: boolean;
}

export function rangeOf({ min, max, integer }: Bound): NumberRange {
  return { least: min, most: max, whole: integer };
}

const integers = (min: number, max: number): Bound => ({ min, max, integer: true });
const decimals = (min: number, max: number): Bound => ({ min, max, integer: false });

export const BOUNDS = {
  /** Hits, missiles, burnt-out weapons, passengers and whatever else is counted one by one. */
  count: integers(0, 1_000_000),
  hullTons: decimals(1, LIMITS.tons),
  /** Of fuel, cargo or a component. */
  tons: decimals(0, LIMITS.tons),
  screen: integers(0, MAX_SCREEN),
  computerModel: integers(0, MAX_COMPUTER_MODEL),
  sensorClass: integers(1, 4),
  /** Of one kind, in one mount. */
  weapons: integers(0, LIMITS.weaponsPerMount),
  /** A mount's own. */
  computerPoints: integers(0, 100),
  /** The computer points that a ship's plan gives to one task. */
  plannedPoints: integers(0, LIMITS.tons),
  credits: integers(-1e15, 1e15),
  /** A part of a ship's bill. */
  charge: integers(0, 1e15),
  /** World time, in seconds. */
  time: decimals(-1e15, 1e15),
  /** The days that a ship has been in one place. */
  stay: decimals(0, 1e9),
  price: integers(0, 1e9),
  days: decimals(0, 1000),
  /** Of world time, which may be before its start. */
  week: integers(-1e12, 1e12),
  rollTotal: integers(-1e6, 1e6),
  skill: integers(0, LIMITS.skill),
  characteristic: integers(0, MAX_SCORE),
  personalArmor: integers(0, 100),
  weaponDice: integers(0, 20),
  weaponBonus: integers(-20, 20),
  /** Of a personal weapon, in meters. */
  weaponRange: integers(0, 100_000),
  conditionDm: integers(-12, 12),
  conditionTurns: integers(1, 1000),
  /** Of an area that is under a condition, in cells around its middle one. */
  areaRadius: integers(0, 1000),
} as const;

/** A yard's price is in credits, unless its name says that it is days. */
export function priceBound(price: keyof Prices): Bound {
  return price.endsWith("Days") ? BOUNDS.days : BOUNDS.price;
}

export function overrideBound(figure: Override): Bound {
  return decimals(...overrideRange(figure));
}
