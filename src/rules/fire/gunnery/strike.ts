import { roll, type Dice } from "../../dice/dice.ts";
import type { Modifier } from "../../modifier.ts";
import type { ThrowLabel } from "../../text-keys.ts";
import { cushion, isMissile, select, type Tally } from "../common.ts";
import type { Attack, Blow, MissileAttack, Strike } from "../model.ts";
import { TO_HIT } from "./penetration.ts";
import { gunneryTerms, type GunneryTerms } from "./terms.ts";

function toHit({ dice, throws }: Tally, label: ThrowLabel, dm: number): boolean {
  const rolled = roll(dice, 2, dm);
  const hit = rolled.total >= TO_HIT;
  throws.push({ label, ...rolled, outcome: hit ? "hit" : "miss", values: { target: TO_HIT } });
  return hit;
}

/** The damage throws that one hit earns. */
function penetrate(tally: Tally, terms: GunneryTerms): number {
  const rolled = roll(tally.dice, 2, terms.penetrationDm);
  const earned = terms.damageThrows(rolled.total);
  const outcome = earned === 0 ? "glanced" : earned === 1 ? "penetrated" : "penetratedDeep";
  tally.throws.push({ label: "penetration", ...rolled, outcome, values: { throws: earned } });
  return earned > 0 && terms.cushioned && cushion(tally) ? earned - 1 : earned;
}

function survivors(tally: Tally, attack: MissileAttack, terms: GunneryTerms): number {
  let missiles = terms.rolls;
  for (let laser = 0; laser < attack.defenders && missiles > 0; laser++) {
    if (toHit(tally, "antiMissile", terms.defenseDm)) missiles--;
  }
  return missiles;
}

export function gunneryStrike(attack: Attack, modifiers: readonly Modifier[], dice: Dice): Strike {
  const terms = gunneryTerms(attack, modifiers);
  const tally: Tally = { dice, throws: [] };
  const blows: Blow[] = [];
  const score = (hits: number): void => {
    for (let hit = 0; hit < hits; hit++) {
      const earned = penetrate(tally, terms);
      const aimed = earned > 0 && terms.selects && select(tally);
      for (let each = 0; each < earned; each++) blows.push({ kind: "throw", size: 1, facing: attack.facing, aimed });
    }
  };

  if (isMissile(attack)) {
    for (let missile = survivors(tally, attack, terms); missile > 0; missile--) {
      const rolled = roll(dice, 1, terms.warheadDm);
      const hits = Math.max(0, rolled.total) * terms.hitsEach;
      tally.throws.push({ label: "warhead", ...rolled, outcome: hits > 0 ? "hits" : "miss", values: { hits } });
      score(hits);
    }
  } else if (terms.oneRoll) {
    if (toHit(tally, "attack", terms.attackDm)) score(terms.rolls * terms.hitsEach);
  } else {
    for (let shot = 0; shot < terms.rolls; shot++) if (toHit(tally, "attack", terms.attackDm)) score(terms.hitsEach);
  }
  return { throws: tally.throws, blows };
}
