// A facing is an index into a grid's directions, which run clockwise.
//
// Squares: 0 is north, 2 east, 4 south, 6 west, and the odd facings are the diagonals.
//
// Hexes, drawn in columns (flat tops): +y is north and facing 0; +x is 60° clockwise from it and facing 1.
//
//             0 (0,1)
//   5 (-1,1)           1 (1,0)
//   4 (-1,0)           2 (1,-1)
//             3 (0,-1)
//
// Hexes drawn in rows (pointed tops) are the same picture turned 30° clockwise, so +x points east. Whether odd or even
// lines are offset is the scene's business and does not reach the rules.
//
// The line: facing 0 is +x, facing 1 is -x.
import { cellOf, isZero, type Cell, type GridKind } from "./cell.ts";

const cells = (...pairs: [number, number][]): Cell[] => pairs.map(([x, y]) => ({ x, y }));

// prettier-ignore
export const DIRECTIONS: Readonly<Record<GridKind, readonly Cell[]>> = {
  square: cells([0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]),
  hex: cells([0, 1], [1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1]),
  line: cells([1, 0], [-1, 0]),
};

export function facingCount(grid: GridKind): number {
  return DIRECTIONS[grid].length;
}

/** `steps` clockwise from a facing, or counterclockwise when negative. */
export function turned(grid: GridKind, facing: number, steps: number): number {
  const count = facingCount(grid);
  return (((facing + steps) % count) + count) % count;
}

export function directionOf(grid: GridKind, facing: number): Cell {
  return DIRECTIONS[grid][turned(grid, facing, 0)] as Cell;
}

export function opposite(grid: GridKind, facing: number): number {
  return turned(grid, facing, facingCount(grid) / 2);
}

/** The shorter way round, clockwise positive. */
export function turnBetween(grid: GridKind, from: number, to: number): number {
  const clockwise = turned(grid, to, -from);
  return clockwise > facingCount(grid) / 2 ? clockwise - facingCount(grid) : clockwise;
}

/** Positive when `b` lies to the left of `a`, negative to the right, 0 along it. Holds for axial hexes too. */
export function cross(a: Cell, b: Cell): number {
  return a.x * b.y - a.y * b.x;
}

/** In proportion to the true dot product, and whole. */
export function dot(grid: GridKind, a: Cell, b: Cell): number {
  const straight = a.x * b.x + a.y * b.y;
  return grid === "hex" ? 2 * straight + a.x * b.y + a.y * b.x : straight;
}

/** The arc that a vector lies in, as a facing. A hex on a boundary takes the clockwise arc. Zero has none. */
export function arcOf(grid: GridKind, vector: Cell): number | null {
  if (isZero(vector)) return null;
  const { x, y } = vector;
  if (grid === "line") return x > 0 ? 0 : 1;
  if (grid === "square") {
    if (2 * Math.abs(x) <= Math.abs(y)) return y > 0 ? 0 : 4;
    if (2 * Math.abs(y) <= Math.abs(x)) return x > 0 ? 2 : 6;
    return x > 0 ? (y > 0 ? 1 : 3) : y > 0 ? 7 : 5;
  }
  // How far it goes along facings 0, 1 and 2, as `dot` has it. The other three are their opposites.
  const [a, b, c] = [x + 2 * y, 2 * x + y, x - y];
  if (a >= -c && a > b) return 0;
  if (b >= a && b > c) return 1;
  if (c >= b && c > -a) return 2;
  if (-a >= c && -a > -b) return 3;
  return -b >= -a && -b > -c ? 4 : 5;
}

/** Like `arcOf`, but a hex on a boundary lies in both arcs. */
export function arcsOf(grid: GridKind, vector: Cell): number[] {
  const arc = arcOf(grid, vector);
  if (arc === null) return [];
  if (grid !== "hex") return [arc];
  const before = turned(grid, arc, -1);
  const tied = dot(grid, directionOf(grid, before), vector) === dot(grid, directionOf(grid, arc), vector);
  return tied ? [before, arc] : [arc];
}

export function inArc(grid: GridKind, facing: number, vector: Cell): boolean {
  return arcsOf(grid, vector).includes(facing);
}

export function onCenterline(grid: GridKind, facing: number, vector: Cell): boolean {
  const direction = directionOf(grid, facing);
  return cross(direction, vector) === 0 && dot(grid, direction, vector) > 0;
}

const HEX_COLUMN = Math.sqrt(3) / 2;

/** A cell's center on a plane with x east and y north, in cell widths. Hexes lie in columns. */
export function toPlane(grid: GridKind, { x, y }: Cell): Cell {
  return grid === "hex" ? { x: x * HEX_COLUMN, y: y + x / 2 } : { x, y };
}

/** The cell that holds a point of that plane. */
export function fromPlane(grid: GridKind, point: Cell): Cell {
  if (grid !== "hex") return cellOf({ x: Math.round(point.x), y: grid === "line" ? 0 : Math.round(point.y) });
  const q = point.x / HEX_COLUMN;
  const r = point.y - q / 2;
  const [x, y, z] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [offX, offY, offZ] = [Math.abs(x - q), Math.abs(y - r), Math.abs(z + q + r)];
  if (offX > offY && offX > offZ) return cellOf({ x: -y - z, y });
  return cellOf({ x, y: offY > offZ ? -x - z : y });
}

/** The facing on another grid that points most nearly the same way. */
export function facingOn(to: GridKind, from: GridKind, facing: number): number {
  const { x, y } = toPlane(from, directionOf(from, facing));
  if (to === "line") return x > 0 || (x === 0 && y > 0) ? 0 : 1;
  return turned(to, Math.round((Math.atan2(x, y) / (2 * Math.PI)) * facingCount(to)), 0);
}
