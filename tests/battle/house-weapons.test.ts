import { expect, test } from "vitest";
import { intentOf } from "../../src/autopilot/intent.ts";
import { planFire } from "../../src/battle/fire/plan.ts";
import { withHiddenChanges } from "../../src/battle/hunt/hidden-changes.ts";
import { freeDefenders } from "../../src/battle/missiles/attack.ts";
import { driveOf } from "../../src/battle/missiles/course.ts";
import { planLaunch } from "../../src/battle/missiles/plan.ts";
import { appearanceIn } from "../../src/foundry/features/spectacle/script/outcomes.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { houseWeapon } from "../../src/rules/weapons/stock.ts";
import { duel } from "../support/battle.ts";

const house = (plan = {}) => houseWeapon({ key: "zap", name: "Zap", basedOn: "particleBeam", ...plan });
const armed = (plan, weapons = {}, sheet = {}) => ({
  sheet: {
    mounts: [newMount("turret", { weapons, houseWeapons: [{ weapon: house(plan), count: 1, spent: 0 }] })],
    ...sheet,
  },
});
const FIRE = { type: "fire", ship: "a", target: "b" };

test("a shot's event has the weapon's name and look", () => {
  const event = duel({ a: armed({ color: "#010203" }) })
    .goOf("a", "fire")
    .do(FIRE)
    .event("attack");
  expect(event.values.weapon).toBe("Zap");
  expect(appearanceIn(event)).toEqual({ look: "lightning", color: "#010203" });
});

test("past its range a weapon holds its fire, and the rest of its mount does not", () => {
  expect(planFire(duel({ a: armed({ range: 11 }) }).state, FIRE)).toMatchObject({
    code: "outOfReach",
    values: { most: 11 },
  });
  const fired = (range) =>
    planFire(duel({ a: armed({ range }, { beamLaser: 1 }) }).state, FIRE).batteries.map(
      ({ attack }) => attack.weapon.key,
    );
  expect([fired(11), fired(12)]).toEqual([["beamLaser"], ["beamLaser", "zap"]]);
});

test("a weapon fires until its ammunition is gone", () => {
  const table = duel({ a: armed({ rounds: 1, accuracy: -6 }) })
    .goOf("a", "fire")
    .do(FIRE);
  expect(table.state.sheets.a.mounts[0].houseWeapons[0].spent).toBe(1);
  expect(planFire(table.state, FIRE).code).toBe("noAmmunition");
});

test("only a laser defends against missiles", () => {
  const defenders = (laser) => freeDefenders(duel({ a: armed({ laser }) }).state, "a").length;
  expect([defenders(true), defenders(false)]).toEqual([1, 0]);
});

test("the autopilot closes to where its weapons reach", () => {
  const wanted = (range) => intentOf(duel({ a: armed({ range }) }).state, "a", "b").range;
  expect([wanted(90), wanted(1)]).toEqual([2, 1]);
});

test("a house missile flies on its own drive, within its own range", () => {
  const racked = (plan) => {
    const houseMissile = house({ basedOn: "standard", thrust: 2, endurance: 9, ...plan });
    return duel({
      a: {
        standing: { launch: "ask" },
        sheet: { mounts: [newMount("rack", { weapons: { missileRack: 1 }, houseMissile })] },
      },
    });
  };
  const table = racked()
    .goOf("a", "ordnance")
    .do({ ...FIRE, type: "launch" });
  expect(table.event("launch").values.missile).toBe("Zap");
  expect(driveOf({ ...table.state.salvos[0], flown: 0 })).toEqual({ thrust: 2, endurance: 9 });
  expect(planLaunch(racked({ range: 5 }).state, FIRE).code).toBe("outOfReach");
});

test("a hidden ship that fires a traceless weapon keeps what it has spent off its sheet", () => {
  const a = { ...armed({ traceless: true, rounds: 1, accuracy: -6 }), facing: 2 };
  const table = duel({ a, b: { known: "spotted" }, switches: { hiddenMovement: true } })
    .goOf("a", "fire")
    .do(FIRE);
  const spentIn = ({ sheets }) => sheets.a.mounts[0].houseWeapons[0].spent;
  expect([spentIn(table.state), spentIn(withHiddenChanges(table.state))]).toEqual([0, 1]);
});

test("a change to a hidden ship's weapon gives it no round back", () => {
  const plan = { traceless: true, rounds: 1, accuracy: -6 };
  const { state } = duel({
    a: { ...armed(plan), facing: 2 },
    b: { known: "spotted" },
    switches: { hiddenMovement: true },
  })
    .goOf("a", "fire")
    .do(FIRE);
  const sheets = { ...state.sheets, a: { ...state.sheets.a, ...armed({ ...plan, damage: 5 }).sheet } };
  expect(withHiddenChanges({ ...state, sheets }).sheets.a.mounts[0].houseWeapons).toMatchObject([
    { weapon: { damage: 5 }, spent: 1 },
  ]);
});
