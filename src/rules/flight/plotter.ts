import { aimedThrusts, burnsOf, nudges, plainThrusts, type Burn, type Burns } from "./burns.ts";
import { distance, isZero, lengthOf, ORIGIN, plus, sameCell, type Cell } from "./cell.ts";
import {
  estimator,
  gapOf,
  LOOKAHEAD,
  overshoot,
  trackOf,
  type Estimate,
  type CourseGoal,
  type Gap,
  type Meter,
  type Track,
} from "./course-goal.ts";
import { drifted, inWell, orbitOf, planetAt, planetsIn, wellRadius, type Motion, type Space } from "./gravity.ts";
import { facingCount } from "./grid.ts";
import { clamp, sum } from "../numbers.ts";
import { CYCLE_TURNS, type MoveLimits } from "./maneuver.ts";

export type { CourseGoal, Mark } from "./course-goal.ts";

export interface Flyer extends Motion {
  readonly facing: number;
  /** What it may do in its coming moves: 0 is the next one. */
  limits(move: number): MoveLimits;
  /** The fastest that it can land, should the goal be a planet's own cell. */
  readonly landingSpeed?: number;
}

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
  /** Moves still needed, by the estimate. */
  readonly left: number;
  readonly score: number;
}

const DEFAULT_TURNS = 40;
const DEFAULT_BREADTH = 16;
/** The work that a plot may do for each unit of breadth. A 6 G ship uses about half of it to stop 20 cells away. */
const WORK_PER_BREADTH = 10_000;
/** The share of that work which is spread evenly over the moves, for a course that proves longer than it looked. */
const RESERVE = 0.4;
/** A move finishes the course that it is on, so it may overspend. Past this the plot ends. */
const OVERDRAFT = 1.25;
/** The work of each step, in tries of an estimate. */
const COST = { burn: 1, aimedBurn: 3, kept: 3, course: 8, planet: 0.5, drift: 2 } as const;
/** Up to this G a ship has no more burns than would be aimed, and past the other too many to try them all. */
const FEW_G = 2;
const MANY_G = 6;

/** What holds for a whole plot. */
interface Plot {
  readonly space: Space;
  readonly flyer: Flyer;
  readonly goal: CourseGoal;
  readonly breadth: number;
  readonly track: Track;
  readonly estimate: Estimate;
  readonly overshoot: (at: Motion, mark: Motion) => (facing: number) => number;
  readonly meter: Meter;
  /** Whether a body that drifts so is in the orbit that the goal asks for. */
  readonly orbits: (at: Motion) => boolean;
  /** A state that the search has been in before ranks lower each time, which keeps it from going round in circles. */
  readonly visits: Map<number, number>;
}

function orbitTest(space: Space, goal: CourseGoal, meter: Meter, budget: number): Plot["orbits"] {
  if (goal.kind !== "orbit") return () => false;
  const { planet } = goal;
  const planets = planetsIn(space).filter(
    (other) => distance(space.grid, planet, other) <= wellRadius(planet) + wellRadius(other),
  );
  const near = { grid: space.grid, planets };
  const drift: typeof drifted = (within, motion) => {
    meter.spent += COST.drift + COST.planet * planets.length;
    return drifted(within, motion);
  };
  // One long orbit is hundreds of drifts, so the budget is checked for each.
  return (at) =>
    meter.spent <= budget * OVERDRAFT && inWell(space.grid, planet, at.cell) && !!orbitOf(near, planet, at, drift);
}

function meets({ space, goal, orbits }: Plot, at: Motion, mark: Motion): boolean {
  if (goal.kind === "orbit") return orbits(at);
  if (goal.kind !== "reach" && !sameCell(at.vector, mark.vector)) return false;
  return goal.kind === "match" || distance(space.grid, at.cell, mark.cell) <= (goal.within ?? 0);
}

