import { cellsWithin, distance, lengthOf, minus, ORIGIN, plus, sameCell, type Cell, type GridKind } from "./cell.ts";
import { arcOf, cross, directionOf, dot } from "./grid.ts";

/** A planet as the flight rules see it: one cell, with its surface gravity in G. */
export interface Mass extends Cell {
  readonly gravity: number;
  /** Its shadow is three cells wide. */
  readonly large?: boolean;
}

/** Where a battle is fought. */
export interface Space<Planet extends Mass = Mass> {
  readonly grid: GridKind;
  readonly planets: readonly Planet[];
}

/** Anything that drifts. Its vector is its last move. */
export interface Motion {
  readonly cell: Cell;
  readonly vector: Cell;
}

const WELL_CELLS_PER_G = 6;

export function wellRadius({ gravity }: Mass): number {
  return Math.floor(gravity * WELL_CELLS_PER_G + 1e-9);
}

/** The planets that count. The range track has none, though a battle keeps them for its return to a map. */
export function planetsIn<Planet extends Mass>(space: Space<Planet>): readonly Planet[] {
  return space.grid === "line" ? [] : space.planets;
}

export function planetAt<Planet extends Mass>(space: Space<Planet>, cell: Cell): Planet | undefined {
  return planetsIn(space).find((planet) => sameCell(planet, cell));
}

export function inWell(grid: GridKind, planet: Mass, cell: Cell): boolean {
  return distance(grid, planet, cell) <= wellRadius(planet);
}

/** One step toward each planet whose well holds the cell. Nothing pulls a ship that is on the ground. */
export function gravityAt(space: Space, cell: Cell): Cell {
  let pull = ORIGIN;
  for (const planet of planetsIn(space)) {
    if (!inWell(space.grid, planet, cell)) continue;
    const arc = arcOf(space.grid, minus(cell, planet));
    if (arc === null) return ORIGIN;
    pull = minus(pull, directionOf(space.grid, arc));
  }
  return pull;
}

/** One turn without thrust. */
export function drifted(space: Space, { cell, vector }: Motion): Motion {
  const move = plus(vector, gravityAt(space, cell));
  return { cell: plus(cell, move), vector: move };
}

/** The next turns without thrust. A planet does not end them: see `courseAhead`. */
export function coasting(space: Space, motion: Motion, turns: number): Motion[] {
  const course: Motion[] = [];
  for (let now = motion; course.length < turns;) course.push((now = drifted(space, now)));
  return course;
}

/** The next turns without thrust, ending early on a planet. */
export function courseAhead(space: Space, motion: Motion, turns: number): Motion[] {
  const course = coasting(space, motion, turns);
  const down = course.findIndex(({ cell }) => planetAt(space, cell));
  return down < 0 ? course : course.slice(0, down + 1);
}

const LONGEST_ORBIT = 600;

export interface Orbit {
  /** Turns until it repeats. */
  readonly period: number;
  readonly nearest: number;
  readonly farthest: number;
  readonly clockwise: boolean;
}

/**
 * The orbit that a drifting body is in: it circles the planet one way, inside the well, and repeats forever. `drift` is
 * for a caller that must count the turns looked through.
 */
export function orbitOf(space: Space, planet: Mass, start: Motion, drift = drifted): Orbit | null {
  const spin = ({ cell, vector }: Motion): number => Math.sign(cross(minus(cell, planet), vector));
  const sense = spin(start);
  let nearest = Infinity;
  let farthest = 0;
  let now = start;
  for (let period = 1; sense !== 0 && period <= LONGEST_ORBIT; period++) {
    const radius = distance(space.grid, planet, now.cell);
    if (radius > wellRadius(planet) || spin(now) !== sense || planetAt(space, now.cell)) return null;
    nearest = Math.min(nearest, radius);
    farthest = Math.max(farthest, radius);
    now = drift(space, now);
    if (sameCell(now.cell, start.cell) && sameCell(now.vector, start.vector)) {
      return { period, nearest, farthest, clockwise: sense < 0 };
    }
  }
  return null;
}

/** The planet whose well holds a cell; the nearest, if several do. */
export function wellAt<Planet extends Mass>(space: Space<Planet>, cell: Cell): Planet | undefined {
  const away = (planet: Planet): number => distance(space.grid, planet, cell);
  return planetsIn(space)
    .filter((planet) => inWell(space.grid, planet, cell))
    .sort((a, b) => away(a) - away(b))[0];
}

/** The vector for the roundest orbit through a cell, clockwise if it can be, or `null` where no orbit passes. */
export function orbitVector(space: Space, cell: Cell, planet = wellAt(space, cell)): Cell | null {
  if (!planet) return null;
  // Gravity is 1 G throughout a well, so a round orbit's speed is the root of its radius.
  const fastest = Math.ceil(Math.sqrt(2 * lengthOf(space.grid, minus(cell, planet)))) + 1;
  let best: Cell | null = null;
  let least = Infinity;
  const slowestFirst = cellsWithin(space.grid, fastest).toSorted(
    (a, b) => dot(space.grid, a, a) - dot(space.grid, b, b),
  );
  for (const vector of slowestFirst) {
    const orbit = orbitOf(space, planet, { cell, vector });
    if (!orbit) continue;
    const flaws = (orbit.farthest - orbit.nearest) * 2 + (orbit.clockwise ? 0 : 1) + orbit.period / (LONGEST_ORBIT + 1);
    if (flaws < least) [best, least] = [vector, flaws];
  }
  return best;
}

/** An orbit through the cell or, as the rim of a well and a few hexes have none, through the nearest that has one. */
export function orbitNear(space: Space, cell: Cell, planet = wellAt(space, cell)): Motion | null {
  for (const offset of cellsWithin(space.grid, 2)) {
    const near = plus(cell, offset);
    const vector = orbitVector(space, near, planet);
    if (vector) return { cell: near, vector };
  }
  return null;
}
