import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, minus, ORIGIN, plus, sameCell } from "../../src/rules/flight/cell.ts";
import { coasting, drifted, planetAt } from "../../src/rules/flight/gravity.ts";
import { DIRECTIONS } from "../../src/rules/flight/grid.ts";
import { maneuverFor, maneuversOf } from "../../src/rules/flight/maneuver.ts";
import { plotCourse } from "../../src/rules/flight/plotter.ts";

const at = (x, y) => ({ x, y });
const earth = { x: 0, y: 0, gravity: 1 };
const within = (most) =>
  fc.record({ x: fc.integer({ min: -most, max: most }), y: fc.integer({ min: -most, max: most }) });
const flyerAt = (cell, vector, thrust, steps, facing = 0) => ({
  cell,
  vector,
  facing,
  limits: () => ({ thrust, steps, deadAhead: false }),
});

/** Flies the legs under the movement rules, and gives the motion at the end. */
function fly(space, flyer, legs) {
  let now = flyer;
  legs.forEach((leg, move) => {
    const thrust = minus(leg.cell, drifted(space, now).cell);
    expect(maneuverFor(space.grid, now.facing, thrust, flyer.limits(move), leg)).toHaveProperty("steps");
    expect(leg.vector).toEqual(minus(leg.cell, now.cell));
    if (move < legs.length - 1) expect(planetAt(space, leg.cell)).toBeUndefined();
    now = leg;
  });
  return now;
}

/** The true least number of moves, by trying everything. */
function fewestMoves(space, flyer, done) {
  const seen = new Set();
  const limits = flyer.limits(0);
  const choices = DIRECTIONS[space.grid].map((_, from) =>
    DIRECTIONS[space.grid].flatMap((_, facing) => maneuversOf(space.grid, from, limits, { facing })),
  );
  for (let moves = 1, open = [flyer]; ; moves++) {
    const next = [];
    for (const now of open) {
      const drift = drifted(space, now);
      for (const { thrust, facing } of choices[now.facing]) {
        const to = { cell: plus(drift.cell, thrust), vector: plus(drift.vector, thrust), facing };
        if (done(to)) return moves;
        const key = `${to.cell.x} ${to.cell.y} ${to.vector.x} ${to.vector.y} ${facing}`;
        if (!seen.has(key) && seen.add(key)) next.push(to);
      }
    }
    open = next;
  }
}

test("from rest at 1 G, ten cells take four turns, and stopping at nine takes six", () => {
  const space = { grid: "square", planets: [] };
  const flyer = flyerAt(ORIGIN, ORIGIN, 1, 4);
  const rows = (goal) => plotCourse(space, flyer, goal).legs.map(({ cell }) => cell.y);
  expect(rows({ kind: "reach", mark: { cell: at(0, 10) } })).toEqual([1, 3, 6, 10]);
  expect(rows({ kind: "stop", mark: { cell: at(0, 9) } })).toEqual([1, 3, 6, 8, 9, 9]);
});

test("a course is legal, and as quick as a full search finds", () => {
  const grids = fc.constantFrom("square", "hex");
  fc.assert(
    fc.property(grids, within(4), within(1), fc.constantFrom(2, 4), fc.boolean(), (grid, cell, vector, steps, stop) => {
      const space = { grid, planets: [] };
      const flyer = flyerAt(ORIGIN, vector, 1, steps);
      const done = (to) => sameCell(to.cell, cell) && (!stop || sameCell(to.vector, ORIGIN));
      const { legs } = plotCourse(space, flyer, { kind: stop ? "stop" : "reach", mark: { cell } });
      expect(done(fly(space, flyer, legs))).toBe(true);
      expect(legs).toHaveLength(fewestMoves(space, flyer, done));
    }),
    { numRuns: 20 },
  );
});

test("it comes alongside a coasting ship, with a narrow search too", () => {
  const grids = fc.constantFrom("square", "hex");
  const thrusts = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(grids, within(25), within(3), thrusts, fc.constantFrom(3, 16), (grid, cell, vector, g, breadth) => {
      const space = { grid, planets: [] };
      const flyer = flyerAt(ORIGIN, ORIGIN, g, 2);
      const { legs } = plotCourse(space, flyer, { kind: "stop", mark: { cell, vector } }, { breadth });
      expect(fly(space, flyer, legs)).toMatchObject(coasting(space, { cell, vector }, legs.length).at(-1));
    }),
    { numRuns: 30 },
  );
});