function lands({ space, goal, flyer }: Plot, at: Motion, mark: Motion): boolean {
  const isSlow = lengthOf(space.grid, at.vector) <= (flyer.landingSpeed ?? 0);
  return goal.kind !== "orbit" && goal.kind !== "match" && sameCell(at.cell, mark.cell) && isSlow;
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

/** One move of the search: the best ways on from the courses that it is given. */
class Step {
  /** The best courses for each facing. */
  readonly byFacing: Node[][] = [];
  /** Of the courses that end with this move, the one that burns least. */
  arrival: Node | null = null;
  private readonly plot: Plot;
  private readonly move: number;
  private readonly mark: Motion;
  private readonly limits: MoveLimits;
  private readonly burns: Burns[] = [];
  private aids: { readonly plain: readonly Cell[]; readonly nudges: readonly Cell[][] } | undefined;

  constructor(plot: Plot, move: number, limits: MoveLimits) {
    this.plot = plot;
    this.move = move;
    this.mark = plot.track(move);
    this.limits = limits;
  }

  burnsFrom(facing: number): Burns {
    return (this.burns[facing] ??= burnsOf(this.plot.space.grid, facing, this.limits));
  }

  tryAllBurns(before: Node): void {
    const tryBurn = this.trier(before);
    for (const burn of this.burnsFrom(before.facing).all()) tryBurn(burn);
  }

  tryAimedBurns(before: Node): void {
    const { space, goal, track, meter } = this.plot;
    const { grid } = space;
    const tryBurn = this.trier(before);
    const burns = this.burnsFrom(before.facing);
    const tried = new Set<number>();
    let best = ORIGIN;
    let least = Infinity;
    const tryThrust = (thrust: Cell): void => {
      const key = thrust.x * 1024 + thrust.y;
      meter.spent += COST.burn;
      if (tried.has(key)) return;
      tried.add(key);
      meter.spent += COST.aimedBurn;
      const burn = burns.of(thrust);
      const left = burn ? tryBurn(burn) : Infinity;
      if (left < least) [best, least] = [thrust, left];
    };
    const g = this.limits.thrust;
    this.aids ??= { plain: plainThrusts(grid, g), nudges: nudges(grid, g) };
    const from = { cell: before.cell, vector: drifted(space, before).vector };
    const moves = Math.min(LOOKAHEAD - 3, Math.max(1, Math.ceil(before.left)));
    const gapIn = (turns: number): Gap => gapOf(goal, from, track(this.move + turns - 1), turns);
    this.aids.plain.forEach(tryThrust);
    aimedThrusts(grid, this.limits, moves, gapIn).forEach(tryThrust);
    for (const round of this.aids.nudges) round.map((nudge) => plus(best, nudge)).forEach(tryThrust);
  }

  /** Tries burns after one course, and gives for each the moves that would be left. */
  private trier(before: Node): (burn: Burn) => number {
    const { plot, mark, byFacing } = this;
    const { space, breadth, meter, visits } = plot;
    const drift = drifted(space, before);
    const planets = planetsIn(space).filter((each) => distance(space.grid, each, drift.cell) <= this.limits.thrust);
    const ground = { grid: space.grid, planets };
    meter.spent += COST.course + 2 * COST.planet * space.planets.length;
    // No burn saves more than one move, but for gravity, which tells most at the very end.
    const likely = before.left < 4 ? 0 : Math.floor(before.left) - 1;
    const worstOf = (facing: number): number => byFacing[facing]?.[breadth - 1]?.score ?? Infinity;
    return ({ thrust, g, facings }) => {
      meter.spent += COST.burn + (COST.planet * planets.length) / 4;
      const at = { cell: plus(drift.cell, thrust), vector: plus(drift.vector, thrust) };
      const burned = before.burned + g;
      if (this.arrival && burned >= this.arrival.burned) return Infinity;
      const down = planetAt(ground, at.cell) && !isZero(at.vector);
      if (down ? lands(plot, at, mark) : meets(plot, at, mark))
        this.arrival = { ...at, facing: facings[0] ?? before.facing, thrust, before, burned, left: 0, score: 0 };
      if (down || this.arrival) return Infinity;
      let most = 0;
      for (const facing of facings) most = Math.max(most, worstOf(facing));
      const left = plot.estimate(at, this.move, likely, most);
      if (left > most) return left;
      const lost = plot.overshoot(at, mark);
      meter.spent += COST.kept;
      for (const facing of facings) {
        if (left > worstOf(facing)) continue;
        meter.spent += COST.kept;
        const score = left + lost(facing) + (visits.get(stateKey(at, facing, mark)) ?? 0);
        if (score > worstOf(facing)) continue;
        const node = { cell: at.cell, vector: at.vector, facing, thrust, before, burned, left, score };
        keep((byFacing[facing] ??= []), node, breadth);
      }
      return left;
    };
  }
}

function bestFirst(a: Node, b: Node): number {
  return a.score - b.score;
}

/** The best of each facing, then the second best of each, and so on: any first few of them are a narrower search. */
function inRounds(byFacing: readonly (readonly Node[])[], breadth: number): Node[] {
  return Array.from({ length: breadth }, (_, place) =>
    byFacing.flatMap((best) => best[place] ?? []).sort(bestFirst),
  ).flat();
}

/**
 * The quickest course that a beam search finds, within the flyer's thrust and turn steps and clear of planets. It keeps
 * the best courses for each facing apart, so that one that coasts to flip over is not crowded out by those that overshoot.
 * Its work is bounded: for a far goal or a fast ship it tries fewer burns, and follows fewer courses.
 */
export function plotCourse(space: Space, flyer: Flyer, goal: CourseGoal, bounds: PlotBounds = {}): Course {
  const { turns = DEFAULT_TURNS, breadth = DEFAULT_BREADTH } = bounds;
  const meter = { spent: 0 };
  const budget = WORK_PER_BREADTH * breadth;
  const track = trackOf(space, goal, turns + LOOKAHEAD + 1);
  const cycle = Array.from({ length: CYCLE_TURNS }, (_, move) => flyer.limits(move));
  const g = sum(cycle.map(({ thrust }) => thrust)) / CYCLE_TURNS;
  const steps = sum(cycle.map(({ steps, pivots = 0 }) => steps + pivots)) / CYCLE_TURNS;
  const estimate = estimator(space.grid, goal, g, track, meter);
  const brakes = (goal.kind === "stop" || goal.kind === "orbit") && steps < facingCount(space.grid) / 2;
  const lost: Plot["overshoot"] = brakes ? (at, mark) => overshoot(space.grid, at, mark, g, steps) : () => () => 0;
  const visits = new Map<number, number>();
  const plot = {
    space,
    flyer,
    goal,
    breadth,
    track,
    estimate,
    overshoot: lost,
    meter,
    visits,
    orbits: orbitTest(space, goal, meter, budget),
  };
  const least = (budget * RESERVE) / turns;

  const { cell, vector, facing } = flyer;
  const left = estimate(flyer, -1, 0, Infinity);
  let byFacing: Node[][] = [[{ cell, vector, facing, thrust: ORIGIN, before: null, burned: 0, left, score: left }]];
  for (let move = 0; move < turns; move++) {
    const limits = flyer.limits(move);
    const step = new Step(plot, move, limits);
    const open = inRounds(byFacing, breadth);
    const movesLeft = clamp(Math.ceil(open[0]?.score ?? 0), 2, turns);
    const allowed = least + Math.max(0, budget - least * (turns - move) - meter.spent) / movesLeft;
    const canTryAll = (): boolean => step.burnsFrom(facing).all().length * open.length <= allowed;
    const triesAll = limits.thrust <= FEW_G || (limits.thrust <= MANY_G && canTryAll());
    const until = meter.spent + allowed;
    for (const before of open) {
      if (triesAll) step.tryAllBurns(before);
      else step.tryAimedBurns(before);
      if (meter.spent > until && (step.arrival || step.byFacing.length > 0)) break;
    }
    if (step.arrival) return { legs: legsTo(step.arrival), arrives: true };
    if (step.byFacing.length === 0) break;
    byFacing = step.byFacing;
    for (const node of byFacing.flat()) {
      const key = stateKey(node, node.facing, track(move));
      visits.set(key, (visits.get(key) ?? 0) + 1 / CYCLE_TURNS);
    }
    if (meter.spent > budget * OVERDRAFT) break;
  }
  return { legs: legsTo(byFacing.flat().sort(bestFirst)[0] ?? null), arrives: false };
}
