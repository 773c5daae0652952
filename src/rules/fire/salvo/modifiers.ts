import { plainRating } from "../../character/rating.ts";
import { modifier, totalOf, type Modifier } from "../../modifier.ts";
import { pilotRating } from "../../readiness/posts.ts";
import { hullArea } from "../../ship/area.ts";
import { skillAt } from "../../ship/crew.ts";
import { armorRank } from "../../ship/protection.ts";
import { ratingsOf } from "../../ship/ratings.ts";
import { sandFactor } from "../../ship/sand-screen.ts";
import { figuresOf } from "../../weapons/figures.ts";
import {
  commsPenalty,
  defendingGunner,
  hardenedMissile,
  isMissile,
  protectionAgainst,
  weaponValues,
} from "../common.ts";
import type { Attack, BeamAttack, MissileAttack } from "../model.ts";
import { agilityOf, defensiveRating, sizeDm } from "./target.ts";

function rangeDm(range: number): number {
  if (range > 50) return -5;
  return range > 25 ? -2 : 0;
}

function pilotDm({ target, options }: Attack): number {
  if (options.readiness) return totalOf(pilotRating(target), "pilot");
  if (options.plainRolls) return totalOf(plainRating(target, "pilot", "pilot", "pilot"), "pilot");
  return skillAt(target, "pilot", "pilot") ?? 0;
}

/** With no working drive, only a pilot's negative DM counts. */
function targetPilot(attack: Attack): number {
  const { target } = attack;
  const rating = pilotDm(attack);
  return ratingsOf(target).thrust > 0 ? rating : Math.min(0, rating);
}

function beamModifiers({ weapon, range, target, sand }: BeamAttack): Modifier[] {
  const factor = weapon.sand === "ignored" ? 0 : sandFactor(target, sand);
  return [
    ...modifier("distance", "attack", rangeDm(range), { range }),
    ...modifier("sandScreen", "damage", -factor, { factor }),
  ];
}

function missileModifiers(attack: MissileAttack): Modifier[] {
  const factor = attack.weapon.sand === "ignored" ? 0 : sandFactor(attack.target, attack.sand);
  return [
    ...modifier("sandScreen", "attack", -(attack.weapon.hardened ? Math.floor(factor / 2) : factor), { factor }),
    ...commsPenalty(attack),
    ...(attack.defenders > 0 ? defendingGunner(attack) : []),
    ...hardenedMissile(attack),
  ];
}

/** Penetration counts levels of armor: the target's class takes from it and a high-energy weapon adds to it. */
export function salvoModifiers(attack: Attack, given: readonly Modifier[]): Modifier[] {
  const { target, weapon } = attack;
  const { salvoAccuracy: accuracy, salvoEnergy: energy } = figuresOf(weapon);
  const armor = protectionAgainst(attack, weapon.armor !== "counts", totalOf(given, "protection"));
  return [
    ...modifier("weapon", "attack", accuracy, weaponValues(attack)),
    ...modifier("targetPilot", "attack", -targetPilot(attack)),
    ...modifier("agility", "attack", -agilityOf(target)),
    ...modifier("defensiveRating", "attack", -defensiveRating(target)),
    ...modifier("hullArea", "attack", sizeDm(target), { area: hullArea(target) }),
    ...(isMissile(attack) ? missileModifiers(attack) : beamModifiers(attack)),
    ...modifier("protection", "penetration", -armorRank(armor), { armor }),
    ...modifier("highEnergy", "penetration", energy, weaponValues(attack)),
  ];
}
