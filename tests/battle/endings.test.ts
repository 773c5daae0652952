import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { recapOf } from "../../src/battle/reports/recap.ts";
import { closingSpeed } from "../../src/battle/space/foes.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";

const at = (x, y = 0) => ({ x, y });
const decide = (table, option) => table.do({ type: "decide", decision: table.state.pending[0].id, option });
const stores = (fuel) => ({ fuel, cargo: 0, missiles: 0, sand: 0 });
const jumper = { tons: 200, jumpDrive: "A", powerPlant: "A", capacity: stores(30), stores: stores(30) };

test("a surrender proposes the end, which the GM confirms", () => {
  const table = duel().do({ type: "surrender", ship: "b" });
  expect(table.state.pending).toMatchObject([{ kind: "ending", verdict: { winner: "a" } }]);
  expect(decide(table, "end").state.ended).toEqual({ winner: "a" });
});

describe("breaking off", () => {
  const breakOff = { type: "breakOff", ship: "a" };
  const faster = { overrides: { ...newShip("b").overrides, thrust: 6 } };

  test.each([
    ["inside the enemy's sensor range", { cell: at(15) }, "tooCloseToBreakOff"],
    ["outside it", { cell: at(16) }, undefined],
    ["while the enemy gains", { cell: at(16), vector: at(-1) }, "stillClosing"],
    ["from a faster enemy within 90 cells", { cell: at(90), sheet: faster }, "tooCloseToBreakOff"],
    ["from a faster enemy past 90 cells", { cell: at(91), sheet: faster }, undefined],
  ])("%s", (_, b, refusal) => {
    expect(duel({ b: { ...b, sheet: { sensorClass: 1, ...b.sheet } } }).refusal(breakOff)).toBe(refusal);
  });

  test("only the GM can waive the conditions", () => {
    const table = duel();
    expect(authorityFor(table.state, { ...breakOff, allowed: true })).toEqual({ of: "gm" });
    expect(table.do({ ...breakOff, allowed: true }).state.vessels.a.status).toBe("gone");
  });
});

describe("jumping out", () => {
  const jump = { type: "jumpOut", ship: "a" };

  test("happens at the end of the next turn, for a tenth of the ship's tons in fuel", () => {
    const table = duel({ a: { sheet: jumper } }).do(jump);
    expect(table.until(({ turn }) => turn === 2).state.vessels.a.status).toBe("active");
    table.until(({ vessels }) => vessels.a.status === "gone");
    expect([table.state.turn, table.state.sheets.a.stores.fuel]).toEqual([2, 10]);
  });

  test("fails if the drive is lost while it charges", () => {
    const table = duel({ a: { sheet: jumper } }).do(jump);
    const { sheets } = table.state;
    table.state = { ...table.state, sheets: { ...sheets, a: harmed(sheets.a, { system: "jump", hits: 1 }) } };
    expect(table.until(({ turn }) => turn === 3).state.vessels.a).toMatchObject({ status: "active", jumpsAt: null });
  });

  test("needs a drive, fuel and open space, and can be called off", () => {
    const planets = [{ id: "p", name: "P", cell: at(0, 6), gravity: 1, atmosphere: true, large: false }];
    expect(duel({ a: { sheet: { jumpDrive: "" } } }).refusal(jump)).toBe("cannotJump");
    expect(duel({ a: { sheet: { ...jumper, stores: stores(19) } } }).refusal(jump)).toBe("noJumpFuel");
    expect(duel({ a: { sheet: jumper }, map: { planets } }).refusal(jump)).toBe("jumpInWell");
    const table = duel({ a: { sheet: jumper } }).do(jump);
    expect(table.refusal(jump)).toBe("jumpingAlready");
    expect(table.do({ ...jump, cancel: true }).state.vessels.a.jumpsAt).toBeNull();
  });
});

describe("boarding", () => {
  const dock = { type: "dock", ship: "a", target: "b" };
  const alongside = () => duel({ a: { vector: at(2) }, b: { cell: at(0), vector: at(2) } });

  test("needs the same cell and the same vector", () => {
    expect(duel().refusal(dock)).toBe("notMatched");
    expect(duel({ b: { cell: at(0), vector: at(1) } }).refusal(dock)).toBe("notMatched");
  });

  test("pauses the battle, which goes on where it was if the ships part", () => {
    const table = alongside().do(dock);
    const move = { type: "move", ship: table.state.queue[0][0] };
    expect(table.refusal(move)).toBe("decisionPending");
    expect(decide(table, "castOff").refusal(move)).toBeUndefined();
  });

  test.each([
    ["boardersWin", "a", "b"],
    ["defendersWin", "b", "a"],
  ])("%s takes the other ship", (option, winner, loser) => {
    const { state } = decide(alongside().do(dock), option);
    expect(state.vessels[loser].status).toBe("surrendered");
    expect(state.pending).toMatchObject([{ kind: "ending", verdict: { winner } }]);
  });
});

test("closing speed is how much the range shrinks in a turn of drifting", () => {
  expect(closingSpeed(duel({ a: { vector: at(2) }, b: { vector: at(-1) } }).state, "a", "b")).toBe(3);
  expect(closingSpeed(duel({ b: { vector: at(4, 1) } }).state, "a", "b")).toBe(-4);
});

test("a recap gives each ship's fate and only the events that changed something", () => {
  const table = duel({ a: { sheet: { damage: harmed(newShip("a"), { system: "hull", hits: 1 }).damage } } });
  const log = [...table.events, ...table.do({ type: "surrender", ship: "b" }).events];
  const { ships, highlights } = recapOf(table.state, log);
  expect(Object.fromEntries(ships.map(({ id, fate, damaged }) => [id, [fate, damaged.length]]))).toEqual({
    a: ["damaged", 1],
    b: ["surrendered", 0],
  });
  expect(highlights.map(({ code }) => code)).toEqual(["surrendered"]);
});
