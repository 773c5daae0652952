// Where hexes lie on the chart, in its own units.
import { SECTOR_SIZE, type Hex } from "../../../../rules/worlds/hex.ts";
import type { Place } from "../../../../rules/worlds/places.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** From a hex's middle to a corner. */
export const RADIUS = 40;
const COLUMN = 60;
const ROW = 70;

export function middleOf({ column, row }: Hex): Point {
  return { x: column * COLUMN, y: (row + (column % 2 === 0 ? 0.5 : 0)) * ROW };
}

export function hexUnder(point: Point): Hex {
  const candidates = [Math.floor(point.x / COLUMN), Math.ceil(point.x / COLUMN)].map((column) => ({
    column,
    row: Math.round(point.y / ROW - (column % 2 === 0 ? 0.5 : 0)),
  }));
  const distance = (hex: Hex): number => Math.hypot(middleOf(hex).x - point.x, middleOf(hex).y - point.y);
  return candidates.reduce((best, hex) => (distance(hex) < distance(best) ? hex : best));
}

/** As an SVG path. */
export function outlineOf(hex: Hex): string {
  const { x, y } = middleOf(hex);
  const [half, rise] = [RADIUS / 2, ROW / 2];
  return `M${x - RADIUS} ${y}l${half} ${-rise}h${RADIUS}l${half} ${rise}l${-half} ${rise}h${-RADIUS}z`;
}

/** The box of a block of hexes, from its first to its last. */
function boxOf(first: Hex, last: Hex): Box {
  return {
    left: (first.column - 0.5) * COLUMN,
    top: (first.row - 0.5) * ROW,
    right: (last.column + 0.5) * COLUMN,
    bottom: (last.row + 0.5) * ROW,
  };
}

/** A sector's hex, counted across all sectors. */
export function hexIn({ x, y }: Place, { column, row }: Hex): Hex {
  return { column: x * SECTOR_SIZE.columns + column, row: y * SECTOR_SIZE.rows + row };
}

export function sectorBox(place: Place): Box {
  return boxOf(
    hexIn(place, { column: 1, row: 1 }),
    hexIn(place, { column: SECTOR_SIZE.columns, row: SECTOR_SIZE.rows }),
  );
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function overlap(a: Box, b: Box): Box | null {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}
