import { describe, expect, test } from "vitest";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { degreeAfterDefense, degreeOf, levelOf } from "../../src/rules/fire/margin/degrees.ts";
import { margin } from "../../src/rules/fire/margin/model.ts";
import { armOf, dabOf } from "../../src/rules/fire/margin/target.ts";
import { damageAfter } from "../../src/rules/index.ts";
import { DAMAGE_LEVELS, workingLevel } from "../../src/rules/ship/damage.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { repaired } from "../../src/rules/ship/repair.ts";
import { beam as anyBeam, hull, missiles, screens, shoot } from "../support/fire.ts";

/** At -1 to hit. */
const beam = (change) => anyBeam({ range: 10, ...change });

const labels = ({ throws }) => throws.map(({ label }) => label);

describe("the roll to hit", () => {
  test("0-2 is Fair, 3-5 Good and 6+ Very Good", () => {
    expect([-1, 0, 2, 3, 5, 6, 20].map(degreeOf)).toEqual([
      null,
      "fair",
      "fair",
      "good",
      "good",
      "veryGood",
      "veryGood",
    ]);
  });

  test.each([
    [0, 15],
    [1, 15],
    [2, 16],
    [3, 16],
    [4, 17],
    [10, 17],
    [11, 19],
    [30, 19],
    [31, 21],
    [90, 21],
  ])("at range %i, 2D + Size must reach %i", (range, target) => {
    for (const [tons, size] of [
      [200, 8],
      [1000, 10],
    ]) {
      expect(8 - shoot("margin", beam({ range, target: hull({ tons }) })).dm("attack")).toBe(target - size);
    }
  });

  test.each([
    [{ count: 2 }, 2],
    [{ count: 3 }, 3],
    [{ count: 12 }, 3],
    [{ count: 12, mountKind: "vane" }, 0],
    [{ drifting: { firer: true, target: false } }, 2],
    [{ drifting: { firer: false, target: true } }, 2],
  ])("%j adds %i", (change, dm) => {
    expect(shoot("margin", beam(change)).dm("attack") - shoot("margin", beam()).dm("attack")).toBe(dm);
  });

  test.each([
    [0, 4, -6],
    [1, 2, -3],
    [2, 0, 0],
    [3, 0, 0],
    [4, -2, 2],
    [6, -2, 2],
    [7, -4, 4],
    [9, -4, 4],
    [10, -6, 6],
  ])(
    "a missile at relative speed %i has %i on attack and defense, and %i on PEN and DAM",
    (relativeSpeed, rolls, force) => {
      const { dm } = shoot("margin", missiles({ relativeSpeed, defenders: 1 }));
      expect(8 - dm("attack")).toBe(15 - 8 - rolls);
      expect([dm("defense"), dm("penetration"), dm("damage")]).toEqual([rolls, 24 - 22 + force, 24 - 22 + force]);
    },
  );
});

