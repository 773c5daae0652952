import { distance, isZero, lengthOf, minus, ORIGIN, plus, sameCell, type Cell, type GridKind } from "./cell.ts";
import { coasting, drifted, inWell, orbitOf, planetAt, type Mass, type Motion, type Space } from "./gravity.ts";
import { DIRECTIONS } from "./grid.ts";
import { shortfall } from "./intercept.ts";
import { CYCLE_TURNS, maneuverFor, maneuversOf, type MoveLimits } from "./maneuver.ts";

export interface Flyer extends Motion {
  readonly facing: number;
  /** What it may do in its coming moves: 0 is the next one. */
  limits(move: number): MoveLimits;
  /** The fastest that it can land, should the goal be a planet's own cell. */
  readonly landingSpeed?: number;
}

/** A fixed cell, or a body that is taken to coast. */
export interface Mark {
  readonly cell: Cell;
  readonly vector?: Cell;
  /** It has made this turn's move, so the flyer's next move meets it where it is. */
  readonly moved?: boolean;
}

export type Goal =
  /** Get to the mark at any speed. */
  | { readonly kind: "reach"; readonly mark: Mark; readonly within?: number }
  /** Get to it and stay: at rest on a cell, or alongside a ship on its vector. */
  | { readonly kind: "stop"; readonly mark: Mark; readonly within?: number }
  /** Take its vector, wherever that leaves the flyer. */
  | { readonly kind: "match"; readonly mark: Mark }
  | { readonly kind: "orbit"; readonly planet: Mass };

/** One move of a course: where it ends, and the burn that gets it there. */
export interface Leg extends Motion {
  readonly facing: number;
  readonly thrust: Cell;
}

export interface Course {
  /** Never empty, unless every move from here crashes. */
  readonly legs: readonly Leg[];
  /** Otherwise the legs are the best start that was found. */
  readonly arrives: boolean;
}

export interface PlotBounds {
  /** The most moves to look through. */
  readonly turns?: number;
  /** Courses kept open for each facing. 3 is quick and good; the default is nearly always the quickest there is. */
  readonly breadth?: number;
}

interface Node extends Leg {
  readonly before: Node | null;
  readonly burned: number;
  readonly score: number;
}

const DEFAULT_TURNS = 40;
const DEFAULT_BREADTH = 16;
/** How far past the last move an estimate looks. */
const LOOKAHEAD = 60;

/** Where the goal is after each of the flyer's moves, from the first. */
type Track = (move: number) => Motion;

function trackOf(space: Space, goal: Goal, turns: number): Track {
  const mark: Mark = goal.kind === "orbit" ? { cell: goal.planet } : goal.mark;
  const now = { cell: mark.cell, vector: mark.vector ?? ORIGIN };
  if (!mark.vector) return () => now;
  const track = [...(mark.moved ? [now] : []), ...coasting(space, now, turns)];
  return (move) => track[move] ?? now;
}

function meets(space: Space, goal: Goal, at: Motion, mark: Motion): boolean {
  if (goal.kind === "orbit") return inWell(space.grid, goal.planet, at.cell) && !!orbitOf(space, goal.planet, at);
  if (goal.kind !== "reach" && !sameCell(at.vector, mark.vector)) return false;
  return goal.kind === "match" || distance(space.grid, at.cell, mark.cell) <= (goal.within ?? 0);
}

/** Moves still needed after move number `move`, were turning free and gravity absent, with a fraction to rank equals. */
function estimator(space: Space, goal: Goal, g: number, track: Track): (at: Motion, move: number) => number {
  const within = goal.kind === "orbit" ? 1 : goal.kind === "match" ? 0 : (goal.within ?? 0);
  return ({ cell, vector }: Motion, move: number): number => {
    let missed = 0;
    for (let turns = 0; turns <= LOOKAHEAD; turns++) {
      const mark = track(move + turns);
      const shift = { x: mark.cell.x - cell.x - turns * vector.x, y: mark.cell.y - cell.y - turns * vector.y };
      const speed = goal.kind === "reach" ? null : minus(mark.vector, vector);
      const short = shortfall(space.grid, turns, g, goal.kind === "match" ? null : shift, speed, within);
      if (short <= 0) return turns === 0 ? 0 : turns - 1 + missed / (missed - short + g);
      missed = short;
    }
    return LOOKAHEAD + missed;
  };
}

/** One thrust, and every facing that the ship can end on with it, the least turning first. */
interface Burn {
  readonly thrust: Cell;
  readonly g: number;
  readonly facings: readonly number[];
}

const knownBurns = new Map<string, readonly Burn[]>();

