// Where the sun lies: at the scene's edge, and as the line along which it blinds the focused ship.
import { skyOf } from "../../../../battle/space/sky.ts";
import { inShadow } from "../../../../rules/flight/sight.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { t } from "../../../platform/words/words.ts";
import { observerOf, RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink, toward, type Pen } from "../drawing/pen.ts";

const RAYS = 8;
const GLARE_PIXELS = 150;

export function drawSun(pen: Pen, at: Point, radius: number): void {
  pen.dot(at, radius * 2.2, ink(COLORS.sun, 0.1));
  pen.dot(at, radius, ink(COLORS.sun));
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (ray * 2 * Math.PI) / RAYS;
    pen.line(toward(at, angle, radius * 1.4 * pen.px), toward(at, angle, radius * 2 * pen.px), 1.5, ink(COLORS.sun));
  }
}

function edgeToward(lattice: Lattice, angle: number, margin: number): Point {
  const { width, height } = lattice.bounds;
  const out = Math.min(width / 2 / Math.abs(Math.cos(angle)), height / 2 / Math.abs(Math.sin(angle)));
  return toward(lattice.origin, angle, out - margin);
}

export const sun: Overlay = {
  id: "sun",
  toggle: { icon: "fa-solid fa-sun", on: true },
  draw(pen, chart) {
    const { view, lattice, focus } = chart;
    if (view.map.sun === null) return;
    const angle = lattice.angleOf(view.map.sun);
    const edge = edgeToward(lattice, angle, 36 * pen.px);
    drawSun(pen, edge, 10);
    pen.label({ text: t("canvas.sun"), at: edge, color: COLORS.sun, clear: 24, rank: RANKS.planet });

    const observer = observerOf(chart);
    if (!observer || !focus) return;
    const from = lattice.center(observer.cell);
    const end = toward(from, angle, (focus.radius + GLARE_PIXELS) * pen.px);
    const shaded = inShadow(skyOf(view.map), observer.cell);
    if (!shaded)
      pen.line(toward(from, angle, focus.radius * pen.px), end, 6, ink(COLORS.sun, 0.03), 0, ink(COLORS.sun, 0.3));
    drawSun(pen, end, 4.5);
    const text = t(shaded ? "canvas.inShadow" : "canvas.glare");
    pen.label({ text, at: end, color: COLORS.sun, clear: 12, rank: RANKS.scale });
  },
};
