import { roll, type Dice } from "../../dice/dice.ts";
import type { Modifier } from "../../modifier.ts";
import type { Facing } from "../../ship/protection.ts";
import { cushion, select, type Tally } from "../common.ts";
import type { Attack, Blow, Strike } from "../model.ts";
import { splitBy } from "./armor.ts";
import { hitsOnRoll } from "./hit-table.ts";
import { salvoTerms, softened, type SalvoTerms } from "./terms.ts";

function survivors({ dice, throws }: Tally, terms: SalvoTerms): number {
  if (terms.defenders === 0) return terms.weapons;
  const rolled = roll(dice, 2, terms.defenseDm);
  const downed = Math.min(terms.weapons, hitsOnRoll(terms.defenders, rolled.total));
  throws.push({ label: "pointDefense", ...rolled, outcome: "shotDown", values: { downed, missiles: terms.weapons } });
  return terms.weapons - downed;
}

function toHit({ dice, throws }: Tally, terms: SalvoTerms, weapons: number): number {
  const rolled = roll(dice, 2, terms.attackDm);
  const hits = terms.hits(weapons, rolled.total);
  throws.push({ label: "salvo", ...rolled, outcome: hits > 0 ? "bracketed" : "miss", values: { hits, weapons } });
  return hits;
}

function blowsOf(tally: Tally, terms: SalvoTerms, impact: number, facing: Facing): Blow[] {
  const split = splitBy(impact, terms.fraction);
  const isFelt = split.internal + split.surface > 0;
  // No die is thrown, but the card has to show how the armor divided the hit.
  tally.throws.push({
    label: "impact",
    faces: [],
    dm: 0,
    total: impact,
    outcome: isFelt ? "split" : "absorbed",
    values: { ...split, fraction: terms.fraction.join("/") },
  });
  const { internal, surface } = isFelt && terms.cushioned && cushion(tally) ? softened(split) : split;
  const blows: Blow[] = [];
  if (internal > 0) blows.push({ kind: "internal", size: internal, facing, aimed: terms.selects && select(tally) });
  if (surface > 0) blows.push({ kind: "surface", size: surface, facing, aimed: false });
  return blows;
}

export function salvoStrike(attack: Attack, modifiers: readonly Modifier[], dice: Dice): Strike {
  const terms = salvoTerms(attack, modifiers);
  const tally: Tally = { dice, throws: [] };
  const blows: Blow[] = [];
  const weapons = survivors(tally, terms);
  let hits = 0;
  for (let shot = 0; shot < terms.rolls && weapons > 0; shot++) {
    if (shot === 0 || !terms.oneRoll) hits = toHit(tally, terms, weapons);
    for (const impact of terms.impacts(hits)) blows.push(...blowsOf(tally, terms, impact, attack.facing));
  }
  return { throws: tally.throws, blows };
}
