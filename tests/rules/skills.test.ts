import { expect, test } from "vitest";
import { bestPool, bestSkillLevels, weaponSkill } from "../../src/rules/character/skills.ts";
import { bestArmor } from "../../src/rules/character/wounds.ts";

test("the best armor that a character has counts, and pieces do not add up", () => {
  const gear = [
    { armor: 3, quantity: 2 },
    { armor: 5, quantity: 1 },
    { armor: 18, quantity: 0 },
  ];
  expect([bestArmor(gear), bestArmor([])]).toEqual([5, 0]);
});

test("of two skills of one kind the better counts, and level 0 is kept", () => {
  const skills = [
    { kind: "pilot", level: 3 },
    { kind: "pilot", level: 1 },
    { kind: "medic", level: 0 },
    { kind: "", level: 4 },
  ];
  expect(bestSkillLevels(skills)).toEqual({ pilot: 3, medic: 0 });
});

test.each([
  ["pilot", { dice: 5, pips: 1 }],
  ["medic", { dice: 4, pips: 0 }],
  ["broker", { dice: 2, pips: 0 }],
])("the pool for %s has the most dice, then the most pips, or is untrained", (kind, pool) => {
  const skills = [
    { kind: "pilot", level: 2, pool: "" },
    { kind: "pilot", level: 0, pool: "5D+1" },
    { kind: "pilot", level: 4, pool: "4D+2" },
    { kind: "medic", level: 1, pool: "" },
  ];
  expect(bestPool(skills, kind)).toEqual(pool);
});

test.each([
  ["Rifle", "gun combat", { name: "Gun Combat (slug)", level: 1 }],
  ["Pistol", "Gun Combat", { name: "Body Pistol", level: 2 }],
  ["Stol", "Melee", { name: "Melee", level: null }],
  ["Grenade", "", undefined],
])("a %s that calls for the skill %j is used with %j", (name, skill, used) => {
  const skills = [
    { name: "Gun Combat", level: 0 },
    { name: "Gun Combat (slug)", level: 1 },
    { name: "Body Pistol", level: 2 },
  ];
  expect(weaponSkill(skills, { name, skill })).toEqual(used);
});
