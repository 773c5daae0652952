import { describe, expect, test } from "vitest";
import { PROGRAM_KINDS } from "../../src/rules/programs/catalog.ts";
import {
  computerSize,
  evasionOf,
  loadedPrograms,
  runPrograms,
  programSize,
} from "../../src/rules/programs/computer.ts";
import { beamRefusal, canStillFire } from "../../src/rules/ship/arms.ts";
import { driveRating, letterFor, letterRank } from "../../src/rules/ship/drives.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { protectionClass } from "../../src/rules/ship/protection.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { repairableParts, repaired, repairTarget } from "../../src/rules/ship/repair.ts";

const hit = (ship, system, hits = 1) => harmed(ship, { system, hits });
const fault = (ship) => beamRefusal(ship, ship.mounts[0])?.code;

describe("drives", () => {
  test.each([
    ["A", 100, 2],
    ["B", 100, 4],
    ["A", 200, 1],
    ["A", 400, 0],
    ["D", 400, 2],
    ["G", 800, 2],
    ["Z", 1000, 6],
  ])("%s moves %i tons at %i", (letter, tons, rating) => {
    expect(driveRating(letterRank(letter), tons)).toBe(rating);
  });

  test("the smallest letter for a rating", () => {
    expect([letterFor(0, 200), letterFor(2, 400), letterFor(6, 50000)]).toEqual(["", "D", "Z"]);
  });
});

describe("what a hit does", () => {
  const ship = newShip("ship", {
    maneuverDrive: "C",
    jumpDrive: "B",
    powerPlant: "C",
    capacity: { fuel: 20, cargo: 50, missiles: 0, sand: 0 },
  });

  test("a new ship flies and fires", () => {
    expect(ratingsOf(newShip("new")).thrust).toBeGreaterThan(0);
    expect(canStillFire(newShip("new"))).toBe(true);
  });

  test("a drive drops a letter and is rated again", () => {
    expect([1, 2, 3].map((hits) => ratingsOf(hit(ship, "maneuver", hits)).thrust)).toEqual([2, 1, 0]);
  });

  test("a drive works no better than the plant", () => {
    expect(ratingsOf(hit(ship, "power", 2))).toMatchObject({ powerPlant: "A", thrust: 1, jump: 1 });
    expect(fault(hit(ship, "power", 3))).toBe("noPower");
  });

  test("an overridden thrust holds until the drive is hit, then shrinks with it", () => {
    const big = newShip("big", { tons: 20000, maneuverDrive: "D", powerPlant: "D", overrides: { thrust: 4 } });
    expect([0, 1, 4].map((hits) => ratingsOf(hit(big, "maneuver", hits)).thrust)).toEqual([4, 3, 0]);
  });

  test("empty tanks end thrust and lasers", () => {
    expect(hit(ship, "fuel").stores.fuel).toBe(10);
    expect(ratingsOf(hit(ship, "fuel", 2)).thrust).toBe(0);
    expect(fault(hit(ship, "fuel", 2))).toBe("noFuel");
  });

  test("the hold loses ten tons, the hull its air, and twelve hits end the computer", () => {
    expect(hit({ ...ship, stores: { ...ship.stores, cargo: 25 } }, "hold").stores.cargo).toBe(15);
    expect(ratingsOf(hit(ship, "hull")).pressurized).toBe(false);
    expect([11, 12].map((hits) => ratingsOf(hit(ship, "computer", hits)).computer)).toEqual([2, 0]);
  });

  test("damage control needs 9+, leaves the hit on record, and never mends what is destroyed", () => {
    const part = { system: "maneuver" };
    expect(repairTarget(hit(ship, "maneuver"), part)).toBe(9);
    const mended = repaired(hit(ship, "maneuver"), part);
    expect(ratingsOf(mended).thrust).toBe(3);
    expect(mended.damage.maneuver).toMatchObject({ hits: 1, patched: 1 });
    expect(repairableParts(hit(ship, "maneuver", 3))).toEqual([]);
    expect(repairableParts(harmed(ship, { system: "jump", level: "destroyed" }))).toEqual([]);
  });
});

test("equal armor and screen make one class better; otherwise the better stands", () => {
  expect([protectionClass("B", 4), protectionClass("B", 3), protectionClass("EE", 2)]).toEqual(["A", "B", "D"]);
  expect([protectionClass("B", 3, 1), protectionClass("B", 0, 1)]).toEqual(["A", "B"]);
});

describe("programs", () => {
  const needs = { readiness: true, computerPoints: false };
  const library = PROGRAM_KINDS.map((kind) => ({ kind, load: "auto" }));
  const withComputer = (model, bis, programs = library) => newShip("ship", { computer: { model, bis }, programs });

  test.each([
    [1, false, 2, 4],
    [1, true, 4, 0],
    [2, false, 3, 6],
    [2, true, 6, 0],
    [3, false, 5, 9],
    [4, false, 8, 15],
    [5, false, 12, 25],
    [6, false, 15, 35],
    [7, false, 20, 50],
  ])("Model %i (bis: %s) holds %i/%i, and loads no more", (model, bis, cpu, storage) => {
    expect(computerSize({ model, bis })).toEqual({ cpu, storage });
    const loaded = loadedPrograms(withComputer(model, bis), needs);
    expect(loaded).toContain("target");
    expect(programSize(loaded)).toBeLessThanOrEqual(cpu + storage);
  });

  test("the best of each family loads itself, but none with a drawback", () => {
    const loaded = loadedPrograms(withComputer(7, false), needs);
    expect(loaded).toEqual(expect.arrayContaining(["predict5", "maneuverEvade6", "select3"]));
    expect(loaded).not.toContain("doubleFire");
  });

  test("a small computer loads a Predict that can run beside Target", () => {
    const loaded = loadedPrograms(withComputer(1, false), needs);
    expect(runPrograms(loaded, 2, ["target"], ["predict"])).toEqual({ running: ["target", "predict3"] });
  });

  test("a player's choice wins", () => {
    const choices = { predict1: "always", maneuverEvade6: "never" };
    const programs = library.map(({ kind }) => ({ kind, load: choices[kind] ?? "auto" }));
    const loaded = loadedPrograms(withComputer(7, false, programs), needs);
    expect(loaded.filter((kind) => /predict|Evade\d/.test(kind))).toEqual(["predict1", "maneuverEvade5"]);
  });

  test("only what fits the CPU runs", () => {
    const loaded = ["target", "returnFire", "predict1"];
    expect(runPrograms(loaded, 2, ["target", "returnFire"], ["predict"])).toEqual({
      running: ["target", "returnFire"],
    });
    expect(runPrograms(loaded, 2, ["target", "launch"])).toEqual({ missing: "launch" });
  });

  test("Maneuver/Evade takes a share of Pilot skill, rounded down", () => {
    expect([1, 2, 3, 4, 5, 6].map((level) => evasionOf(`maneuverEvade${level}`, 3))).toEqual([0, 1, 2, 3, 3, 5]);
  });
});
