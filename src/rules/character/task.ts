import { chanceOf2d } from "../dice/odds.ts";
import { sum } from "../numbers.ts";
import type { SkillLevel } from "../ship/crew.ts";
import { word, type Value, type Word } from "../words.ts";
import { dmOf, type Characteristic, type Scores } from "./characteristics.ts";

export const TASK_TARGET = 8;
export const UNTRAINED_DM = -3;
const EXCEPTIONAL = 6;

export const DIFFICULTY_DMS = {
  simple: 6,
  easy: 4,
  routine: 2,
  average: 0,
  difficult: -2,
  veryDifficult: -4,
  formidable: -6,
} as const;
export type Difficulty = keyof typeof DIFFICULTY_DMS;
export const DIFFICULTIES = Object.keys(DIFFICULTY_DMS) as Difficulty[];

export const COVER_DMS = { none: 0, partial: -1, good: -2, loophole: -4 } as const;
export type Cover = keyof typeof COVER_DMS;
export const COVERS = Object.keys(COVER_DMS) as Cover[];

/** The most that a roller may add or take off by hand. */
export const MAX_OTHER_DM = 20;

export interface Task {
  /** Absent from a roll on a characteristic alone. */
  readonly skill?: { readonly name: string; readonly level: SkillLevel };
  /** The character's level of Jack-of-all-Trades. */
  readonly jack?: number;
  readonly characteristic: Characteristic | "";
  readonly difficulty: Difficulty;
  readonly dm: number;
  /** Of an attack: the target's cover, and the band of range that it is in. */
  readonly cover?: Cover;
  readonly range?: TaskDm;
}

export interface TaskDm {
  readonly name: Value;
  readonly value: number;
}

export type TaskOutcome = "exceptionalFailure" | "failure" | "success" | "exceptionalSuccess";

/** What Jack-of-all-Trades takes off a penalty for being untrained: 1 a level, until it is as good as level 0. */
export function jackDm(jack = 0, penalty = UNTRAINED_DM): number {
  return Math.min(jack, -penalty);
}

export function jackName(level = 0): Word {
  return { word: "modifier.jackOfAllTrades", values: { level } };
}

export function taskDms(scores: Scores, task: Task): TaskDm[] {
  const { skill, jack, characteristic, difficulty, dm, cover = "none", range } = task;
  const dms: TaskDm[] = [];
  if (skill)
    dms.push({ name: skill.level === null ? word("task.untrained") : skill.name, value: skill.level ?? UNTRAINED_DM });
  if (skill?.level === null && jack) dms.push({ name: jackName(jack), value: jackDm(jack) });
  if (characteristic) dms.push({ name: word(`characteristic.${characteristic}`), value: dmOf(scores, characteristic) });
  dms.push({ name: word(`difficulty.${difficulty}`), value: DIFFICULTY_DMS[difficulty] });
  if (range) dms.push(range);
  if (cover !== "none") dms.push({ name: word(`foot.cover.${cover}`), value: COVER_DMS[cover] });
  if (dm !== 0) dms.push({ name: word("task.otherDm"), value: dm });
  return dms;
}

export function totalDm(dms: readonly TaskDm[]): number {
  return sum(dms.map(({ value }) => value));
}

export function taskChance(dms: readonly TaskDm[]): number {
  return chanceOf2d(TASK_TARGET, totalDm(dms));
}

/** `total` is 2D and all DMs. */
export function taskResult(total: number): { effect: number; outcome: TaskOutcome } {
  const effect = total - TASK_TARGET;
  if (effect < 0) return { effect, outcome: effect <= -EXCEPTIONAL ? "exceptionalFailure" : "failure" };
  return { effect, outcome: effect >= EXCEPTIONAL ? "exceptionalSuccess" : "success" };
}