describe("defense", () => {
  test.each([
    [2, -1, "fair"],
    [2, 0, null],
    [5, 3, null],
    [3, 6, null],
    [9, 6, null],
    [5, 2, "good"],
    [4, 2, "fair"],
    [6, 0, "veryGood"],
    [6, 1, "good"],
    [6, 5, "fair"],
  ])("a hit by %i against a defense by %i is %s", (attack, defense, degree) => {
    expect(degreeAfterDefense(attack, defense)).toBe(degree);
  });

  const screened = hull({ screens: screens(2) });
  test.each([
    ["sand opposes lasers", beam({ sand: 1 }), true],
    ["screens do not", beam({ target: screened }), false],
    ["nothing opposes particle beams", beam({ weapon: "particleBeam", sand: 1, target: screened }), false],
    ["screens oppose mesons", beam({ weapon: "mesonGun", target: screened }), true],
    ["sand does not", beam({ weapon: "mesonGun", sand: 1 }), false],
    ["lasers oppose missiles", missiles({ defenders: 1 }), true],
    [
      "sand on a broken grid opposes nothing",
      beam({ sand: 1, target: hull({}, { system: "sandGrid", hits: 1 }) }),
      false,
    ],
  ])("%s", (_, attack, defends) => {
    expect(labels(shoot("margin", attack).strike(Array(8).fill(6))).includes("defense")).toBe(defends);
  });

  test("a 10 stops a Fair hit, and the sandcaster's gunner counts", () => {
    const target = hull({ crewSkill: 4, mounts: [newMount("s", { weapons: { sandcaster: 1 } })] });
    const { throws, blows } = shoot("margin", beam({ sand: 1, target })).strike([4, 5, 4, 5]);
    expect(throws.map(({ total, outcome }) => `${total} ${outcome}`)).toEqual(["8 fair", "10 stopped"]);
    expect(blows).toEqual([]);
  });

  test("each laser takes on one missile", () => {
    const rolled = labels(shoot("margin", missiles({ count: 5, defenders: 2 })).strike(() => 5));
    expect(rolled.filter((label) => label === "defense")).toHaveLength(2);
  });
});

describe("penetration and damage", () => {
  test.each([
    [10, 18],
    [100, 21],
    [200, 22],
    [400, 23],
    [1000, 24],
    [50_000, 30],
  ])("%i tons have DAB %i", (tons, dab) => {
    expect(dabOf(hull({ tons }))).toBe(dab);
  });

  test("ARM is 22 and 1 a class, and screens add to an override", () => {
    expect(["EE", "E", "A", "A6"].map((armor) => armOf(hull({ armor })))).toEqual([22, 23, 27, 32]);
    const target = hull({ armor: "E", screens: screens(1), overrides: { arm: 30, dab: 20 } });
    const { dm } = shoot("margin", beam({ target }));
    expect([dm("penetration"), dm("damage")]).toEqual([24 - 31, 24 - 20]);
  });

  test("the bands of damage", () => {
    expect([2, 3, 5, 6, 8, 9, 11, 12].map(levelOf).join(" ")).toBe(
      "none light light severe severe critical critical destroyed",
    );
  });

  test.each([
    ["fair", 0, [5, 2, 6, 1], [4, 3], false],
    ["good", 3, [5, 4], [7, 6], false],
    ["veryGood", 6, [2, 5, 1, 6], [7, 8], true],
  ])("the dice of a %s hit", (kind, attack, faces, totals, aimed) => {
    const { throws, blows } = shoot("margin", beam(), { attack }).strike([4, 5, ...faces]);
    expect(throws.slice(1).map(({ total }) => total)).toEqual(totals);
    expect(blows).toMatchObject([{ kind, aimed }]);
  });

  test("a laser needs ARM - PEN + 4 on the die", () => {
    const good = (face) => shoot("margin", beam({ target: hull({ armor: "C" }) })).strike([6, 6, face, 6]).blows.length;
    expect([good(4), good(5)]).toEqual([0, 1]);
  });

  test("mesons pass any armor", () => {
    const strike = shoot("margin", beam({ weapon: "mesonGun", target: hull({ armor: "A6" }) })).strike(() => 6);
    expect(labels(strike)).toEqual(["attack", "damageDie"]);
    expect(strike.blows).toHaveLength(1);
  });

  test("a vane gains 1 PEN and DAM for each doubling of its lasers", () => {
    const { dm } = shoot("margin", beam({ mountKind: "vane", count: 16 }));
    expect([dm("penetration"), dm("damage")]).toEqual([2 + 4, 2 + 4]);
  });

  test.each([300, 1000, 20_000, 50_000, 1_000_000])(
    "bays and spinal mounts can hurt their own kind at %i tons",
    (tons) => {
      const ship = hull({ tons, armor: "A" });
      const both = { firer: ship, target: ship };
      for (const weapon of ["beamLaser", "particleBeam", "fusionGun", "mesonGun"]) {
        for (const mountKind of ["bay", "spinal"]) {
          expect(shoot("margin", beam({ ...both, weapon, mountKind, range: 5 })).odds().damage).toBeGreaterThan(0.05);
        }
      }
      expect(shoot("margin", missiles({ ...both, mountKind: "bay" })).odds().damage).toBeGreaterThan(0.05);
    },
  );
});

