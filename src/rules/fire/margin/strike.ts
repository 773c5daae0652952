import { roll, type Dice, type Rolled } from "../../dice/dice.ts";
import type { Modifier } from "../../modifier.ts";
import { levelRank } from "../../ship/damage.ts";
import { word } from "../../words.ts";
import { select, type Tally } from "../common.ts";
import type { Attack, Blow, Strike } from "../model.ts";
import {
  degreeAfterDefense,
  degreeOf,
  levelOf,
  MARGIN_TO_HIT,
  TO_DEFEND,
  TO_PENETRATE,
  type Degree,
} from "./degrees.ts";
import { marginTerms, type MarginTerms } from "./terms.ts";

/** The lower of 2D for a Fair hit, 1D for a Good one, the higher of 2D for a Very Good one. */
function rollDie(dice: Dice, degree: Degree, dm: number): Rolled {
  const { faces } = roll(dice, degree === "good" ? 1 : 2);
  return { faces, dm, total: (degree === "fair" ? Math.min(...faces) : Math.max(...faces)) + dm };
}

/** The rank of the damage level that a hit does. */
export function rollDamage(
  { dice, throws }: Tally,
  label: "damage" | "hullDamage",
  degree: Degree,
  dm: number,
): number {
  const rolled = rollDie(dice, degree, dm);
  const level = levelOf(rolled.total);
  const values = { die: word(`degreeDie.${degree}`), level: word(`damageLevel.${level}`) };
  throws.push({ label: `${label}Die`, ...rolled, outcome: level === "none" ? "noEffect" : "damageLevel", values });
  return levelRank(level);
}

function toHit({ dice, throws }: Tally, terms: MarginTerms): number {
  const rolled = roll(dice, 2, terms.attackDm);
  const margin = rolled.total - MARGIN_TO_HIT;
  throws.push({
    label: "attack",
    ...rolled,
    outcome: degreeOf(margin) ?? "miss",
    values: { target: MARGIN_TO_HIT, margin },
  });
  return margin;
}

function defend({ dice, throws }: Tally, terms: MarginTerms, margin: number): Degree | null {
  const rolled = roll(dice, 2, terms.defenseDm);
  const degree = degreeAfterDefense(margin, rolled.total - TO_DEFEND);
  const outcome = degree === null ? "stopped" : degree === degreeOf(margin) ? "noEffect" : "blunted";
  const values = { target: TO_DEFEND, degree: word(`degree.${degree ?? "fair"}`) };
  throws.push({ label: "defense", ...rolled, outcome, values });
  return degree;
}

function penetrates({ dice, throws }: Tally, { penetrationDm }: MarginTerms, degree: Degree): boolean {
  if (penetrationDm === null) return true;
  const rolled = rollDie(dice, degree, penetrationDm);
  const through = rolled.total >= TO_PENETRATE;
  const values = { target: TO_PENETRATE, die: word(`degreeDie.${degree}`) };
  throws.push({ label: "penetrationDie", ...rolled, outcome: through ? "pierced" : "glanced", values });
  return through;
}

export function marginStrike(attack: Attack, modifiers: readonly Modifier[], dice: Dice): Strike {
  const terms = marginTerms(attack, modifiers);
  const tally: Tally = { dice, throws: [] };
  const blows: Blow[] = [];
  let margin = 0;
  for (let shot = 0; shot < terms.rolls; shot++) {
    if (shot === 0 || !terms.oneRoll) margin = toHit(tally, terms);
    const degree = margin >= 0 && shot < terms.defended ? defend(tally, terms, margin) : degreeOf(margin);
    if (!degree || !penetrates(tally, terms, degree)) continue;
    const size = rollDamage(tally, "damage", degree, terms.damageDm);
    if (size === 0) continue;
    const aimed = degree === "veryGood" || (terms.selects && select(tally));
    blows.push({ kind: degree, size, dm: terms.damageDm, facing: attack.facing, aimed });
  }
  return { throws: tally.throws, blows };
}
