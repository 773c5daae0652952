// A move's worth in a dogfight, drawn in its cell. Each kind has a shape as well as a color. Sizes are screen pixels.
import { ASPECT_DMS } from "../../../../rules/flight/dogfighting.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { COLORS } from "./palette.ts";
import { ink, type Pen } from "./pen.ts";

/** DMs to hit. One of 0 has no mark. */
export interface WorthMarks {
  /** On all fire at the ship. */
  readonly jink: number;
  /** On its beams, by the side of its enemy that they strike. */
  readonly gain: number;
  /** On that enemy's beams, by the side that it shows them. */
  readonly risk: number;
}

/** Whether a gain or a risk is that of a stern, and not of a flank. */
export function isStern(dm: number): boolean {
  return dm === ASPECT_DMS.aft;
}

/** One for each point of the DM. */
function drawPips(pen: Pen, { x, y }: Point, jink: number, radius: number, alpha = 1): void {
  const count = Math.abs(jink);
  for (let pip = 0; pip < count; pip++)
    pen.dot({ x: x + (pip - (count - 1) / 2) * radius * 3.2 * pen.px, y }, radius, ink(COLORS.helm, alpha));
}

/** Green and pointing up for a gain, red and pointing down for a risk. Solid for a stern, and hollow for a flank. */
function drawWedge(pen: Pen, { x, y }: Point, isGain: boolean, dm: number, radius: number): void {
  const [across, up] = [radius * pen.px, radius * pen.px * (isGain ? 0.85 : -0.85)];
  const corners = [
    { x, y: y - up },
    { x: x + across, y: y + up },
    { x: x - across, y: y + up },
  ];
  const color = isGain ? COLORS.good : COLORS.bad;
  if (isStern(dm)) pen.fill(corners, ink(color));
  pen.outline(corners, 1, ink(color, isStern(dm) ? 1 : isGain ? 0.8 : 0.4));
}

/** Pips along the bottom of a cell and wedges above them, which leaves its middle free. */
export function drawWorth(pen: Pen, { x, y }: Point, cellPixels: number, { jink, gain, risk }: WorthMarks): void {
  const cell = cellPixels * pen.px;
  drawPips(pen, { x, y: y + cell * 0.27 }, jink, Math.min(3, cellPixels * 0.055), 0.7);
  const [size, aside] = [Math.min(7, cellPixels * 0.13), gain && risk ? cell * 0.18 : 0];
  if (gain) drawWedge(pen, { x: x - aside, y: y - cell * 0.14 }, true, gain, size);
  if (risk) drawWedge(pen, { x: x + aside, y: y - cell * 0.14 }, false, risk, size);
}

/** The same mark, before the line of a readout that explains it. */
export function drawWorthIcon(pen: Pen, at: Point, { jink, gain = 0, risk = 0 }: Partial<WorthMarks>): void {
  if (jink) drawPips(pen, at, jink, 1.5);
  else drawWedge(pen, at, gain !== 0, gain || risk, 4.5);
}
