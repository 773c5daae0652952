import type { Salvo } from "../../../../battle/state/salvo.ts";
import { isZero, plus } from "../../../../rules/flight/cell.ts";
import { sum } from "../../../../rules/numbers.ts";
import { plural } from "../../../platform/words/words.ts";
import { RANKS, type Chart, type Overlay, type SalvoMark } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { gap, ink, type Pen } from "../drawing/pen.ts";
import { drawFrame } from "../drawing/shapes.ts";

const PLUME_RADII = 2.8;
const FLAME = ink(COLORS.warn, 0.9);
const SMOKE = ink(COLORS.bad, 0);
/** By the number of missiles. A label's lettering is found far sooner by a string that has been seen before. */
const COUNTS: string[] = [];

export function missilesIn({ count, mounts }: Salvo): number {
  return count * mounts;
}

/** One label counts all of a side's missiles in a cell. With one for each salvo, those that found room would mislead. */
function drawTotal(pen: Pen, { far, focus }: Chart, mark: SalvoMark): void {
  const own = mark.together.filter(({ salvo }) => salvo.side === mark.salvo.side);
  if (own[0] !== mark || (far && !own.some(({ salvo }) => salvo.target === focus?.vessel.id))) return;
  const missiles = sum(own.map(({ salvo }) => missilesIn(salvo)));
  const at = { x: sum(own.map(({ at }) => at.x)) / own.length, y: sum(own.map(({ at }) => at.y)) / own.length };
  pen.label({
    text: plural("canvas.salvo.total", own.length, { missiles }),
    at,
    color: mark.livery.color,
    clear: Math.max(...own.map((each) => Math.abs(each.at.y - at.y))) / pen.px + mark.radius + 2,
    rank: RANKS.planet,
  });
}

export const salvos: Overlay = {
  id: "salvos",
  toggle: { icon: "fa-solid fa-rocket", on: true },
  draw(pen, chart) {
    const { view, lattice, focus, far } = chart;
    for (const mark of chart.salvos) {
      const { salvo, livery, at, radius, together } = mark;
      const middle = lattice.center(salvo.cell);
      const next = plus(salvo.cell, salvo.vector);
      const quarry = view.vessels[salvo.target]?.cell ?? next;
      const ahead = lattice.center(isZero(salvo.vector) ? quarry : next);
      // The nose, from the middle. With nowhere to point it points east.
      const length = gap(middle, ahead);
      const dx = (length ? (ahead.x - middle.x) / length : 1) * radius * pen.px;
      const dy = (length ? (ahead.y - middle.y) / length : 0) * radius * pen.px;
      const incoming = salvo.target === focus?.vessel.id;
      const last = salvo.trail.at(-1);
      if (last) pen.line(at, lattice.center(last), 1.5, ink(livery.color, 0.35), 0, ink(livery.color, 0));
      if (incoming || salvo.ship === focus?.vessel.id) {
        pen.line(at, lattice.center(quarry), 1, ink(incoming ? COLORS.bad : livery.color, 0.55), 5);
      }
      pen.segment(at.x, at.y, at.x - PLUME_RADII * dx, at.y - PLUME_RADII * dy, 3, FLAME, 0, SMOKE);
      drawFrame(pen, at, livery, radius, 1, ink(livery.color, 0.9));
      pen.dart(at, dx, dy, ink(COLORS.text));
      if (together.length > 1) {
        pen.keepClear(at, radius * 0.8);
        drawTotal(pen, chart, mark);
      } else if (!far || incoming) {
        const text = (COUNTS[missilesIn(salvo)] ??= `×${missilesIn(salvo)}`);
        pen.label({ text, at, color: livery.color, clear: radius + 2, rank: RANKS.salvo });
      }
    }
  },
};
