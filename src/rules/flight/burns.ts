// The burns that the course plotter tries: all that there are, or a few that are well aimed.
import { cellOf, cellsWithin, isZero, lengthOf, ORIGIN, plus, type Cell, type GridKind } from "./cell.ts";
import type { Gap } from "./course-goal.ts";
import { arcsOf, DIRECTIONS, directionOf, dot, onCenterline } from "./grid.ts";
import { maneuverFor, type MoveLimits } from "./maneuver.ts";

/** One thrust, and every facing that the ship can end on with it, the least turning first. */
export interface Burn {
  readonly thrust: Cell;
  readonly g: number;
  readonly facings: readonly number[];
}

/** What a ship can do from one facing. */
export interface Burns {
  /** There are some 4 G² of them, so this is only for a slow ship. */
  all(): readonly Burn[];
  /** `null` if the ship cannot make it. */
  of(thrust: Cell): Burn | null;
}

const knownBurns = new Map<string, Burns>();

function newBurns(grid: GridKind, from: number, limits: MoveLimits): Burns {
  // Turning depends only on the arcs that a thrust lies in, and on whether it is dead ahead.
  const byHeading: (readonly number[])[] = [];
  const of = (thrust: Cell): Burn | null => {
    const g = lengthOf(grid, thrust);
    if (g > limits.thrust) return null;
    const [arc = -1, second] = arcsOf(grid, thrust);
    const isSpecial = second !== undefined ? 1 : limits.deadAhead && onCenterline(grid, arc, thrust) ? 2 : 0;
    const facings = (byHeading[3 * (arc + 1) + isSpecial] ??= DIRECTIONS[grid]
      .map((_, facing) => maneuverFor(grid, from, thrust, limits, { facing }))
      .filter((maneuver) => "steps" in maneuver)
      .sort((a, b) => a.steps - b.steps)
      .map(({ facing }) => facing));
    return facings.length > 0 ? { thrust, g, facings } : null;
  };
  let all: readonly Burn[] | undefined;
  return { of, all: () => (all ??= cellsWithin(grid, limits.thrust).flatMap((thrust) => of(thrust) ?? [])) };
}

export function burnsOf(grid: GridKind, from: number, limits: MoveLimits): Burns {
  const key = `${grid} ${from} ${limits.thrust} ${limits.steps} ${limits.deadAhead} ${limits.pivots}`;
  const burns = knownBurns.get(key) ?? newBurns(grid, from, limits);
  knownBurns.set(key, burns);
  return burns;
}

function scaled({ x, y }: Cell, by: number): Cell {
  return { x: x * by, y: y * by };
}

/** The whole thrust nearest to a wanted one, within the drive's G. */
function nearest(grid: GridKind, wanted: Cell, g: number): Cell {
  const length = lengthOf(grid, wanted);
  const { x, y } = length > g ? scaled(wanted, g / length) : wanted;
  const rounded = cellOf({ x: Math.round(x), y: Math.round(y) });
  return lengthOf(grid, rounded) <= g ? rounded : cellOf({ x: Math.trunc(x), y: Math.trunc(y) });
}

/** The first burns of the simplest ways to close a gap in so many moves. */
function openers({ shift, speed }: Gap, moves: number): Cell[] {
  if (!shift) return [speed ?? ORIGIN];
  const steady = scaled(shift, 2 / (moves * (moves + 1)));
  if (!speed || moves === 1) return [scaled(shift, 1 / moves), steady];
  // A burn, a coast and a last burn; and a thrust that changes evenly from first to last.
  const rest = plus(shift, scaled(speed, -1));
  const even = plus(scaled(shift, 6 / (moves * (moves + 1))), scaled(speed, -(2 * moves + 4) / (moves * (moves + 1))));
  return [scaled(rest, 1 / (moves - 1)), even];
}

/** Thrusts that head for the goal, for each of these numbers of moves, and their parts along each facing. */
export function aimedThrusts(grid: GridKind, limits: MoveLimits, moves: number, gapIn: (moves: number) => Gap): Cell[] {
  const { thrust: g } = limits;
  const wanted = [moves, moves + 1, moves + 2, moves + 3].flatMap((each) => openers(gapIn(each), each));
  const [first = ORIGIN] = wanted;
  const along = DIRECTIONS[grid].map((way) =>
    scaled(way, Math.min(g, Math.abs(Math.round(dot(grid, first, way) / dot(grid, way, way))))),
  );
  return [...wanted.map((each) => nearest(grid, each, g)), ...along.filter((thrust) => !isZero(thrust)).map(cellOf)];
}

/** The drift, the least burn on each heading, and a full one on each heading and between each two. */
export function plainThrusts(grid: GridKind, g: number): Cell[] {
  const full = DIRECTIONS[grid].flatMap((way, facing) => [way, scaled(plus(way, directionOf(grid, facing + 1)), 0.5)]);
  return [...cellsWithin(grid, 1), ...full.map((way) => nearest(grid, scaled(way, g), g))];
}

/** Ever finer steps, by which a search moves its best thrust about. */
export function nudges(grid: GridKind, g: number): Cell[][] {
  const rounds: Cell[][] = [];
  for (let step = g; step > 1;) {
    step = Math.ceil(step / 3);
    rounds.push(
      DIRECTIONS[grid].filter((_, facing) => grid !== "square" || facing % 2 === 0).map((way) => scaled(way, step)),
    );
  }
  return rounds;
}
