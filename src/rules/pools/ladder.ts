import { clamp } from "../numbers.ts";

/** A level is an index into this list. */
export const LEVELS = ["veryEasy", "easy", "moderate", "difficult", "veryDifficult", "impossible"] as const;
export const EASY = 1;
export const MODERATE = 2;
export const VERY_DIFFICULT = 4;
export const IMPOSSIBLE = 5;

const LADDERS = {
  steep: [3, 8, 14, 25, 30, 35],
  gentle: [3, 6, 11, 16, 21, 26],
  /** For 2D and DMs. */
  plain: [4, 6, 8, 10, 12, 14],
} as const;
/** The targets that a check is made against. */
export type Targets = keyof typeof LADDERS;
/** Those for dice pools, of which a world chooses one. */
export const LADDER_IDS = ["steep", "gentle"] as const satisfies Targets[];
export type Ladder = (typeof LADDER_IDS)[number];

export function onLadder(level: number): number {
  return clamp(level, 0, IMPOSSIBLE);
}

export function targetOf(ladder: Targets, level: number): number {
  return LADDERS[ladder][onLadder(level)] ?? Infinity;
}

/** How many levels above Very Easy a total reaches. */
export function levelsPassed(ladder: Targets, total: number): number {
  return LADDERS[ladder].slice(1).filter((target) => total >= target).length;
}
