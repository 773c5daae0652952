import { totalOf, type Modifier } from "../../modifier.ts";
import { HARDENED_DM, isMissile } from "../common.ts";
import type { Attack } from "../model.ts";
import { damageThrowsFor } from "./penetration.ts";
import { hitsEach } from "./weapons.ts";

/** An attack boiled down to the numbers that the dice and the odds both work from. */
export interface GunneryTerms {
  /** Rolls to hit, or missiles. */
  readonly rolls: number;
  readonly oneRoll: boolean;
  readonly attackDm: number;
  readonly defenseDm: number;
  readonly penetrationDm: number;
  /** On each missile's 1D of hits. */
  readonly warheadDm: number;
  readonly hitsEach: number;
  readonly cushioned: boolean;
  readonly selects: boolean;
  damageThrows(penetrationTotal: number): number;
}

export function gunneryTerms(attack: Attack, modifiers: readonly Modifier[]): GunneryTerms {
  const shots = isMissile(attack) ? 1 : attack.shots + totalOf(modifiers, "extraShots");
  const times = totalOf(modifiers, "doubled") > 0 ? 2 : 1;
  return {
    rolls: attack.mounts * attack.count * shots,
    oneRoll: totalOf(modifiers, "oneRoll") > 0,
    attackDm: totalOf(modifiers, "attack"),
    // Missiles make no attack roll, so whatever would help one makes them harder to shoot down.
    defenseDm:
      totalOf(modifiers, "defense") -
      totalOf(modifiers, "attack") +
      (isMissile(attack) && attack.weapon.hardened ? HARDENED_DM : 0),
    penetrationDm: totalOf(modifiers, "penetration") - totalOf(modifiers, "damage"),
    warheadDm: totalOf(modifiers, "warhead"),
    hitsEach: hitsEach(attack),
    cushioned: totalOf(modifiers, "cushion") > 0,
    selects: totalOf(modifiers, "select") > 0,
    damageThrows: (total) => times * damageThrowsFor(total, attack.skill),
  };
}
