import { describe, expect, test } from "vitest";
import { verdictOf } from "../../src/battle/endings/verdict.ts";
import { planFire } from "../../src/battle/fire/plan.ts";
import { onTrack } from "../../src/battle/opening/opening.ts";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../src/battle/scenario/library.ts";
import { startingPositionsOf, setupOf } from "../../src/battle/scenario/setup.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { scenarioShip } from "../../src/exchange/scenario-ships.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { coast } from "../../src/rules/flight/public.ts";
import { Table } from "../support/battle.ts";

const at = (x, y = 0) => ({ x, y });
const file = ({ a = {}, b = {}, more = [], ...rest } = {}) => ({
  format: 1,
  name: "Test",
  sides: [{ id: "a" }, { id: "b" }],
  ships: [{ ship: "trader", side: "a", cell: at(0), ...a }, { ship: "raider", side: "b", cell: at(10), ...b }, ...more],
  ...rest,
});
function play(data) {
  const { state, events } = startBattle(setupOf(readScenario(data), scenarioShip), seededDice(3));
  return new Table(state, events);
}

test.each([...SCENARIO_FILES])("%s starts as a fight, and plays on", (_, data) => {
  const table = play(data);
  expect(verdictOf(table.state)).toBeNull();
  expect(table.until(({ turn, ended }) => turn === 3 || ended).state.turn).toBeGreaterThan(1);
});

test.each([...SCENARIO_FILES])("%s fits a space scene of 61 by 41 cells", (_, data) => {
  const { ships, planets, sides } = readScenario(data);
  const cells = [...[...ships, ...planets].map(({ cell }) => cell), ...sides.flatMap(({ goal }) => goal?.reach ?? [])];
  expect(cells.filter(({ x, y }) => Math.abs(x) > 30 || Math.abs(y) > 20)).toEqual([]);
});

describe("the opening", () => {
  test("at rest, ships face and target the nearest enemy", () => {
    const { vessels } = play(file({ more: [{ ship: "raider", side: "b", cell: at(0, -4) }] })).state;
    expect(vessels.s1).toMatchObject({ vector: at(0), facing: 4, target: "s3" });
    expect(vessels.s2).toMatchObject({ facing: 6, target: "s1" });
  });

  test("inbound is two cells a turn toward it", () => {
    expect(play(file({ b: { opening: "inbound", cell: at(10, 10) } })).state.vessels.s2.vector).toEqual(at(-2, -2));
  });

  test("in orbit, a ship circles without thrust; far from any planet it is at rest", () => {
    const orbit = { opening: "orbit" };
    const { s1, s2 } = play(file({ a: orbit, b: orbit, planets: [{ name: "P", cell: at(0, -3) }] })).state.vessels;
    const radii = coast(s1.cell, s1.vector, 100, [{ x: 0, y: -3, gravity: 1 }]).map(({ x, y }) =>
      Math.max(Math.abs(x), Math.abs(y + 3)),
    );
    expect(Math.min(...radii)).toBeGreaterThan(0);
    expect(Math.max(...radii)).toBeLessThanOrEqual(6);
    expect(s2.vector).toEqual(at(0));
  });

  test("a surprised side is lax, and holds its fire for one turn", () => {
    const table = play(file({ sides: [{ id: "a", surprised: true }, { id: "b" }] }));
    expect(table.event("readiness").values.alertness).toEqual({ word: "crewState.lax" });
    expect(planFire(table.state, { ship: "s1" }).code).toBe("surprised");
    expect(planFire(table.state, { ship: "s2" }).code).toBeUndefined();
    expect(planFire(table.until(({ turn }) => turn === 2).state, { ship: "s1" }).code).toBeUndefined();
  });

  test("a reserve arrives on its turn, and the battle is not over before", () => {
    const table = play(file({ b: { arrives: 3 } }));
    expect(table.until(({ turn }) => turn === 2).state.vessels.s2.status).toBe("reserve");
    expect(table.until(({ turn }) => turn === 3).state.vessels.s2.status).toBe("active");
  });

  test("a ship may bring standing settings of its own", () => {
    const { standing } = play(file({ b: { standing: { launch: "never" } } })).state.vessels.s2;
    expect(standing).toMatchObject({ launch: "never", sand: "auto" });
  });

  test("a preset sets switches, which a scenario may change", () => {
    const { switches } = setupOf(
      readScenario(file({ preset: "fleetAction", switches: { sailingOrders: false } })),
      scenarioShip,
    );
    expect(switches).toMatchObject({ fireModel: "salvo", computerPoints: true, sailingOrders: false, readiness: true });
  });

  test("the range track keeps each enemy's range", () => {
    const muster = startingPositionsOf(readScenario(file({ b: { cell: at(-3, 8) } })), scenarioShip);
    expect(onTrack(muster).ships.map(({ cell }) => cell)).toEqual([at(0), at(8)]);
    expect(onTrack(muster, 20).ships[1].cell).toEqual(at(20));
  });
});

describe("a scenario file", () => {
  test.each([
    [null, "notAScenario", undefined],
    [file({ format: 2 }), "scenarioTooNew", undefined],
    [file({ a: { cell: at(0.5) } }), "badScenario", "ships.0.cell.x"],
    [file({ switches: { readyness: true } }), "badScenario", "switches.readyness"],
    [file({ b: { side: "c" } }), "scenarioSide", "ships.1"],
    [file({ grid: "hex", a: { facing: 6 } }), "scenarioFacing", "ships.0"],
    [file({ grid: "line", a: { cell: at(0, 1) } }), "scenarioOffTrack", "ships.0"],
    [file({ sides: [{ id: "a" }, { id: "a" }] }), "badSides", undefined],
  ])("is refused with the cause (%#)", (data, code, field) => {
    const refusal = readScenario(data);
    expect([refusal.code, refusal.values.field]).toEqual([code, field]);
  });

  test.each([
    [{ remarks: "" }, "unknown"],
    [{ name: " " }, "missing"],
    [{ sides: [{}] }, "missing"],
  ])("says in plain words that a field is unknown or missing (%#)", (fields, problem) => {
    expect(readScenario(file(fields)).values.problem).toEqual({ word: `scenarioProblem.${problem}` });
  });

  test("may spell a ship out, and names one that cannot be made", () => {
    const ship = { name: "Own design", tons: 300, powerPlant: "C" };
    expect(play(file({ a: { ship } })).state.sheets.s1).toMatchObject(ship);
    expect(() => play(file({ b: { ship: "ark" } }))).toThrow('ships.1: the catalog has no ship "ark"');
    expect(() => play(file({ a: { ship: { ...ship, tons: -1 } } }))).toThrow("ships.0.ship.tons");
  });
});
