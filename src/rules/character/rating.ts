// What the person at a station brings to a roll, as named modifiers.
import { modifier, type Applies, type Modifier } from "../modifier.ts";
import { isServedByOwnCrew, skillAt, type Crewman, type Skill, type SkillLevel, type Station } from "../ship/crew.ts";
import type { Ship } from "../ship/ship.ts";
import { word, type Values } from "../words.ts";
import { dmOf, type Characteristic, type Scores } from "./characteristics.ts";
import { USUAL_CHARACTERISTICS } from "./skills.ts";
import { jackDm, UNTRAINED_DM } from "./task.ts";

export type Talents = Pick<Crewman, "skills" | "scores" | "rolledWith">;

/** The ship's own crew serves there among characters, so its skill could be taken for one of theirs. */
export function isStandIn(ship: Ship, station: Station): boolean {
  return isServedByOwnCrew(ship, station) && Object.keys(ship.crew).length > 0;
}

/** Names a skill for a modifier. That of a stand-in says whose it is. */
export function skillValues(ship: Ship, station: Station, skill: Skill): Values {
  const name = word(`skill.${skill}`);
  return {
    skill: isStandIn(ship, station) ? { word: "ship.ownCrewSkill", values: { skill: name } } : name,
    level: skillAt(ship, station, skill) ?? 0,
  };
}

/** `penalty` is how much worse than level 0 it is to be untrained, in this kind of roll. */
export function jackModifier(who: Talents | undefined, applies: Applies, penalty = UNTRAINED_DM): Modifier[] {
  const level = who?.skills.jackOfAllTrades ?? 0;
  return modifier("jackOfAllTrades", applies, jackDm(level, penalty), { level });
}

export function characteristicModifier(scores: Scores, characteristic: Characteristic, applies: Applies): Modifier[] {
  const values = { characteristic: word(`characteristic.${characteristic}`) };
  return modifier("characteristic", applies, dmOf(scores, characteristic), values);
}

function levelModifiers(who: Talents | undefined, level: SkillLevel, applies: Applies, values: Values): Modifier[] {
  if (level !== null) return modifier("skill", applies, level, values);
  return [...modifier("unskilled", applies, UNTRAINED_DM, values), ...jackModifier(who, applies)];
}

function aptitude(who: Talents | undefined, skill: Skill, applies: Applies): Modifier[] {
  if (!who?.scores) return [];
  return characteristicModifier(who.scores, who.rolledWith?.[skill] ?? USUAL_CHARACTERISTICS[skill], applies);
}

/** The skill's level, or the penalty for lacking it. */
export function skillRating(ship: Ship, station: Station, skill: Skill, applies: Applies): Modifier[] {
  return levelModifiers(ship.crew[station], skillAt(ship, station, skill), applies, skillValues(ship, station, skill));
}

/** Skill and characteristic. The ship's own crew has no characteristics. */
export function plainRating(ship: Ship, station: Station, skill: Skill, applies: Applies): Modifier[] {
  return [...skillRating(ship, station, skill, applies), ...aptitude(ship.crew[station], skill, applies)];
}

/** The same, for somebody at no station. */
export function personalRating(who: Talents, skill: Skill, applies: Applies): Modifier[] {
  const level = who.skills[skill] ?? null;
  const values = { skill: word(`skill.${skill}`), level: level ?? 0 };
  return [...levelModifiers(who, level, applies, values), ...aptitude(who, skill, applies)];
}
