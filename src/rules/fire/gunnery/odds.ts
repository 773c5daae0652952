import { chanceOf2d, meanOver1d, meanOver2d } from "../../dice/odds.ts";
import type { Modifier } from "../../modifier.ts";
import { sum } from "../../numbers.ts";
import { CUSHION_CHANCE, isMissile, overAttackRoll } from "../common.ts";
import type { Attack, MissileAttack, Odds } from "../model.ts";
import { TO_HIT } from "./penetration.ts";
import { gunneryTerms, type GunneryTerms } from "./terms.ts";

/** The mean of `worth` over the damage throws of one hit. */
function overOneHit(terms: GunneryTerms, worth: (throws: number) => number): number {
  return meanOver2d((total) => {
    const earned = terms.damageThrows(total + terms.penetrationDm);
    if (earned === 0 || !terms.cushioned) return worth(earned);
    return CUSHION_CHANCE * worth(earned - 1) + (1 - CUSHION_CHANCE) * worth(earned);
  });
}

/** The chance of each number of missiles coming through. */
function survivorChances(attack: MissileAttack, terms: GunneryTerms): number[] {
  const kill = chanceOf2d(TO_HIT, terms.defenseDm);
  let chances: number[] = Array.from({ length: terms.rolls + 1 }, (_, left) => (left === terms.rolls ? 1 : 0));
  for (let laser = 0; laser < attack.defenders; laser++) {
    chances = chances.map((chance, left, all) => chance * (left === 0 ? 1 : 1 - kill) + (all[left + 1] ?? 0) * kill);
  }
  return chances;
}

export function gunneryOdds(attack: Attack, modifiers: readonly Modifier[]): Odds {
  const terms = gunneryTerms(attack, modifiers);
  const mean = terms.hitsEach * overOneHit(terms, (throws) => throws);
  const harmless = overOneHit(terms, (throws) => (throws === 0 ? 1 : 0)) ** terms.hitsEach;

  if (isMissile(attack)) {
    const chances = survivorChances(attack, terms);
    const overWarhead = (worth: (hits: number) => number): number =>
      meanOver1d((face) => worth(Math.max(0, face + terms.warheadDm)));
    const dodged = overWarhead((hits) => Number(hits === 0));
    const dud = overWarhead((hits) => harmless ** hits);
    return {
      hit: 1 - sum(chances.map((chance, left) => chance * dodged ** left)),
      damage: 1 - sum(chances.map((chance, left) => chance * dud ** left)),
      mean: overWarhead((hits) => hits * mean) * sum(chances.map((chance, left) => chance * left)),
    };
  }
  const hit = overAttackRoll(attack, (total) => Number(total + terms.attackDm >= TO_HIT));
  const damage = terms.oneRoll ? hit * (1 - harmless ** terms.rolls) : 1 - (1 - hit * (1 - harmless)) ** terms.rolls;
  return { hit, damage, mean: hit * mean * terms.rolls };
}
