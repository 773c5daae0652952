import { letterRank, type DriveLetter } from "../ship/drives.ts";
import { MAX_RANGE } from "../weapons/weapon.ts";

export const RANGE_BANDS = ["close", "short", "medium", "long", "veryLong", "beyond"] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

const CELLS_PER_SENSOR_CLASS = 15;

export interface Reach {
  readonly computer: number;
  readonly powerPlant: DriveLetter;
  readonly sensorClass: number;
}

export function sensorRange(sensorClass: number): number {
  return Math.min(MAX_RANGE, sensorClass * CELLS_PER_SENSOR_CLASS);
}

/** The last cell of each band. A band that ends no farther out than the one before it is empty. */
export function bandLimits({ computer, powerPlant, sensorClass }: Reach): Record<Exclude<RangeBand, "beyond">, number> {
  const long = sensorRange(sensorClass);
  // As a code, A stands for 10.
  const plantCode = powerPlant ? letterRank(powerPlant) + 9 : 0;
  return { close: 0, short: Math.min(computer, long), medium: Math.min(plantCode, long), long, veryLong: MAX_RANGE };
}

export function rangeBand(cells: number, reach: Reach): RangeBand {
  if (!(cells >= 0)) throw new RangeError(`A range is 0 or more cells, not ${cells}.`);
  if (!(reach.computer >= 0 && reach.sensorClass >= 0)) {
    throw new RangeError("A reach needs numbers for computer (a bis model counts as its number) and sensorClass.");
  }
  const limits = bandLimits(reach);
  return RANGE_BANDS.find((band) => band === "beyond" || cells <= limits[band]) ?? "beyond";
}
