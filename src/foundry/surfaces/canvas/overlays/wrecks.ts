import type { Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink } from "../drawing/pen.ts";

export const wrecks: Overlay = {
  id: "wrecks",
  draw(pen, { ships }) {
    for (const { at, radius, wreck } of ships) {
      if (!wreck) continue;
      pen.dot(at, radius * 0.9, ink(COLORS.void, 0.5));
      pen.cross(at, radius * 0.8, 2, ink(wreck === "destroyed" ? COLORS.bad : COLORS.warn));
    }
  },
};
