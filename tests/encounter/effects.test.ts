import { describe, expect, it } from "vitest";
import { planFire } from "../../src/battle/fire/plan.ts";
import { missileStrike } from "../../src/battle/missiles/attack.ts";
import { checkModifiers } from "../../src/battle/ship/checks.ts";
import { openingOf } from "../../src/encounter/opening.ts";
import { FIRE_MODEL_IDS, FIRE_MODELS } from "../../src/rules/fire/models.ts";
import { totalOf } from "../../src/rules/modifier.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";
import { FACES, member, Voyage } from "../support/encounter.ts";

const RESULTS = ["autoFailure", "failure", "success", "autoSuccess"];
const STATIONS = ["captain", "pilot", "sensors", "engineer", "medic", "mount:turret"];

/** Each result of one preparation check, worst first. */
function prepared(kind, more = {}) {
  return RESULTS.map((result) =>
    new Voyage({ crew: [member("ana", STATIONS, more)] })
      .detected()
      .running()
      .to("preparation")
      .roll("ana", kind, FACES[result]),
  );
}

function battleAfter(voyage, fireModel = "gunnery") {
  const sheet = { mounts: [newMount("turret", { weapons: { beamLaser: 2, missileRack: 1 } })], crewSkill: 0 };
  const { effects } = openingOf(voyage.state);
  const { state } = duel({ a: { sheet, effects }, b: { sheet, cell: { x: 5, y: 0 } }, switches: { fireModel } });
  return state;
}

function beams(ship, target) {
  return (battle) => planFire({ ...battle, loose: true }, { ship, target }).batteries[0];
}

function missiles(ship, target) {
  const warheads = { ship, target, mount: "turret", mounts: 1, count: 3, missile: "standard", adjustments: {} };
  return (battle) => missileStrike(battle, warheads, { x: 2, y: 0 }, 2);
}

const ATTACKS = {
  ownBeams: beams("a", "b"),
  ownMissiles: missiles("a", "b"),
  enemyBeams: beams("b", "a"),
  enemyMissiles: missiles("b", "a"),
};

describe.each(FIRE_MODEL_IDS)("under %s fire", (fireModel) => {
  it.each([
    ["strategy", ["ownBeams", "ownMissiles"]],
    ["command", ["ownBeams", "ownMissiles", "enemyMissiles"]],
    ["operations", ["enemyBeams", "enemyMissiles"]],
    ["gunnery", ["ownBeams", "ownMissiles"]],
    ["telepresence", ["ownMissiles", "enemyMissiles"]],
    ["avionics", ["ownBeams", "ownMissiles"]],
    ["hull", ["enemyBeams", "enemyMissiles"]],
    ["damageControl", ["enemyBeams", "enemyMissiles"]],
  ])("each better result of %s helps with %j, by name, and with nothing else", (kind, helped) => {
    const battles = prepared(kind).map((voyage) => battleAfter(voyage, fireModel));
    for (const [name, plan] of Object.entries(ATTACKS)) {
      const plans = battles.map(plan);
      const harm = plans.map(({ attack, modifiers }) => FIRE_MODELS[fireModel].odds(attack, modifiers).mean);
      const gains = harm
        .slice(1)
        .map((mean, at) => Math.sign((mean - harm[at]) * (name.startsWith("own") ? 1 : -1)) + 0);
      expect(gains, name).toEqual(helped.includes(name) ? [1, 1, 1] : [0, 0, 0]);
      if (helped.includes(name)) expect(plans[2].modifiers.map(({ source }) => source)).toContain(`prepared.${kind}`);
    }
  });

  it.each([
    ["astrogation", "pilot", "pilot"],
    ["medicine", "medic", "job"],
    ["command", "sensors", "scan"],
    ["command", "engineer", "repair"],
  ])("%s bears on the %s station's rolls", (kind, station, check) => {
    const dms = prepared(kind).map((voyage) =>
      totalOf(checkModifiers(battleAfter(voyage, fireModel), "a", station, check), check),
    );
    expect(dms).toEqual([-2, 0, 1, 2]);
  });
});

describe("before and after the battle", () => {
  it.each(["astrogation", "operations"])("%s moves the level of a Difficult pursuer", (kind) => {
    const levels = prepared(kind).map(
      (each) => each.to("engagement").roll("ana", "round:1", FACES.success).task("round:2").level,
    );
    expect(levels).toEqual([5, 3, 2, 1]);
  });

  it("Command adds to later rolls, but not to other preparations", () => {
    expect(prepared("command").map((each) => each.task("hull").pool.pips)).toEqual([0, 0, 0, 0]);
    expect(prepared("command").map((each) => each.to("engagement").task("round:1").pool.pips)).toEqual([-2, 0, 1, 2]);
  });

  it("Nuclear Engineering moves the safety threshold, and the delta-V left", () => {
    expect(prepared("nuclear").map((each) => each.view().threshold)).toEqual([8, 10, 11, 12]);
    expect(prepared("nuclear").map((each) => each.to("resolution").view().left)).toEqual([76, 80, 82, 84]);
  });

  it("Medicine moves the level of treating the wounded", () => {
    const levels = prepared("medicine").map((voyage) => {
      voyage.state.ship.damage.crew.hits = 1;
      return voyage.to("resolution").task("treat:casualties").level;
    });
    expect(levels).toEqual([4, 2, 1, 0]);
  });
});
