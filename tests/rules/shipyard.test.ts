import { describe, expect, test } from "vitest";
import { hullArea, shapeShift, tasteShift } from "../../src/rules/ship/area.ts";
import { letterFor } from "../../src/rules/ship/drives.ts";
import type { Configuration } from "../../src/rules/ship/hull.ts";
import { newMount, newShip, type ShipPlan } from "../../src/rules/ship/new-ship.ts";
import { OVERRIDES } from "../../src/rules/ship/ship.ts";
import { hullBudget } from "../../src/rules/shipyard/budget.ts";
import { BUILDING_SCHOOLS, tasteOf, withTaste } from "../../src/rules/shipyard/builders.ts";
import { figuresOf } from "../../src/rules/shipyard/figures.ts";

const ship = (plan: ShipPlan) => newShip("Hull", plan);
const school = (id: keyof typeof BUILDING_SCHOOLS) => ({ name: id, ...BUILDING_SCHOOLS[id] });
const triples = (count: number) =>
  Array.from({ length: count }, (_, index) => newMount(`t${index}`, { weapons: { beamLaser: 3 } }));

describe("hull area", () => {
  test.each([
    [100, 661],
    [200, 1049],
  ])("%i tons have %i square meters", (tons, area) => {
    expect(hullArea(ship({ tons }))).toBe(area);
  });

  test("a thousand times the tonnage has a hundred times the area", () => {
    expect(hullArea(ship({ tons: 1_000_000 })) / hullArea(ship({ tons: 1000 }))).toBeCloseTo(100, 1);
  });

  test.each<[Configuration, number]>([
    ["wedge", 661],
    ["cone", 661],
    ["needle", 661],
    ["cylinder", 661],
    ["irregular", 661],
    ["sphere", 595],
    ["disk", 595],
    ["box", 727],
    ["closeStructure", 727],
    ["dispersed", 793],
    ["openFrame", 925],
  ])("a 100-ton %s has %i", (configuration, area) => {
    expect(hullArea(ship({ tons: 100, configuration }))).toBe(area);
  });

  test.each<[keyof typeof BUILDING_SCHOOLS, Configuration, number]>([
    ["admiralty", "wedge", 5],
    ["admiralty", "cone", 5],
    ["admiralty", "sphere", -15],
    ["compact", "closeStructure", 15],
    ["compact", "dispersed", 10],
    ["compact", "openFrame", 20],
    ["compact", "wedge", 0],
  ])("the %s school builds a %s at %i percent", (id, configuration, percent) => {
    expect(shapeShift(configuration) + tasteShift(school(id), configuration)).toBe(percent);
    expect(hullArea(ship({ tons: 100, configuration, builder: school(id) }))).toBe(Math.round(6.61 * (100 + percent)));
  });

  test("a taste can be changed, and a shape has only one", () => {
    const builder = withTaste(school("admiralty"), "sphere", "prefers");
    expect(builder).toMatchObject({ prefers: ["wedge", "cone", "sphere"], dislikes: [] });
    expect(tasteOf(builder, "sphere")).toBe("prefers");
    expect(tasteOf(withTaste(builder, "sphere", "neutral"), "sphere")).toBe("neutral");
  });
});

describe("the budget", () => {
  test("drives, grid and fittings come off first", () => {
    const mounts = [newMount("t", { weapons: { beamLaser: 2, sandcaster: 1 } })];
    const screens = { fore: 2, aft: 0, port: 1, starboard: 1 };
    expect(hullBudget(ship({ tons: 200, mounts, screens }))).toEqual({
      area: 1049,
      uses: { drives: 63, jumpGrid: 42, fittings: 105, weapons: 70, sensors: 10, sand: 20, screens: 20, comms: 5 },
      available: 839,
      fitted: 125,
      free: 714,
    });
  });

  test("a ship with no jump drive has the grid's share to spend", () => {
    expect(hullBudget(ship({ jumpDrive: "" })).free - hullBudget(ship({})).free).toBe(42);
  });

  test("the GM's area and shares stand", () => {
    const overrides = { area: 500, driveShare: 0, gridShare: 50, fittingShare: 0 };
    expect(hullBudget(ship({ overrides }))).toMatchObject({ area: 500, available: 250 });
  });

  test.each([100, 200, 400, 600, 1000])("a fast %i-ton sphere fits a triple turret per 100 tons", (tons) => {
    const drives = { maneuverDrive: letterFor(6, tons), jumpDrive: letterFor(4, tons), powerPlant: "Z" };
    const built = ship({ tons, ...drives, configuration: "sphere", sensorClass: 4, mounts: triples(tons / 100) });
    const { free, available } = hullBudget(built);
    expect(free / available).toBeGreaterThan(0.25);
  });

  test("a 10-ton fighter fits a gun but not two triple turrets", () => {
    const fighter = { tons: 10, jumpDrive: "", overrides: { thrust: 6 } };
    expect(hullBudget(ship({ ...fighter, mounts: [newMount("gun", { kind: "fixed" })] })).free).toBeGreaterThan(0);
    expect(hullBudget(ship({ ...fighter, mounts: triples(2) })).free).toBeLessThan(0);
  });
});

describe("derived figures", () => {
  const figures = (plan: ShipPlan) => Object.fromEntries(figuresOf(ship(plan)).map((figure) => [figure.id, figure]));

  test("follow from the design", () => {
    const built = figuresOf(ship({ tons: 400, maneuverDrive: "F", jumpDrive: "D", powerPlant: "F", armor: "D" }));
    expect(Object.fromEntries(built.map(({ id, value }) => [id, value]))).toEqual({
      ...{ area: 1666, driveShare: 9, gridShare: 8, fittingShare: 10, thrust: 3, jump: 2, size: 9, computerPoints: 9 },
      ...{ sizeDm: 1, agility: 1, defensiveRating: 0, skinCapacity: 5, structureCapacity: 38, toughness: 1 },
      ...{ sandPerFactor: 3, arm: 24, dab: 23 },
    });
  });

  test.each(OVERRIDES)("an override of %s stands beside what the formula gives", (id) => {
    expect(figures({ overrides: { [id]: 7 } })[id]).toMatchObject({
      value: 7,
      derived: figures({})[id].value,
      overridden: true,
    });
  });
});