test("matching a vector takes only the burns that the difference needs", () => {
  const goal = { kind: "match", mark: { cell: at(50, 50), vector: at(0, 5) } };
  const { legs } = plotCourse({ grid: "square", planets: [] }, flyerAt(ORIGIN, ORIGIN, 2, 4), goal);
  expect(legs).toHaveLength(3);
  expect(legs.at(-1).vector).toEqual(at(0, 5));
});

test.each(["square", "hex"])("it finds an orbit on %s cells from far out", (grid) => {
  const space = { grid, planets: [earth] };
  fc.assert(
    fc.property(within(8), within(2), fc.constantFrom(1, 3), (offset, vector, g) => {
      const flyer = flyerAt(plus(at(20, 0), offset), vector, g, 2);
      const end = fly(space, flyer, plotCourse(space, flyer, { kind: "orbit", planet: earth }).legs);
      const radii = coasting(space, end, 100).map(({ cell }) => distance(grid, cell, earth));
      expect(radii.filter((radius) => radius < 1 || radius > 6)).toEqual([]);
    }),
    { numRuns: 8 },
  );
});

test("it docks with a station in low orbit, and lands no faster than is safe", () => {
  const space = { grid: "square", planets: [earth] };
  const flyer = { ...flyerAt(at(12, 3), ORIGIN, 1, 4), landingSpeed: 1 };
  const station = { cell: at(-1, 0), vector: at(0, 1) };
  const { legs } = plotCourse(space, flyer, { kind: "stop", mark: station });
  expect(fly(space, flyer, legs)).toMatchObject(coasting(space, station, legs.length).at(-1));
  const down = fly(space, flyer, plotCourse(space, flyer, { kind: "stop", mark: { cell: ORIGIN } }).legs);
  expect([down.cell, distance("square", down.vector, ORIGIN)]).toEqual([ORIGIN, 1]);
});

test("a goal out of reach gives the best start within the bound", () => {
  const goal = { kind: "reach", mark: { cell: at(900, 0) } };
  const course = plotCourse({ grid: "line", planets: [] }, flyerAt(ORIGIN, ORIGIN, 1, 1), goal, { turns: 3 });
  expect(course).toMatchObject({ arrives: false, legs: [{ cell: at(1, 0) }, { cell: at(3, 0) }, { cell: at(6, 0) }] });
});

test.each(["square", "hex", "line"])("on a %s grid a 6 G ship stops 2,000 cells off in the least time", (grid) => {
  const space = { grid, planets: [] };
  const flyer = flyerAt(ORIGIN, ORIGIN, 6, 4);
  const { legs } = plotCourse(space, flyer, { kind: "stop", mark: { cell: at(2000, 0) } });
  expect(fly(space, flyer, legs)).toMatchObject({ cell: at(2000, 0), vector: ORIGIN });
  // Speeds of 6, 12 … 108 and down again to 0 cover 6 × 18² = 1,944 cells in 36 moves.
  expect(legs).toHaveLength(37);
});

test("a very fast ship comes alongside from near or far", () => {
  const grids = fc.constantFrom("square", "hex");
  const places = fc.oneof(within(30), within(2000));
  const thrusts = fc.constantFrom(30, 100);
  fc.assert(
    fc.property(grids, places, within(3), thrusts, fc.constantFrom(2, 4), (grid, cell, vector, g, steps) => {
      const space = { grid, planets: [] };
      const flyer = flyerAt(ORIGIN, ORIGIN, g, steps);
      const { legs } = plotCourse(space, flyer, { kind: "stop", mark: { cell, vector } });
      expect(fly(space, flyer, legs)).toMatchObject(coasting(space, { cell, vector }, legs.length).at(-1));
    }),
    { numRuns: 30 },
  );
});

test("a fast ship that may thrust only dead ahead still gets a legal course", () => {
  const space = { grid: "square", planets: [] };
  const flyer = { ...flyerAt(ORIGIN, ORIGIN, 100, 4), limits: () => ({ thrust: 100, steps: 4, deadAhead: true }) };
  const { legs } = plotCourse(space, flyer, { kind: "stop", mark: { cell: at(333, -71) } });
  expect(fly(space, flyer, legs)).toMatchObject({ cell: at(333, -71), vector: ORIGIN });
});

test("a mark a million cells off gets a full burn toward it", () => {
  const goal = { kind: "stop", mark: { cell: at(1_000_000, 0) } };
  const { legs, arrives } = plotCourse({ grid: "square", planets: [] }, flyerAt(ORIGIN, ORIGIN, 100, 4), goal);
  expect([arrives, legs.slice(0, 3).map(({ cell }) => cell.x)]).toEqual([false, [100, 300, 600]]);
});
