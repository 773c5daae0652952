import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { fractionAt, through } from "../../src/rules/fire/salvo/armor.ts";
import { hitsInColumn, hitsOnRoll } from "../../src/rules/fire/salvo/hit-table.ts";
import { salvo } from "../../src/rules/fire/salvo/model.ts";
import { volleyGroups } from "../../src/rules/fire/salvo/terms.ts";
import { armorSplit } from "../../src/rules/index.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { skinCapacity, structureCapacity } from "../../src/rules/ship/hull.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { armorRank, protectionClass } from "../../src/rules/ship/protection.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { sandPerFactor } from "../../src/rules/ship/sand-screen.ts";
import { beam, hull, missiles, screens, shoot } from "../support/fire.ts";

const SURE_HIT = [6, 6];
const sizes = (attack, faces = SURE_HIT, aspects = {}) =>
  shoot("salvo", attack, aspects)
    .strike(faces)
    .blows.map(({ kind, size }) => `${size} ${kind}`);

describe("the hit table", () => {
  test.each([
    [1, [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]],
    [2, [0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2, 2]],
    [3, [0, 0, 0, 0, 1, 1, 2, 3, 3, 3, 3, 3]],
    [6, [0, 0, 0, 1, 2, 3, 4, 6, 6, 6, 6, 6]],
    [10, [0, 0, 1, 2, 3, 6, 8, 10, 10, 10, 10, 10]],
  ])("row %i", (weapons, row) => {
    expect(row.map((_, column) => hitsInColumn(weapons, column))).toEqual(row);
    expect([hitsInColumn(weapons, -5), hitsInColumn(weapons, 30)]).toEqual([0, weapons]);
  });

  test("a lone weapon hits on 8+", () => {
    expect([hitsOnRoll(1, 7), hitsOnRoll(1, 8)]).toEqual([0, 1]);
  });

  test("other numbers add rows, largest first", () => {
    expect([hitsInColumn(30, 4), hitsInColumn(19, 5), hitsInColumn(5, 6)]).toEqual([9, 6 + 3 + 1, 2 + 2]);
  });

  test("more weapons or a better roll never hit less", () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 200 }), fc.integer({ min: -2, max: 12 }), (weapons, total) => {
        const hits = hitsOnRoll(weapons, total);
        expect(hits).toBeLessThanOrEqual(
          Math.min(weapons, hitsOnRoll(weapons + 1, total), hitsOnRoll(weapons, total + 1)),
        );
      }),
    );
  });
});

