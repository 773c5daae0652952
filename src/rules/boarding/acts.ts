// What a character may do in a round of a boarding. A rule of our own.
import { characteristicModifier, jackModifier, personalRating } from "../character/rating.ts";
import { UNTRAINED_DM } from "../character/task.ts";
import { chanceOf2d } from "../dice/odds.ts";
import { modifier, totalOf, type Modifier } from "../modifier.ts";
import { keysOf } from "../numbers.ts";
import type { Crewman, Skill } from "../ship/crew.ts";
import { NO_KIT, weaponDm } from "./kit.ts";

interface ActRule {
  /** What 2D and the DMs must reach. */
  readonly target: number;
  /** The best of these is rolled, and the character must have one. With none listed, a weapon is. */
  readonly skills?: readonly Skill[];
  /** On the side's throw in this round, after a success and after a failure. */
  readonly gain: number;
  readonly loss: number;
}

export type Act = "cover" | "storm" | "doors" | "rally" | "tend";

export const ACT_RULES: Readonly<Record<Act, ActRule>> = {
  cover: { target: 6, gain: 1, loss: 0 },
  // Armor counts, and a failure puts the character out of the boarding.
  storm: { target: 8, gain: 2, loss: 0 },
  doors: { target: 9, skills: ["engineering", "computer", "sensors"], gain: 2, loss: -1 },
  // Its +1 is for every round that is left.
  rally: { target: 8, skills: ["leadership", "shipTactics"], gain: 0, loss: 0 },
  // It brings one of the fallen back.
  tend: { target: 6, skills: ["medic"], gain: 0, loss: 0 },
};
export const ACTS = keysOf(ACT_RULES);

const ARMOR_PER_DM = 4;
const MOST_ARMOR_DM = 3;

function fightingModifiers(who: Crewman, act: Act): Modifier[] {
  const { kit = NO_KIT, scores } = who;
  const { skill, level, armor, weapon } = kit;
  const armorDm = act === "storm" ? Math.min(MOST_ARMOR_DM, Math.floor(armor / ARMOR_PER_DM)) : 0;
  return [
    ...(level === null
      ? [...modifier("unskilled", "job", UNTRAINED_DM, { skill }), ...jackModifier(who, "job")]
      : modifier("skill", "job", level, { skill, level })),
    ...(scores ? characteristicModifier(scores, kit.characteristic, "job") : []),
    ...modifier(kit.dice === 0 ? "boarding.noWeapon" : "boarding.weapon", "job", weaponDm(kit), { weapon }),
    ...modifier("boarding.armor", "job", armorDm, { armor }),
  ];
}

export function isTrainedFor(who: Crewman, act: Act): boolean {
  return ACT_RULES[act].skills?.some((skill) => who.skills[skill] !== undefined) ?? true;
}

export function actModifiers(who: Crewman, act: Act): Modifier[] {
  const { skills } = ACT_RULES[act];
  if (!skills) return fightingModifiers(who, act);
  return skills
    .map((skill) => personalRating(who, skill, "job"))
    .reduce((best, each) => (totalOf(each, "job") > totalOf(best, "job") ? each : best));
}

/** A roll that is yet to be made, and what it adds to the side's throw. */
export interface Gamble {
  readonly chance: number;
  readonly gain: number;
  readonly loss: number;
}

export function gambleOf(who: Crewman, act: Act): Gamble {
  const { target, gain, loss } = ACT_RULES[act];
  return { chance: chanceOf2d(target, totalOf(actModifiers(who, act), "job")), gain, loss };
}

/** The default: whichever does more on average, of the two that put nobody at risk and end with the round. */
export function usualAct(who: Crewman): Act {
  const mean = ({ chance, gain, loss }: Gamble): number => chance * gain + (1 - chance) * loss;
  return isTrainedFor(who, "doors") && mean(gambleOf(who, "doors")) > mean(gambleOf(who, "cover")) ? "doors" : "cover";
}
