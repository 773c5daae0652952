import { describe, expect, test } from "vitest";
import { planFire } from "../../src/battle/fire/plan.ts";
import { FIRER_ID, temporaryBattle } from "../../src/battle/opening/out-of-battle.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { totalOf } from "../../src/rules/modifier.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { duel } from "../support/battle.ts";
import { fightOut } from "../support/fire.ts";

const FIRE = { type: "fire", ship: "a", target: "b" };

describe("a ship hurt under one model", () => {
  /** Each leaves the target, which was built for 2 G, with 1 G. */
  const DRIVE_HITS = {
    gunnery: [6, 6, 3, 4, 1, 2],
    salvo: [6, 6, 2, 2],
    margin: [2, 2, 2, 2, 2, 2, 6],
  };
  const pairs = FIRE_MODEL_IDS.flatMap((first) => FIRE_MODEL_IDS.filter((id) => id !== first).map((id) => [first, id]));

  /** Under margin the free DM makes a roll of 4 a Fair hit, whatever else bears on it. */
  function hurtUnder(fireModel) {
    const table = duel({ switches: { fireModel }, b: { standing: { returnFire: "never", repair: "ask" } } }).goOf(
      "a",
      "fire",
    );
    const [{ modifiers }] = planFire(table.state, FIRE).batteries;
    const without = modifiers.filter(({ applies }) => applies === "attack").map(({ source }) => `${source}/attack`);
    return table.do({ ...FIRE, without, dm: 4 }, DRIVE_HITS[fireModel]).state.sheets.b;
  }

  test.each(pairs)("under %s, fights and is repaired under %s", (first, second) => {
    const sheet = hurtUnder(first);
    expect(ratingsOf(sheet).thrust).toBe(1);

    const table = duel({ switches: { fireModel: second }, a: { sheet, standing: { repair: "ask" } } }).goOf(
      "a",
      "fire",
    );
    expect(ratingsOf(table.state.sheets.a).thrust).toBe(1);
    table.do({ type: "repair", ship: "a" }, [6, 6]);
    expect(ratingsOf(table.state.sheets.a).thrust).toBe(2);
    expect(table.do(FIRE, Array(6).fill(5)).event("attack").results[0].code).not.toBe("unharmed");
  });
});

test("a Very Good hit asks the gunner, and lands where the gunner says", () => {
  const table = duel({ switches: { fireModel: "margin" } }).goOf("a", "fire");
  table.do({ ...FIRE, dm: 6 }, [6, 6, 6, 6, 1, 1]);
  const [decision] = table.state.pending;
  expect(decision).toMatchObject({ kind: "location", ship: "a", stations: ["mount:turret"] });
  expect([...decision.options].sort()).toEqual(["core", "crew", "hull", "power", "surface", "thrust"]);
  expect(table.state.sheets.b.damage.sensors.level).toBe("none");
  table.do({ type: "decide", decision: decision.id, option: "core" });
  expect(table.state.sheets.b.damage.sensors.level).toBe("light");
});

describe("a laser vane", () => {
  const start = (folded) => {
    const mounts = [newMount("vane", { kind: "vane", weapons: { beamLaser: 5 }, folded }), newMount("turret")];
    return duel({ switches: { fireModel: "salvo" }, a: { sheet: { mounts } } }).goOf("a", "fire");
  };
  const fold = (folded, mount = "vane") => ({ type: "foldVane", ship: "a", mount, folded });
  const fireVane = { ...FIRE, mounts: ["vane"] };

  test("cannot fire while folded", () => {
    expect(start(false).do(fold(true)).refusal(fireVane)).toBe("mountFolded");
  });

  test("cannot fire and then fold", () => {
    expect(start(false).do(fireVane, [1, 1]).refusal(fold(true))).toBe("mountSpent");
  });

  test("fires in the turn after it is raised", () => {
    const table = start(true).do(fold(false));
    expect(table.refusal(fireVane)).toBe("mountSpent");
    table.until(({ turn }) => turn === 2).goOf("a", "fire");
    expect(table.refusal(fireVane)).toBeUndefined();
  });

  test("is the only mount that folds", () => {
    expect(start(false).refusal(fold(true, "turret"))).toBe("notAVane");
  });
});

test.each(["salvo", "margin"])("mirror duels of a small ship under %s take a median of 4 to 15 turns", (fireModel) => {
  const sheet = {
    tons: 300,
    armor: "E",
    powerPlant: "D",
    mounts: [newMount("dorsal", { weapons: { beamLaser: 2 } }), newMount("ventral")],
  };
  const turns = Array.from({ length: 31 }, (_, seed) => {
    const table = duel({ switches: { fireModel, readiness: true }, a: { sheet }, b: { sheet } });
    return fightOut(table, seed, 20).state.turn;
  });
  const median = turns.sort((a, b) => a - b)[15];
  expect(median).toBeGreaterThanOrEqual(4);
  expect(median).toBeLessThanOrEqual(15);
});

test("with no battle, the side that is named meets the shot", () => {
  const target = newShip("b", { screens: { fore: 5, starboard: 0, aft: 0, port: 0 } });
  const protection = (side) => {
    const battle = temporaryBattle({ ship: newShip("a"), target, range: 12, side });
    return totalOf(planFire(battle, { ship: FIRER_ID }).batteries[0].modifiers, "penetration");
  };
  expect([protection("fore"), protection("aft")]).toEqual([5, 0]);
});
