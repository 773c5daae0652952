import { chanceOf2d, meanOver2d } from "../../dice/odds.ts";

export const TO_HIT = 8;
const PENETRATES_UP_TO = 12;

/** Damage throws that a penetration total earns. Below 2 counts as 2, and a 2 is never worse than a 3. */
export function damageThrowsFor(total: number, skill: number): number {
  if (total > PENETRATES_UP_TO) return 0;
  if (total <= 2) return 1 + Math.max(1, skill);
  return total === 3 ? 2 : 1;
}

export interface Shot {
  readonly attackDm: number;
  readonly penetrationDm: number;
  readonly skill: number;
}

/** The exact odds of one beam shot. */
export function shotOdds({ attackDm, penetrationDm, skill }: Shot): { hit: number; meanDamageThrows: number } {
  if (![attackDm, penetrationDm, skill].every(Number.isFinite)) {
    throw new RangeError("A shot needs numbers for attackDm, penetrationDm and skill.");
  }
  const hit = chanceOf2d(TO_HIT, attackDm);
  return { hit, meanDamageThrows: hit * meanOver2d((total) => damageThrowsFor(total + penetrationDm, skill)) };
}
