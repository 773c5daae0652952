import { recordOf } from "../numbers.ts";
import { CHARACTERISTICS, currentScore, type Scores } from "./characteristics.ts";

const PHYSICAL = ["str", "dex", "end"] as const;

export type Health = "unhurt" | "wounded" | "seriouslyWounded" | "unconscious" | "dead";

export function healthOf(scores: Scores): Health {
  const hurt = PHYSICAL.filter((each) => scores[each].damage > 0);
  if (hurt.length === 0) return "unhurt";
  const spent = PHYSICAL.filter((each) => currentScore(scores[each]) === 0).length;
  if (spent >= 2) return spent === PHYSICAL.length ? "dead" : "unconscious";
  return hurt.length === PHYSICAL.length ? "seriouslyWounded" : "wounded";
}

/** Out of the fight. */
export function isDown(scores: Scores): boolean {
  return ["unconscious", "dead"].includes(healthOf(scores));
}

/** Endurance takes a wound first. Each point after that goes to the higher of Strength and Dexterity. */
export function wounded(scores: Scores, damage: number, armor = 0): Scores {
  const after = { ...scores };
  for (let left = damage - armor; left > 0; left--) {
    const higher = currentScore(after.str) >= currentScore(after.dex) ? "str" : "dex";
    const struck = currentScore(after.end) > 0 ? "end" : higher;
    if (currentScore(after[struck]) === 0) break;
    after[struck] = { ...after[struck], damage: after[struck].damage + 1 };
  }
  return after;
}

export function healed(scores: Scores): Scores {
  return recordOf(CHARACTERISTICS, (each) => ({ ...scores[each], damage: 0 }));
}

/** Armor does not stack: the best piece that the character has any of counts. */
export function bestArmor(gear: readonly { readonly armor: number; readonly quantity: number }[]): number {
  return Math.max(0, ...gear.map(({ armor, quantity }) => (quantity > 0 ? armor : 0)));
}
