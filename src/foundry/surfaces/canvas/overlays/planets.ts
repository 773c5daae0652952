// A planet's token may be missing, or hidden where it last stood while the planet is off the scene. This ring is always where it is.
import { RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink } from "../drawing/pen.ts";

export const planets: Overlay = {
  id: "planets",
  draw(pen, { view, lattice, cellPixels }) {
    const radius = Math.max(6, cellPixels * 0.52);
    for (const { cell, name } of view.map.planets) {
      const at = lattice.center(cell);
      pen.keepClear(at, radius);
      pen.ring(at, radius, 1.5, ink(COLORS.gravity, 0.8));
      pen.label({ text: name, at, color: COLORS.gravity, clear: radius + 2, rank: RANKS.planet });
    }
  },
};