describe("fractional armor", () => {
  const IMPACTS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
  test.each([
    [10, null, [1, 2, 3, 3, 4, 5, 7, 8, 13, 17, 25]],
    [9, "EE", [1, 2, 2, 3, 4, 5, 6, 8, 11, 15, 23]],
    [7, null, [1, 1, 2, 2, 3, 4, 5, 6, 9, 12, 18]],
    [6, "E", [1, 1, 2, 2, 3, 3, 4, 5, 8, 10, 15]],
    [5, "D", [0, 1, 1, 2, 2, 3, 3, 4, 6, 8, 13]],
    [4, "C", [0, 1, 1, 1, 2, 2, 3, 3, 5, 7, 10]],
    // The text prints 0 for an impact of 2, the only half that it rounds down.
    [3, "B", [0, 1, 1, 1, 1, 2, 2, 3, 4, 5, 8]],
    [2, "A", [0, 0, 1, 1, 1, 1, 1, 2, 3, 3, 5]],
    [1, "A2", [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3]],
  ])("%i/12", (twelfths, armor, row) => {
    expect(IMPACTS.map((impact) => through(impact, [twelfths, 12]))).toEqual(row);
    if (armor) expect(IMPACTS.map((impact) => armorSplit(impact, armor).internal)).toEqual(row);
  });

  test.each([
    ["A3", "AAA", 18],
    ["A4", "AAAA", 24],
    ["A5", "AAAAA", 30],
    ["A6", "AAAAAA", 36],
  ])("%s, or %s, lets one part in %i through", (armor, letters, parts) => {
    expect(fractionAt(armorRank(armor))).toEqual([1, parts]);
    expect(armorSplit(parts * 10, letters)).toEqual(armorSplit(parts * 10, armor));
    expect(armorSplit(parts * 10, armor).internal).toBe(10);
  });

  test("Alpha's two vanes of 10 each give Beta 5 internal and 3 surface", () => {
    expect(armorSplit(10, "E")).toEqual({ internal: 5, surface: 3 });
    const vanes = beam({ mountKind: "vane", mounts: 2, count: 10, target: hull({ armor: "E" }) });
    expect(sizes(vanes, [4, 4, 4, 4])).toEqual(["5 internal", "3 surface", "5 internal", "3 surface"]);
  });

  test("Beta's vane of 5 gives Alpha 1 and 1", () => {
    expect(sizes(beam({ mountKind: "vane", count: 5, target: hull({ armor: "B" }) }))).toEqual([
      "1 internal",
      "1 surface",
    ]);
  });

  test("B armor with B screens is class A, and class B once the screens drop to C", () => {
    expect([protectionClass("B", 4), protectionClass("B", 3)]).toEqual(["A", "B"]);
    const plan = { armor: "B", screens: screens(4) };
    const vane = (target) => sizes(beam({ mountKind: "vane", count: 30, target }))[0];
    expect(vane(hull(plan))).toBe("5 internal");
    expect(vane(hull(plan, { system: "screenFore", hits: 1 }))).toBe("8 internal");
  });

  test.each([
    ["beamLaser", 3],
    ["pulseLaser", 3],
    ["xrayLaser", 2],
    ["particleBeam", 2],
    ["plasmaGun", 2],
    ["fusionGun", 2],
    ["mesonGun", 0],
  ])("%s meets class C as rank %i", (weapon, rank) => {
    expect(shoot("salvo", beam({ weapon, target: hull({ armor: "C" }) })).dm("penetration") + rank).toBe(0);
  });

  test.each([
    ["standard", 3],
    ["large", 3],
    ["nuclear", 1],
    ["antimatter", 1],
  ])("a %s missile meets class C as rank %i", (missile, rank) => {
    expect(shoot("salvo", missiles({ missile, target: hull({ armor: "C" }) })).dm("penetration")).toBe(-rank);
  });

  test("past EE come 10/12 and 12/12", () => {
    expect(sizes(beam({ weapon: "xrayLaser", mountKind: "vane", count: 12 }))).toEqual(["10 internal", "2 surface"]);
    expect(sizes(missiles({ missile: "nuclear" }))).toEqual(["8 internal"]);
  });

  test.each([
    [-1, "E", /impact.*-1/],
    [2.5, "E", /whole number/],
    [NaN, "E", /NaN/],
    ["10", "E", /string 10/],
    [10, "F", /"F" is not an armor class/],
    [10, undefined, /not an armor class/],
  ])("armorSplit(%s, %s) names what is wrong", (impact, armor, message) => {
    expect(() => armorSplit(impact, armor)).toThrow(message);
  });
});

