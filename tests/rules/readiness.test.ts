import { describe, expect, test } from "vitest";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { efficiency, readinessFrom } from "../../src/rules/index.ts";
import { postsOf } from "../../src/rules/readiness/posts.ts";
import { driftedReadiness, rollOpenEnded, stationDm } from "../../src/rules/readiness/readiness.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";

test("efficiency follows the table and stops at +4", () => {
  const skills = [null, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14];
  expect(skills.map(efficiency)).toEqual([-4, -2, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
});

describe("the open-ended roll", () => {
  test("the text's sharp gunner: Gunnery-3 rolls 6, 4 and fights at +3", () => {
    expect(readinessFrom([6, 4])).toEqual({ total: 9, modifier: 3 });
    expect(efficiency(3) + 3).toBe(3);
  });

  test("the text's shaky gunner: Gunnery-6 rolls 1, 1, 5 and fights at -2", () => {
    expect(readinessFrom([1, 1, 5])).toEqual({ total: -5, modifier: -4 });
    expect(efficiency(6) - 4).toBe(-2);
  });

  test.each([
    [[1, 1, 3], -7, -5],
    [[1, 1, 4], -6, -5],
    [[1, 1, 6], -4, -4],
    [[1, 2], -3, -3],
    [[1, 3], -2, -3],
    [[1, 4], -1, -2],
    [[1, 5], 0, -2],
    [[1, 6], 1, -1],
    [[2], 2, -1],
    [[3], 3, 0],
    [[4], 4, 0],
    [[5], 5, 1],
    [[6, 1], 6, 1],
    [[6, 2], 7, 2],
    [[6, 3], 8, 2],
    [[6, 5], 10, 3],
    [[6, 6, 1], 11, 4],
    [[6, 6, 2], 12, 4],
    [[6, 6, 3], 13, 5],
    [[6, 6, 4], 14, 5],
    [[6, 6, 6, 2], 17, 7],
  ])("%j is %i, read as %i", (faces, total, modifier) => {
    expect(readinessFrom(faces)).toEqual({ total, modifier });
  });

  test("a lax crew stops on a 6 but still falls on a 1", () => {
    expect(rollOpenEnded(scriptedDice([6]), "lax").total).toBe(6);
    expect(rollOpenEnded(scriptedDice([1, 3]), "lax").total).toBe(-2);
  });

  test("an alert crew stops on a 1 but still climbs on a 6", () => {
    expect(rollOpenEnded(scriptedDice([1]), "alert").total).toBe(1);
    expect(rollOpenEnded(scriptedDice([6, 3]), "alert").total).toBe(8);
  });

  test.each([[[]], [[7]], [[2.5]], [[3, 4]], [[6, 6]]])("%j is no roll", (faces) => {
    expect(() => readinessFrom(faces)).toThrow(RangeError);
  });
});

test("a penalty eases on 5+, a bonus fades on 2 or less, and the station shifts the die", () => {
  expect([4, 5].map((total) => driftedReadiness(-2, total))).toEqual([-2, -1]);
  expect([2, 3].map((total) => driftedReadiness(3, total))).toEqual([2, 3]);
  expect([1, 6].map((total) => driftedReadiness(0, total))).toEqual([0, 0]);
  expect(stationDm({ hud: "none", cramped: true })).toBe(-2);
  expect(stationDm({ hud: "holo", cramped: false })).toBe(1);
});

test("each gunner checks up to 1,000 tons, and each section above", () => {
  const mounts = [newMount("a"), newMount("b"), newMount("c", { weapons: { missileRack: 1 } })];
  const posts = (tons) => postsOf(newShip("ship", { tons, mounts })).map(({ id }) => id);
  expect(posts(1000)).toEqual(["pilot", "mount:a", "mount:b", "mount:c"]);
  expect(posts(1001)).toEqual(["pilot", "lasers", "missiles"]);
});
