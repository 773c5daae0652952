// The curve that a ship glides along, shared by its hull and its plume.
import { isZero, minus, plus } from "../../../../rules/flight/cell.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { bearing } from "../../../surfaces/canvas/drawing/pen.ts";
import type { Glide } from "../script/cues.ts";
import { between } from "./particles.ts";

export interface GlidePath {
  readonly from: Point;
  readonly via: Point;
  readonly to: Point;
  /** Which way the bow points at the start, during the burn and at the end, with no turn of more than half a circle. */
  readonly headings: readonly [number, number, number];
}

/** The same direction as `angle`, by the shorter turn from `start`. */
function nearest(start: number, angle: number): number {
  return start + Math.atan2(Math.sin(angle - start), Math.cos(angle - start));
}

/** It sets out along its old vector, and the burn bends it to its new cell. */
export function glidePathOf(lattice: Lattice, { from: cell, to: goal, drift, facings, g }: Glide): GlidePath {
  const [from, coasted, to] = [lattice.center(cell), lattice.center(plus(cell, drift)), lattice.center(goal)];
  const [first, last] = [lattice.angleOf(facings[0]), lattice.angleOf(facings[1])];
  const isBent = g > 0 && !isZero(minus(goal, plus(cell, drift)));
  const burn = isBent ? nearest(first, bearing(coasted, to)) : g > 0 ? first : (first + nearest(first, last)) / 2;
  return { from, via: between(from, coasted, 0.5), to, headings: [first, burn, nearest(burn, last)] };
}
