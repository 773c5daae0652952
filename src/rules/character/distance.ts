// How far apart two characters are. Weapons go by meters, and a map by units of its own.
import type { Word } from "../words.ts";

export interface Distance {
  readonly meters: number;
  /** In neighboring cells, which is within a hand weapon's reach at any scale. */
  readonly isAdjacent: boolean;
  /** The unit in which it is told, and its length in meters. */
  readonly unit: string;
  readonly metersPerUnit: number;
}

/** A cell of a map whose units are no length. */
const CELL_METERS = 1.5;
/** A diagonal step is up to this many cells long. */
const ADJACENT_CELLS = 1.5;

/** Feet and yards are rounded, so that 10 ft falls in the same band as 3 m. */
const UNITS: readonly (readonly [RegExp, meters: number])[] = [
  [/^(?:m|m[eè]t(?:er|re)s?)\.?$/i, 1],
  [/^(?:ft|feet|foot|')\.?$/i, 0.3],
  [/^(?:yds?|yards?)\.?$/i, 0.9],
  [/^(?:km|kilomet(?:er|re)s?)\.?$/i, 1000],
  [/^(?:mi|miles?)\.?$/i, 1600],
];

const rounded = (length: number): number => Math.round(length * 10) / 10;

/** `grid.distance` is the length of one cell, in `grid.units`. */
export function distanceOf(cells: number, grid: { readonly distance: number; readonly units: string }): Distance {
  const unit = grid.units.trim();
  const metersPerUnit = UNITS.find(([name]) => name.test(unit))?.[1];
  return {
    meters: rounded(cells * (metersPerUnit ? grid.distance * metersPerUnit : CELL_METERS)),
    isAdjacent: cells <= ADJACENT_CELLS,
    ...(metersPerUnit ? { unit, metersPerUnit } : { unit: "m", metersPerUnit: 1 }),
  };
}

/** The distance, or another length in meters, in the map's units. */
export function lengthWord(distance: Distance, meters = distance.meters): Word {
  return { word: "foot.length", values: { length: rounded(meters / distance.metersPerUnit), unit: distance.unit } };
}
