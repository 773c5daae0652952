import { chanceOfTotal } from "../../dice/odds.ts";
import type { Modifier } from "../../modifier.ts";
import { chanceOfAttackRoll, CUSHION_CHANCE } from "../common.ts";
import type { Attack, Odds } from "../model.ts";
import { splitBy } from "./armor.ts";
import { hitsOnRoll } from "./hit-table.ts";
import { salvoTerms, type SalvoTerms } from "./terms.ts";

/** What so many hits come to: mean points of damage, and the chance of none. */
function worthOf(terms: SalvoTerms, hits: number): { mean: number; harmless: number } {
  const eased = terms.cushioned ? CUSHION_CHANCE : 0;
  let mean = 0;
  let harmless = 1;
  for (const impact of terms.impacts(hits)) {
    const { internal, surface } = splitBy(impact, terms.fraction);
    const points = internal + surface;
    if (points === 0) continue;
    mean += points - eased;
    harmless *= points === 1 ? eased : 0;
  }
  return { mean, harmless };
}

/** The chance of each number of weapons that the target's lasers leave. */
function survivorChances({ weapons, defenders, defenseDm }: SalvoTerms): Map<number, number> {
  if (defenders === 0) return new Map([[weapons, 1]]);
  const chances = new Map<number, number>();
  for (let total = 2; total <= 12; total++) {
    const left = Math.max(0, weapons - hitsOnRoll(defenders, total + defenseDm));
    chances.set(left, (chances.get(left) ?? 0) + chanceOfTotal(total));
  }
  return chances;
}

/** The chance of each number of hits from one roll. */
function hitChances(attack: Attack, terms: SalvoTerms): Map<number, number> {
  const chances = new Map<number, number>();
  for (const [left, chance] of survivorChances(terms)) {
    for (let total = 2; total <= 12; total++) {
      const hits = terms.hits(left, total + terms.attackDm);
      chances.set(hits, (chances.get(hits) ?? 0) + chance * chanceOfAttackRoll(attack, total));
    }
  }
  return chances;
}

export function salvoOdds(attack: Attack, modifiers: readonly Modifier[]): Odds {
  const terms = salvoTerms(attack, modifiers);
  const { rolls, oneRoll } = terms;
  let [hit, mean, harmless] = [0, 0, 0];
  for (const [hits, chance] of hitChances(attack, terms)) {
    const worth = worthOf(terms, hits);
    if (hits > 0) hit += chance;
    mean += chance * worth.mean;
    harmless += chance * (oneRoll ? worth.harmless ** rolls : worth.harmless);
  }
  // Sums of 36ths can stray just past 0 and 1.
  return {
    hit: Math.min(1, hit),
    damage: mean === 0 ? 0 : 1 - (oneRoll ? harmless : harmless ** rolls),
    mean: rolls * mean,
  };
}
