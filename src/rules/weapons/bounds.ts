// The numbers that a weapon may hold, in a world and in a file alike. A bound may be widened but never narrowed.
import { MAX_RANGE, type Figure } from "./weapon.ts";

interface Bound {
  readonly min: number;
  readonly max: number;
  readonly integer: boolean;
}

const integers = (min: number, max: number): Bound => ({ min, max, integer: true });
const DM = integers(-10, 10);

export const WEAPON_BOUNDS = {
  accuracy: integers(-6, 6),
  penetration: integers(-6, 6),
  damage: integers(1, 10),
  range: integers(0, MAX_RANGE),
  rounds: integers(0, 1000),
  thrust: integers(1, 12),
  endurance: integers(1, 12),
  size: { min: 0, max: 100, integer: false },
  price: integers(0, 1e9),
  roundPrice: integers(0, 1e9),
} as const satisfies Record<string, Bound>;

export const FIGURE_BOUNDS: Readonly<Record<Figure, Bound>> = {
  gunneryAttack: DM,
  gunneryPenetration: DM,
  // Each hit is a throw of its own, which a spinal mount multiplies by 20.
  gunneryHits: integers(1, 10),
  salvoAccuracy: DM,
  salvoEnergy: DM,
  salvoImpact: integers(1, 100),
  marginAttack: DM,
  marginPen: integers(0, 60),
  marginDam: integers(0, 60),
};

/** Kinds of house weapon in one mount. */
export const MOST_HOUSE_WEAPONS = 12;
