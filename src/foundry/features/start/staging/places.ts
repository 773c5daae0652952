// Where the start window puts what it adds. The GM drags it from there.
import {
  cellOf,
  cellsWithin,
  distance,
  isZero,
  lengthOf,
  minus,
  ORIGIN,
  plus,
  sameCell,
  type Cell,
  type GridKind,
} from "../../../../rules/flight/cell.ts";
import { orbitNear, planetsIn, wellRadius, type Space } from "../../../../rules/flight/gravity.ts";
import { fromPlane, toPlane } from "../../../../rules/flight/grid.ts";

export const SHIP_PARTS = ["players", "opposition", "bystander", "reinforcement"] as const;
export type ShipPart = (typeof SHIP_PARTS)[number];

export interface Board {
  readonly space: Space;
  readonly ships: readonly Cell[];
  /** Whether a cell is on the scene. */
  holds(cell: Cell): boolean;
}

const EAST: Cell = { x: 1, y: 0 };
/** In cells. */
const RANGES = { lowOrbit: 3, highOrbit: 5, foe: 12, reinforcement: 14, onlooker: 6, nextWorld: 14, jumpPoint: 12 };
/** In degrees, counterclockwise from the party's way out: enemies lie off one bow, and help off the other. */
const BEARINGS = { opposition: 60, reinforcement: -60, lateFoe: 90, bystander: 200 };
const FARTHEST_SEARCH = 40;

/** The cell that lies `cells` from `from`, in the direction of `heading` turned by `degrees`. */
export function along(grid: GridKind, from: Cell, heading: Cell, cells: number, degrees = 0): Cell {
  const { x, y } = toPlane(grid, isZero(heading) ? EAST : heading);
  const angle = Math.atan2(y, x) + (degrees * Math.PI) / 180;
  const reach = (length: number): Cell => fromPlane(grid, { x: Math.cos(angle) * length, y: Math.sin(angle) * length });
  // A cell is longer in some directions than in others, so the stride is measured on a long line.
  const stride = 1e4 / lengthOf(grid, reach(1e4));
  return cellOf(plus(from, reach(cells * stride)));
}

function nearestPlanet({ space }: Board, cell: Cell): Space["planets"][number] | undefined {
  const away = (planet: Cell): number => distance(space.grid, cell, planet);
  return planetsIn(space).toSorted((a, b) => away(a) - away(b))[0];
}

/** The way out of the nearest world's gravity. */
function wayOut(board: Board, cell: Cell): Cell {
  const planet = nearestPlanet(board, cell);
  return planet ? minus(cell, planet) : EAST;
}

/** The nearest cell on the scene that has nothing in it or beside it. */
function freeNear(board: Board, wanted: Cell, suits: (cell: Cell) => boolean = () => true): Cell {
  const { grid } = board.space;
  const taken = [...board.ships, ...planetsIn(board.space)];
  const isFree = (cell: Cell): boolean => board.holds(cell) && taken.every((other) => distance(grid, cell, other) > 1);
  const free = cellsWithin(grid, FARTHEST_SEARCH)
    .map((offset) => plus(wanted, offset))
    .filter(isFree);
  return free.slice(0, 50).find(suits) ?? free[0] ?? ORIGIN;
}

/** `party` is the cell of the party's first ship, which the first world lies beside. */
export function worldPlace(board: Board, party?: Cell): Cell {
  const { grid, planets } = board.space;
  const [last, first] = [planets.at(-1), party ?? board.ships[0]];
  if (last) return freeNear(board, along(grid, last, EAST, RANGES.nextWorld, 150));
  return freeNear(board, first ? along(grid, first, EAST, RANGES.highOrbit, 180) : ORIGIN);
}

/** `party` is the cell of the party's first ship, and `mate` that of a ship which this one should stay with. */
export function shipPlace(board: Board, part: ShipPart | "lateFoe", party?: Cell, mate?: Cell): Cell {
  const { space } = board;
  const planet = nearestPlanet(board, party ?? ORIGIN);
  const home = party ?? (planet ? along(space.grid, planet, EAST, RANGES.highOrbit) : ORIGIN);
  const heading = wayOut(board, home);
  // In a well, a ship that is told to orbit should be able to do so where its token stands.
  const hasOrbit = (cell: Cell): boolean => sameCell(orbitNear(space, cell)?.cell ?? cell, cell);
  if (mate || part === "players") return freeNear(board, mate ?? home, hasOrbit);
  const [from, cells] =
    part === "bystander"
      ? [planet ?? home, planet ? RANGES.lowOrbit : RANGES.onlooker]
      : [home, part === "opposition" ? RANGES.foe : RANGES.reinforcement];
  return freeNear(board, along(space.grid, from, heading, cells, BEARINGS[part]), hasOrbit);
}

/** Out from the nearest world and clear of its gravity or, in empty space, across the enemy's bow. */
export function jumpPointPlace(board: Board, runner: Cell, foe?: Cell): Cell {
  const { grid } = board.space;
  const planet = nearestPlanet(board, runner);
  if (planet) {
    const toRim = wellRadius(planet) - distance(grid, planet, runner);
    return freeNear(board, along(grid, runner, minus(runner, planet), Math.max(RANGES.jumpPoint, toRim + 3)));
  }
  return freeNear(board, along(grid, runner, foe ? minus(foe, runner) : EAST, RANGES.jumpPoint, foe ? -90 : 0));
}
