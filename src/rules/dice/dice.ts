import { sum } from "../numbers.ts";
import type { ThrowLabel, ThrowOutcome } from "../text-keys.ts";
import type { Values } from "../words.ts";

/** Rolls one six-sided die. */
export type Dice = () => number;

/** One throw as a card shows it. */
export interface Throw {
  /** Shown as `VB.throw.<label>`. */
  readonly label: ThrowLabel;
  readonly faces: readonly number[];
  readonly dm: number;
  readonly total: number;
  /** Shown as `VB.outcome.<outcome>`. */
  readonly outcome: ThrowOutcome;
  /** For the label and the outcome alike. */
  readonly values?: Values;
}

export interface Rolled {
  readonly faces: number[];
  readonly dm: number;
  readonly total: number;
}

export function roll(dice: Dice, count: number, dm = 0): Rolled {
  const faces: number[] = [];
  for (let die = 0; die < count; die++) faces.push(dice());
  return { faces, dm, total: sum(faces) + dm };
}

/** Picks one of any number of things with equal chance. A single candidate costs no die. */
export function pick<Thing>(dice: Dice, things: readonly Thing[]): Thing | undefined {
  if (things.length <= 1) return things[0];
  for (;;) {
    let value = 0;
    let span = 1;
    for (; span < things.length; span *= 6) value = value * 6 + dice() - 1;
    if (value < span - (span % things.length)) return things[value % things.length];
  }
}
