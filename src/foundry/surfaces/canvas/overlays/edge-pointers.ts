// A ship off the scene is drawn at the nearest edge, with an arrow toward where it is.
import { distance } from "../../../../rules/flight/cell.ts";
import { shortName } from "../../../platform/words/short-names.ts";
import { plural } from "../../../platform/words/words.ts";
import { RANKS, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { bearing, ink, toward } from "../drawing/pen.ts";
import { cornersOf } from "../drawing/shapes.ts";

export const edgePointers: Overlay = {
  id: "edgePointers",
  draw(pen, { ships, lattice }) {
    pen.outline(cornersOf(lattice.bounds), 1.5, ink(COLORS.dim, 0.35));
    for (const { at, radius, vessel, sheet, livery, onScene } of ships) {
      if (onScene) continue;
      const place = lattice.center(vessel.cell);
      const angle = bearing(at, place);
      for (const out of [12, 19])
        pen.chevron(toward(at, angle, (radius + out) * pen.px), angle, 9, 2, ink(livery.color));
      const edge = lattice.cellAt(lattice.within(place, lattice.size / 2));
      const cells = Math.max(1, distance(lattice.kind, edge, vessel.cell));
      const text = plural("canvas.offScene", cells, { ship: shortName(sheet.name) });
      pen.label({ text, at, color: livery.color, clear: radius + 12, rank: RANKS.focus });
    }
  },
};
