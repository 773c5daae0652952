import { totalOf, type Modifier } from "../../modifier.ts";
import { has, isMissile } from "../common.ts";
import type { Attack } from "../model.ts";
import { defenseStrength } from "./modifiers.ts";
import { passesArmor } from "./weapons.ts";

/** An attack boiled down to the numbers that the dice and the odds both work from. */
export interface MarginTerms {
  /** One for each mount and shot, or for each missile. */
  readonly rolls: number;
  /** How many of them meet a defense roll. */
  readonly defended: number;
  readonly oneRoll: boolean;
  readonly attackDm: number;
  readonly defenseDm: number;
  /** PEN - ARM, or `null` when armor cannot stop it. */
  readonly penetrationDm: number | null;
  /** DAM - DAB. */
  readonly damageDm: number;
  readonly selects: boolean;
}

const DOUBLED_DAM = 3;
const CUSHION_DAM = -1;

export function marginTerms(attack: Attack, modifiers: readonly Modifier[]): MarginTerms {
  const each = isMissile(attack) ? attack.count : Math.max(0, 1 + totalOf(modifiers, "extraShots"));
  const rolls = attack.mounts * each;
  const strength = defenseStrength(attack);
  return {
    rolls,
    // Sand and screens meet every shot, but a laser can take on only one missile.
    defended: isMissile(attack) ? Math.min(rolls, strength) : rolls * Math.sign(strength),
    oneRoll: has(modifiers, "oneRoll"),
    attackDm: totalOf(modifiers, "attack"),
    defenseDm: totalOf(modifiers, "defense"),
    penetrationDm: passesArmor(attack) ? null : totalOf(modifiers, "penetration"),
    damageDm:
      totalOf(modifiers, "damage") +
      (has(modifiers, "doubled") ? DOUBLED_DAM : 0) +
      (has(modifiers, "cushion") ? CUSHION_DAM : 0),
    selects: has(modifiers, "select"),
  };
}
