// Where the ships and salvos that share a cell are drawn, so that none covers another. All in screen pixels.
import type { Point } from "../../../documents/scenes/lattice.ts";
import { toward } from "./pen.ts";

const MIDDLE: Point = { x: 0, y: 0 };
/** A side's shape reaches this far beyond its radius. */
const CORNERS = 1.18;
/** More than these make a ring too wide, and fill a disc instead. */
const MOST_IN_RING = 6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Of a sunflower's spiral, which at this pitch leaves a diameter between any two seeds. */
const PITCH = 1.3;

/** From the cell's middle to each of `count` pieces of that radius. */
export function fanOf(count: number, radius: number): Point[] {
  if (count === 1) return [MIDDLE];
  const reach = radius * CORNERS;
  return Array.from({ length: count }, (_, index) =>
    count <= MOST_IN_RING
      ? toward(MIDDLE, Math.PI + (2 * Math.PI * index) / count, reach / Math.sin(Math.PI / count))
      : toward(MIDDLE, index * GOLDEN_ANGLE, PITCH * reach * Math.sqrt(index + 0.5)),
  );
}

/** The same around something that reaches `inner` from the middle: side by side about a bearing, in as many rings as it takes. */
export function fanAround(count: number, radius: number, inner: number, angle: number): Point[] {
  const reach = radius * CORNERS;
  const places: Point[] = [];
  for (let ring = inner * CORNERS + reach; places.length < count; ring += 2 * reach) {
    const step = 2 * Math.asin(reach / ring);
    const here = Math.min(count - places.length, Math.floor((2 * Math.PI) / step));
    for (let index = 0; index < here; index++)
      places.push(toward(MIDDLE, angle + (index - (here - 1) / 2) * step, ring));
  }
  return places;
}
