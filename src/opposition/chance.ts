import { pick, roll, type Dice } from "../rules/dice/dice.ts";

export function oneOf<Thing>(dice: Dice, things: readonly Thing[]): Thing {
  const thing = pick(dice, things);
  if (thing === undefined) throw new RangeError("There is nothing to choose from.");
  return thing;
}

/** From -1 to 1, and usually near 0. */
export function wobble(dice: Dice): number {
  return roll(dice, 2, -7).total / 5;
}
