import { describe, expect, test } from "vitest";
import { temporaryBattle } from "../../src/battle/opening/out-of-battle.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel, Table } from "../support/battle.ts";

const FIRE = { type: "fire", ship: "ship" };
const codes = ({ events }) => events.map(({ code }) => code);
const outOfBattle = (ship, switches = {}) =>
  new Table(temporaryBattle({ ship, target: newShip("Mark"), range: 2, switches }));

describe("readiness outside a battle", () => {
  test("is rolled with the first shot, and counts for it", () => {
    // The pilot's 3 is steady, and the gunner's 5 is +1.
    const table = outOfBattle(newShip("Kestrel")).do(FIRE, [3, 5]);
    expect(codes(table)).toEqual(["readiness", "attack"]);
    expect(table.event("attack").modifiers).toContainEqual({ source: "readiness", applies: "attack", value: 1 });
  });

  test("is not rolled again, though everybody came out at 0", () => {
    const { ship } = outOfBattle(newShip("Kestrel")).do(FIRE, [3, 4]).state.sheets;
    expect(codes(outOfBattle(ship).do(FIRE))).toEqual(["attack"]);
  });

  test("is rolled with a first launch too", () => {
    const ship = newShip("Kestrel", { mounts: [newMount("m1", { weapons: { missileRack: 1 } })] });
    expect(codes(outOfBattle(ship).do({ type: "launch", ship: "ship" }))[0]).toBe("readiness");
  });

  test("is left alone while the rule is off", () => {
    expect(codes(outOfBattle(newShip("Kestrel"), { readiness: false }).do(FIRE))).toEqual(["attack"]);
  });
});

describe("an open question of whether to end", () => {
  const beaten = () => duel().do({ type: "surrender", ship: "b" });

  test("gives no victory to a ship that has been lost since", () => {
    const table = beaten();
    table.state = { ...table.state, sheets: { ...table.state.sheets, a: { ...table.state.sheets.a, crippled: true } } };
    table.do({ type: "pushOn" });
    expect(table.state.ended).toBeNull();
    expect(table.do({ type: "pushOn" }).state.ended).toEqual({ winner: null });
  });

  test("is withdrawn when a reserve comes in on the beaten side", () => {
    const more = [{ id: "c", side: "b", status: "reserve", sheet: newShip("c"), cell: { x: 9, y: 3 } }];
    const table = duel({ more }).do({ type: "surrender", ship: "b" });
    expect(table.state.pending).toMatchObject([{ kind: "ending" }]);
    expect(table.do({ type: "addShip", ship: "c" }).state.pending).toEqual([]);
  });
});
