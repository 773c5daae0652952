import { describe, expect, test } from "vitest";
import { say } from "../../src/cli/words.ts";
import { shipOfEntry } from "../../src/exchange/entry.ts";
import { shipInputOf } from "../../src/exchange/foundry-data/from-documents.ts";
import { shipData } from "../../src/exchange/foundry-data/to-documents.ts";
import { withOwnWeapons } from "../../src/exchange/read/foreign-weapons.ts";
import { validated } from "../../src/exchange/read/validate.ts";
import { noticeText } from "../../src/exchange/report.ts";
import { ShipEntry } from "../../src/exchange/schema.ts";
import { forumText } from "../../src/exchange/ship-text.ts";
import { houseWeapon } from "../../src/rules/weapons/stock.ts";
import { shipsOf } from "./support.ts";

const armed = (weapons) => shipsOf(`Name: Lark\nTons: 400\nThrust: 4\nWeapons: ${weapons}`)[0];
const told = (sentences) => shipsOf(`Using a 400-ton hull, the Lark is fast. ${sentences}`)[0];
const houseOf = ({ mounts }) =>
  mounts.flatMap(({ kind, houseWeapons }) =>
    houseWeapons.map(({ count, weapon }) => `${kind}: ${count} ${weapon.name} (${weapon.basedOn})`),
  );

const ZAP = { key: "zap", name: "Zap", basedOn: "xrayLaser", rounds: 4, overrides: { marginDam: 30 } };
const carrying = (weapon, more = {}) => ({
  ...{ name: "Lark", tons: 200, powerPlant: "B" },
  mounts: [{ name: "Turret", houseWeapons: [{ weapon, count: 2, spent: 1 }], ...more }],
});

describe("a weapon of another game", () => {
  test.each([
    ["Ion cannon barbette", ["barbette: 1 Ion cannon (particleBeam)"]],
    ["ion bay", ["bay: 1 Ion cannon (particleBeam)"]],
    ["2 x double turret (railgun)", ["turret: 2 Railgun (plasmaGun)", "turret: 2 Railgun (plasmaGun)"]],
    ["Triple turret (2 beam lasers, 1 rail gun)", ["turret: 1 Railgun (plasmaGun)"]],
    ["Spinal mass driver", ["spinal: 1 Mass driver (fusionGun)"]],
    ["turret with two graviton lances", ["turret: 2 Graviton lance (beamLaser)"]],
    ["fusion barbette", []],
    ["turret (plasma cannon)", []],
  ])("arrives as a house weapon: %s", (text, house) => expect(houseOf(armed(text))).toEqual(house));

  test("has one warning, which names its base", () => {
    const { assumed } = told("It mounts two ion cannon barbettes.");
    expect(assumed.filter((text) => /cannon/i.test(text))).toEqual([expect.stringContaining("the particle beam")]);
  });

  test("is not an ion drive", () => {
    expect(houseOf(told("It has an ion drive and a laser turret."))).toEqual([]);
  });
});

describe("a house weapon in a file", () => {
  test("goes to documents and back in as few words as it came", () => {
    const houseMissile = { key: "torpedo", name: "Torpedo", basedOn: "large", endurance: 9 };
    const input = carrying(ZAP, { houseMissile });
    const { mounts } = shipInputOf(shipData(validated(ShipEntry, input)), { condition: true });
    expect(mounts[0].houseWeapons).toEqual(input.mounts[0].houseWeapons);
    expect(mounts[0].houseMissile).toEqual(houseMissile);
  });

  test("is fully loaded in a file that leaves the ship's wear out", () => {
    const entry = validated(ShipEntry, shipInputOf(shipData(validated(ShipEntry, carrying(ZAP)))));
    expect(shipOfEntry(entry).mounts[0].houseWeapons).toMatchObject([{ spent: 0, weapon: { laser: true } }]);
  });

  test.each([
    [{ damage: 11 }, /weapon\.damage.*a whole number from 1 to 10/],
    [{ overrides: { marginPen: 1.5 } }, /overrides\.marginPen.*from 0 to 60/],
    [{ color: "blue" }, /weapon\.color.*#48b4ff/],
    [{ key: "beamLaser" }, /weapon\.key/],
    [{ basedOn: "nuclear" }, /weapon\.basedOn/],
  ])("is refused with its field and range: %j", (change, message) => {
    const refusalOf = () => {
      try {
        return validated(ShipEntry, carrying({ ...ZAP, ...change }));
      } catch ({ notice }) {
        return noticeText(say, notice);
      }
    };
    expect(refusalOf()).toMatch(message);
  });

  test("stands as its base in a text, which says so", () => {
    const [ship] = shipsOf(forumText(validated(ShipEntry, carrying(ZAP))));
    expect(ship.arms).toEqual(["1 x turret (2 x-ray lasers)"]);
    expect(ship.notes).toContain("The house weapon Zap is listed as");
  });
});

test("a fleet file keeps a line separator that is inside a weapon's notes", () => {
  const notes = "Hot\u2028and loud";
  const file = JSON.stringify({ kind: "vector-broadside-fleet", format: 2, ships: [carrying({ ...ZAP, notes })] });
  expect(shipsOf(file)[0].mounts[0].houseWeapons[0].weapon.notes).toBe(notes);
});

describe("a group's own ion cannon", () => {
  const ION = { key: "ion", name: "Ion cannon", basedOn: "particleBeam", accuracy: 3 };
  const keyAfter = (weapon) =>
    withOwnWeapons(validated(ShipEntry, carrying(weapon)), [houseWeapon(ION)]).mounts[0].houseWeapons[0].weapon.key;

  test("is fitted in place of one that a text only names", () => {
    expect(keyAfter(armed("Ion cannon barbette").mounts[0].houseWeapons[0].weapon)).toBe("ion");
  });

  test("does not displace one that comes with figures", () => {
    expect(keyAfter({ name: "Ion cannon", basedOn: "mesonGun" })).toBe("house-ion-cannon");
  });

  test("goes into a text with a note that its figures do not", () => {
    const [ship] = shipsOf(forumText(validated(ShipEntry, carrying(ION))));
    expect(houseOf(ship)).toEqual(["turret: 2 Ion cannon (particleBeam)"]);
    expect(ship.notes).toBe("The house weapon Ion cannon is listed without its figures.");
  });
});
