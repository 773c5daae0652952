import { expect, test } from "vitest";
import { catalogEntry } from "../../src/exchange/catalog.ts";
import { shipOfEntry } from "../../src/exchange/entry.ts";
import { shipInputOf } from "../../src/exchange/foundry-data/from-documents.ts";
import { shipData } from "../../src/exchange/foundry-data/to-documents.ts";
import { equipped } from "../../src/rules/boarding/kit.ts";
import { CHARACTERISTICS } from "../../src/rules/character/characteristics.ts";
import { recordOf } from "../../src/rules/numbers.ts";
import { DEFAULT_PRICES, quoteFor } from "../../src/rules/port/quote.ts";
import { complementOf, shipKindOf, withLosses } from "../../src/rules/ship/complement.ts";
import { harmed } from "../../src/rules/ship/harm.ts";

const ship = (slug, change = {}) => ({ ...shipOfEntry(catalogEntry(slug)), ...change });

test.each([
  ["fighter", "craft", 1, 0],
  ["trader", "civil", 6, 0],
  ["liner", "civil", 12, 0],
  ["raider", "raider", 9, 6],
  ["corsair", "raider", 14, 13],
  ["cutter", "warship", 12, 3],
  ["cruiser", "warship", 115, 50],
])("the %s is of the kind %s, with %i crew and %i marines", (slug, kind, crew, marines) => {
  expect([shipKindOf(ship(slug)), complementOf(ship(slug))]).toEqual([kind, { crew, marines }]);
});

test("a character fills one place, a named crew has no hands, and the GM's number stands", () => {
  const ada = { ref: "ada", name: "Ada", skills: {} };
  expect(complementOf(ship("trader", { crew: { captain: ada, pilot: ada } })).crew).toBe(5);
  expect(complementOf(ship("raider", { namedCrewOnly: true }))).toEqual({ crew: 0, marines: 0 });
  expect(complementOf(ship("raider", { complement: { crew: null, marines: 0 } }))).toEqual({ crew: 9, marines: 0 });
});

test("each crew hit takes a third, and a damage level its share", () => {
  const after = (harm) => Object.values(complementOf(harmed(ship("raider"), { system: "crew", ...harm })));
  expect([{ hits: 1 }, { hits: 3 }, { level: "light" }, { level: "critical" }].map(after)).toEqual([
    [6, 4],
    [0, 0],
    [7, 5],
    [0, 0],
  ]);
});

test("losses stop at those who are fit, and a port hires them back", () => {
  const thinned = withLosses(ship("raider"), { crew: 2, marines: 50 });
  const [line] = quoteFor(thinned, DEFAULT_PRICES);
  expect([complementOf(thinned), line]).toMatchObject([
    { crew: 7, marines: 0 },
    { work: "hire", amount: 8, credits: 8000 },
  ]);
  expect(line.restore(thinned)).toEqual(ship("raider"));
});

test("a fleet file carries the GM's numbers, and the losses with the ship's condition", () => {
  const data = shipData({ ...catalogEntry("raider"), complement: { marines: 0 }, losses: { crew: 2 } });
  expect(shipInputOf(data, { condition: true })).toMatchObject({ complement: { marines: 0 }, losses: { crew: 2 } });
  expect(shipInputOf(data)).not.toHaveProperty("losses");
});

test("a character boards with the weapon that they are best with, or with what is at hand", () => {
  const scores = recordOf(CHARACTERISTICS, () => ({ value: 7, damage: 0 }));
  const gear = (name, dice, skill, quantity = 1) => ({
    name,
    quantity,
    armor: 0,
    weapon: { dice, skill, characteristic: "dex" },
  });
  const weapons = [gear("Rifle", 5, "Gun Combat"), gear("Cutlass", 3, "Melee"), gear("Axe", 4, "Melee", 0)];
  const melee = [{ name: "Melee", level: 1 }];
  expect(equipped(scores, melee, weapons).kit).toMatchObject({ weapon: "Cutlass", level: 1 });
  expect(equipped(scores, melee, []).kit).toMatchObject({ dice: 0, skill: "Melee" });
  expect(equipped(scores, [], [])).toEqual({});
});
