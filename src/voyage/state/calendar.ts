// Time is Foundry's world time, in seconds.
import type { Word } from "../../rules/words.ts";

export const DAY = 86_400;
export const WEEK = 7 * DAY;
export const DAYS_IN_YEAR = 365;

/** Both count from 1. */
export function dateOf(time: number): { day: number; year: number } {
  const days = Math.floor(time / DAY);
  const years = Math.floor(days / DAYS_IN_YEAR);
  return { day: days - years * DAYS_IN_YEAR + 1, year: years + 1 };
}

export function dateWord(time: number): Word {
  const { day, year } = dateOf(time);
  // A year takes no separator of thousands.
  return { word: "voyage.date", values: { day, year: String(year) } };
}
