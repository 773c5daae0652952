import { refusal, type Result } from "../words.ts";
import { cellsWithin, isZero, lengthOf, type Cell, type GridKind } from "./cell.ts";
import { arcsOf, onCenterline, turnBetween } from "./grid.ts";

/** What a ship may do in one move. */
export interface MoveLimits {
  /** Whole G. */
  readonly thrust: number;
  readonly steps: number;
  /** Thrust only along the centerline, not anywhere in the forward arc. */
  readonly deadAhead: boolean;
  /** Steps that it may turn for nothing at the end of the move. */
  readonly pivots?: number;
}

/** How a ship makes one move. */
export interface Maneuver {
  /** Added to the drift. */
  readonly thrust: Cell;
  readonly g: number;
  /** Steps turned before the burn, clockwise positive. */
  readonly turn: number;
  /** Steps turned after it. Each costs two. */
  readonly turnAfter: number;
  readonly roll: boolean;
  /** Turn steps spent on all of that. */
  readonly steps: number;
  /** At the end of the move. */
  readonly facing: number;
}

export interface Helm {
  /** Where to point at the end of the move. Left out, the ship turns as little as it can. */
  readonly facing?: number | undefined;
  readonly roll?: boolean | undefined;
}

export const ROLL_STEPS: Readonly<Record<GridKind, number>> = { square: 3, hex: 2, line: 1 };
export const CYCLE_TURNS = 4;

/** Where a turn, counted from 1, falls in the four-turn cycle: 0 to 3. */
export function cycleOf(turn: number): number {
  return (Math.max(1, turn) - 1) % CYCLE_TURNS;
}

/** Each quarter of a G gives one more whole G on one turn in four, earliest turns first. */
export function thrustOnTurn(rating: number, turn: number): number {
  const whole = Math.floor(rating);
  return whole + (cycleOf(turn) < Math.floor((rating - whole) * CYCLE_TURNS) ? 1 : 0);
}

/**
 * The cheapest way to add `thrust` to the drift, whatever the ship's limits; `null` if it is not dead ahead and must
 * be.
 */
function cheapest(grid: GridKind, facing: number, thrust: Cell, limits: MoveLimits, helm: Helm): Maneuver | null {
  const { deadAhead, pivots = 0 } = limits;
  const roll = helm.roll ?? false;
  const burnFacings = isZero(thrust)
    ? [helm.facing ?? facing]
    : arcsOf(grid, thrust).filter((arc) => !deadAhead || onCenterline(grid, arc, thrust));
  let best: Maneuver | null = null;
  for (const burn of burnFacings) {
    const last = helm.facing ?? burn;
    const turn = turnBetween(grid, facing, burn);
    const turnAfter = turnBetween(grid, burn, last);
    const paid = (turned: number): number => Math.max(0, Math.abs(turned) - pivots);
    const steps = (isZero(thrust) ? paid(turn) : Math.abs(turn) + 2 * paid(turnAfter)) + (roll ? ROLL_STEPS[grid] : 0);
    if (best && best.steps <= steps) continue;
    best = { thrust, g: lengthOf(grid, thrust), turn, turnAfter, roll, steps, facing: last };
  }
  return best;
}

/** The cheapest turn and burn that add `thrust` to the drift, or why the ship cannot. */
export function maneuverFor(
  grid: GridKind,
  facing: number,
  thrust: Cell,
  limits: MoveLimits,
  helm: Helm = {},
): Result<Maneuver> {
  const g = lengthOf(grid, thrust);
  if (g > limits.thrust) return refusal("tooMuchThrust", { needed: g, thrust: limits.thrust });
  const best = cheapest(grid, facing, thrust, limits, helm);
  if (!best) return refusal("deadAheadOnly");
  return best.steps > limits.steps ? refusal("tooManySteps", { needed: best.steps, steps: limits.steps }) : best;
}

/** One maneuver for each cell that the ship can reach, the plain drift first. */
export function maneuversOf(grid: GridKind, facing: number, limits: MoveLimits, helm: Helm = {}): Maneuver[] {
  const maneuvers: Maneuver[] = [];
  for (const thrust of cellsWithin(grid, limits.thrust)) {
    const best = cheapest(grid, facing, thrust, limits, helm);
    if (best && best.steps <= limits.steps) maneuvers.push(best);
  }
  return maneuvers;
}
