// The areas that are under a condition.
import type { Area } from "../../../../battle/state/state.ts";
import { RANKS, type Chart, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink, type Pen } from "../drawing/pen.ts";
import { rangeOutline } from "../drawing/shapes.ts";

/** Screen pixels from the area's upper edge to its name. */
const NAME_INSET = 11;

/** Its name is at its upper edge, since ships gather in the middle. */
export function drawArea(pen: Pen, { lattice }: Pick<Chart, "lattice">, { cell, radius }: Area, name: string): void {
  const rim = rangeOutline(lattice, cell, radius);
  pen.fill(rim, ink(COLORS.area, 0.13));
  pen.outline(rim, 1.5, ink(COLORS.area, 0.8), 6);
  const top = { x: lattice.center(cell).x, y: Math.min(...rim.map(({ y }) => y)) + NAME_INSET * pen.px };
  pen.label({ text: name, at: top, color: COLORS.area, rank: RANKS.planet });
}

export const conditionAreas: Overlay = {
  id: "conditions",
  draw(pen, chart) {
    for (const { name, on } of chart.view.conditions) if (on.kind === "area") drawArea(pen, chart, on, name);
  },
};
