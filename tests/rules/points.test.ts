import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../../src/rules/numbers.ts";
import { allocationRefusal, automaticAllocation, sharesOf } from "../../src/rules/points/allocation.ts";
import { bonusFor, costOf } from "../../src/rules/points/costs.ts";
import { poolOf, tasksOf } from "../../src/rules/points/tasks.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { hull } from "../support/fire.ts";

const ship = (computerPoints, plan = {}, ...harms) => hull({ overrides: { computerPoints }, ...plan }, ...harms);
const share = (built, id, points) => sharesOf(built, { [id]: points }).find(({ task }) => task.id === id);

test("targeting costs 2 + b² and evasion 3 + b³", () => {
  expect([0, 1, 2, 3, 4].map((bonus) => costOf("targeting", bonus))).toEqual([0, 3, 6, 11, 18]);
  expect([0, 1, 2, 3, 4].map((bonus) => costOf("evasion", bonus))).toEqual([0, 4, 11, 30, 67]);
  expect([10, 11].map((points) => bonusFor("targeting", points))).toEqual([2, 3]);
  expect([29, 30].map((points) => bonusFor("evasion", points))).toEqual([2, 3]);
});

test("15 points split 5, 5 and 5 buy +1 each and waste 5", () => {
  const built = ship(15, { mounts: [newMount("a"), newMount("b")] });
  const shares = sharesOf(built, { "mount:a": 5, "mount:b": 5, evasion: 5 }).slice(0, 3);
  expect(shares.map(({ bonus }) => bonus)).toEqual([1, 1, 1]);
  expect(sum(shares.map(({ wasted }) => wasted))).toBe(5);
  expect(shares.map(({ next }) => next)).toEqual([6, 1, 1]);
});

test("the pool is CPU and storage, less a twelfth for each hit", () => {
  const model = (number, ...harms) => poolOf(hull({ computer: { model: number, bis: false } }, ...harms));
  expect([0, 1, 2, 7].map((number) => model(number))).toEqual([0, 6, 9, 70]);
  expect(model(7, { system: "computer", hits: 6 })).toBe(35);
  expect(model(7, { system: "computer", level: "destroyed" })).toBe(0);
});

test("G caps evasion, and sensors cap targeting", () => {
  expect(share(ship(100), "evasion", 100)).toMatchObject({ bonus: 2, wasted: 89, next: null });
  expect(share(ship(100, {}, { system: "maneuver", hits: 1 }), "evasion", 100).bonus).toBe(1);
  expect([1, 4].map((sensorClass) => share(ship(100, { sensorClass }), "mount:turret", 100).bonus)).toEqual([2, 5]);
  expect(share(ship(100, {}, { system: "sensors", hits: 1 }), "mount:turret", 100).bonus).toBe(0);
});

test("a spinal mount pays as evasion does", () => {
  const built = ship(30, { sensorClass: 4, mounts: [newMount("s", { kind: "spinal" })] });
  expect([29, 30].map((points) => share(built, "mount:s", points).bonus)).toEqual([2, 3]);
});

test("the main computer adds to a mount's own", () => {
  const built = ship(9, { mounts: [newMount("t", { computerPoints: 4 })] });
  expect(share(built, "mount:t", 0)).toMatchObject({ bonus: 1, wasted: 0, next: 2 });
  expect(share(built, "mount:t", 2)).toMatchObject({ bonus: 2, wasted: 0 });
});

test("above 1,000 tons like mounts share one task", () => {
  const mounts = [newMount("a"), newMount("b"), newMount("c", { weapons: { missileRack: 2 } })];
  const ids = (tons) => tasksOf(hull({ tons, mounts })).map(({ id }) => id);
  expect(ids(1000)).toEqual(["evasion", "mount:a", "mount:b", "guidance", "sensors"]);
  expect(ids(1001)).toEqual(["evasion", "mount:a", "guidance", "sensors"]);
});

test("a pool that damage has shrunk sheds waste first, then the last tasks", () => {
  const asked = { evasion: 5, "mount:turret": 4, sensors: 3 };
  const bonuses = (hits) => sharesOf(ship(12, {}, { system: "computer", hits }), asked).map(({ bonus }) => bonus);
  expect([bonuses(2), bonuses(3)]).toEqual([
    [1, 1, 1],
    [1, 1, 0],
  ]);
});

test.each([
  [{ evasion: 10 }, "tooManyPoints"],
  [{ evasion: -1 }, "pointsNotWhole"],
  [{ evasion: 1.5 }, "pointsNotWhole"],
  [{ guidance: 3 }, "noSuchTask"],
  [{ evasion: 9 }, undefined],
])("with 9 points, %j is %s", (allocation, code) => {
  expect(allocationRefusal(ship(9), allocation)?.code).toBe(code);
});

describe("left to the computer", () => {
  test("sensors get points only when there is scanning to do", () => {
    expect(automaticAllocation(ship(10), false)).toEqual({ "mount:turret": 6, evasion: 4 });
    expect(automaticAllocation(ship(10), true).sensors).toBeGreaterThan(0);
  });

  test("a mount that is knocked out gets none", () => {
    expect(automaticAllocation(ship(11, {}, { system: "mount", mount: "turret", hits: 1 }), false)).toEqual({
      evasion: 11,
    });
  });

  test("nothing is wasted or overspent, and no step that it could afford is left", () => {
    fc.assert(
      fc.property(fc.nat(130), fc.array(fc.nat(8), { minLength: 1, maxLength: 8 }), (pool, own) => {
        const mounts = own.map((computerPoints, index) => newMount(`m${index}`, { computerPoints }));
        const built = ship(pool, { sensorClass: 3, mounts });
        const allocation = automaticAllocation(built, true);
        const left = pool - sum(Object.values(allocation));
        expect(allocationRefusal(built, allocation)).toBeNull();
        for (const { wasted, next } of sharesOf(built, allocation)) {
          expect(wasted).toBe(0);
          expect(next ?? Infinity).toBeGreaterThan(left);
        }
      }),
    );
  });
});
