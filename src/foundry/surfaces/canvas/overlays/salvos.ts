import { isZero, plus } from "../../../../rules/flight/cell.ts";
import { RANKS, sideMarking, type Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { gap, ink } from "../drawing/pen.ts";
import { drawFrame } from "../drawing/shapes.ts";

const RADIUS = 7;
const PLUME_RADII = 2.8;
const FLAME = ink(COLORS.warn, 0.9);
const SMOKE = ink(COLORS.bad, 0);
/** By the number of missiles. A label's lettering is found far sooner by a string that has been seen before. */
const COUNTS: string[] = [];

export const salvos: Overlay = {
  id: "salvos",
  toggle: { icon: "fa-solid fa-rocket", on: true },
  draw(pen, { view, lattice, focus, cellPixels, far }) {
    const radius = Math.min(RADIUS * 1.5, Math.max(RADIUS * 0.7, cellPixels * 0.2));
    for (const salvo of view.salvos) {
      const marking = sideMarking(view, salvo.side);
      const at = lattice.center(salvo.cell);
      const next = plus(salvo.cell, salvo.vector);
      const mark = view.vessels[salvo.target]?.cell ?? next;
      const ahead = lattice.center(isZero(salvo.vector) ? mark : next);
      // The nose, from the middle. With nowhere to point it points east.
      const length = gap(at, ahead);
      const dx = (length ? (ahead.x - at.x) / length : 1) * radius * pen.px;
      const dy = (length ? (ahead.y - at.y) / length : 0) * radius * pen.px;
      const incoming = salvo.target === focus?.vessel.id;
      const last = salvo.trail.at(-1);
      if (last) pen.line(at, lattice.center(last), 1.5, ink(marking.color, 0.35), 0, ink(marking.color, 0));
      if (incoming || salvo.ship === focus?.vessel.id) {
        pen.line(at, lattice.center(mark), 1, ink(incoming ? COLORS.bad : marking.color, 0.55), 5);
      }
      pen.segment(at.x, at.y, at.x - PLUME_RADII * dx, at.y - PLUME_RADII * dy, 3, FLAME, 0, SMOKE);
      drawFrame(pen, at, marking, radius, 1, ink(marking.color, 0.9));
      pen.dart(at, dx, dy, ink(COLORS.text));
      const missiles = salvo.count * salvo.mounts;
      const text = (COUNTS[missiles] ??= `×${missiles}`);
      if (!far || incoming) pen.label({ text, at, color: marking.color, clear: radius + 2, rank: RANKS.salvo });
    }
  },
};
