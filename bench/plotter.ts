// Whether the course plotter, and what calls it, stay quick for far marks and fast ships.
import { adviseMove } from "../src/autopilot/flying.ts";
import { RANGE_ORDERS, rangeMove } from "../src/battle/flight/range-track.ts";
import { startBattle } from "../src/battle/setup.ts";
import { orRefuse } from "../src/battle/state/refused.ts";
import type { Battle } from "../src/battle/state/state.ts";
import { seededDice } from "../src/rules/dice/sources.ts";
import { GRID_KINDS, ORIGIN, type Cell, type GridKind } from "../src/rules/flight/cell.ts";
import type { Mass } from "../src/rules/flight/gravity.ts";
import { plotCourse, type Course, type CourseGoal } from "../src/rules/flight/plotter.ts";
import { LIMITS } from "../src/rules/limits.ts";
import { newShip } from "../src/rules/ship/new-ship.ts";
import { cpuTime, median, reportRatio, runParts } from "./measure.ts";

const GOAL = 3;
const SKIES = ["empty", "planet", "giant", "crowded"] as const;
const AIMS = ["stop", "reach", "alongside", "match", "land", "orbit"] as const;

interface Case {
  readonly grid: GridKind;
  readonly g: number;
  readonly cells: number;
  readonly steps: number;
  readonly sky: (typeof SKIES)[number];
  readonly aim: (typeof AIMS)[number];
}

const USUAL: Case = { grid: "square", g: 6, cells: 20, steps: 4, sky: "empty", aim: "stop" };

function planetsOf(sky: Case["sky"], { x, y }: Cell): Mass[] {
  const count = { empty: 0, planet: 1, giant: 1, crowded: LIMITS.planetsPerBattle }[sky];
  const gravity = sky === "giant" ? LIMITS.gravity : 1;
  return Array.from({ length: count }, (_, n) => ({
    x: x + 4 + 9 * (n % 10),
    y: y - 3 - 9 * Math.floor(n / 10),
    gravity,
  }));
}

function plot({ grid, g, cells, steps, sky, aim }: Case): Course {
  const cell = { x: cells, y: grid === "line" ? 0 : -Math.round(cells / 3) };
  const planets = planetsOf(sky, cell);
  const [planet = { ...cell, gravity: 1 }] = planets;
  const goals: Record<Case["aim"], CourseGoal> = {
    stop: { kind: "stop", mark: { cell } },
    reach: { kind: "reach", mark: { cell } },
    alongside: { kind: "stop", mark: { cell, vector: { x: 3, y: 0 } } },
    match: { kind: "match", mark: { cell, vector: { x: cells, y: 0 } } },
    land: { kind: "reach", mark: { cell: planet } },
    orbit: { kind: "orbit", planet },
  };
  const limits = { thrust: g, steps, deadAhead: false };
  return plotCourse(
    { grid, planets },
    { cell: ORIGIN, vector: ORIGIN, facing: 0, limits: () => limits, landingSpeed: g },
    goals[aim],
  );
}

function everyCase(): Case[] {
  const flights = [1, 6, 100].flatMap((g) => [20, 2000, LIMITS.coordinate].map((cells) => ({ g, cells })));
  return GRID_KINDS.flatMap((grid) =>
    SKIES.flatMap((sky) => AIMS.map((aim) => ({ grid, sky, aim })))
      .filter(({ sky, aim }) => (sky === "empty" ? aim !== "land" && aim !== "orbit" : grid !== "line"))
      .flatMap((place) => flights.flatMap((flight) => [1, 4].map((steps) => ({ ...place, ...flight, steps })))),
  );
}

function nameOf({ grid, g, cells, steps, sky, aim }: Case): string {
  return `${g} G, ${cells} cells, ${aim}, ${grid}, ${sky} sky, turn steps ${steps}`;
}

/** The median of several runs of each, taken in turn so that the machine's moods fall on both. */
function against(work: () => unknown, base: () => unknown): [number, number] {
  const runs = Array.from({ length: 9 }, () => [cpuTime(work, 2), cpuTime(base, 4)] as const);
  return [median(runs.map(([time]) => time)), median(runs.map(([, time]) => time))];
}

function dearestOf(cases: readonly Case[], count: number): Case[] {
  const timed = cases.map((each) => ({ each, time: cpuTime(() => plot(each)) })).sort((a, b) => b.time - a.time);
  return timed.slice(0, count).map(({ each }) => each);
}

function plots(): void {
  const cases = everyCase();
  const measured = (each: Case): { each: Case; times: [number, number] } => ({
    each,
    times: against(
      () => plot(each),
      () => plot(USUAL),
    ),
  });
  const show = (label: string, { each, times }: ReturnType<typeof measured>): void =>
    reportRatio(`${label}${nameOf(each)}, against 6 G and 20 cells`, times, "ms", GOAL);
  show("", measured({ ...USUAL, cells: 2000 }));
  show("", measured({ ...USUAL, g: 100 }));
  // Single runs find the dear ones, which are then measured with care.
  const dearest = dearestOf(dearestOf(cases, 100), 12).map(measured);
  dearest.sort((a, b) => b.times[0] / b.times[1] - a.times[0] / a.times[1]);
  for (const each of dearest.slice(0, 5)) show(`Among the dearest of ${cases.length}: `, each);
}

function battleAt(thrust: number): Battle {
  const sheet = newShip("Racer", { overrides: { thrust } });
  const ships = [
    { id: "a", side: "a", sheet },
    { id: "b", side: "b", sheet, cell: { x: 20, y: 7 }, vector: { x: -2, y: 1 } },
  ];
  return orRefuse(startBattle({ sides: [{ id: "a" }, { id: "b" }], ships }, seededDice(1))).state;
}

function callers(): void {
  const fast = battleAt(100);
  const works = {
    "Close, Hold and Open together": () => RANGE_ORDERS.map((order) => rangeMove(fast, "a", order, "b")),
    "The autopilot's move": () => adviseMove(fast, "a"),
  };
  for (const [name, work] of Object.entries(works))
    reportRatio(
      `${name} at 100 G, against that plot`,
      against(work, () => plot(USUAL)),
      "ms",
      GOAL,
    );
}

runParts({ plots, callers }, process.argv.slice(2));
