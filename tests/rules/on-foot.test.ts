import { describe, expect, test } from "vitest";
import { makeAttack, planAttack } from "../../src/rules/character/attack.ts";
import { CHARACTERISTICS } from "../../src/rules/character/characteristics.ts";
import { distanceOf, lengthWord } from "../../src/rules/character/distance.ts";
import { taskChance, taskDms } from "../../src/rules/character/task.ts";
import { roundsLeft } from "../../src/rules/character/weapon.ts";
import { wounded } from "../../src/rules/character/wounds.ts";

const scores = Object.fromEntries(CHARACTERISTICS.map((each) => [each, { value: 7, damage: 0 }]));
const pistol = {
  name: "Pistol",
  dice: 2,
  bonus: 0,
  skill: "",
  characteristic: "dex",
  range: 12,
  magazine: 6,
  rounds: null,
};
const meters = (length: number) => distanceOf(length, { distance: 1, units: "m" });
const attack = (changes = {}, weapon = {}) => ({
  attacker: { name: "Guard", scores, armor: 0 },
  target: { name: "Pirate", scores, armor: 3 },
  weapon: { ...pistol, ...weapon },
  task: { skill: { name: "Gun Combat", level: 1 }, characteristic: "dex", difficulty: "average", dm: 0 },
  distance: meters(6),
  ...changes,
});
const showing =
  (...faces: number[]) =>
  () =>
    faces.shift();

describe("range", () => {
  test.each([
    [3, 1],
    [3.1, 0],
    [12, 0],
    [24, -1],
    [36, -3],
  ])("at %d m a weapon of range 12 has DM %d", (length, dm) => {
    expect(planAttack(attack({ distance: meters(length) })).range.value).toBe(dm);
  });

  test("a target out of reach is refused with both lengths, in the map's units", () => {
    const { code, values } = planAttack(attack({ distance: distanceOf(25, { distance: 5, units: "ft" }) }));
    expect([code, values.away.values, values.reach.values]).toEqual([
      "foot.outOfReach",
      { length: 125, unit: "ft" },
      { length: 120, unit: "ft" },
    ]);
  });

  test("a hand weapon reaches the next cell at any scale, and no farther", () => {
    const at = (cells: number) =>
      planAttack(attack({ distance: distanceOf(cells, { distance: 5, units: "m" }) }, { range: 2 }));
    expect([at(Math.SQRT2).range.value, at(2).code]).toEqual([0, "foot.outOfReach"]);
  });

  test("a cell of a map with no unit of length is 1.5 m", () => {
    expect(lengthWord(distanceOf(4, { distance: 1, units: "cells" })).values).toEqual({ length: 6, unit: "m" });
  });

  test("gear with no range and no magazine strikes at any distance, and spends nothing", () => {
    const old = attack({ distance: meters(5000) }, { range: 0, magazine: 0 });
    expect(planAttack(old)).toEqual(old.task);
    expect(makeAttack(old, showing(1, 1)).rounds).toBeNull();
  });
});

describe("an attack", () => {
  test("wounds by its dice, bonus and effect, less armor, and spends a round", () => {
    const made = makeAttack(attack({}, { bonus: 1 }), showing(5, 4, 3, 3));
    expect([made.scores.end.damage, made.rounds]).toEqual([6, 5]);
    expect(made.event.results[0]).toMatchObject({ code: "foot.wound", values: { damage: 9, armor: 3, taken: 6 } });
  });

  test("that armor stops, or that misses, leaves the target as it was", () => {
    for (const faces of [
      [3, 4, 1, 2],
      [3, 3],
    ])
      expect(makeAttack(attack(), showing(...faces))).toMatchObject({ scores, rounds: 5 });
  });

  test("hits on as many of the 36 throws as its odds say", () => {
    const covered = attack({ distance: meters(20), task: { ...attack().task, cover: "partial" } });
    const throws = Array.from({ length: 36 }, (_, at) => showing((at % 6) + 1, Math.floor(at / 6) + 1, 1, 1));
    const hits = throws.filter((dice) => makeAttack(covered, dice).event.throws[0].outcome === "hit");
    expect(hits).toHaveLength(10);
    expect(taskChance(taskDms(scores, planAttack(covered)))).toBeCloseTo(10 / 36);
  });

  test.each([
    ["foot.empty", attack({}, { rounds: 0 })],
    ["foot.down", attack({ attacker: { name: "Guard", scores: wounded(scores, 20), armor: 0 } })],
    ["foot.dead", attack({ target: { name: "Pirate", scores: wounded(scores, 21), armor: 0 } })],
  ])("is refused as %s", (code, refused) => {
    expect(makeAttack(refused, showing()).code).toBe(code);
  });
});

test("a magazine holds no more than its size, and is full until it is fired", () => {
  expect([null, 2, 9].map((rounds) => roundsLeft({ magazine: 6, rounds }))).toEqual([6, 2, 6]);
});
