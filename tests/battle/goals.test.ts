import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { distance } from "../../src/rules/flight/cell.ts";
import { at, endingOf, extra, hurt, NO_DRIVE, NO_GUN, outcomeBy, staged } from "../support/staging.ts";

const leave = (ship) => ({ type: "breakOff", ship, allowed: true });
const wreck = (table, id) => {
  const { sheets } = table.state;
  table.state = { ...table.state, sheets: { ...sheets, [id]: { ...sheets[id], crippled: true } } };
  return table;
};
const WEST = { vector: at(-2) };

describe.each(["square", "hex", "line"])("a jump point on the %s grid", (grid) => {
  const run = (goal, a = WEST, more = []) => staged({ map: { grid }, goals: { a: goal }, a, more });

  test.each([
    [0, 4],
    [1, 4],
    [2, 3],
  ])("eight cells off, within %i, is reached at 2 cells a turn as turn %i ends", (within, turn) => {
    const table = run({ reach: at(-8), within });
    expect(outcomeBy(table, 6)).toEqual({ turn, winner: "a", why: "goal.met.reach" });
    expect(table.state.phase).toBe("upkeep");
    expect(table.do({ type: "pushOn" }).events.map(({ code }) => code)).toEqual(["goalMet", "won"]);
  });

  test("is not reached by flying through it", () => {
    expect(outcomeBy(run({ reach: at(-8), within: 1 }, { vector: at(-5) }), 4)).toBeUndefined();
  });

  test("is for the ship that it names alone", () => {
    const table = run({ reach: at(-4), within: 0, ship: "c" }, WEST, [extra("c", "a", at(3), { vector: at(-1) })]);
    expect(outcomeBy(table, 9)).toMatchObject({ turn: 7, winner: "a" });
  });

  test("slides with the battle when that is recentered", () => {
    const table = run({ reach: at(-8), within: 0 }).do({ type: "recenter", on: "a", to: at(30) });
    expect(table.state.sides[0].goal.reach).toEqual(at(22));
    expect(outcomeBy(table, 6)).toMatchObject({ turn: 4, winner: "a" });
  });
});

describe("reaching a jump point", () => {
  const goals = { a: { reach: at(-8), within: 0 } };

  test("counts for a ship that leaves from there, and is failed by one that leaves elsewhere", () => {
    const there = staged({ goals, a: { cell: at(-8) } }).do(leave("a"));
    expect(outcomeBy(there, 1)).toMatchObject({ winner: "a", why: "goal.met.reach" });
    expect(outcomeBy(staged({ goals }).do(leave("a")), 1)).toMatchObject({ winner: "b" });
  });

  test("is open to a disarmed ship, and to one that is adrift only on a course that gets there", () => {
    expect(outcomeBy(hurt(staged({ goals }), "a", NO_GUN), 3)).toBeUndefined();
    const adrift = (vector) => outcomeBy(hurt(staged({ goals, a: { vector } }), "a", NO_GUN, NO_DRIVE), 6);
    expect(adrift(at(-2))).toMatchObject({ turn: 4, winner: "a" });
    expect(adrift(at(0, 2))).toEqual({ turn: 1, winner: "b" });
  });

  test("is failed with the named ship, though its escort fights on", () => {
    const table = staged({ goals: { a: { ...goals.a, ship: "c" } }, more: [extra("c", "a", at(3))] });
    expect(outcomeBy(wreck(table, "c"), 1)).toEqual({ turn: 1, winner: "b" });
  });

  test("is not done by a carried craft", () => {
    const table = staged({ goals, more: [extra("boat", "a", at(0), { carrier: "a" })] });
    table.do({ type: "launchCraft", ship: "a", craft: "boat" }).do({ type: "place", ship: "boat", cell: at(-8) });
    expect(outcomeBy(table, 2)).toBeUndefined();
  });

  test("keeps its range on the way to the range track, and keeps the shared drift from being cancelled", () => {
    const table = staged({ goals: { a: { reach: at(-9, 4), within: 1 } }, b: { cell: at(12, 5) } });
    const { vessels, sides } = table.do({ type: "setGrid", grid: "line" }).state;
    expect(sides[0].goal.reach.y).toBe(0);
    expect(["a", "b"].map((id) => distance("line", vessels[id].cell, sides[0].goal.reach))).toEqual([9, 21]);
    expect(table.refusal({ type: "cancelVelocity" })).toBe("jumpPointStays");
  });

  test("by both sides in one turn is a draw", () => {
    const table = staged({ goals: { a: { reach: at(0), within: 0 }, b: { reach: at(12), within: 0 } } });
    expect(outcomeBy(table, 1)).toEqual({ turn: 1, winner: null, why: "verdict.goalsTied" });
  });

  test("is proposed once if the GM plays on", () => {
    const table = staged({ goals: { a: { reach: at(0), within: 0 } } }).until(endingOf);
    table.do({ type: "decide", decision: endingOf(table.state).id, option: "playOn" });
    expect(outcomeBy(table, 4)).toBeUndefined();
  });
});

