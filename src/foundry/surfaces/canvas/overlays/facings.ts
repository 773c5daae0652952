import type { Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink, toward } from "../drawing/pen.ts";
import { drawDart } from "../drawing/shapes.ts";

export const facings: Overlay = {
  id: "facings",
  toggle: { icon: "fa-solid fa-location-arrow", on: true },
  draw(pen, { ships, lattice, far }) {
    // From afar the hull itself is drawn as a dart.
    if (far) return;
    for (const { at, radius, vessel, onScene, wreck } of ships) {
      if (!onScene || wreck) continue;
      const angle = lattice.angleOf(vessel.facing);
      const size = Math.min(8, radius * 0.5);
      drawDart(pen, toward(at, angle, (radius + size * 0.7) * pen.px), angle, size, ink(COLORS.text));
    }
  },
};
