// The curve that a ship glides along, shared by its hull and its plume.
import { isZero, minus, plus } from "../../../../rules/flight/cell.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { bearing } from "../../../surfaces/canvas/drawing/pen.ts";
import type { Glide } from "../script/cues.ts";
import { between } from "./particles.ts";
import type { Scenery } from "./scenery.ts";

export interface GlidePath {
  readonly from: Point;
  readonly via: Point;
  readonly to: Point;
  /** Of the hull, at the start and at the end. */
  readonly scales: readonly [number, number];
  /** Which way the bow points at the start, during the burn and at the end, with no turn of more than half a circle. */
  readonly headings: readonly [number, number, number];
}

/** The same direction as `angle`, by the shorter turn from `start`. */
function nearest(start: number, angle: number): number {
  return start + Math.atan2(Math.sin(angle - start), Math.cos(angle - start));
}

/** It sets out along its old vector, and the burn bends it to its new cell. */
export function glidePathOf(
  { lattice, berthOf }: Scenery,
  { ship, from: cell, to: goal, drift, facings, g }: Glide,
): GlidePath {
  const [start, end] = [berthOf(ship, cell, true), berthOf(ship, goal)];
  const coasted = lattice.center(plus(cell, drift));
  const [first, last] = [lattice.angleOf(facings[0]), lattice.angleOf(facings[1])];
  const isBent = g > 0 && !isZero(minus(goal, plus(cell, drift)));
  const burn = isBent
    ? nearest(first, bearing(coasted, lattice.center(goal)))
    : g > 0
      ? first
      : (first + nearest(first, last)) / 2;
  return {
    from: start.at,
    via: between(start.at, coasted, 0.5),
    to: end.at,
    scales: [start.scale, end.scale],
    headings: [first, burn, nearest(burn, last)],
  };
}
