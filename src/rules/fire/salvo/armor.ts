import { clamp } from "../../numbers.ts";
import { armorRank, type ArmorClass } from "../../ship/protection.ts";

/** The share of an impact that comes through. */
export type Fraction = readonly [numerator: number, denominator: number];

export interface Split {
  readonly internal: number;
  readonly surface: number;
}

/** From two levels below EE, where high-energy weapons can push it, up to A6. */
// prettier-ignore
const FRACTIONS: readonly Fraction[] = [
  [12, 12], [10, 12],
  [9, 12], [6, 12], [5, 12], [4, 12], [3, 12], [2, 12], [1, 12], [1, 18], [1, 24], [1, 30], [1, 36],
];
const LEVELS_BELOW_EE = 2;

export function fractionAt(rank: number): Fraction {
  return FRACTIONS[clamp(rank + LEVELS_BELOW_EE, 0, FRACTIONS.length - 1)] ?? [1, 1];
}

/** Halves round up. Multiplying first keeps them exact. */
export function through(impact: number, [numerator, denominator]: Fraction): number {
  return Math.round((impact * numerator) / denominator);
}

/** What the armor keeps out strikes the surface, and is divided again. */
export function splitBy(impact: number, fraction: Fraction): Split {
  const internal = through(impact, fraction);
  return { internal, surface: through(impact - internal, fraction) };
}

/** The internal and surface hits that an impact makes through a class of armor. */
export function armorSplit(impact: number, armorClass: ArmorClass): Split {
  if (!Number.isSafeInteger(impact) || impact < 0) {
    throw new RangeError(`An impact is a whole number of 0 or more, not ${typeof impact} ${String(impact)}.`);
  }
  // The deep classes also go by their letters: AA is A2.
  const named = /^A{2,6}$/.test(armorClass) ? (`A${armorClass.length}` as ArmorClass) : armorClass;
  return splitBy(impact, fractionAt(armorRank(named)));
}
