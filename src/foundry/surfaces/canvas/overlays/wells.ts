import { skyOf } from "../../../../battle/space/sky.ts";
import { wellRadius } from "../../../../rules/flight/gravity.ts";
import { t } from "../../../platform/words/words.ts";
import { RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { bearing, ink, toward } from "../drawing/pen.ts";
import { rangeOutline } from "../drawing/shapes.ts";

export const wells: Overlay = {
  id: "wells",
  toggle: { icon: "fa-solid fa-arrows-to-dot", on: true },
  draw(pen, { view, lattice }) {
    for (const planet of skyOf(view.map).planets) {
      const radius = wellRadius(planet);
      if (radius === 0) continue;
      const center = lattice.center(planet);
      const rim = rangeOutline(lattice, planet, radius);
      rim.forEach((corner, index) => {
        const next = rim[(index + 1) % rim.length] ?? corner;
        pen.quad(center, center, corner, next, ink(COLORS.gravity, 0.2), ink(COLORS.gravity, 0.03));
        const inward = bearing(corner, center);
        pen.chevron(toward(corner, inward, 16 * pen.px), inward, 7, 1.5, ink(COLORS.gravity, 0.7));
      });
      pen.outline(rim, 1.5, ink(COLORS.gravity, 0.6));
      const at = rim[rim.length / 2] ?? center;
      const text = t("canvas.well", { planet: planet.name, gravity: planet.gravity });
      pen.label({ text, at, color: COLORS.gravity, clear: 4, rank: RANKS.planet });
    }
  },
};
