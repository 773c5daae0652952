import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { HIT_TABLE_IDS, HIT_TABLES, hitRows, resultChances, totalsOf } from "../../src/rules/fire/hit-tables.ts";
import { FIRE_MODELS } from "../../src/rules/fire/models.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { SwitchChanges } from "../../src/rules/switches/schema.ts";
import { duel } from "../support/battle.ts";

const always = (id, result) => Object.fromEntries(totalsOf(id).map((total) => [total, result]));
const FACES = [1, 2, 3, 4, 5, 6];
const STARSHIP = newShip("Starship");
const CRAFT = newShip("Craft", { tons: 50 });

/** What brings a hit to each table: the target, the blow, and the dice that come before. */
const WAYS = {
  starship: [STARSHIP, {}],
  smallCraft: [CRAFT, {}],
  critical: [STARSHIP, {}, [6, 6]],
  internal: [STARSHIP, { kind: "internal" }],
  surface: [STARSHIP, { kind: "surface", size: 2 }],
  fair: [STARSHIP, { kind: "fair" }],
  goodFore: [STARSHIP, { kind: "good" }],
  goodSide: [STARSHIP, { kind: "good", facing: "port" }],
  goodAft: [STARSHIP, { kind: "good", facing: "aft" }],
};

function landOn(id, house, faces) {
  const [target, blow, before = []] = WAYS[id];
  const whole = { kind: "hit", size: 1, facing: "fore", aimed: false, ...blow };
  const dice = scriptedDice([...before, ...faces, 1, 1, 1]);
  const { throws, harms } = FIRE_MODELS[HIT_TABLES[id].fireModel].land(whole, target, dice, undefined, house);
  return { thrown: throws[before.length > 0 ? 1 : 0], harms, target, facing: whole.facing };
}

describe.each(HIT_TABLE_IDS)("the house's own table of %s", (id) => {
  const { dice, results, fireModel } = HIT_TABLES[id];
  const rolls = dice === 1 ? FACES.map((face) => [face]) : FACES.flatMap((a) => FACES.map((b) => [a, b]));

  test("is rolled on, and the throw says so", () => {
    const { thrown, harms } = landOn(id, { [id]: always(id, "crew") }, rolls[0]);
    expect(thrown).toMatchObject({ outcome: "houseLocation", values: { location: { word: "location.crew" } } });
    expect(harms[0].system).toBe("crew");
    expect(landOn(id, {}, rolls[0]).thrown.outcome).toBe("location");
  });

  test.each(results)("does harm with the result %s", (result) => {
    expect(landOn(id, { [id]: always(id, result) }, rolls[0]).harms).not.toEqual([]);
  });

  test("has odds that agree with every roll of the dice", () => {
    const house = {
      [id]: Object.fromEntries(totalsOf(id).map((total) => [total, results.at(-(total % results.length))])),
    };
    const landings = rolls.map((faces) => landOn(id, house, faces));
    const [{ target, facing }] = landings;
    const { rows } = FIRE_MODELS[fireModel].hitTables(target, facing, house).find((table) => table.id === id);
    const chances = resultChances(rows);
    for (const [result, chance] of chances) {
      const count = landings.filter(({ thrown }) => thrown.values.location.word === `location.${result}`).length;
      expect(chance, result).toBeCloseTo(count / rolls.length, 12);
    }
    expect(chances.reduce((total, [, chance]) => total + chance, 0)).toBeCloseTo(1, 12);
  });
});

test("Book 2's table strikes the hull 11 times in 36", () => {
  expect(resultChances(hitRows("starship"))[0]).toEqual(["hull", expect.closeTo(11 / 36, 12)]);
});

test.each([
  ["a missing total", { ...always("critical", "crew"), 4: undefined }, "hitTables.critical.4"],
  ["a total that the dice cannot show", { ...always("critical", "crew"), 7: "crew" }, "hitTables.critical.7"],
  ["a critical that would be rolled again", { ...always("critical", "crew"), 6: "critical" }, "hitTables.critical.6"],
])("%s is refused with its field", (_, critical, field) => {
  const { issues } = v.safeParse(SwitchChanges, JSON.parse(JSON.stringify({ hitTables: { critical } })));
  expect(issues.map((issue) => v.getDotPath(issue))).toEqual([field]);
});

test("a battle rolls on the tables among its switches", () => {
  const table = duel({ switches: { hitTables: { starship: always("starship", "fuel") } } }).goOf("a", "fire");
  table.do({ type: "fire", ship: "a", target: "b" }, [6, 6, 1, 1, 1, 1, 1, 1, 1, 1]);
  expect(table.state.sheets.b.damage.power.hits).toBe(0);
  expect(table.state.sheets.b.damage.fuel.hits).toBeGreaterThan(0);
});
