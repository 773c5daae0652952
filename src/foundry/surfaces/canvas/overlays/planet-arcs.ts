// A planet's arcs, and the cells that it hides from the focused ship.
import { cellsWithin, plus, type Cell } from "../../../../rules/flight/cell.ts";
import { directionOf, DIRECTIONS } from "../../../../rules/flight/grid.ts";
import { hiddenByPlanet } from "../../../../rules/flight/sight.ts";
import type { Lattice } from "../../../documents/scenes/lattice.ts";
import { t } from "../../../platform/words/words.ts";
import { globeRadius, observerOf, RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { bearing, ink, toward, type Pen } from "../drawing/pen.ts";
import { drawRegion } from "../drawing/shapes.ts";

const SPOKE_CELLS = 12;
/** The hidden cells go on forever; this many are enough to cross a scene. */
const SHADED_CELLS = 45;
const CAPTION_CELLS = 4;

function drawSpokes(pen: Pen, lattice: Lattice, planet: Cell, clear: number): void {
  const center = lattice.center(planet);
  DIRECTIONS[lattice.kind].forEach((direction, facing) => {
    const border = plus(direction, directionOf(lattice.kind, facing + 1));
    for (const [vector, alpha, dash] of [[border, 0.45, 0] as const, [direction, 0.25, 8] as const]) {
      const angle = bearing(center, lattice.center(plus(planet, vector)));
      const [from, to] = [toward(center, angle, clear * pen.px), toward(center, angle, SPOKE_CELLS * lattice.size)];
      pen.line(from, to, 1, ink(COLORS.dim, alpha), dash, ink(COLORS.dim, 0));
    }
  });
}

function drawHidden(pen: Pen, lattice: Lattice, planet: Cell, from: Cell, ship: string): void {
  const hidden = cellsWithin(lattice.kind, SHADED_CELLS)
    .map((offset) => plus(planet, offset))
    .filter((cell) => hiddenByPlanet(lattice.kind, from, cell, planet) && lattice.holds(cell));
  drawRegion(pen, lattice, hidden, ink(0x000000, 0.26), ink(COLORS.bad, 0.3));
  const caption = hidden[CAPTION_CELLS ** 2] ?? hidden.at(-1);
  const text = t("canvas.hiddenFrom", { ship });
  if (caption) pen.label({ text, at: lattice.center(caption), color: COLORS.dim, rank: RANKS.scale });
}

export const planetArcs: Overlay = {
  id: "planetArcs",
  toggle: { icon: "fa-solid fa-circle-half-stroke", on: true },
  draw(pen, chart) {
    const observer = observerOf(chart);
    for (const planet of chart.view.map.planets) {
      const { cell } = planet;
      if (observer && chart.focus) drawHidden(pen, chart.lattice, cell, observer.cell, chart.focus.sheet.name);
      drawSpokes(pen, chart.lattice, cell, globeRadius(planet, chart.cellPixels));
    }
  },
};
