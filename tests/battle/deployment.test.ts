import { describe, expect, test } from "vitest";
import { apply } from "../../src/battle/apply.ts";
import { intelOf } from "../../src/battle/hunt/knowledge.ts";
import { contactCourse } from "../../src/battle/hunt/tracks.ts";
import { publicPart, resume } from "../../src/battle/storage/resume.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { eventsFor, view } from "../../src/battle/view.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { duel, refusalIn } from "../support/battle.ts";

/** `a` is at 0,0 and `b` at 12,0. */
function hunt({ a = {}, b = {}, ...rest } = {}) {
  return duel({ a, b, switches: { hiddenMovement: true, initiative: "sizeTable" }, ...rest });
}
const deploy = (x, y, ship = "b") => ({ type: "deploy", ship, cell: { x, y } });
const refusalOf = (table, command) => refusalIn(apply(table.state, command, () => 4))?.code;

describe("deploying", () => {
  test("moves a ship once, keeps its vector, and shows the other side nothing", () => {
    const table = hunt({ b: { vector: { x: -1, y: 0 } } });
    const before = view(table.state, "a");
    table.do(deploy(20, -8));
    expect(table.state.vessels.b).toMatchObject({ cell: { x: 20, y: -8 }, vector: { x: -1, y: 0 } });
    expect(view(table.state, "a")).toEqual(before);
    expect(eventsFor(table.state, "a", table.events).map(({ code }) => code)).not.toContain("deployed");
    expect(refusalOf(table, deploy(19, -8))).toBe("cannotDeploy");
  });

  test("reaches eight cells, and stays inside the boundary", () => {
    const table = hunt();
    expect(refusalOf(table, deploy(21, 0))).toBe("outsideDeployment");
    table.do({ type: "setHunt", radius: 15 });
    expect([refusalOf(table, deploy(16, 0)), refusalOf(table, deploy(15, 0))]).toEqual([
      "outsideDeployment",
      undefined,
    ]);
  });

  test("the GM can leave it to the dice, even after the ship's first move", () => {
    const cells = [1, 2, 3, 4, 5].map((seed) => {
      const table = hunt();
      table.do({ type: "move", ship: "b" });
      return apply(table.state, { type: "scatter", ship: "b" }, seededDice(seed)).state.vessels.b.cell;
    });
    expect(new Set(cells.map(({ x, y }) => `${x},${y}`)).size).toBeGreaterThan(3);
    for (const { x, y } of cells) expect(Math.max(Math.abs(x - 12), Math.abs(y))).toBeLessThanOrEqual(8);
  });

  test.each([
    ["has moved", { type: "move", ship: "b" }],
    ["is Spotted", { type: "setSpotted", ship: "b", spotted: true }],
    ["is given no room", { type: "setHunt", deployment: 0 }],
  ])("is closed to a ship that %s", (_, command) => {
    const table = hunt();
    table.do(command);
    expect(refusalOf(table, deploy(13, 0))).toBe("cannotDeploy");
  });
});

test("a hidden crew's opening readiness is told to its own side, and stays off its sheet", () => {
  const table = duel({ switches: { hiddenMovement: true, readiness: true }, b: { alertness: "lax" } });
  const told = (viewer) =>
    eventsFor(table.state, viewer, table.events).flatMap(({ code, ship }) => (code === "readiness" ? [ship] : []));
  expect([told(null), told("a"), told("b")]).toEqual([[], ["a"], ["b"]]);
  expect(table.state.sheets.b.readiness).toEqual({});
  expect(view(table.state, "b").sheets.b.readiness).not.toEqual({});
});

test("a lost contact is projected along its last vector", () => {
  const table = hunt({ b: { vector: { x: -2, y: 1 } } });
  for (const spotted of [true, false]) table.do({ type: "setSpotted", ship: "b", spotted });
  const [contact] = intelOf(table.state, "a").contacts;
  expect(contactCourse({ ...table.state, turn: 3 }, contact)).toEqual([
    { x: 12, y: 0 },
    { x: 10, y: 1 },
    { x: 8, y: 2 },
  ]);
});

test("the public part is the same wherever a hidden ship is, and a battle goes on from it", () => {
  const [one, other] = [deploy(15, 5), deploy(9, -7)].map((command) => {
    const table = hunt({ a: { known: "spotted" } });
    table.do(command);
    return table.state;
  });
  const { battle, unseen } = publicPart(one);
  expect(publicPart(other)).toEqual({ battle, unseen });

  const back = unseen.map((ship) => ({ ...ship, cell: { x: 12, y: 0 }, sheet: one.sheets[ship.id] }));
  const { state } = resume({ ...battle, sheets: { a: one.sheets.a } }, back, () => 4);
  expect([state.turn, state.vessels.b.cell]).toEqual([2, { x: 12, y: 0 }]);
  expect(Object.keys(view(state, "a").vessels)).toEqual(["a"]);
  expect(awaited(state)).toMatchObject([{ ship: "a", action: "move" }]);
});
