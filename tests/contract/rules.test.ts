// Part of the contract with programs written against a release. Only ever add to it: see docs/releasing.md.
import * as rules from "vector-broadside/rules";
import { expect, test } from "vitest";

const NUMBER = expect.any(Number);

test("efficiency", () => {
  expect([rules.efficiency(2), rules.efficiency(null)]).toEqual([NUMBER, NUMBER]);
});

test("readinessFrom", () => {
  expect(rules.readinessFrom([3])).toMatchObject({ total: 3, modifier: NUMBER });
});

test("rangeBand", () => {
  const band = (cells) => rules.rangeBand(cells, { computer: 2, powerPlant: "B", sensorClass: 4 });
  const bands = new Set(Array.from({ length: 200 }, (_, cells) => band(cells)));
  expect([...bands]).toEqual(["close", "short", "medium", "long", "veryLong", "beyond"]);
});

test("shotOdds", () => {
  expect(rules.shotOdds({ attackDm: 0, penetrationDm: 0, skill: 1 })).toMatchObject({
    hit: expect.closeTo(15 / 36),
    meanDamageThrows: NUMBER,
  });
});

test("armorSplit", () => {
  expect(rules.armorSplit(10, "E")).toMatchObject({ internal: 5, surface: 3 });
});

test("damageAfter", () => {
  const levels = ["none", "light", "severe", "critical", "destroyed"];
  expect(levels.map((level) => rules.damageAfter("none", level))).toEqual(levels);
});

test("coast", () => {
  expect(rules.coast({ x: 0, y: 0 }, { x: 1, y: 2 }, 2, [{ x: 90, y: -90, gravity: 1 }])).toMatchObject([
    { x: 1, y: 2 },
    { x: 2, y: 4 },
  ]);
});

test("planetBlocks", () => {
  const blocks = (planet) => rules.planetBlocks({ x: -3, y: 0 }, { x: 3, y: 0 }, planet);
  expect([blocks({ x: 0, y: 0 }), blocks({ x: 0, y: 20 })]).toEqual([true, false]);
});

test("orderSlots", () => {
  expect([rules.orderSlots("green"), rules.orderSlots("crack")]).toEqual([NUMBER, NUMBER]);
});

test("mortgagePayment", () => {
  expect(rules.mortgagePayment(36_000_000)).toEqual(NUMBER);
});

test("bribeCost", () => {
  expect([rules.bribeCost(0), rules.bribeCost(5, { stranger: true })]).toEqual([NUMBER, NUMBER]);
});

test("parsecsBetween", () => {
  expect(rules.parsecsBetween("0101", "0202")).toBe(2);
});

test("tradeCodes", () => {
  expect(rules.tradeCodes("B564612-9")).toEqual(["Ag", "Ga", "Ni", "Ri"]);
});
