// Each ship's frame, whose shape and color are its side's, and its hull where no token shows one.
import type { Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink } from "../drawing/pen.ts";
import { drawDart, drawFrame, drawTether } from "../drawing/shapes.ts";

export const ships: Overlay = {
  id: "ships",
  draw(pen, chart) {
    const { view, lattice, focus, far } = chart;
    const acting = view.queue[0] ?? [];
    for (const ship of chart.ships) {
      const { at, radius, livery, vessel } = ship;
      const color = ship.wreck ? COLORS.dim : livery.color;
      pen.keepClear(at, radius * 0.8);
      if (ship.fanned && ship.onScene) drawTether(pen, ship, lattice.center(vessel.cell), ink(color, 0.7));
      if (ship.bare || far) {
        pen.dot(at, radius * 0.85, ink(COLORS.void, 0.8));
        drawDart(pen, at, lattice.angleOf(vessel.facing), radius * 0.7, ink(color));
      }
      if (acting.length === 1 && acting[0] === vessel.id) drawFrame(pen, at, livery, radius + 3, 6, ink(color, 0.25));
      drawFrame(pen, at, livery, radius, ship === focus ? 2.5 : 1.5, ink(color, ship === focus ? 1 : 0.8));
    }
  },
};
