import { chanceOfTotal } from "../../dice/odds.ts";
import type { Modifier } from "../../modifier.ts";
import { levelRank } from "../../ship/damage.ts";
import { chanceOfAttackRoll } from "../common.ts";
import type { Attack, Odds } from "../model.ts";
import {
  degreeAfterDefense,
  degreeOf,
  faceWeight,
  levelOf,
  MARGIN_TO_HIT,
  TO_DEFEND,
  TO_PENETRATE,
  type Degree,
} from "./degrees.ts";
import { marginTerms, type MarginTerms } from "./terms.ts";

/** The chance that a shot does damage, and its mean in levels. */
interface Worth {
  readonly damage: number;
  readonly mean: number;
}

const NOTHING: Worth = { damage: 0, mean: 0 };

function worthOf(degree: Degree, { penetrationDm, damageDm }: MarginTerms): Worth {
  let through = 0;
  let damage = 0;
  let mean = 0;
  for (let face = 1; face <= 6; face++) {
    const chance = faceWeight(degree, face) / 36;
    const rank = levelRank(levelOf(face + damageDm));
    if (penetrationDm === null || face + penetrationDm >= TO_PENETRATE) through += chance;
    if (rank > 0) damage += chance;
    mean += chance * rank;
  }
  return { damage: through * damage, mean: through * mean };
}

export function marginOdds(attack: Attack, modifiers: readonly Modifier[]): Odds {
  const terms = marginTerms(attack, modifiers);
  const { defended, attackDm, defenseDm } = terms;
  const open = terms.rolls - defended;
  const [fair, good, veryGood] = [worthOf("fair", terms), worthOf("good", terms), worthOf("veryGood", terms)];
  const at = (degree: Degree | null): Worth =>
    degree === null ? NOTHING : degree === "fair" ? fair : degree === "good" ? good : veryGood;
  const against = (margin: number): Worth => {
    let damage = 0;
    let mean = 0;
    for (let total = 2; total <= 12; total++) {
      const worth = at(degreeAfterDefense(margin, total + defenseDm - TO_DEFEND));
      damage += chanceOfTotal(total) * worth.damage;
      mean += chanceOfTotal(total) * worth.mean;
    }
    return { damage, mean };
  };
  const anyOf = (openChance: number, defendedChance: number): number =>
    1 - (1 - openChance) ** open * (1 - defendedChance) ** defended;

  const all = { hit: 0, mean: 0, together: 0, open: 0, defended: 0 };
  for (let total = Math.max(2, MARGIN_TO_HIT - attackDm); total <= 12; total++) {
    const chance = chanceOfAttackRoll(attack, total);
    const margin = total + attackDm - MARGIN_TO_HIT;
    const unopposed = at(degreeOf(margin));
    const opposed = defended > 0 ? against(margin) : NOTHING;
    all.hit += chance;
    all.mean += chance * (open * unopposed.mean + defended * opposed.mean);
    all.open += chance * unopposed.damage;
    all.defended += chance * opposed.damage;
    if (terms.oneRoll) all.together += chance * anyOf(unopposed.damage, opposed.damage);
  }
  const damage = terms.oneRoll ? all.together : anyOf(all.open, all.defended);
  return { hit: Math.min(1, all.hit), damage: Math.min(1, damage), mean: all.mean };
}