describe("the attack", () => {
  test.each([
    ["a beam laser", beam(), 1],
    ["a pulse laser", beam({ weapon: "pulseLaser" }), 0],
    ["a good pilot on a good day", beam({ target: hull({ crewSkill: 6, readiness: { pilot: 1 } }) }), 1 - 3],
    ["raw skill with readiness off", beam({ options: { readiness: false } }), 1 - 2],
    ["6 G", beam({ target: hull({ maneuverDrive: "F", powerPlant: "F" }) }), 1 - 2],
    ["agility and defenses as set", beam({ target: hull({ overrides: { agility: 3, defensiveRating: 1 } }) }), 1 - 4],
    ["a dead drive", beam({ target: hull({ crewSkill: 6, maneuverDrive: "", overrides: { agility: 3 } }) }), 1],
    ["a 10-ton hull", beam({ target: hull({ tons: 10, maneuverDrive: "A" }) }), 1 - 1],
    ["a 10,000-ton hull", beam({ target: hull({ tons: 10_000 }) }), 1 + 2],
    ["an open frame, by its area", beam({ target: hull({ configuration: "openFrame" }) }), 1 + 1],
    ["25 cells", beam({ range: 25 }), 1],
    ["26 cells", beam({ range: 26 }), 1 - 2],
    ["51 cells", beam({ range: 51 }), 1 - 5],
  ])("DM: %s", (_, attack, dm) => {
    expect(shoot("salvo", attack).dm("attack")).toBe(dm);
  });

  test("a vane hits whole or not at all, where a turret brackets", () => {
    const [vane, turret] = ["vane", "turret"].map((mountKind) => beam({ mountKind, count: 30 }));
    expect(sizes(vane, [3, 3])).toEqual([]);
    expect(sizes(vane, [3, 4])).toEqual(["23 internal", "5 surface"]);
    expect(sizes(turret, [3, 3])).toEqual(["14 internal", "3 surface"]);
  });

  test("particle beams add up before armor", () => {
    const target = hull({ armor: "A" });
    expect(sizes(beam({ weapon: "particleBeam", target }))).toEqual([]);
    expect(sizes(beam({ weapon: "particleBeam", count: 3, target }))).toEqual(["1 internal", "1 surface"]);
  });

  test.each([
    [1, [1]],
    [2, [1, 1]],
    [4, [2, 1, 1]],
    [30, [10, 10, 10]],
  ])("%i missiles meet the armor as %j", (hits, groups) => {
    expect(volleyGroups(hits)).toEqual(groups);
  });

  test("grouping lets a volley through armor that stops one missile", () => {
    const target = hull({ armor: "A2" });
    expect(sizes(missiles({ target }))).toEqual([]);
    expect(sizes(missiles({ count: 12, target })).filter((blow) => blow === "1 internal")).toHaveLength(3);
  });

  test("lasers thin a volley on the hit table, and large missiles less", () => {
    const downed = (missile) =>
      shoot("salvo", missiles({ missile, count: 10, defenders: 6 })).strike([4, 4, 1, 1]).throws[0].values.downed;
    expect([downed("standard"), downed("large")]).toEqual([4, 2]);
  });

  test("a volley that is shot down makes no attack", () => {
    expect(sizes(missiles({ count: 2, defenders: 6 }))).toEqual([]);
  });

  test.each([1000, 50_000, 1_000_000])(
    "a spinal mount knocks out systems on a class A ship of its own %i tons",
    (tons) => {
      const ship = hull({ tons, armor: "A", powerPlant: "Z" });
      const spinal = beam({ weapon: "particleBeam", mountKind: "spinal", firer: ship, target: ship });
      const [blow] = shoot("salvo", spinal).strike(SURE_HIT).blows;
      expect(salvo.land(blow, ship, scriptedDice([3, 4])).harms[0]).toMatchObject({ system: "power" });
    },
  );
});

describe("sand", () => {
  test.each([
    [10, 1],
    [100, 1],
    [200, 2],
    [1000, 5],
  ])("%i tons need %i canisters a factor", (tons, canisters) => {
    expect(sandPerFactor(hull({ tons }))).toBe(canisters);
  });

  const target = hull({ tons: 1000 });
  test.each([
    ["beamLaser", 4, 0],
    ["beamLaser", 5, -1],
    ["beamLaser", 10, -2],
    ["particleBeam", 10, -2],
    ["fusionGun", 10, 0],
  ])("a %s through %i canisters has impact %i", (weapon, sand, dm) => {
    expect(shoot("salvo", beam({ weapon, sand, target })).dm("damage")).toBe(dm);
  });

  test("it takes from a missile's roll, and half as much from a large one's", () => {
    const dm = (missile, sand) => shoot("salvo", missiles({ missile, sand, target })).dm("attack");
    expect([dm("standard", 10), dm("large", 10)].map((each) => each - dm("standard", 0))).toEqual([-2, -1]);
  });
});

