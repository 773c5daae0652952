// A move's worth in a dogfight, drawn in its cell. Each kind has a shape as well as a color. Sizes are screen pixels.
import type { Point } from "../../../documents/scenes/lattice.ts";
import { COLORS } from "./palette.ts";
import { ink, type Pen } from "./pen.ts";

/** DMs to hit. One of 0 has no mark. */
export interface WorthMarks {
  /** On all fire at the ship. */
  readonly jink: number;
  /** On its beams, from astern of its enemy. */
  readonly astern: number;
  /** On that enemy's beams, which strike its stern. */
  readonly exposed: number;
}

/** One for each point of the DM. */
export function drawPips(pen: Pen, { x, y }: Point, jink: number, radius: number, alpha = 1): void {
  const count = Math.abs(jink);
  for (let pip = 0; pip < count; pip++)
    pen.dot({ x: x + (pip - (count - 1) / 2) * radius * 3.2 * pen.px, y }, radius, ink(COLORS.helm, alpha));
}

/** Green and pointing up for a gain, red and pointing down for a risk. */
export function drawWedge(pen: Pen, { x, y }: Point, isGain: boolean, radius: number): void {
  const [across, up] = [radius * pen.px, radius * pen.px * (isGain ? 0.85 : -0.85)];
  const corners = [
    { x, y: y - up },
    { x: x + across, y: y + up },
    { x: x - across, y: y + up },
  ];
  const color = ink(isGain ? COLORS.good : COLORS.bad);
  pen.fill(corners, color);
  // A fill has hard edges.
  pen.outline(corners, 0.75, color);
}

/** Pips along the bottom of a cell and wedges above them, which leaves its middle free. */
export function drawWorth(pen: Pen, { x, y }: Point, cellPixels: number, { jink, astern, exposed }: WorthMarks): void {
  const cell = cellPixels * pen.px;
  drawPips(pen, { x, y: y + cell * 0.27 }, jink, Math.min(3, cellPixels * 0.055), 0.7);
  const [size, aside] = [Math.min(7, cellPixels * 0.13), astern && exposed ? cell * 0.16 : 0];
  if (astern) drawWedge(pen, { x: x - aside, y: y - cell * 0.14 }, true, size);
  if (exposed) drawWedge(pen, { x: x + aside, y: y - cell * 0.14 }, false, size);
}

/** The same mark, before the line of a readout that explains it. */
export function drawWorthIcon(pen: Pen, at: Point, { jink, astern }: Partial<WorthMarks>): void {
  if (jink) drawPips(pen, at, jink, 1.8);
  else drawWedge(pen, at, !!astern, 4.5);
}
