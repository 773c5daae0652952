// Where sectors lie among each other.
import type { Sector } from "./world.ts";

export type Place = Pick<Sector, "x" | "y">;

/** How many sectors from the first one another may lie, in each direction. */
export const FARTHEST_PLACE = 99;
const SECTORS_IN_A_ROW = 4;

export function isPlace(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(Number(value)) <= FARTHEST_PLACE;
}

export function sectorAt<Placed extends Place>(sectors: readonly Placed[], place: Place): Placed | undefined {
  return sectors.find(({ x, y }) => x === place.x && y === place.y);
}

/** The wanted place if it is not taken, or else the first that is not, in rows from the top left. */
export function freePlace(taken: readonly Place[], wanted?: Place): Place {
  if (wanted && !sectorAt(taken, wanted)) return wanted;
  for (let count = 0; ; count++) {
    const place = { x: count % SECTORS_IN_A_ROW, y: Math.floor(count / SECTORS_IN_A_ROW) };
    if (!sectorAt(taken, place)) return place;
  }
}