describe("locations and levels", () => {
  const land = (blow, faces, { ship = hull(), chosen = undefined } = {}) =>
    margin.land(
      { kind: "fair", size: 1, dm: 2, facing: "fore", aimed: false, ...blow },
      ship,
      scriptedDice(faces),
      chosen,
    ).harms;
  const byFace = (blow) => [1, 2, 3, 4, 5, 6].map((face) => land(blow, [face])[0].system).join(" ");

  test("a Fair hit lands anywhere", () => {
    expect(byFace({})).toBe("hull crew sensors surface power maneuver");
  });

  test.each([
    ["fore", "hull hull hull crew crew crew"],
    ["aft", "power power power maneuver maneuver maneuver"],
    ["port", "sensors sensors sensors surface surface surface"],
    ["starboard", "sensors sensors sensors surface surface surface"],
  ])("a Good hit on the %s side lands by its arc", (facing, systems) => {
    expect(byFace({ kind: "good", facing })).toBe(systems);
  });

  test("a Very Good hit lands where the attacker says, by default where it ends the fight soonest", () => {
    expect(land({ kind: "veryGood" }, [], { chosen: "thrust" })).toEqual([{ system: "maneuver", level: "light" }]);
    expect(margin.locations(hull({}, { system: "crew", level: "severe" }))[0]).toBe("crew");
    const launcher = { mounts: [newMount("r", { weapons: { missileRack: 1 } })] };
    expect(margin.locations(hull(launcher, { system: "power", level: "severe" }))[0]).toBe("surface");
  });

  test("a hit on the surface wears the screen on that side", () => {
    const ship = hull({ screens: screens(3) });
    const after = land({ facing: "port" }, [4], { ship }).reduce(harmed, ship);
    expect(ratingsOf(after).screens).toEqual({ ...screens(3), port: 2 });
  });

  test.each([
    ["none", "none light severe critical destroyed"],
    ["light", "light severe severe critical destroyed"],
    ["severe", "severe severe critical critical destroyed"],
    ["critical", "critical critical critical destroyed destroyed"],
    ["destroyed", "destroyed destroyed destroyed destroyed destroyed"],
  ])("new damage on top of %s", (current, levels) => {
    expect(DAMAGE_LEVELS.map((incoming) => damageAfter(current, incoming)).join(" ")).toBe(levels);
  });

  test("a destroyed location adds a damage roll on the hull", () => {
    expect(land({ size: 4, dm: 6 }, [5, 6, 1])).toEqual([
      { system: "power", level: "destroyed" },
      { system: "hull", level: "severe" },
    ]);
    const ship = hull({}, { system: "power", level: "critical" });
    expect(land({ size: 3 }, [5, 1, 1], { ship })[1]).toEqual({ system: "hull", level: "light" });
    expect(land({ size: 2 }, [5], { ship })).toHaveLength(1);
  });

  test("a destroyed hull is the end of the ship", () => {
    expect(ratingsOf(land({ size: 4 }, [1]).reduce(harmed, hull())).wreck).toBe("destroyed");
  });

  test("any damage strips a jury rig, and no damage keeps it", () => {
    const rigged = repaired(hull({}, { system: "power", level: "severe" }), { system: "power" });
    const after = (level) => workingLevel(harmed(rigged, { system: "power", level }).damage.power);
    expect(["none", "light", "severe", "critical"].map(after)).toEqual(["light", "severe", "critical", "critical"]);
  });
});
