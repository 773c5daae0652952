import { plainRating } from "../character/rating.ts";
import { roll, type Dice, type Throw } from "../dice/dice.ts";
import { chanceOfTotal, meanOver2d } from "../dice/odds.ts";
import { modifier, totalOf, type Modifier } from "../modifier.ts";
import { gunnerRating } from "../readiness/posts.ts";
import { workingBeamMounts } from "../ship/arms.ts";
import { mountStation, skillAt } from "../ship/crew.ts";
import { levelPenalty, openHits } from "../ship/damage.ts";
import { mannedMounts } from "../ship/manning.ts";
import { beamsOf, lasersAmong } from "../ship/mount.ts";
import { protectionClass, type ArmorClass } from "../ship/protection.ts";
import { protectionOf, ratingsOf } from "../ship/ratings.ts";
import type { Ship } from "../ship/ship.ts";
import { isLaunched, weaponName } from "../weapons/weapon.ts";
import type { Values } from "../words.ts";
import type { Attack, MissileAttack } from "./model.ts";

/** An attack's dice, and the record of what they showed. */
export interface Tally {
  readonly dice: Dice;
  readonly throws: Throw[];
}

export const CUSHION_FROM = 4;
export const CUSHION_CHANCE = (7 - CUSHION_FROM) / 6;
export const HARDENED_DM = -2;
export const MAX_COMMS_PENALTY = 3;
const SELECTS_UP_TO = 2;

/** Whether the gunner gets to choose where a hit lands. */
export function select({ dice, throws }: Tally): boolean {
  const rolled = roll(dice, 1);
  const aimed = rolled.total <= SELECTS_UP_TO;
  throws.push({ label: "select", ...rolled, outcome: aimed ? "selected" : "noEffect" });
  return aimed;
}

/** Whether a braced crew takes one off a hit. */
export function cushion({ dice, throws }: Tally): boolean {
  const rolled = roll(dice, 1);
  const softened = rolled.total >= CUSHION_FROM;
  throws.push({ label: "cushion", ...rolled, outcome: softened ? "softened" : "noEffect" });
  return softened;
}

export function isMissile(attack: Attack): attack is MissileAttack {
  return isLaunched(attack.weapon);
}

export function has(modifiers: readonly Modifier[], aspect: "doubled" | "oneRoll" | "cushion" | "select"): boolean {
  return totalOf(modifiers, aspect) > 0;
}

/** Names the weapon, for a modifier that comes from it. */
export function weaponValues(attack: Attack): Values {
  return { weapon: weaponName(attack.weapon) };
}

/** Only a screen stands in the way of a weapon that passes armor. */
export function protectionAgainst({ target, facing }: Attack, passesArmor: boolean, shift: number): ArmorClass {
  return passesArmor
    ? protectionClass("EE", ratingsOf(target).screens[facing], shift)
    : protectionOf(target, facing, shift);
}

/** Missiles are guided over the firer's comms. */
export function commsLoss({ damage: { comms } }: Ship): number {
  return Math.min(MAX_COMMS_PENALTY, openHits(comms) + levelPenalty(comms));
}

export function commsPenalty({ firer }: MissileAttack): Modifier[] {
  return modifier("damaged.comms", "attack", -commsLoss(firer));
}

/** The best of the target's gunners who have something to stop the attack with: lasers for missiles, else sand. */
export function defendingGunner(attack: Attack): Modifier[] {
  const { target, options } = attack;
  const mounts = isMissile(attack)
    ? workingBeamMounts(target).filter((mount) => lasersAmong(beamsOf(mount)) > 0)
    : mannedMounts(target).filter(({ weapons }) => weapons.sandcaster > 0);
  const ratings = mounts.map((mount) => {
    if (options.readiness) return totalOf(gunnerRating(target, mount), "attack");
    const station = mountStation(mount.id);
    if (options.plainRolls) return totalOf(plainRating(target, station, "gunnery", "attack"), "attack");
    return skillAt(target, station, "gunnery") ?? 0;
  });
  return modifier("defendingGunner", "defense", ratings.length > 0 ? Math.max(...ratings) : 0);
}

export function hardenedMissile(attack: MissileAttack): Modifier[] {
  const isHardy = attack.weapon.hardened && attack.defenders > 0;
  return modifier("weapon", "defense", isHardy ? HARDENED_DM : 0, weaponValues(attack));
}

/** The exact mean of `worth` over what the dice of the roll to hit can show. */
export function overAttackRoll({ rolled }: Attack, worth: (total: number) => number): number {
  return rolled === undefined ? meanOver2d(worth) : worth(rolled);
}

/** The chance that the dice of the roll to hit show a total. */
export function chanceOfAttackRoll({ rolled }: Attack, total: number): number {
  return rolled === undefined ? chanceOfTotal(total) : Number(total === rolled);
}
