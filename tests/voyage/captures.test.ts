import { expect, test } from "vitest";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { capturesIn, wouldGetAway } from "../../src/voyage/prizes/captures.ts";
import { duel } from "../support/battle.ts";

/** `a` and `c` against `b` and `d`, of which `d` has gone unless it is given. */
function ended(winner, vessels = {}, sheets = {}) {
  const more = [
    ["c", "a"],
    ["d", "b"],
  ].map(([id, side], y) => ({ id, side, cell: { x: 5, y }, sheet: newShip(id) }));
  const { state } = duel({ more });
  const changes = { d: { status: "gone" }, ...vessels };
  return capturesIn({
    ...state,
    ended: { winner },
    vessels: Object.fromEntries(
      Object.entries(state.vessels).map(([id, vessel]) => [id, { ...vessel, ...changes[id] }]),
    ),
    sheets: { ...state.sheets, ...sheets },
  });
}

const SURRENDERED = { status: "surrendered" };
const CRIPPLED = newShip("b", { crippled: true });
const disarmed = (thrust) => {
  const ship = newShip("b", { overrides: { thrust } });
  return harmed(ship, { system: "mount", mount: "turret", hits: 9, level: "destroyed" });
};

test("a ship that surrenders goes to all the players' ships among the winners", () => {
  const players = { a: { protected: true }, c: { protected: true } };
  const [{ ship, how, by }] = ended("a", { b: SURRENDERED, ...players });
  expect([ship, how, by.toSorted()]).toEqual(["b", "surrendered", ["a", "c"]]);
});

test("a boarded ship stays with her boarders after a draw, but not after their defeat", () => {
  const vessels = { b: { ...SURRENDERED, takenBy: "c" }, d: {} };
  expect(ended(null, vessels)).toEqual([{ ship: "b", how: "boarded", by: ["c"] }]);
  expect(ended("b", vessels)).toEqual([]);
});

test.each([
  ["crippled", CRIPPLED, ["disabled"]],
  ["disarmed and slower", disarmed(1), ["disabled"]],
  ["disarmed and as fast", disarmed(2), []],
  ["destroyed", harmed(newShip("b"), { system: "hull", level: "destroyed" }), []],
  ["still able to fight", newShip("b"), []],
])("a ship that is %s", (_, b, expected) => {
  expect(ended("a", {}, { b }).map(({ how }) => how)).toEqual(expected);
});

test("before the battle ends, its winners can tell whether a beaten ship would get away", () => {
  const { state } = duel();
  const getsAway = (b) => wouldGetAway({ ...state, sheets: { ...state.sheets, b } }, "a", "b");
  expect([CRIPPLED, disarmed(1), disarmed(2)].map(getsAway)).toEqual([false, false, true]);
});

test("a ship that has driven off boarders is a prize only once she is taken, gives up or has nobody left", () => {
  const how = (b, sheet = CRIPPLED) => ended("a", { b: { heldOut: true, ...b } }, { b: sheet }).map(({ how }) => how);
  const empty = newShip("b", { crippled: true, complement: { crew: 0, marines: 0 } });
  expect([how({}), how({ ...SURRENDERED, takenBy: "a" }), how(SURRENDERED), how({}, empty)]).toEqual([
    [],
    ["boarded"],
    ["surrendered"],
    ["disabled"],
  ]);
});

test("a cripple is no prize while a friend guards her, or when the winners have left", () => {
  expect(ended("a", { d: {} }, { b: CRIPPLED })).toEqual([]);
  expect(ended("a", { a: { status: "gone" }, c: { status: "gone" } }, { b: CRIPPLED })).toEqual([]);
});