describe("lasting until a turn", () => {
  test.each([3, 25])("wins as turn %i ends, however quiet it has been", (turn) => {
    const table = staged({ goals: { b: { lastUntil: turn } } });
    expect(outcomeBy(table, 30)).toEqual({ turn, winner: "b", why: "goal.met.lastUntil" });
  });

  test("needs a ship that can fight or fly, and that stays", () => {
    const holding = () => staged({ goals: { b: { lastUntil: 3 } } });
    expect(outcomeBy(hurt(holding(), "b", NO_GUN), 4)).toMatchObject({ turn: 3, winner: "b" });
    expect(outcomeBy(hurt(holding(), "b", NO_GUN, NO_DRIVE), 4)).toEqual({ turn: 1, winner: "a" });
    expect(outcomeBy(holding().do(leave("b")), 4)).toEqual({ turn: 1, winner: "a" });
  });

  test("can be done by a station with neither guns nor a drive", () => {
    const table = staged({ goals: { b: { lastUntil: 2 } }, b: { sheet: { mounts: [], maneuverDrive: "" } } });
    expect(outcomeBy(table, 4)).toMatchObject({ turn: 2, winner: "b" });
  });
});

describe("protecting a ship", () => {
  const convoy = (protect = "c") => {
    const more = [extra("c", "a", at(3)), extra("boat", "a", at(3), { carrier: "c" })];
    return staged({ goals: { a: { protect } }, more });
  };

  test.each(["c", "boat"])("is won when %s gets away, and lost with it", (ward) => {
    expect(outcomeBy(convoy(ward).do(leave("c")), 1)).toMatchObject({ winner: "a", why: "goal.met.protect" });
    expect(outcomeBy(wreck(convoy(ward), "c"), 1)).toEqual({ turn: 1, winner: "b" });
    expect(outcomeBy(convoy(ward).do({ type: "surrender", ship: "c" }), 1)).toEqual({ turn: 1, winner: "b" });
    expect(outcomeBy(convoy(ward), 2)).toBeUndefined();
  });
});

describe("taking a ship", () => {
  const goals = { a: { take: "b" } };
  const escort = [extra("c", "b", at(15))];

  test("is won by its surrender, though its escort fights on", () => {
    const table = staged({ goals, more: escort }).do({ type: "surrender", ship: "b" });
    expect(outcomeBy(table, 1)).toEqual({ turn: 1, winner: "a", why: "goal.met.take" });
  });

  test("is won by boarders", () => {
    const table = staged({ goals, more: escort, b: { cell: at(0) } }).do({ type: "dock", ship: "a", target: "b" });
    table.do({ type: "decide", decision: table.state.pending[0].id, option: "boardersWin" });
    expect(outcomeBy(table, 1)).toMatchObject({ winner: "a", why: "goal.met.take" });
  });

  test("is lost when it gets away, even if it was its side's only ship", () => {
    expect(outcomeBy(staged({ goals }).do(leave("b")), 1)).toEqual({ turn: 1, winner: "b" });
  });

  test("is lost when it is destroyed", () => {
    const table = hurt(staged({ goals, more: escort }), "b", { system: "hull", level: "destroyed" });
    expect(outcomeBy(table, 1)).toEqual({ turn: 1, winner: "b" });
  });

  test("goes on while it can still run", () => {
    expect(outcomeBy(hurt(staged({ goals }), "b", NO_GUN), 3)).toBeUndefined();
  });
});

describe("the GM's goals", () => {
  const setGoal = (goal, side = "a") => ({ type: "setGoal", side, goal });

  test("are set, moved and cleared in mid-battle, by the GM alone", () => {
    const table = staged().do(setGoal({ reach: at(40) }));
    expect(table.state.sides[0].goal).toEqual({ reach: at(40), within: 1 });
    expect(authorityFor(table.state, setGoal(null))).toEqual({ of: "gm" });
    expect(outcomeBy(table.do(setGoal({ reach: at(1) })), 1)).toMatchObject({ winner: "a" });
    expect(table.do(setGoal(null)).state.sides[0]).not.toHaveProperty("goal");
    expect(endingOf(table.state)).toBeUndefined();
  });

  test.each([
    [setGoal({ take: "a" }), "goalTakesAlly"],
    [setGoal({ protect: "b" }), "goalProtectsEnemy"],
    [setGoal({ reach: at(1), ship: "b" }), "goalOwnShip"],
    [setGoal({ reach: at(1, 1) }), "offTheTrack"],
    [setGoal({ take: "nobody" }), "noSuchShip"],
    [setGoal({ lastUntil: 0 }), "malformedCommand"],
    [setGoal({ lastUntil: 3, take: "b" }), "malformedCommand"],
    [setGoal({ lastUntil: 3 }, "nobody"), "noSuchSide"],
    [setGoal({ lastUntil: 3 }, "port"), "bystanderGoal"],
    [setGoal({ lastUntil: 3 }, "empty"), "goalNeedsShip"],
  ])("%j is refused as %s", (command, code) => {
    const sides = [{ id: "port", bystander: true }, { id: "empty" }];
    expect(staged({ map: { grid: "line" }, sides }).refusal(command)).toBe(code);
  });

  test("lapse with the ship that they name, or with their side's last ship", () => {
    const table = staged({ goals: { a: { take: "b" }, b: { lastUntil: 9 } } }).do({ type: "removeShip", ship: "b" });
    expect(table.state.sides.map(({ goal }) => goal)).toEqual([undefined, undefined]);
  });
});
