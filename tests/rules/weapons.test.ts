import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { FIRE_MODEL_IDS, FIRE_MODELS } from "../../src/rules/fire/models.ts";
import { sampleOdds } from "../../src/rules/fire/sample.ts";
import { DEFAULT_PRICES, quoteFor } from "../../src/rules/port/quote.ts";
import { fitted, updatedCopy } from "../../src/rules/ship/fitting.ts";
import { isMisbuiltVane, liveBeamsOf } from "../../src/rules/ship/mount.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { mountArea } from "../../src/rules/shipyard/budget.ts";
import { figuresOf } from "../../src/rules/weapons/figures.ts";
import { houseWeapon, rebased, STOCK_WEAPONS } from "../../src/rules/weapons/stock.ts";
import { FIGURES, STOCK_KEYS } from "../../src/rules/weapons/weapon.ts";
import { beam, hull, shoot } from "../support/fire.ts";

const house = (plan = {}) => houseWeapon({ key: "zap", name: "Zap", basedOn: "beamLaser", ...plan });
const holding = (weapon, held = {}, plan = {}) =>
  newMount("turret", { weapons: {}, houseWeapons: [{ weapon, count: 2, spent: 0, ...held }], ...plan });

test.each([
  ["beamLaser", [0, 0, 1, 1, 0, 1, 0, 24, 24]],
  ["pulseLaser", [-1, 0, 2, 0, 0, 2, -1, 24, 25]],
  ["xrayLaser", [0, -1, 1, 1, 1, 1, 0, 26, 24]],
  ["particleBeam", [0, -1, 2, 1, 1, 1, -1, 25, 25]],
  ["plasmaGun", [-1, -1, 2, -1, 1, 2, -2, 25, 26]],
  ["fusionGun", [-1, -1, 3, -1, 1, 3, -2, 26, 27]],
  // It makes no penetration roll, so its PEN is never read.
  ["mesonGun", [-1, -2, 2, -1, 0, 1, -2, expect.any(Number), 24]],
  ["standard", [0, 0, 1, 0, 0, 3, 0, 24, 24]],
  ["large", [0, -1, 1, 0, 0, 5, 0, 26, 26]],
  ["nuclear", [0, -2, 2, 0, 2, 8, 0, 28, 29]],
  ["antimatter", [0, -2, 3, 0, 2, 15, 0, 30, 32]],
])("the %s has the figures of the rules, and so has a fresh copy", (basedOn, figures) => {
  for (const weapon of [STOCK_WEAPONS[basedOn], house({ basedOn })])
    expect(FIGURES.map((figure) => figuresOf(weapon)[figure])).toEqual(figures);
});

describe("a house weapon's figures", () => {
  test.each(STOCK_KEYS)("on a copy of %s, accuracy and damage move every model", (basedOn) => {
    const base = STOCK_WEAPONS[basedOn];
    const [was, is] = [base, house({ basedOn, accuracy: base.accuracy + 1, damage: base.damage + 1 })].map(figuresOf);
    const moved = ["gunneryAttack", "gunneryHits", "salvoAccuracy", "salvoImpact", "marginAttack", "marginDam"];
    expect(FIGURES.filter((figure) => is[figure] > was[figure])).toEqual(moved);
  });

  test("an override stands whatever the plain figures say", () => {
    expect(figuresOf(house({ damage: 5, overrides: { salvoImpact: 2 } }))).toMatchObject({
      salvoImpact: 2,
      gunneryHits: 5,
    });
  });

  test("a new base changes only what the GM has not", () => {
    expect(rebased(house({ range: 7 }), "fusionGun")).toMatchObject({ name: "Zap", range: 7, damage: 3, laser: false });
  });
});

