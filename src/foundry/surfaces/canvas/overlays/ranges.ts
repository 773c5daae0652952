import { bandLimits, RANGE_BANDS } from "../../../../rules/fire/range.ts";
import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import { t } from "../../../platform/words/words.ts";
import { observerOf, RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink } from "../drawing/pen.ts";
import { rangeOutline } from "../drawing/shapes.ts";

/** A ring smaller than this on screen would only crowd its ship. */
const LEAST_PIXELS = 30;

export const ranges: Overlay = {
  id: "ranges",
  toggle: { icon: "fa-solid fa-bullseye", on: true },
  draw(pen, chart) {
    const { focus, lattice, cellPixels } = chart;
    const observer = observerOf(chart);
    if (!focus || !observer || focus.wreck) return;
    let inner = 0;
    const limits = bandLimits(ratingsOf(focus.sheet));
    for (const band of RANGE_BANDS.filter((each) => each !== "beyond")) {
      const cells = limits[band];
      if (cells <= inner) continue;
      inner = cells;
      if (cells * cellPixels < LEAST_PIXELS) continue;
      const ring = rangeOutline(lattice, observer.cell, cells);
      pen.outline(ring, 1, ink(COLORS.dim, 0.5), 12);
      const text = t("canvas.ring", { band: t(`band.${band}`), cells });
      // Twice, so that one is likely to be in sight.
      for (const at of [ring[1], ring[1 + ring.length / 2]]) {
        if (at) pen.label({ text, at, color: COLORS.dim, rank: RANKS.scale });
      }
    }
  },
};
