import * as v from "valibot";
import { expect, test } from "vitest";
import { shipOfEntry } from "../../src/exchange/entry.ts";
import { shipInputOf } from "../../src/exchange/foundry-data/from-documents.ts";
import { shipData } from "../../src/exchange/foundry-data/to-documents.ts";
import { ShipEntry } from "../../src/exchange/schema.ts";
import { carriedBy } from "../../src/rules/ship/carried.ts";
import { ACE } from "../support/navy.ts";

const HULL = { name: "Tramp", tons: 200, powerPlant: "B", mounts: [{ name: "Turret", weapons: { beamLaser: 1 } }] };
const CARRIED = {
  conditions: [{ name: "Worn", dms: { thrust: -1 }, turns: 2, notes: "Old." }],
  components: [{ name: "Scope", dms: { fire: 1 } }, { name: "Galley" }],
};

test("a written ship carries its own conditions, its components', and its crew's at their stations", () => {
  const gunner = {
    ...ACE,
    stations: [1],
    conditions: [{ name: "Eye", dms: { fire: 2, pilot: 1 } }],
    gear: [
      { name: "Gloves", dms: { job: 1 } },
      { name: "Stims", dms: { fire: 1 }, quantity: 0 },
    ],
  };
  expect(carriedBy(shipOfEntry(v.parse(ShipEntry, { ...HULL, ...CARRIED, crew: [gunner] })))).toEqual([
    { name: "Worn", dms: { thrust: -1 } },
    { name: "Scope", dms: { fire: 1 } },
    { name: "Eye", dms: { fire: 2 }, station: "mount:m1" },
    { name: "Gloves", dms: { job: 1 }, station: "mount:m1" },
  ]);
});

test("they are written down again as they came, and a ship with none gains no key", () => {
  const again = (input) => shipInputOf(shipData(v.parse(ShipEntry, input)));
  expect(again({ ...HULL, ...CARRIED })).toMatchObject(CARRIED);
  expect(JSON.stringify(again({ ...HULL, components: [{ name: "Galley" }] }))).not.toMatch(/"(dms|conditions)"/);
});
