// Where a plotted course is to end, and how far off that is.
import { lengthOf, minus, ORIGIN, type Cell, type GridKind } from "./cell.ts";
import { coasting, type Mass, type Motion, type Space } from "./gravity.ts";
import { arcOf, dot, facingCount, turnBetween } from "./grid.ts";
import { shortfall } from "./intercept.ts";

/** A fixed cell, or a body that is taken to coast. */
export interface Mark {
  readonly cell: Cell;
  readonly vector?: Cell;
  /** It has made this turn's move, so the flyer's next move meets it where it is. */
  readonly moved?: boolean;
}

export type CourseGoal =
  /** Get to the mark at any speed. */
  | { readonly kind: "reach"; readonly mark: Mark; readonly within?: number }
  /** Get to it and stay: at rest on a cell, or alongside a ship on its vector. */
  | { readonly kind: "stop"; readonly mark: Mark; readonly within?: number }
  /** Take its vector, wherever that leaves the flyer. */
  | { readonly kind: "match"; readonly mark: Mark }
  | { readonly kind: "orbit"; readonly planet: Mass };

/** How far past the last move an estimate looks. */
export const LOOKAHEAD = 60;

/** Where the goal is after each of the flyer's moves, from the first. */
export type Track = (move: number) => Motion;

export function trackOf(space: Space, goal: CourseGoal, turns: number): Track {
  const mark: Mark = goal.kind === "orbit" ? { cell: goal.planet } : goal.mark;
  const now = { cell: mark.cell, vector: mark.vector ?? ORIGIN };
  if (!mark.vector) return () => now;
  const track = [...(mark.moved ? [now] : []), ...coasting(space, now, turns)];
  return (move) => track[move] ?? now;
}

/** What burns must add to a drift of so many turns, to end on the mark. What the goal leaves free is `null`. */
export interface Gap {
  readonly shift: Cell | null;
  readonly speed: Cell | null;
}

export function gapOf({ kind }: CourseGoal, { cell, vector }: Motion, mark: Motion, turns: number): Gap {
  const shift = { x: mark.cell.x - cell.x - turns * vector.x, y: mark.cell.y - cell.y - turns * vector.y };
  return { shift: kind === "match" ? null : shift, speed: kind === "reach" ? null : minus(mark.vector, vector) };
}

/** The work that a plot has done, in tries of an estimate. It is counted and not timed, so every machine plots alike. */
export interface Meter {
  spent: number;
}

/**
 * Moves still needed after move number `move`, were turning free and gravity absent, with a fraction to rank equals. It
 * starts looking at `likely`, and gives up with Infinity past `most`.
 */
export type Estimate = (at: Motion, move: number, likely: number, most: number) => number;

export function estimator(grid: GridKind, goal: CourseGoal, g: number, track: Track, meter: Meter): Estimate {
  const within = goal.kind === "orbit" ? 1 : goal.kind === "match" ? 0 : (goal.within ?? 0);
  // Hexes have three axes to check.
  const cost = grid === "hex" ? 1.5 : 1;
  const shortBy = (at: Motion, move: number, turns: number): number => {
    meter.spent += cost;
    const { shift, speed } = gapOf(goal, at, track(move + turns), turns);
    return shortfall(grid, turns, g, shift, speed, within);
  };
  return (at, move, likely, most) => {
    let turns = Math.min(likely, LOOKAHEAD);
    let missed = shortBy(at, move, turns);
    while (missed <= 0) {
      if (turns === 0) return 0;
      missed = shortBy(at, move, --turns);
    }
    for (; turns < LOOKAHEAD; turns++) {
      if (turns > most) return Infinity;
      const short = shortBy(at, move, turns + 1);
      if (short <= 0) return turns + missed / (missed - short + g);
      missed = short;
    }
    return LOOKAHEAD + missed;
  };
}

/**
 * The moves that a ship loses, beyond that estimate, by not being able to come about in time: it overshoots, and must
 * turn round twice more. `mark` is where the goal is now.
 */
export function overshoot(
  grid: GridKind,
  at: Motion,
  mark: Motion,
  g: number,
  steps: number,
): (facing: number) => number {
  const closing = minus(at.vector, mark.vector);
  const braking = arcOf(grid, minus(ORIGIN, closing));
  if (braking === null || g === 0 || steps === 0) return () => 0;
  const speed = lengthOf(grid, closing);
  const room = (speed * dot(grid, minus(mark.cell, at.cell), closing)) / dot(grid, closing, closing);
  const past = Math.max(0, (speed * (speed - g)) / (2 * g)) - room;
  const backIn = (cells: number): number => (cells > 0 ? 2 * Math.sqrt(cells / g) : 0);
  // A ship can start to brake one step short of the right facing, but a fast one would be thrown far aside.
  const askew = g > 4 ? 0 : 1;
  return (facing) => {
    const delay = Math.max(0, Math.ceil((Math.abs(turnBetween(grid, facing, braking)) - askew) / steps) - 1);
    const over = past + delay * speed;
    return over > 0 ? backIn(over) - backIn(past) + Math.min(1, over / g) * (facingCount(grid) / 2 / steps - 1) : 0;
  };
}