describe.each(FIRE_MODEL_IDS)("under %s fire", (id) => {
  const meanOf = (attack) => shoot(id, beam({ count: 3, range: 2, band: "short", ...attack })).odds().mean;

  test("armor is nothing to a weapon that ignores it", () => {
    const against = (weapon, armor) => meanOf({ weapon, target: hull({ armor }) });
    expect(against(house({ armor: "ignored" }), "A")).toBe(against(house({ armor: "ignored" }), "EE"));
    expect(against(house(), "A")).toBeLessThan(against(house(), "EE"));
  });

  test("sand counts by the trait, and not by being a laser", () => {
    const target = hull({ mounts: [newMount("sand", { weapons: { sandcaster: 3 } })] });
    const loss = (weapon) => meanOf({ weapon, target }) - meanOf({ weapon, target, sand: 3 });
    expect(loss(house({ sand: "ignored" }))).toBe(0);
    expect(loss(house({ laser: false }))).toBeGreaterThan(0);
  });

  test("a weapon that strikes only some systems harms them, and nothing else", () => {
    const weapon = house({ accuracy: 6, penetration: 4, damage: 3, strikes: ["power", "maneuver"] });
    const [dice, target] = [seededDice(3), hull()];
    const blows = Array.from({ length: 30 }, () => shoot(id, beam({ weapon, target })).strike(dice).blows).flat();
    const systems = blows.flatMap((blow) =>
      FIRE_MODELS[id].land(blow, target, dice, "hull").harms.map(({ system }) => system),
    );
    expect(new Set(systems)).toEqual(new Set(["power", "maneuver"]));
  });

  test("it can finish a small power plant", () => {
    expect(FIRE_MODELS[id].locations(hull({ powerPlant: "A" }), ["power"])).toEqual(["power"]);
  });

  test("it can strike a drive that no pilot is using", () => {
    expect(FIRE_MODELS[id].locations(hull({ unmanned: ["pilot"] }), ["maneuver"])).toHaveLength(1);
  });

  test("and has no chance against a ship that has lost them", () => {
    const target = hull({}, { system: "maneuver", level: "destroyed" });
    const attack = shoot(id, beam({ weapon: house({ accuracy: 6, strikes: ["maneuver"] }), target }));
    expect(attack.odds()).toMatchObject({ damage: 0, mean: 0 });
    expect(attack.strike(seededDice(1)).blows).toEqual([]);
  });

  test("the sample follows the weapon, and ends at its range", () => {
    const sample = { armor: "E", range: 5 };
    for (const basedOn of ["beamLaser", "standard"])
      expect(sampleOdds(house({ basedOn, damage: 3 }), id, sample).mean).toBeGreaterThan(
        sampleOdds(STOCK_WEAPONS[basedOn], id, sample).mean,
      );
    expect(sampleOdds(house({ range: 4 }), id, sample)).toBeNull();
  });
});

describe("in a mount", () => {
  test("one of ours adds to its count, and a house weapon to its copy", () => {
    expect(fitted(newMount("turret"), STOCK_WEAPONS.beamLaser).weapons.beamLaser).toBe(2);
    expect(fitted(holding(house()), house()).houseWeapons).toMatchObject([{ count: 3 }]);
    expect(fitted(holding(house(), { count: 100 }), house()).code).toBe("mountFull");
  });

  test("a changed weapon keeps its number and what it has spent", () => {
    const mount = holding(house(), { spent: 1 });
    expect(updatedCopy(mount, house())).toBeNull();
    expect(updatedCopy(mount, house({ damage: 2 })).houseWeapons).toMatchObject([
      { count: 2, spent: 1, weapon: { damage: 2 } },
    ]);
  });

  test("ours burn out first", () => {
    const mount = holding(house(), {}, { weapons: { beamLaser: 1 }, burntOut: 2 });
    expect(liveBeamsOf(mount)).toMatchObject([{ count: 1, weapon: { name: "Zap" } }]);
  });

  test("it takes its own hull space, and fits a vane only if it is a laser", () => {
    expect(mountArea(holding(house({ size: 2.5 })))).toBe(30 + 2 * 2.5 * 20);
    expect([true, false].map((laser) => isMisbuiltVane(holding(house({ laser }), {}, { kind: "vane" })))).toEqual([
      false,
      true,
    ]);
  });

  test("a port asks its own prices, and restores it", () => {
    const houseMissile = house({ key: "torpedo", basedOn: "large", roundPrice: 9000 });
    const rack = newMount("rack", { weapons: { missileRack: 1 }, houseMissile, ready: { missiles: 1, sand: 0 } });
    const turret = holding(house({ rounds: 5, roundPrice: 100, price: 70_000 }), { spent: 3 }, { burntOut: 1 });
    const ship = newShip("Lark", { mounts: [turret, rack] });
    const lines = quoteFor(ship, DEFAULT_PRICES);
    expect(lines.map(({ work, credits }) => [work, credits])).toEqual([
      ["replace", 70_000],
      ["rounds", 600],
      ["missiles", 18_000],
    ]);
    expect(
      quoteFor(
        lines.reduce((now, line) => line.restore(now), ship),
        DEFAULT_PRICES,
      ),
    ).toEqual([]);
  });
});