function burnsOf(grid: GridKind, from: number, limits: MoveLimits): readonly Burn[] {
  const key = `${grid} ${from} ${limits.thrust} ${limits.steps} ${limits.deadAhead} ${limits.pivots}`;
  const burns =
    knownBurns.get(key) ??
    maneuversOf(grid, from, limits).map(({ thrust, g }) => ({
      thrust,
      g,
      facings: DIRECTIONS[grid]
        .map((_, facing) => maneuverFor(grid, from, thrust, limits, { facing }))
        .filter((maneuver) => "steps" in maneuver)
        .sort((a, b) => a.steps - b.steps)
        .map(({ facing }) => facing),
    }));
  knownBurns.set(key, burns);
  return burns;
}

/** A hash of a motion relative to the mark. A collision only misranks a course. */
function stateKey({ cell, vector }: Motion, facing: number, mark: Motion): number {
  const place = (cell.x - mark.cell.x) * 251 + cell.y - mark.cell.y;
  return (((place * 31 + vector.x - mark.vector.x) * 31 + vector.y - mark.vector.y) * 8 + facing) | 0;
}

function legsTo(last: Node | null): Leg[] {
  const legs: Leg[] = [];
  for (let node = last; node?.before; node = node.before) {
    legs.unshift({ cell: node.cell, vector: node.vector, facing: node.facing, thrust: node.thrust });
  }
  return legs;
}

/** Puts a node among the best few, which are in order, unless the same motion is there already. */
function keep(best: Node[], node: Node, breadth: number): void {
  const twin = best.findIndex((other) => sameCell(other.cell, node.cell) && sameCell(other.vector, node.vector));
  if (twin >= 0) {
    if (node.burned < (best[twin] as Node).burned) best[twin] = node;
    return;
  }
  const place = best.findIndex((other) => other.score > node.score);
  best.splice(place < 0 ? best.length : place, 0, node);
  if (best.length > breadth) best.pop();
}

/**
 * The quickest course that a beam search finds, within the flyer's thrust and turn steps and clear of planets. It keeps
 * the best courses for each facing apart, so that one that coasts to flip over is not crowded out by those that overshoot.
 */
export function plotCourse(space: Space, flyer: Flyer, goal: Goal, bounds: PlotBounds = {}): Course {
  const { turns = DEFAULT_TURNS, breadth = DEFAULT_BREADTH } = bounds;
  const track = trackOf(space, goal, turns + LOOKAHEAD + 1);
  let thrust = 0;
  for (let move = 0; move < CYCLE_TURNS; move++) thrust += flyer.limits(move).thrust;
  const estimate = estimator(space, goal, thrust / CYCLE_TURNS, track);
  const lands = (at: Motion, mark: Motion): boolean =>
    goal.kind !== "orbit" &&
    goal.kind !== "match" &&
    sameCell(at.cell, mark.cell) &&
    lengthOf(space.grid, at.vector) <= (flyer.landingSpeed ?? 0);

  // A state that the search has been in before ranks lower each time, which keeps it from going round in circles.
  const visits = new Map<number, number>();

  const { cell, vector, facing } = flyer;
  let open: Node[] = [{ cell, vector, facing, thrust: ORIGIN, before: null, burned: 0, score: 0 }];
  for (let move = 0; move < turns; move++) {
    const limits = flyer.limits(move);
    const mark = track(move);
    const burns: (readonly Burn[])[] = [];
    const byFacing: Node[][] = [];
    let arrival: Node | null = null;
    for (const before of open) {
      const drift = drifted(space, before);
      for (const { thrust, g, facings } of (burns[before.facing] ??= burnsOf(space.grid, before.facing, limits))) {
        const at = { cell: plus(drift.cell, thrust), vector: plus(drift.vector, thrust) };
        const burned = before.burned + g;
        if (arrival && burned >= arrival.burned) continue;
        const down = planetAt(space, at.cell) && !isZero(at.vector);
        if (down ? lands(at, mark) : meets(space, goal, at, mark)) {
          arrival = { ...at, facing: facings[0] ?? before.facing, thrust, before, burned, score: 0 };
        }
        if (down || arrival) continue;
        const left = estimate(at, move);
        for (const facing of facings) {
          const best = (byFacing[facing] ??= []);
          const worst = best[breadth - 1]?.score ?? Infinity;
          if (left > worst) continue;
          const score = left + (visits.get(stateKey(at, facing, mark)) ?? 0);
          if (score <= worst)
            keep(best, { cell: at.cell, vector: at.vector, facing, thrust, before, burned, score }, breadth);
        }
      }
    }
    if (arrival) return { legs: legsTo(arrival), arrives: true };
    if (byFacing.length === 0) break;
    open = byFacing.flat().sort((a, b) => a.score - b.score);
    for (const node of open) {
      const key = stateKey(node, node.facing, mark);
      visits.set(key, (visits.get(key) ?? 0) + 1 / CYCLE_TURNS);
    }
  }
  return { legs: legsTo(open[0] ?? null), arrives: false };
}
