import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { CorrectedShips } from "../../src/exchange/corrected-ships.ts";
import { corrected, numberFiguresOf, stillAssumed, type Correction } from "../../src/exchange/correction.ts";
import { passagesOf } from "../../src/exchange/marked-source.ts";
import { ShipEntry, type ShipInput } from "../../src/exchange/schema.ts";
import { isRefusal } from "../../src/rules/words.ts";
import { read } from "./support.ts";

const gunner = (name: string, mount: number) => ({
  name,
  characteristics: { str: 7, dex: 7, end: 7, int: 7, edu: 7, soc: 7 },
  stations: [mount],
});

/** At 200 tons, drive B gives 2 and drive A gives 1. */
function ship(more: Partial<ShipInput> = {}) {
  const mounts = [
    { name: "Beam laser turret", count: 2, weapons: { beamLaser: 2 } },
    { name: "Old Faithful", weapons: { pulseLaser: 1 } },
  ];
  const drives = { maneuverDrive: "B", jumpDrive: "A", powerPlant: "B" };
  return v.parse(ShipEntry, { name: "Knot", tons: 200, ...drives, mounts, ...more });
}

/** Also checks that the result could be stored. */
function after(entry: ShipEntry, ...corrections: Correction[]) {
  return corrections.reduce((before, correction) => {
    const result = corrected(before, correction);
    if (isRefusal(result)) throw new Error(result.code);
    expect(v.parse(ShipEntry, result)).toEqual(result);
    return result;
  }, entry);
}

describe("a figure", () => {
  test.each([
    ["tons", [1, 50, 400, 12_345.5, 10_000_000]],
    ["thrust", [0, 0.5, 6, 9]],
    ["jump", [0, 3, 8]],
    ["computer", [0, 5]],
    ["fuel", [0, 44.5]],
    ["cargo", [12]],
  ] as const)("%s changes, and no other does", (of, values) => {
    for (const value of values)
      expect(numberFiguresOf(after(ship(), { of, value }))).toEqual({ ...numberFiguresOf(ship()), [of]: value });
  });

  test("a larger hull gets the drives and power plant that keep its ratings", () => {
    const entry = after(ship(), { of: "tons", value: 400 });
    expect(entry).toMatchObject({ maneuverDrive: "D", jumpDrive: "B", powerPlant: "D" });
    expect(entry.overrides).toEqual({});
  });

  test("a hull that becomes a small craft, or ceases to be one, gets the usual controls", () => {
    const small = after(ship(), { of: "tons", value: 20 });
    expect([small.bridge, after(small, { of: "tons", value: 200 }).bridge]).toEqual(["limited", "bridge"]);
  });

  test("a smaller power plant leaves the thrust, as an override", () => {
    expect(after(ship(), { of: "powerPlant", value: "A" })).toMatchObject({
      powerPlant: "A",
      overrides: { thrust: 2 },
    });
  });

  test("the tanks hold no more than they can", () => {
    const full = ship({ capacity: { fuel: 40 }, stores: { fuel: 40 } });
    expect(after(full, { of: "fuel", value: 10 }).stores?.fuel).toBe(10);
  });

  test.each<[Correction, string, object]>([
    [{ of: "tons", value: 0 }, "notBetween", { field: { word: "field.tons" }, least: 1, most: 10_000_000 }],
    [{ of: "thrust", value: NaN }, "notBetween", { least: 0, most: 100 }],
    [{ of: "jump", value: 1.5 }, "notWithin", { least: 0, most: 36 }],
    [{ of: "name", value: " " }, "nameLength", { most: 200 }],
    [{ of: "name", value: "a".repeat(201) }, "nameLength", { most: 200 }],
    [{ of: "count", row: 0, value: 0 }, "notWithin", { least: 1, most: 500 }],
    [{ of: "count", row: 0, value: 500 }, "tooManyMounts", { most: 500 }],
    [{ of: "weapons", row: 0, weapon: "beamLaser", value: 101 }, "notWithin", { most: 100 }],
    [{ of: "removeMount", row: 2 }, "noSuchMountRow", { row: 3 }],
  ])("refusal %#", (correction, code, values) => {
    expect(corrected(ship(), correction)).toMatchObject({ code, values });
  });

  test("what was assumed about it is no longer said", () => {
    const [{ entry, remarks }] = read("Name: Knot\nTons: 200").ships;
    const codes = (now: ShipEntry) => stillAssumed(remarks.assumed, entry, now).map(({ code }) => code);
    expect(codes(entry)).toContain("fuel");
    expect(codes(after(entry, { of: "fuel", value: 1 }))).toEqual(codes(entry).filter((code) => code !== "fuel"));
  });
});

