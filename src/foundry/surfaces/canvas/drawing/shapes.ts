// Figures that several overlays share.
import { plus, type Cell } from "../../../../rules/flight/cell.ts";
import { DIRECTIONS } from "../../../../rules/flight/grid.ts";
import type { Box, Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { COLORS, type SideMarking } from "./palette.ts";
import { bearing, gap, ink, toward, type Ink, type Pen } from "./pen.ts";

export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  // prettier-ignore
  return [{ x, y }, { x: x + width, y }, { x: x + width, y: y + height }, { x, y: y + height }];
}

export function cellCorners(lattice: Lattice, cell: Cell, scale = 1): Point[] {
  const { x, y } = lattice.center(cell);
  return lattice.corners.map((corner) => ({ x: x + corner.x * scale, y: y + corner.y * scale }));
}

/** The line between the cells within `radius` and those beyond. */
export function rangeOutline(lattice: Lattice, cell: Cell, radius: number): Point[] {
  const out = radius + 0.5;
  return DIRECTIONS[lattice.kind].map(({ x, y }) => lattice.center(plus(cell, { x: x * out, y: y * out })));
}

/** Any set of cells, filled, with a line around the whole. */
export function drawRegion(pen: Pen, lattice: Lattice, cells: readonly Cell[], fill: Ink, edge: Ink): void {
  const inside = new Set(cells.map(cellKey));
  const next = <Item>(items: readonly Item[], index: number): Item => items[(index + 1) % items.length] as Item;
  // Two neighboring corners add up to the center of the cell across their side.
  const across = lattice.corners.map((corner, side) =>
    lattice.cellAt(plus(lattice.origin, plus(corner, next(lattice.corners, side)))),
  );
  for (const cell of cells) {
    const corners = cellCorners(lattice, cell);
    pen.fill(corners, fill);
    corners.forEach((corner, side) => {
      if (!inside.has(cellKey(plus(cell, across[side] as Cell)))) pen.line(corner, next(corners, side), 1, edge);
    });
  }
}

/** A side's shape. `radius` is in screen pixels. */
export function drawFrame(pen: Pen, at: Point, marking: SideMarking, radius: number, width: number, color: Ink): void {
  const { corners } = marking;
  const reach = radius * pen.px;
  if (corners.length === 0) return pen.ring(at, radius, width, color);
  const { x, y } = at;
  let last = corners[corners.length - 1] as Point;
  for (const corner of corners) {
    pen.segment(x + last.x * reach, y + last.y * reach, x + corner.x * reach, y + corner.y * reach, width, color);
    last = corner;
  }
}

/** A hull or a missile, pointing along `angle`. */
export function drawDart(pen: Pen, at: Point, angle: number, radius: number, color: Ink): void {
  pen.dart(at, Math.cos(angle) * radius * pen.px, Math.sin(angle) * radius * pen.px, color);
}

/** A line that starts `clear` screen pixels out from `from`, with a head at `to`. */
export function drawArrow(pen: Pen, from: Point, to: Point, clear: number, width: number, color: Ink): void {
  const length = gap(from, to) / pen.px;
  if (length <= clear) return;
  // One screen pixel along the arrow.
  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  const back = 3.3 + 1.7 * width;
  const aside = 2.2 + 1.1 * width;
  const { x, y } = to;
  pen.segment(from.x + dx * clear, from.y + dy * clear, x, y, width, color);
  pen.segment(x, y, x - dx * back - dy * aside, y - dy * back + dx * aside, width, color);
  pen.segment(x, y, x - dx * back + dy * aside, y - dy * back - dx * aside, width, color);
}

/** Ties a ship that is drawn to one side to the middle of its cell. */
export function drawTether(pen: Pen, { at, radius }: { at: Point; radius: number }, middle: Point, color: Ink): void {
  if (gap(at, middle) > radius * pen.px) pen.line(middle, toward(at, bearing(at, middle), radius * pen.px), 1, color);
  pen.dot(middle, 2, ink(COLORS.text));
}

/** Four corner ticks, as around a target. */
export function drawBrackets(pen: Pen, at: Point, radius: number, color: Ink): void {
  for (let corner = 0; corner < 4; corner++) {
    const angle = Math.PI / 4 + (corner * Math.PI) / 2;
    const tip = toward(at, angle, radius * Math.SQRT2 * pen.px);
    for (const side of [-1, 1])
      pen.line(tip, toward(tip, angle + side * 0.75 * Math.PI, radius * 0.4 * pen.px), 2, color);
  }
}

/** Where a body will be on each coming turn, fading with time. */
export function drawCourse(pen: Pen, points: readonly Point[], color: number): void {
  points.forEach((point, turn) => {
    const last = points[turn - 1];
    if (!last) return;
    const alpha = 0.9 - (0.55 * turn) / points.length;
    pen.line(last, point, 1.5, ink(color, alpha), 9);
    pen.keepClear(point, 6);
    pen.dot(point, 5, ink(COLORS.void, alpha));
    pen.dot(point, 3.5, ink(color, alpha));
  });
}