describe("where hits land", () => {
  const fitted = {
    screens: screens(2),
    stores: { fuel: 40, cargo: 30, missiles: 0, sand: 0 },
    mounts: [newMount("t", { weapons: { sandcaster: 2 } }), newMount("s", { kind: "spinal" })],
  };
  const land = (kind, size, total, ship = hull(fitted)) => {
    const faces = [Math.floor(total / 2), Math.ceil(total / 2)];
    return salvo.land({ kind, size, facing: "aft", aimed: false }, ship, scriptedDice(faces)).harms;
  };
  const column = (kind, size = 1) =>
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
      .map((total) => land(kind, size, total)[0])
      .map((harm) => harm.mount ?? harm.system)
      .join(" ");

  test("internal hits reach drives, crew and spinal mounts", () => {
    expect(column("internal")).toBe("computer jump maneuver power crew power s power fuel hold computer");
  });

  test("surface hits reach what is outside", () => {
    expect(column("surface", 2)).toBe("comms jumpGrid sensors screenAft t skin skin sandGrid comms t jumpGrid");
  });

  test("one point on the surface never costs a mount, or armor would be a burden", () => {
    for (const total of [6, 11]) expect(land("surface", 1, total)).toEqual([{ system: "skin", hits: 1 }]);
  });

  test("the plant's last letter is safe while half the structure stands", () => {
    const plan = { powerPlant: "B", overrides: { structureCapacity: 10 } };
    const onPlant = (worn) => land("internal", 4, 7, hull(plan, { system: "structure", hits: worn }))[0];
    expect([onPlant(4), onPlant(5)]).toEqual([1, 2].map((hits) => ({ system: "power", hits })));
  });

  test("a place takes about half of a blow, and the hull the rest", () => {
    expect(land("internal", 5, 7, hull({ powerPlant: "H" }))).toEqual([
      { system: "power", hits: 3 },
      { system: "structure", hits: 2 },
    ]);
    expect(land("internal", 9, 6).map(({ hits }) => hits)).toEqual([1, 8]);
  });

  test("a blow too light for a great ship only wears its hull, wherever it lands", () => {
    for (let total = 2; total <= 12; total++)
      expect(land("internal", 1, total, hull({ tons: 50_000 }))).toEqual([{ system: "structure", hits: 1 }]);
  });

  test("a part that is missing, lost or folded passes the hit to the hull", () => {
    const skin = [{ system: "skin", hits: 1 }];
    expect(land("surface", 1, 5, hull())).toEqual(skin);
    expect(land("surface", 1, 4, hull({}, { system: "sensors", hits: 1 }))).toEqual(skin);
    expect(land("surface", 1, 6, hull({ mounts: [newMount("v", { kind: "vane", folded: true })] }))).toEqual(skin);
  });

  test("a small blow only wears the hull of a large ship", () => {
    const ship = hull({ tons: 8000, powerPlant: "Z" });
    expect(land("internal", 3, 7, ship)).toEqual([{ system: "structure", hits: 3 }]);
    expect(land("internal", 4, 7, ship)).toEqual([{ system: "power", hits: 1 }]);
  });
});

describe("hull capacity", () => {
  test.each([
    ["softSteel", 1, 3, 2, 20],
    ["hardSteel", 1, 4, 3, 25],
    ["compositeLaminate", 1, 8, 7, 58],
    ["lightComposite", 2, 10, 8, 67],
    ["crystaliron", 2, 12, 9, 82],
    ["superdense", 2, 14, 11, 94],
    ["bondedSuperdense", 4, 27, 21, 181],
    ["coherentSuperdense", 9, 53, 41, 362],
  ])("%s: %i and %i at 100 tons, %i and %i at 1,000", (material, ...capacities) => {
    const hulls = [100, 1000].map((tons) => hull({ tons, material }));
    expect(hulls.flatMap((ship) => [skinCapacity(ship), structureCapacity(ship)])).toEqual(capacities);
  });

  test.each([
    [1, "hypersonic", 0, true],
    [2, "supersonic", 1, true],
    [4, "transonic", 2, true],
    [6, "subsonic", 3, false],
    [8, "simple", 4, false],
    [10, "simple", 5, false],
  ])("%i hits on the skin of a 100-ton airframe leave it %s", (hits, streamlining, breaches, pressurized) => {
    const ship = hull({ tons: 100, streamlining: "hypersonic" }, { system: "skin", hits });
    expect(ratingsOf(ship)).toMatchObject({ streamlining, breaches, pressurized });
  });

  test("the twelfth hit on its structure leaves a derelict", () => {
    const ship = hull({ tons: 100 }, { system: "structure", hits: 11 });
    expect(ratingsOf(ship).wreck).toBeNull();
    expect(ratingsOf(harmed(ship, { system: "structure", hits: 1 }))).toMatchObject({ wreck: "derelict", thrust: 0 });
  });
});
