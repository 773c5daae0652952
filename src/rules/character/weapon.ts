// A personal weapon: how far it reaches, and what it has left to fire.
import type { Characteristic } from "./characteristics.ts";

export interface PersonalWeapon {
  /** Dice of damage. Gear with none is no weapon. */
  readonly dice: number;
  readonly bonus: number;
  /** The name of the skill that wields it, or "" when it needs none. */
  readonly skill: string;
  readonly characteristic: Characteristic;
  /** In meters: how far it strikes with no penalty. With 0, distance does not count. */
  readonly range: number;
  /** The attacks that it makes between reloads. With 0 it needs no ammunition. */
  readonly magazine: number;
  /** Those that are left; `null` is a full magazine. */
  readonly rounds: number | null;
}

/** In meters. A weapon of no more range than this is used hand to hand. */
export const CLOSE_QUARTERS = 3;
/** The range of a hand weapon whose source gives no figure. */
export const ARMS_LENGTH = 2;

export const BAND_DMS = { handToHand: 0, close: 1, effective: 0, long: -1, extreme: -3 } as const;
export type Band = keyof typeof BAND_DMS;
const LONG = 2;
const EXTREME = 3;

export function isHandWeapon({ range }: Pick<PersonalWeapon, "range">): boolean {
  return range > 0 && range <= CLOSE_QUARTERS;
}

/** The farthest that it strikes at all, in meters. */
export function reachOf(weapon: Pick<PersonalWeapon, "range">): number {
  return isHandWeapon(weapon) ? weapon.range : weapon.range * EXTREME || Infinity;
}

/** `null` beyond its reach. */
export function bandAt(weapon: Pick<PersonalWeapon, "range">, meters: number): Band | null {
  const { range } = weapon;
  if (meters > reachOf(weapon)) return null;
  if (range === 0) return "effective";
  if (isHandWeapon(weapon)) return "handToHand";
  if (meters <= CLOSE_QUARTERS) return "close";
  if (meters <= range) return "effective";
  return meters <= range * LONG ? "long" : "extreme";
}

/** `null` for a weapon that needs no ammunition. */
export function roundsLeft({ magazine, rounds }: Pick<PersonalWeapon, "magazine" | "rounds">): number | null {
  return magazine === 0 ? null : Math.min(magazine, rounds ?? magazine);
}

/** What a hit adds to the weapon's dice, or `null` for a miss. */
export function damageDm({ bonus }: Pick<PersonalWeapon, "bonus">, effect: number): number | null {
  return effect < 0 ? null : bonus + effect;
}
