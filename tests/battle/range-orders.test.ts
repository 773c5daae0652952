import { describe, expect, test } from "vitest";
import { targetRefusal } from "../../src/battle/fire/refusals.ts";
import { legalMoves } from "../../src/battle/flight/moves.ts";
import { driftMove, RANGE_ORDERS, rangeMove } from "../../src/battle/flight/range-track.ts";
import { shotRefusal } from "../../src/battle/flight/shot.ts";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../src/battle/scenario/library.ts";
import { rangeBetween } from "../../src/battle/state/roster.ts";
import { eventsFor } from "../../src/battle/view.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { distance } from "../../src/rules/flight/cell.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { duel, Table } from "../support/battle.ts";

const at = (x, y) => ({ x, y });
const planet = (id, cell, gravity = 0) => ({ id, name: id, cell, gravity, atmosphere: true, large: false });
const TURRET = [newMount("turret", { weapons: { beamLaser: 1, missileRack: 1 } })];

/** Ship `a` is to move, with that many turn steps, and `b` has moved. */
function toMove({ a = {}, b = {}, steps = 4, thrust = 1, mounts = TURRET, ...rest } = {}) {
  const { state } = duel({ a: { sheet: { mounts, overrides: { thrust } }, standing: { launch: "ask" } }, ...rest });
  const set = (id, change, thisTurn) => ({
    ...state.vessels[id],
    ...change,
    thisTurn: { ...state.vessels[id].thisTurn, ...thisTurn },
  });
  const vessels = { a: set("a", a, { steps, moved: false }), b: set("b", b, { moved: true }) };
  return new Table({ ...state, phase: "move", queue: [["a"]], vessels });
}

/** The raider has rushed in, to five cells due east of the trader. */
const FIRST_DUEL = { a: { cell: at(-3, 2), vector: at(1, 0), facing: 2 }, b: { cell: at(2, 2), vector: at(-5, -1) } };

describe("a range order", () => {
  test.each([
    ["close", 4],
    ["hold", 5],
    ["open", 5],
  ])("to %s in the first duel leaves range %i, and the shot", (order, range) => {
    const { state } = toMove(FIRST_DUEL).do({ type: "changeRange", ship: "a", order });
    expect(rangeBetween(state, "a", "b")).toBe(range);
    expect(targetRefusal(state, "a", "b")).toBeNull();
    expect(state).toMatchObject({ turn: 1, phase: "ordnance" });
  });

  test("turns after the burn, where the only cell that will do has the enemy astern", () => {
    const table = toMove({ a: { facing: 6 }, b: { cell: at(8, 0), vector: at(-1, 0) }, steps: 2 });
    expect(rangeMove(table.state, "a", "hold")).toMatchObject({ cell: at(-1, 0), steps: 2 });
    expect(targetRefusal(table.do({ type: "changeRange", ship: "a", order: "hold" }).state, "a", "b")).toBeNull();
  });

  test("still opens when that must lose the shot, and can say why", () => {
    const mounts = [newMount("bow", { arc: "forward" })];
    const { state } = toMove({ a: { facing: 6 }, b: { cell: at(8, 0) }, steps: 1, mounts });
    const move = rangeMove(state, "a", "open");
    expect(move.cell.x).toBe(-1);
    expect(shotRefusal(state, "a", move, "b")?.code).toBe("noMountBears");
  });

  test("obeys the facing that the pilot has set", () => {
    const { state } = toMove({ ...FIRST_DUEL, steps: 8 });
    for (const order of RANGE_ORDERS) expect(rangeMove(state, "a", order, "b", { facing: 0 }).facing).toBe(0);
  });

  test("to drift turns only to bring a fixed gun to bear", () => {
    const facingAfter = (mounts) => driftMove(toMove({ a: { facing: 0 }, mounts }).state, "a", "b").facing;
    expect([facingAfter(TURRET), facingAfter([newMount("bow", { arc: "forward" })])]).toEqual([0, 2]);
  });

  test.each(["square", "hex", "line"])("does what its name says, from anywhere on the %s grid", (grid) => {
    const dice = seededDice(7);
    const some = (scale) => at((dice() - dice()) * scale, grid === "line" ? 0 : (dice() - dice()) * scale);
    for (let trial = 0; trial < 150; trial++) {
      const b = { cell: some(2), vector: some(1) };
      const a = { cell: some(1), vector: some(1), facing: dice() % 2 };
      const { state } = toMove({ a, b, steps: dice() - 1, thrust: Math.ceil(dice() / 2), map: { grid } });
      const rangeOf = ({ cell }) => distance(grid, cell, b.cell);
      const [close, hold, open] = RANGE_ORDERS.map((order) => rangeMove(state, "a", order));
      const moves = legalMoves(state, "a");
      const [drift] = moves;
      const farthest = moves.filter((move) => moves.every((other) => rangeOf(other) <= rangeOf(move)));
      const where = JSON.stringify({ a, b });

      expect(rangeOf(close), where).toBeLessThanOrEqual(Math.max(rangeOf(drift), rangeOf(a) - 1));
      expect(rangeOf(close), where).toBeLessThanOrEqual(rangeOf(hold));
      expect(distance(grid, hold.vector, b.vector), where).toBeLessThanOrEqual(distance(grid, a.vector, b.vector));
      expect(rangeOf(open), where).toBe(rangeOf(farthest[0]));
      if (farthest.some((move) => !shotRefusal(state, "a", move, "b")))
        expect(shotRefusal(state, "a", open, "b"), where).toBeNull();
    }
  });

  test.each(["square", "hex"])("to close, given every turn, comes alongside on the %s grid", (grid) => {
    const table = duel({
      b: { cell: at(20, 6), vector: at(-2, 1) },
      map: { grid },
      switches: { initiative: "sizeTable" },
    });
    for (let turn = 0; turn < 14; turn++)
      table.goOf("a", "move").do({ type: "changeRange", ship: "a", order: "close" });
    const { a, b } = table.until(({ phase }) => phase === "fire").state.vessels;
    expect([a.cell, a.vector]).toEqual([b.cell, b.vector]);
  });
});

