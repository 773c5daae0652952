import { clamp } from "../../numbers.ts";

/** Hits in columns 0 to 7; every later column reads as 7. Largest row first. */
const ROWS: readonly { readonly size: number; readonly row: readonly number[] }[] = [
  { size: 10, row: [0, 0, 1, 2, 3, 6, 8, 10] },
  { size: 6, row: [0, 0, 0, 1, 2, 3, 4, 6] },
  { size: 3, row: [0, 0, 0, 0, 1, 1, 2, 3] },
  { size: 2, row: [0, 0, 0, 0, 0, 1, 2, 2] },
  { size: 1, row: [0, 0, 0, 0, 0, 0, 1, 1] },
];
const LAST_COLUMN = 7;

/** The table is read two columns down from the roll, so that a lone weapon hits on 8+ as it does elsewhere. */
const COLUMN_SHIFT = 2;

/** Any number of weapons is a sum of the rows, largest first. */
export function hitsInColumn(weapons: number, column: number): number {
  const index = clamp(column, 0, LAST_COLUMN);
  let left = weapons;
  let hits = 0;
  for (const { size, row } of ROWS) {
    hits += Math.floor(left / size) * (row[index] ?? 0);
    left %= size;
  }
  return hits;
}

export function hitsOnRoll(weapons: number, total: number): number {
  return hitsInColumn(weapons, total - COLUMN_SHIFT);
}