describe("a mount", () => {
  test("a name that described it follows it, and a name of its own stays", () => {
    const { mounts } = after(
      ship(),
      { of: "weapon", row: 0, weapon: "beamLaser", value: "fusionGun" },
      { of: "kind", row: 0, value: "barbette" },
      { of: "kind", row: 1, value: "fixed" },
    );
    expect(mounts.map(({ name }) => name)).toEqual(["Fusion gun barbette", "Old Faithful"]);
    expect(mounts[0].weapons).toEqual({ fusionGun: 2 });
  });

  test("new launchers come with three reloads each, unless a stock was given", () => {
    const racks: Correction[] = [{ of: "addMount" }, { of: "weapons", row: 2, weapon: "missileRack", value: 2 }];
    expect(after(ship(), ...racks).capacity.missiles).toBe(6);
    expect(after(ship({ capacity: { missiles: 20 } }), ...racks).capacity.missiles).toBe(20);
  });

  test.each<[Correction, number[][]]>([
    [{ of: "count", row: 0, value: 4 }, [[1], [2], [5]]],
    [{ of: "count", row: 0, value: 1 }, [[1], [], [2]]],
    [{ of: "removeMount", row: 0 }, [[], [], [1]]],
    [{ of: "addMount" }, [[1], [2], [3]]],
  ])("gunners stay at their mounts after %j", (correction, stations) => {
    const crewed = ship({ crew: [gunner("A", 1), gunner("B", 2), gunner("C", 3)] });
    expect(after(crewed, correction).crew.map((member) => member.stations)).toEqual(stations);
  });
});

describe("when the source is read again", () => {
  function secondCorrected() {
    const [list, ships] = [new CorrectedShips(), [ship(), ship()]];
    list.carryOver(ships);
    list.correct(ships[1], { of: "cargo", value: 9 });
    return list;
  }
  const cargoAfter = (list: CorrectedShips, ships: ShipEntry[]) => {
    list.carryOver(ships);
    return ships.map((each) => list.entryOf(each).capacity.cargo);
  };

  test("a ship that reads the same keeps its correction", () => {
    const list = secondCorrected();
    expect(cargoAfter(list, [ship({ name: "New" }), ship(), ship()])).toEqual([0, 0, 9]);
    expect(list.lost).toEqual([]);
  });

  test("one that reads otherwise is named as lost, until the text is put back", () => {
    const list = secondCorrected();
    expect(cargoAfter(list, [ship({ armor: "C" })])).toEqual([0]);
    expect(list.lost).toEqual(["Knot"]);
    expect(cargoAfter(list, [ship()])).toEqual([9]);
    expect(list.lost).toEqual([]);
  });
});

test("carried craft follow a ship whose name is corrected", () => {
  const craft = [{ name: "gig" }, { name: "Boat", ship: "b" }, { name: "Gig", ship: "" }];
  const [list, ships] = [
    new CorrectedShips(),
    [ship({ craft }), ship({ name: "Gig" }), ship({ name: "Boat", id: "b" })],
  ];
  list.carryOver(ships);
  list.correct(ships[1], { of: "name", value: "Launch" });
  list.correct(ships[2], { of: "name", value: "Cutter" });
  expect(list.finalOf(ships[0]).craft.map(({ name }) => name)).toEqual(["Launch", "Cutter", "Gig"]);
});

test("a marked source is whole and in order, however its marks overlap", () => {
  const marks = [
    { figure: "tons", start: 2, end: 9 },
    { figure: "unused", start: 12, end: 99 },
    { figure: "other", start: 2, end: 14 },
    { figure: "jump", start: 16, end: 17 },
  ] as const;
  expect(passagesOf("A 200-ton, <jump 3>", marks)).toEqual([
    { text: "A ", figure: null },
    { text: "200-ton", figure: "tons" },
    { text: ", <", figure: "other" },
    { text: "jump 3>", figure: "unused" },
  ]);
  expect(passagesOf("", marks)).toEqual([]);
});