describe("a phase that is skipped for want of a shot", () => {
  const told = ({ state, events }, side = "a") =>
    eventsFor(state, side, events)
      .filter(({ code, ship }) => code.startsWith("noShot") && ship === "a")
      .map(({ code, values }) => `${values.phase.word} ${code}`);

  test.each([
    ["aft", {}, at(-3, 2)],
    ["sun", { sun: 2 }, undefined],
    ["planet", { planets: [planet("p", at(0, 2))] }, undefined],
  ])("tells the ship's own side what is in the way: %s", (block, map, cell) => {
    const table = toMove({ ...FIRST_DUEL, map }).do({ type: "move", ship: "a", cell });
    const events = [...table.events];
    while (table.state.turn === 1) events.push(...table.do({ type: "pushOn" }).events);
    const heard = { state: table.state, events };
    expect(told(heard)).toEqual(["ordnance", "fire"].map((phase) => `phase.${phase} noShot.sightBlocked.${block}`));
    expect([...told(heard, "b"), ...told(heard, null)]).toEqual([]);
  });

  test("says so when no beam bears, and nothing when one does", () => {
    const after = (arc) =>
      told(toMove({ a: { facing: 2 }, mounts: [newMount("gun", { arc })] }).do({ type: "move", ship: "a" }));
    expect([after("aft"), after("forward")]).toEqual([["phase.fire noShot.noMountBears"], []]);
  });

  test("says the same in a hunt, wherever the hidden enemy is", () => {
    const heard = (cell) => {
      const { state, events } = toMove({ b: { cell }, map: { sun: 2 }, switches: { hiddenMovement: true } }).do({
        type: "move",
        ship: "a",
      });
      return eventsFor(state, "a", events).filter(({ code }) => code.startsWith("noShot"));
    };
    expect(heard(at(12, 0))).toMatchObject([{ code: "noShot.untracked" }]);
    expect(heard(at(12, 0))).toEqual(heard(at(3, 9)));
  });
});

test("a hundred planets is the limit of a scenario, of a new battle and of the GM's commands", () => {
  const planets = (count) => Array.from({ length: count }, (_, index) => planet(`p${index}`, at(index, 50)));
  const scenario = (count) =>
    readScenario({
      ...SCENARIO_FILES.get("mirror"),
      planets: planets(count).map(({ name, cell }) => ({ name, cell })),
    });
  expect([scenario(100).code, scenario(101).code]).toEqual([undefined, "badScenario"]);
  expect(() => duel({ map: { planets: planets(101) } })).toThrow("tooManyPlanets");
  const table = duel({ map: { planets: planets(99) } }).do({ type: "setPlanet", planet: "last", cell: at(0, 60) });
  expect(table.refusal({ type: "setPlanet", planet: "more", cell: at(0, 70) })).toBe("tooManyPlanets");
});

test.each(["square", "hex"])("at 100 G on %s cells, the orders do as well as any of the legal moves", (grid) => {
  const b = { cell: at(60, -23), vector: at(37, -11) };
  const { state } = toMove({ a: { cell: at(0, 0), vector: at(0, 0) }, b, thrust: 100, steps: 8, map: { grid } });
  const rangeAfter = ({ cell }) => distance(grid, cell, b.cell);
  const farthest = legalMoves(state, "a").reduce((most, move) => Math.max(most, rangeAfter(move)), 0);
  expect(rangeAfter(rangeMove(state, "a", "open", "b"))).toBe(farthest);
  expect(rangeMove(state, "a", "hold", "b").vector).toEqual(b.vector);
  expect(rangeAfter(rangeMove(state, "a", "close", "b"))).toBeLessThanOrEqual(distance(grid, b.vector, b.cell));
});
