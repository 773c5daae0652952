// The navigator's and the engineer's rolls, and the risk of a misjump.
import { plainRating } from "../../rules/character/rating.ts";
import { DIFFICULTY_DMS, TASK_TARGET } from "../../rules/character/task.ts";
import { conditionModifiers } from "../../rules/condition.ts";
import { chanceOf2d } from "../../rules/dice/odds.ts";
import { modifier, totalOf, type Modifier } from "../../rules/modifier.ts";
import { carriedBy, rolledAt } from "../../rules/ship/carried.ts";
import { skillAt, type BridgeStation, type Skill } from "../../rules/ship/crew.ts";
import { damagePenalties } from "../../rules/ship/penalties.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word, type Value } from "../../rules/words.ts";
import type { Books } from "../state/campaign.ts";
import type { Rates } from "../state/rates.ts";

/** The navigator sits at the sensors. If nobody there has the skill, the first of the others who has it stands in. */
export const NAVIGATING: readonly BridgeStation[] = ["sensors", "pilot", "captain"];

export interface JumpCheck {
  readonly role: "navigator" | "engineer";
  readonly who: Value;
  readonly modifiers: readonly Modifier[];
  readonly chance: number;
}

function checkAt(ship: Ship, role: JumpCheck["role"], station: BridgeStation, skill: Skill): JumpCheck {
  const modifiers = [
    ...plainRating(ship, station, skill, "job"),
    ...modifier("jump.routine", "job", DIFFICULTY_DMS.routine),
    ...damagePenalties(ship, "job"),
    ...conditionModifiers(rolledAt(station, carriedBy(ship)), "job", "job"),
  ];
  const who = ship.crew[station]?.name ?? word("jump.ownCrew");
  return { role, who, modifiers, chance: chanceOf2d(TASK_TARGET, totalOf(modifiers, "job")) };
}

export function jumpChecks(ship: Ship): JumpCheck[] {
  const navigator = NAVIGATING.find((station) => skillAt(ship, station, "navigation") !== null) ?? "sensors";
  return [checkAt(ship, "navigator", navigator, "navigation"), checkAt(ship, "engineer", "engineer", "engineering")];
}

/** What is known before the rolls. Damage counts until a port has mended it, patched or not. */
export function standingRisks({ ship, voyage }: Books, rates: Rates, isNear: boolean): Modifier[] {
  const isDamaged = [ship.damage.jump, ship.damage.jumpGrid].some(({ hits, level }) => hits > 0 || level !== "none");
  return [
    ...modifier("jump.unrefined", "misjump", voyage.unrefined ? rates.riskUnrefined : 0),
    ...modifier("jump.damaged", "misjump", isDamaged ? rates.riskDamaged : 0),
    ...modifier("jump.near", "misjump", isNear ? rates.riskNear : 0),
  ];
}

export function failureRisk({ role }: JumpCheck, rates: Rates): Modifier[] {
  return modifier(`jump.${role}Failed`, "misjump", rates.riskFailedRoll);
}

/** The least total of 2D with which the jump holds. */
export function safeTotal(risks: readonly Modifier[]): number {
  return Math.floor(totalOf(risks, "misjump")) + 1;
}

/** Exact, over every way in which the checks can fall. */
export function misjumpChance(checks: readonly JumpCheck[], risks: readonly Modifier[], rates: Rates): number {
  const [check, ...rest] = checks;
  if (!check) return 1 - chanceOf2d(safeTotal(risks));
  const ifFailed = misjumpChance(rest, [...risks, ...failureRisk(check, rates)], rates);
  return check.chance * misjumpChance(rest, risks, rates) + (1 - check.chance) * ifFailed;
}
