import { expect, test } from "vitest";
import { apply } from "../../src/battle/apply.ts";
import { duel, refusalIn } from "../support/battle.ts";

const refusalOf = (command) => refusalIn(apply(duel({}).state, command, () => 1));

test.each([
  [{ type: "setHunt", radius: 0 }, "radius", 1, 1_000_000, 1],
  [{ type: "setHunt", sunFactor: null }, "sunFactor", 0, 20, 1],
  [{ type: "place", ship: "a", vector: { x: 0.5, y: 0 } }, "vector.x", -1_000_000, 1_000_000, 1],
  [{ type: "place", ship: "a", cell: { x: 0 } }, "cell.y", -1_000_000, 1_000_000, 1],
  [{ type: "setPlanet", planet: "p", gravity: 31 }, "gravity", 0, 30, 0],
  [{ type: "allocatePoints", ship: "a", points: { evasion: -1 } }, "points.evasion", 0, 10_000_000, 1],
])("a wrong number is refused with its field and range: %j", (command, field, least, most, whole) => {
  expect(refusalOf(command)).toMatchObject({ code: "malformedCommand", values: { field, least, most, whole } });
});

test("a field that is no number has no range", () => {
  expect(refusalOf({ type: "place", ship: "" })).toEqual({
    code: "malformedCommand",
    values: { command: "place", field: "ship" },
  });
});
