import { tidy } from "../numbers.ts";
import type { Builder, Configuration } from "./hull.ts";
import type { Design } from "./ship.ts";

/** Square meters of a 100-ton hull, halfway between a cube and a sphere. */
export const STANDARD_AREA = 661;

/** Percent. Shapes that are not listed are the norm. */
const SHAPE_SHIFTS: Partial<Record<Configuration, number>> = {
  sphere: -10,
  disk: -10,
  box: 10,
  closeStructure: 10,
  dispersed: 20,
  openFrame: 40,
};
const LEAST_TASTE_SHIFT = 5;

/** How a hull's area compares with that of a 100-ton hull of the same shape. */
export function areaScale(tons: number): number {
  return Math.cbrt(tons / 100) ** 2;
}

/** In percent. */
export function shapeShift(configuration: Configuration): number {
  return SHAPE_SHIFTS[configuration] ?? 0;
}

/** In percent: half the shape's own shift, or 5 if that is more. */
export function tasteShift({ prefers, dislikes }: Builder, configuration: Configuration): number {
  const liking = Number(prefers.includes(configuration)) - Number(dislikes.includes(configuration));
  return liking * Math.max(LEAST_TASTE_SHIFT, Math.abs(shapeShift(configuration)) / 2);
}

/** In square meters. */
export function hullArea({ tons, configuration, builder, overrides }: Design): number {
  const shift = shapeShift(configuration) + tasteShift(builder, configuration);
  return overrides.area ?? Math.round(tidy((STANDARD_AREA * areaScale(tons) * (100 + shift)) / 100));
}
