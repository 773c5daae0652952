// A jump point: the cells in which a side meets its goal, or a pointer at the scene's edge when it lies beyond.
import { distance, type Cell } from "../../../../rules/flight/cell.ts";
import { plural } from "../../../platform/words/words.ts";
import { RANKS, type Chart } from "../drawing/chart.ts";
import { bearing, ink, toward, type Pen } from "../drawing/pen.ts";
import { rangeOutline } from "../drawing/shapes.ts";

export interface JumpPointMark {
  readonly cell: Cell;
  /** The cells around it that count too. */
  readonly within: number;
  readonly color: number;
  readonly label: string;
}

/** Of the four-pointed star, in screen pixels. */
const RADIUS = 11;
/** Screen pixels from the scene's edge to a pointer. */
const INSET = 36;

export function drawJumpPoint(pen: Pen, { lattice }: Pick<Chart, "lattice">, mark: JumpPointMark): void {
  const { cell, within, color, label } = mark;
  const center = lattice.center(cell);
  const rim = rangeOutline(lattice, cell, within);
  pen.fill(rim, ink(color, 0.12));
  pen.outline(rim, 2, ink(color, 0.8), 10);

  const onScene = lattice.holds(cell);
  const at = onScene ? center : lattice.within(center, INSET * pen.px);
  const star = Array.from({ length: 8 }, (_, corner) =>
    toward(at, (corner * Math.PI) / 4, RADIUS * pen.px * (corner % 2 === 0 ? 1 : 0.35)),
  );
  pen.outline(star, 1.5, ink(color));
  pen.keepClear(at, RADIUS);
  if (onScene) return pen.label({ text: label, at, color, clear: RADIUS + 4, rank: RANKS.ship });

  const angle = bearing(at, center);
  for (const out of [12, 19]) pen.chevron(toward(at, angle, (RADIUS + out) * pen.px), angle, 9, 2, ink(color));
  const edge = lattice.cellAt(lattice.within(center, lattice.size / 2));
  const text = plural("canvas.offScene", Math.max(1, distance(lattice.kind, edge, cell)), { ship: label });
  pen.label({ text, at, color, clear: RADIUS + 12, rank: RANKS.focus });
}
