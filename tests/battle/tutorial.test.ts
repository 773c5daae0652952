import { expect, test } from "vitest";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../src/battle/scenario/library.ts";
import { setupOf } from "../../src/battle/scenario/setup.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { driftOf } from "../../src/battle/space/sky.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { coverAt } from "../../src/battle/tutorial/escape.ts";
import { lessonOf } from "../../src/battle/tutorial/lessons.ts";
import { scenarioShip } from "../../src/exchange/scenario-ships.ts";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { Table } from "../support/battle.ts";

const at = (x, y) => ({ x, y });
const start = () =>
  new Table(startBattle(setupOf(readScenario(SCENARIO_FILES.get("tutorial")), scenarioShip), scriptedDice([])).state);
const fly = (table, cell) => table.do({ type: "move", ship: "s1", cell });
const lesson = ({ state }) => lessonOf(state, state.tutorial);

// Station, the saucer's drift, where it ends, and whether the planet hides it.
// prettier-ignore
const TURNS = [
  [at(0, 1), at(0, -1), at(0, -2), true],
  [at(1, 1), at(-1, -3), at(-2, -3), true],
  [at(1, 0), at(-3, -3), at(-4, -2), true],
  [at(0, -1), at(-5, -1), at(-5, -1), false],
  [at(-1, -1), at(-5, 0), at(-5, 0), false],
  [at(-1, 0), at(-4, 1), at(-4, 1), false],
  [at(0, 1), at(-2, 2), at(-2, 2), false],
  [at(1, 1), at(1, 2), at(1, 2), false],
  [at(1, 0), at(4, 1), at(4, 1), false],
  [at(0, -1), at(6, 0), at(6, 0), false],
  [at(-1, -1), at(7, -1), at(7, -1), false],
  [at(-1, 0), at(8, -2), at(7, -3), true],
  [at(0, 1), at(7, -5), at(7, -5), false],
  [at(1, 1), at(7, -7), at(7, -7), false],
  [at(1, 0), at(7, -9), at(7, -9), false],
  [at(0, -1), at(7, -11), at(7, -11), false],
  [at(-1, -1), at(7, -13), at(7, -13), false],
];

test("the escape takes 17 turns, cell by cell, with one click each", () => {
  const table = start();
  const taught = new Set();
  for (const [index, [station, drift, cell, hidden]] of TURNS.entries()) {
    const { state } = table;
    expect([state.turn, state.pending, awaited(state)]).toEqual([
      index + 1,
      [],
      [{ ship: "s1", station: "pilot", action: "move" }],
    ]);
    expect(driftOf(state, "s1").cell).toEqual(drift);
    expect(coverAt(state, state.tutorial, cell) === "planet").toBe(hidden);
    expect(lesson(table)).toMatchObject({ next: cell, thrusts: hidden });
    taught.add(lesson(table).id);
    fly(table, cell);
    // The station may have made its next move already.
    const { s1, s2 } = table.state.vessels;
    expect([s1.cell, s2.thisTurn.moved && !table.state.ended ? s2.trail.at(-1) : s2.cell]).toEqual([cell, station]);
  }
  expect(table.state).toMatchObject({ ended: { winner: "saucer" }, tutorial: { seen: null, left: 17 } });
  expect([...taught, lesson(table).id]).toEqual([
    "drift",
    "arcs",
    "gravity",
    "patience",
    "swing",
    "rim",
    "breakAway",
    "coast",
    "escaped",
  ]);
});

test("thrust in the station's sight is seen, and the escape no longer counts", () => {
  const table = fly(start(), at(1, -1));
  expect(table.event("tutorial.seen").values.turn).toBe(1);
  expect(lesson(table)).toMatchObject({ id: "seen", next: null });
  table.do({ type: "place", ship: "s1", cell: at(12, 0), vector: at(3, 0) });
  expect(fly(table).state.ended).toEqual({ winner: "station" });
  expect(lesson(table).id).toBe("leftSeen");
});

test("the station is always blind aft and toward the sun", () => {
  const { state } = start();
  const cover = (cell) => coverAt(state, state.tutorial, cell);
  expect([at(-4, -3), at(0, 5), at(0, -5), at(5, 5)].map(cover)).toEqual(["aft", "sun", "planet", null]);
});

test("a saucer that only drifts is never seen, and in the end is called home", () => {
  const table = fly(start());
  expect(lesson(table).id).toBe("ownCourse");
  table.until(({ ended }) => ended);
  expect([table.state.turn, table.state.tutorial.seen, lesson(table).id]).toEqual([40, null, "stranded"]);
});
