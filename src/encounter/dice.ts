// The two ways to roll an encounter's checks. Everything that differs between them is here.
import { dmOf } from "../rules/character/characteristics.ts";
import { characteristicModifier, personalRating } from "../rules/character/rating.ts";
import { jackDm, taskResult, TASK_TARGET, type TaskOutcome } from "../rules/character/task.ts";
import { roll, type Dice } from "../rules/dice/dice.ts";
import { chanceOf2d } from "../rules/dice/odds.ts";
import { modifier, totalOf, type Modifier } from "../rules/modifier.ts";
import { poolChance } from "../rules/pools/chance.ts";
import { levelsPassed, targetOf, type Ladder } from "../rules/pools/ladder.ts";
import { poolResult, rollPool, type Pool, type PoolFaces, type PoolResult } from "../rules/pools/pool.ts";
import type { Skill } from "../rules/ship/crew.ts";
import type { CrewMember } from "./state.ts";

/** What is thrown. In a plain roll the pool is 2D, and its pips are the sum of the modifiers. */
export interface Handful {
  readonly pool: Pool;
  /** What the figure is made of, where that has a name. */
  readonly modifiers?: readonly Modifier[];
}

export interface CheckDice {
  skill(member: CrewMember, skill: Skill): Handful;
  /** `model` is that of the ship's computer, and at least 1. */
  sweep(member: CrewMember, model: number): Handful;
  computer(model: number): Handful;
  stamina(member: CrewMember): Handful;
  readonly ally: Handful;
  /** Whether wounds make a check harder. If not, they tell through the characteristics. */
  readonly woundsAddLevels: boolean;
  withCommand(handful: Handful, bonus: number): Handful;
  /** With a Progress Point spent before the roll. */
  withPoint(handful: Handful): Handful;
  target(level: number): number;
  chance(pool: Pool, level: number): number;
  roll(dice: Dice, pool: Pool): PoolFaces;
  result(faces: PoolFaces, total: number, level: number): PoolResult;
  /** The levels by which a sweep with that total eases the inquiries. */
  easing(total: number): number;
}

const ALLY_SKILL = 2;
const LEVEL_ZERO_DICE = 3;
/** As in a battle that an encounter leads to. */
const DM_OF_A_DIE = 2;

function poolDice(ladder: Ladder): CheckDice {
  const of = (dice: number, pips = 0): Handful => ({ pool: { dice, pips } });
  return {
    skill({ pools, skills = {} }, skill) {
      const level = skills[skill] === undefined ? (skills.jackOfAllTrades ?? 0) : 0;
      // It is in the pool already, and is listed to be seen.
      const modifiers = modifier("jackOfAllTrades", "job", jackDm(level), { level });
      return { pool: pools[skill], ...(level > 0 && { modifiers }) };
    },
    sweep: (member, model) => of(model, Math.max(0, member.pools.sensors.dice - LEVEL_ZERO_DICE)),
    computer: (model) => of(LEVEL_ZERO_DICE + model),
    stamina: ({ scores }) => of(Math.max(1, LEVEL_ZERO_DICE + (scores ? dmOf(scores, "end") : 0))),
    ally: of(LEVEL_ZERO_DICE + ALLY_SKILL),
    woundsAddLevels: true,
    withCommand: ({ pool, ...rest }, bonus) => ({ ...rest, ...of(pool.dice, pool.pips + bonus) }),
    withPoint: ({ pool, ...rest }) => ({ ...rest, ...of(pool.dice + 1, pool.pips) }),
    target: (level) => targetOf(ladder, level),
    chance: (pool, level) => poolChance(pool, targetOf(ladder, level)),
    roll: rollPool,
    result: (faces, total, level) => poolResult(faces, total >= targetOf(ladder, level)),
    easing: (total) => levelsPassed(ladder, total),
  };
}

function twoDice(modifiers: readonly Modifier[]): Handful {
  return { pool: { dice: 2, pips: totalOf(modifiers, "job") }, modifiers };
}

function plainSkill({ skills = {}, rolledWith = {}, scores }: CrewMember, skill: Skill): Handful {
  return twoDice(personalRating({ skills, rolledWith, ...(scores && { scores }) }, skill, "job"));
}

const RESULT_OF: Readonly<Record<TaskOutcome, PoolResult>> = {
  exceptionalFailure: "autoFailure",
  failure: "failure",
  success: "success",
  exceptionalSuccess: "autoSuccess",
};

const PLAIN: CheckDice = {
  skill: plainSkill,
  sweep: (member) => plainSkill(member, "sensors"),
  computer: (model) => twoDice(modifier("encounter.computer", "job", model, { model })),
  stamina: ({ scores }) => twoDice(scores ? characteristicModifier(scores, "end", "job") : []),
  ally: twoDice(modifier("encounter.ally", "job", ALLY_SKILL)),
  woundsAddLevels: false,
  withCommand: ({ modifiers = [] }, bonus) => twoDice([...modifiers, ...modifier("prepared.command", "job", bonus)]),
  withPoint: ({ modifiers = [] }) => twoDice([...modifiers, ...modifier("encounter.point", "job", DM_OF_A_DIE)]),
  target: (level) => targetOf("plain", level),
  chance: ({ pips }, level) => chanceOf2d(targetOf("plain", level), pips),
  roll: (dice) => ({ wild: [], others: roll(dice, 2).faces }),
  result: (_, total, level) => RESULT_OF[taskResult(total - targetOf("plain", level) + TASK_TARGET).outcome],
  // Its levels are so close that an average sweep would otherwise make every inquiry a certainty.
  easing: (total) => Math.floor(levelsPassed("plain", total) / 2),
};

export function diceOf({ plainRolls, ladder }: { readonly plainRolls: boolean; readonly ladder: Ladder }): CheckDice {
  return plainRolls ? PLAIN : poolDice(ladder);
}
