import { describe, expect, test } from "vitest";
import { planFire } from "../../src/battle/fire/plan.ts";
import { beamOdds } from "../../src/battle/reports/attack-odds.ts";
import { decksOf, mountGroupsIn, stateOf } from "../../src/battle/reports/diagram.ts";
import { UNDAMAGED } from "../../src/rules/ship/damage.ts";
import { harmed, withDamage } from "../../src/rules/ship/harm.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";

const ship = newShip("Kestrel");
const [turret] = ship.mounts;
const mounts = (count, change) =>
  Array.from({ length: count }, (_, at) => ({ ...turret, id: `m${at}`, ...change(at) }));

describe("a ship's diagram", () => {
  const systemsOf = (sheet, fireModel) =>
    decksOf(sheet, { fireModel }).flatMap((deck) => deck.flatMap(({ system }) => system ?? []));

  test("has the parts that the fire model can hit, and any other that is damaged", () => {
    expect(systemsOf(ship, "margin")).toEqual(["sensors", "crew", "hull", "surface", "power", "maneuver"]);
    expect(systemsOf(harmed(ship, { system: "computer", hits: 1 }), "margin")).toContain("computer");
  });

  test("leaves out what was never fitted", () => {
    expect(systemsOf(ship, "gunnery")).toContain("jump");
    expect(systemsOf({ ...ship, jumpDrive: "" }, "gunnery")).not.toContain("jump");
  });

  test.each([
    ["maneuver", { hits: 1 }, "hurt"],
    ["maneuver", { hits: 1, patched: 1 }, "patched"],
    ["maneuver", { hits: 2 }, "lost"],
    ["sensors", { level: "critical" }, "out"],
    ["sensors", { level: "critical", rigged: true }, "hurt"],
    ["sensors", { level: "light", rigged: true }, "patched"],
    ["mount", { hits: 1 }, "out"],
    ["mount", { level: "severe" }, "hurt"],
    ["mount", { level: "destroyed" }, "lost"],
  ])("shows %s with %o as %s", (system, damage, state) => {
    const part = { system, mount: turret.id };
    expect(stateOf(withDamage(ship, part, { ...UNDAMAGED, ...damage }), part)).toBe(state);
  });

  test("groups 100 mounts by name, keeps a character's own apart, and falls back on kinds", () => {
    const sizes = (change) => mountGroupsIn({ ...ship, ...change }).map(({ length }) => length);
    const numbered = mounts(100, (at) => ({ name: `${at < 60 ? "Laser" : "Sand"} ${at}` }));
    expect(sizes({ mounts: numbered })).toEqual([60, 40]);
    expect(sizes({ mounts: numbered, crew: { "mount:m0": { ref: "ace" } } })).toEqual([1, 59, 40]);
    expect(
      sizes({ mounts: mounts(100, (at) => ({ name: `No. ${at} gun`, kind: at < 3 ? "bay" : "turret" })) }),
    ).toEqual([3, 97]);
  });
});

describe("the odds of beams", () => {
  const triple = { ...turret.weapons, beamLaser: 3 };

  function oddsUnder(fireModel, change = () => ({})) {
    const sheet = { mounts: mounts(2, (at) => ({ weapons: triple, ...change(at) })) };
    const { state } = duel({ a: { sheet }, switches: { fireModel } });
    const plan = planFire(state, { ship: "a", target: "b" });
    return { plan, state, odds: beamOdds(state, plan) };
  }

  test.each([
    ["gunnery", 6],
    ["salvo", 2],
    ["margin", 2],
  ])("count the rolls of two triple turrets under %s fire as %i", (fireModel, rolls) => {
    expect(oddsUnder(fireModel).odds.rolls).toBe(rolls);
  });

  test("give the worst mount's chance beside the best's", () => {
    const { odds, state } = oddsUnder("margin", (at) => at > 0 && { damage: { ...UNDAMAGED, level: "severe" } });
    const alone = (mount) => beamOdds(state, planFire(state, { ship: "a", target: "b", mounts: [mount] })).hit;
    expect(odds.leastHit).toBeLessThan(odds.hit);
    expect([odds.hit, odds.leastHit]).toEqual([alone("m0"), alone("m1")]);
  });
});
