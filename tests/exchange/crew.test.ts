import * as v from "valibot";
import { expect, test } from "vitest";
import { shipInputOf } from "../../src/exchange/foundry-data/from-documents.ts";
import { shipData } from "../../src/exchange/foundry-data/to-documents.ts";
import { characterFrom } from "../../src/exchange/read/character.ts";
import { Remarks } from "../../src/exchange/read/reading.ts";
import { ShipEntry } from "../../src/exchange/schema.ts";

const ana = { name: "Ana", characteristics: { str: 7, dex: 7, end: 7, int: 7, edu: 7, soc: 7 } };
const dart = {
  ...{ name: "Dart", tons: 200, powerPlant: "A", namedCrewOnly: true, unmanned: ["medic"] },
  mounts: [{ name: "Aft", weapons: { beamLaser: 1 }, unmanned: true }],
  crew: [{ ...ana, stations: ["pilot"] }],
};
const stored = shipData(v.parse(ShipEntry, dart), ["Actor.ana"]);

test("who is absent from a ship goes into a world and comes out again", () => {
  expect(v.parse(ShipEntry, shipInputOf(stored, { characterAt: () => ana }))).toMatchObject(dart);
});

test("a ship that is written down without its named crew has a crew of its own", () => {
  expect(v.parse(ShipEntry, shipInputOf(stored))).toMatchObject({ namedCrewOnly: false, unmanned: ["medic"] });
});

test("an unknown station is refused by its field", () => {
  const { issues } = v.safeParse(ShipEntry, { ...dart, unmanned: ["cook"] });
  expect(issues.map((issue) => v.getDotPath(issue))).toEqual(["unmanned.0"]);
});

test("an imported Jack-of-all-Trades is that kind of skill, and nothing else is", () => {
  const skills = ["Jack-of-all-Trades", "Jack o' Trades", "Jet Aircraft", "Trade"].map((name) => ({ name, level: 1 }));
  const { entry } = characterFrom({ ...ana, skills }, new Remarks());
  expect(entry.skills.map(({ kind }) => kind)).toEqual(["jackOfAllTrades", "jackOfAllTrades", "", ""]);
});
