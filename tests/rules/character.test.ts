import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CHARACTERISTICS,
  characteristicDm,
  currentScore,
  profileOf,
} from "../../src/rules/character/characteristics.ts";
import { bestFreeStation } from "../../src/rules/character/posting.ts";
import { taskChance, taskDms, taskResult, totalDm } from "../../src/rules/character/task.ts";
import { damageDm } from "../../src/rules/character/weapon.ts";
import { healed, healthOf, wounded } from "../../src/rules/character/wounds.ts";
import { stationsOf } from "../../src/rules/ship/crew.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";

const scores = (...values) =>
  Object.fromEntries(CHARACTERISTICS.map((each, index) => [each, { value: values[index] ?? 7, damage: 0 }]));
const physical = ({ str, dex, end }) => [str, dex, end].map(currentScore);

describe("characteristics", () => {
  test.each([
    [0, -3],
    [1, -2],
    [2, -2],
    [3, -1],
    [5, -1],
    [6, 0],
    [8, 0],
    [9, 1],
    [11, 1],
    [12, 2],
    [14, 2],
    [15, 3],
  ])("a score of %i has a DM of %i", (score, dm) => expect(characteristicDm(score)).toBe(dm));

  test("the profile has one digit a score, skips I and O, and ignores wounds", () => {
    expect(profileOf(wounded(scores(7, 10, 15, 18, 23, 33), 9))).toBe("7AFJPZ");
  });
});

describe("tasks", () => {
  const task = { skill: { name: "Streetwise", level: 2 }, characteristic: "dex", difficulty: "difficult", dm: 1 };

  test("skill, characteristic, difficulty and the free DM add up", () => {
    const dms = taskDms(scores(7, 9), task);
    expect(dms.map(({ value }) => value)).toEqual([2, 1, -2, 1]);
    // 6 or more on 2D is 26 throws of 36.
    expect(taskChance(dms)).toBeCloseTo(26 / 36, 12);
  });

  test("wounds lower the characteristic's DM", () => {
    expect(totalDm(taskDms({ ...scores(), dex: { value: 9, damage: 4 } }, task))).toBe(0);
  });

  test("untrained is -3, but a roll on a characteristic alone needs no skill", () => {
    const plain = { characteristic: "str", difficulty: "average", dm: 0 };
    expect(totalDm(taskDms(scores(), { ...plain, skill: { name: "Pilot", level: null } }))).toBe(-3);
    expect(totalDm(taskDms(scores(), plain))).toBe(0);
  });

  test.each([
    [2, -6, "exceptionalFailure"],
    [3, -5, "failure"],
    [7, -1, "failure"],
    [8, 0, "success"],
    [13, 5, "success"],
    [14, 6, "exceptionalSuccess"],
  ])("a total of %i has effect %i: %s", (total, effect, outcome) =>
    expect(taskResult(total)).toEqual({ effect, outcome }),
  );

  test("a hit adds its effect to the weapon's damage, and a miss does none", () => {
    const pistol = { dice: 3, bonus: -3, skill: "", characteristic: "dex" };
    expect([-1, 0, 4].map((effect) => damageDm(pistol, effect))).toEqual([null, -3, 1]);
  });
});

describe("wounds", () => {
  test.each([
    [0, [9, 6, 5], "unhurt"],
    [4, [9, 6, 1], "wounded"],
    [8, [6, 6, 0], "wounded"],
    [10, [5, 5, 0], "seriouslyWounded"],
    [19, [0, 1, 0], "unconscious"],
    [500, [0, 0, 0], "dead"],
  ])("%i damage leaves 965 at %j, %s", (damage, left, health) => {
    const after = wounded(scores(9, 6, 5), damage);
    expect([physical(after), healthOf(after)]).toEqual([left, health]);
  });

  test("every point past the armor is taken, until nothing is left, and healing gives it all back", () => {
    const score = fc.integer({ min: 1, max: 15 });
    fc.assert(
      fc.property(score, score, score, fc.nat(60), fc.nat(10), (str, dex, end, damage, armor) => {
        const after = wounded(scores(str, dex, end), damage, armor);
        expect(after.str.damage + after.dex.damage + after.end.damage).toBe(
          Math.min(str + dex + end, Math.max(0, damage - armor)),
        );
        expect(healed(after)).toEqual(scores(str, dex, end));
      }),
    );
  });
});

describe("the best free station", () => {
  const crewman = (skills) => ({ ref: "a", name: "A", skills });

  test.each([
    [{ pilot: 2, gunnery: 1 }, "pilot"],
    [{ pilot: 1, gunnery: 3 }, "mount:turret"],
    [{ navigation: 0 }, "sensors"],
    [{ leadership: 1 }, "captain"],
    [{}, "mount:turret"],
  ])("for %j is %s", (skills, station) => expect(bestFreeStation(newShip("S"), crewman(skills))).toBe(station));

  test("passes over one that is held, and is none on a full ship", () => {
    const ace = crewman({ pilot: 4, medic: 1 });
    expect(bestFreeStation(newShip("S", { crew: { pilot: ace } }), ace)).toBe("medic");
    const crew = Object.fromEntries(stationsOf(newShip("S")).map((station) => [station, ace]));
    expect(bestFreeStation(newShip("S", { crew }), ace)).toBeNull();
  });
});
