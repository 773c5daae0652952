// The gauge of a ship's strength, and the marks for what it has lost. Sizes are screen pixels.
import type { Loss } from "../../../../rules/ship/strength.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { COLORS } from "./palette.ts";
import { ink, type Pen } from "./pen.ts";

const DARK = ink(COLORS.void, 0.92);
const EMPTY = ink(COLORS.dim, 0.35);
const RED = ink(COLORS.bad);
const WHITE = ink(COLORS.text);

export function drawGauge(pen: Pen, { x, y }: Point, half: number, share: number): void {
  const [left, length] = [x - half * pen.px, 2 * half * pen.px];
  const color = share > 2 / 3 ? COLORS.good : share > 1 / 3 ? COLORS.warn : COLORS.bad;
  const filled = left + length * share;
  pen.segment(left - pen.px, y, left + length + pen.px, y, 6, DARK);
  pen.segment(left, y, filled, y, 3.5, ink(color));
  pen.segment(filled, y, left + length, y, 3.5, EMPTY);
}

/** `on` gives a point of the mark, whose radius is 1. */
type Glyph = (pen: Pen, on: (x: number, y: number) => Point, radius: number) => void;

const GLYPHS: Readonly<Record<Loss, Glyph>> = {
  // A flame.
  thrust(pen, on, radius) {
    pen.dot(on(0, 0.24), radius * 0.42, ink(COLORS.warn));
    pen.fill([on(0.05, -0.78), on(0.41, 0.12), on(-0.41, 0.12)], ink(COLORS.warn));
  },
  // A gunsight.
  guns(pen, on, radius) {
    pen.ring(on(0, 0), radius * 0.42, 1.2, WHITE);
    pen.line(on(-0.75, 0), on(0.75, 0), 1.2, WHITE);
    pen.line(on(0, -0.75), on(0, 0.75), 1.2, WHITE);
  },
  // A cloud.
  air(pen, on, radius) {
    for (const [x, y, size] of [[-0.4, 0.12, 0.3] as const, [0, -0.05, 0.46] as const, [0.4, 0.12, 0.3] as const])
      pen.dot(on(x, y), radius * size, ink(COLORS.air));
  },
};

/** The lost thing, struck out. */
export function drawLoss(pen: Pen, at: Point, radius: number, loss: Loss): void {
  const on = (x: number, y: number): Point => ({ x: at.x + x * radius * pen.px, y: at.y + y * radius * pen.px });
  pen.dot(at, radius + 1, DARK);
  GLYPHS[loss](pen, on, radius);
  pen.ring(at, radius, 1.25, RED);
  pen.line(on(-0.7, -0.7), on(0.7, 0.7), 1.5, RED);
}
