// A world's glow, and the cells that its picture lies across. Its token may be missing, or hidden where it last stood.
import { cellsWithin, plus } from "../../../../rules/flight/cell.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { globeRadius, RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink, toward, type Pen } from "../drawing/pen.ts";
import { cellCorners } from "../drawing/shapes.ts";

const GLOW_STEPS = 48;

function drawGlow(pen: Pen, at: Point, inner: number, outer: number, color: number): void {
  const point = (step: number, radius: number): Point => toward(at, (2 * Math.PI * step) / GLOW_STEPS, radius * pen.px);
  const [near, far] = [ink(color, 0.3), ink(color, 0)];
  for (let step = 0; step < GLOW_STEPS; step++)
    pen.quad(point(step, inner), point(step + 1, inner), point(step + 1, outer), point(step, outer), near, far);
}

export const planets: Overlay = {
  id: "planets",
  draw(pen, { view, lattice, cellPixels, far }) {
    for (const planet of view.map.planets) {
      const { cell, name, atmosphere } = planet;
      const at = lattice.center(cell);
      const radius = globeRadius(planet, cellPixels);
      drawGlow(pen, at, radius, radius * (atmosphere ? 1.3 : 1.1), atmosphere ? COLORS.air : COLORS.dim);
      pen.ring(at, radius, 1, ink(COLORS.air, 0.45));
      if (!far) {
        for (const offset of cellsWithin(lattice.kind, 1))
          pen.outline(cellCorners(lattice, plus(cell, offset)), 1, ink(COLORS.void, 0.3));
      }
      // Only this cell is the world. A ship passes over the rest of the picture.
      const own = cellCorners(lattice, cell);
      if (!far) pen.outline(own, 3.5, ink(COLORS.void, 0.55));
      pen.outline(own, 1.5, ink(COLORS.gravity));
      pen.keepClear(at, cellPixels / 2);
      pen.label({ text: name, at, color: COLORS.gravity, clear: radius + 2, rank: RANKS.planet });
    }
  },
};
