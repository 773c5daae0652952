import { cellsOf, planScan } from "../../../battle/hunt/scan-plan.ts";
import { vesselOf } from "../../../battle/state/roster.ts";
import { isRefusal } from "../../../rules/words.ts";
import { refusalText, signedText, t } from "../../platform/words/words.ts";
import { RANKS, type Chart } from "../../surfaces/canvas/drawing/chart.ts";
import { COLORS } from "../../surfaces/canvas/drawing/palette.ts";
import { ink, type Pen } from "../../surfaces/canvas/drawing/pen.ts";
import { drawRegion, rangeOutline } from "../../surfaces/canvas/drawing/shapes.ts";
import { currentScan } from "./aim.ts";

/** The scan that this user is aiming. */
export function drawScan(pen: Pen, { view, lattice, cellPixels }: Chart): void {
  const aim = view.hunt && currentScan();
  if (!aim || !(aim.ship in view.vessels)) return;
  const plan = planScan(view, aim.ship, aim);
  const cells = cellsOf(view, aim.ship, aim);
  const seen = cells.flatMap(({ cell, blind }) => (blind ? [] : [cell]));
  const edge = rangeOutline(lattice, aim.center, aim.radius);
  const at = lattice.center(aim.center);
  drawRegion(pen, lattice, seen, ink(COLORS.good, 0.13), ink(COLORS.good, 0.8));
  for (const { cell, blind } of cells)
    if (blind) pen.cross(lattice.center(cell), cellPixels * 0.25, 1.25, ink(COLORS.bad, 0.7));
  pen.outline(edge, 2, ink(COLORS.good), 12);
  pen.line(lattice.center(vesselOf(view, aim.ship).cell), at, 1, ink(COLORS.good, 0.6), 6);
  pen.dot(at, 3, ink(COLORS.good));
  const isRefused = isRefusal(plan);
  const text = isRefused ? refusalText(plan) : `${t(`sensor.${aim.sensor}`)} ${signedText(plan.strength)}`;
  const color = isRefused ? COLORS.warn : COLORS.good;
  pen.label({ text, at, color, clear: cellPixels * 0.7, rank: RANKS.cursor, plate: true });
}
