// A fan for each arc in which the focused ship has mounts.
import { plus } from "../../../../rules/flight/cell.ts";
import { directionOf } from "../../../../rules/flight/grid.ts";
import { mannedMounts } from "../../../../rules/ship/manning.ts";
import { MOUNT_ARCS, type MountArc } from "../../../../rules/ship/mount.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { t } from "../../../platform/words/words.ts";
import { observerOf, placeOf, RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink, toward, type Pen } from "../drawing/pen.ts";

/** The middle of each fan, clockwise from the bow, and how far it reaches in screen pixels. */
const FANS: Readonly<Record<MountArc, { turn: number; reach: number }>> = {
  all: { turn: (3 * Math.PI) / 4, reach: 26 },
  forward: { turn: 0, reach: 110 },
  aft: { turn: Math.PI, reach: 110 },
  port: { turn: -Math.PI / 2, reach: 62 },
  starboard: { turn: Math.PI / 2, reach: 62 },
};
const STEP = Math.PI / 24;

function halfAngle(lattice: Lattice, facing: number, arc: MountArc): number {
  if (arc === "all") return Math.PI;
  if (arc === "port" || arc === "starboard") return Math.PI / 2;
  const border = lattice.span(plus(directionOf(lattice.kind, facing), directionOf(lattice.kind, facing + 1)));
  return Math.acos(Math.cos(Math.atan2(border.y, border.x) - lattice.angleOf(facing)));
}

function drawFan(pen: Pen, at: Point, middle: number, half: number, inner: number, outer: number): void {
  const steps = Math.ceil((2 * half) / STEP);
  const point = (step: number, radius: number): Point =>
    toward(at, middle - half + (2 * half * step) / steps, radius * pen.px);
  const [faint, strong, edge] = [ink(COLORS.warn, 0), ink(COLORS.warn, 0.13), ink(COLORS.warn, 0.45)];
  for (let step = 0; step < steps; step++) {
    pen.quad(point(step, inner), point(step + 1, inner), point(step + 1, outer), point(step, outer), faint, strong);
    pen.line(point(step, outer), point(step + 1, outer), 1, edge);
  }
  if (half < Math.PI)
    for (const step of [0, steps]) pen.line(point(step, inner), point(step, outer), 1, faint, 0, edge);
}

export const firingArcs: Overlay = {
  id: "firingArcs",
  toggle: { icon: "fa-solid fa-chart-pie", on: true },
  draw(pen, chart) {
    const { focus, lattice } = chart;
    const observer = observerOf(chart);
    if (!focus || !observer || focus.wreck) return;
    const at = lattice.holds(observer.cell) ? placeOf(chart, focus, observer) : lattice.center(observer.cell);
    for (const arc of MOUNT_ARCS) {
      const count = mannedMounts(focus.sheet).filter((mount) => mount.arc === arc).length;
      if (count === 0) continue;
      const { turn, reach } = FANS[arc];
      const middle = lattice.angleOf(observer.facing) + (observer.rolled ? -turn : turn);
      const outer = focus.radius + reach * (chart.far ? 0.5 : 1);
      drawFan(pen, at, middle, halfAngle(lattice, observer.facing, arc), focus.radius, outer);
      const text = `${t(`mountArc.${arc}`)} ×${count}`;
      pen.label({ text, at: toward(at, middle, outer * pen.px), color: COLORS.warn, clear: 2, rank: RANKS.scale });
    }
  },
};
