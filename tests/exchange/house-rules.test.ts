import { expect, test } from "vitest";
import { fleetText } from "../../src/exchange/fleet.ts";
import { readAll } from "../../src/exchange/read/read.ts";
import { HERON } from "../support/navy.ts";

const CRITICAL = { 1: "power", 2: "maneuver", 3: "jump", 4: "crew", 5: "computer", 6: "weapons" };
const SET = {
  name: "Frontier <b>rules</b>",
  preset: "hunt",
  switches: { readiness: false, hitTables: { critical: CRITICAL } },
};
const read = (ships, sets) => readAll([{ name: "", content: fleetText(ships, [], sets) }]);

test.each([[[]], [[HERON]]])("a set travels whole in a fleet file, with or without ships", (ships) => {
  const reading = read(ships, [SET]);
  expect(reading).toMatchObject({ houseRules: [SET], problems: [] });
  expect(reading.ships).toHaveLength(ships.length);
});

test("a set's weapons and conditions read back as they were read, and a bad figure is refused with its range", () => {
  const ion = { name: "Ion cannon", basedOn: "particleBeam", accuracy: 2, strikes: ["power"] };
  const conditions = [{ name: "Radiation belt", dms: { fire: -2 }, turns: 3 }];
  const { houseRules } = read([], [{ ...SET, weapons: [ion], conditions }]);
  expect(houseRules).toMatchObject([{ weapons: [{ ...ion, damage: 2 }], conditions }]);
  expect(read([], houseRules).houseRules).toEqual(houseRules);
  const [{ cause }] = read([], [{ ...SET, weapons: [{ ...ion, accuracy: 7 }] }]).problems;
  expect(JSON.stringify(cause)).toMatch(/weapons\.1\.accuracy.*from -6 to 6/);
});

test("a file with no set has no key for them", () => {
  expect(JSON.parse(fleetText([HERON]))).not.toHaveProperty("houseRules");
});

test.each([
  [
    { ...CRITICAL, 4: undefined },
    { code: "missingField", values: { field: "switches.hitTables.critical.4" } },
  ],
  [
    { ...CRITICAL, 4: "galley" },
    { code: "wrongField", values: { expected: expect.stringContaining('"crew"') } },
  ],
])("a set with a bad table is refused with its field, and the ships are still read", (critical, cause) => {
  const reading = read([HERON], [{ ...SET, switches: { hitTables: { critical } } }]);
  expect(reading).toMatchObject({ houseRules: [], ships: [{ entry: { name: "Heron" } }], problems: [{ cause }] });
});
