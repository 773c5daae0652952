import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { oddsOf, planFire } from "../../src/battle/fire/plan.ts";
import { FIRER_ID, temporaryBattle } from "../../src/battle/opening/out-of-battle.ts";
import { OPTIONAL_RULES } from "../../src/battle/optional-rules.ts";
import { checkModifiers } from "../../src/battle/ship/checks.ts";
import { allocatePoints, attackPoints, orderedPoints } from "../../src/battle/ship/points.ts";
import { Draft } from "../../src/battle/state/draft.ts";
import { view } from "../../src/battle/view.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { STOCK_WEAPONS } from "../../src/rules/weapons/stock.ts";
import { duel, Table } from "../support/battle.ts";

const AT_B = { ship: "a", target: "b" };
const planned = (allocation, sheet = {}) => ({
  sheet: { ...sheet, pointsPlan: Object.entries(allocation).map(([task, points]) => ({ task, points })) },
});
const start = ({ switches = {}, ...ships } = {}) =>
  duel({ ...ships, switches: { computerPoints: true, ...switches } }).goOf("a", "fire");
const allocate = (points, ship = "a") => ({ type: "allocatePoints", ship, points });
const dms = (state, order = AT_B) =>
  Object.fromEntries(planFire(state, order).batteries[0].modifiers.map(({ source, value }) => [source, value]));

describe.each(FIRE_MODEL_IDS)("under %s", (fireModel) => {
  const odds = (a, b) => {
    const { state } = start({ switches: { fireModel }, a: planned(a), b: planned(b) });
    return oddsOf(state, planFire(state, AT_B)).hit;
  };

  test("targeting helps and evasion hinders", () => {
    const plain = odds({ evasion: 0 }, { evasion: 0 });
    expect(odds({ "mount:turret": 3 }, { evasion: 0 })).toBeGreaterThan(plain);
    expect(odds({ evasion: 0 }, { evasion: 4 })).toBeLessThan(plain);
  });
});

test("points stand in for Predict and Evade, and count untouched", () => {
  const on = dms(start().state);
  expect(on["points.mount"]).toBe(2);
  expect(Object.keys(on).filter((source) => ["predict", "evade"].includes(source))).toEqual([]);
  const off = start({ switches: { computerPoints: false } });
  expect(dms(off.state)).not.toHaveProperty(["points.mount"]);
  expect(off.refusal(allocate({}))).toBe("pointsOff");
});

test("guidance serves missiles, and the sensors' share serves scans", () => {
  const mount = newMount("rack", { weapons: { missileRack: 1, beamLaser: 1 } });
  const { state } = start({ a: planned({ guidance: 6, sensors: 3 }, { mounts: [mount] }), b: planned({ evasion: 0 }) });
  const pointsOn = (key) =>
    attackPoints(state, { ...AT_B, mount, weapon: STOCK_WEAPONS[key], band: "long", running: [] });
  expect(pointsOn("standard")).toEqual([{ source: "points.guidance", applies: "attack", value: 2 }]);
  expect(pointsOn("beamLaser")).toEqual([]);
  expect(checkModifiers(state, "a", "sensors", "scan")).toEqual([
    { source: "points.sensors", applies: "scan", value: 1 },
  ]);
});

test("a change in mid-turn waits for the next, so that no point serves twice", () => {
  const table = start().do(allocate({ "mount:turret": 3 }));
  expect(dms(table.state)["points.mount"]).toBe(2);
  table.until(({ turn }) => turn === 2).goOf("a", "fire");
  expect(dms(table.state)["points.mount"]).toBe(1);
  table.do(allocate(null));
  expect([2, 3].map((turn) => orderedPoints(table.state, "a", turn))).toEqual([{ "mount:turret": 3 }, null]);
});

test("a change before the ships have moved counts at once", () => {
  const table = start();
  const early = { ...table.state, phase: "move" };
  const draft = new Draft(early, table.seeded, OPTIONAL_RULES);
  allocatePoints.run(draft, { ship: "a", points: { evasion: 4 } });
  expect(orderedPoints(draft.battle, "a")).toEqual({ evasion: 4 });
});

test("another side learns the evasion and nothing else", () => {
  const table = start({ b: planned({ evasion: 5, "mount:turret": 3 }) }).do(allocate({ sensors: 6 }, "b"));
  const seen = view(table.state, "a");
  expect(seen.vessels.b.points).toEqual({ now: { evasion: 4 }, next: null });
  expect(table.events).toEqual([]);
  expect(dms(seen)).toEqual(dms(table.state));
  expect(view(table.state, "b").vessels.b.points.next.allocation).toEqual({ sensors: 6 });
});

test("it is the captain's to order, within the pool", () => {
  const table = start();
  expect(authorityFor(table.state, allocate({}))).toEqual({ of: "stations", ship: "a", stations: ["captain"] });
  expect(table.refusal(allocate({ evasion: 10 }))).toBe("tooManyPoints");
  expect(table.refusal(allocate({ galley: 1 }))).toBe("noSuchTask");
  expect(table.refusal(allocate({ evasion: "all" }))).toBe("malformedCommand");
});

test("with no battle the division is kept on the sheet", () => {
  const outOfBattle = (ship) => temporaryBattle({ ship, target: { name: "Rock" }, switches: { computerPoints: true } });
  const after = (points) =>
    new Table(outOfBattle(newShip("Ship"))).do(allocate(points, FIRER_ID)).state.sheets[FIRER_ID];
  const bonus = (points) => dms(outOfBattle(after(points)), { ship: FIRER_ID })["points.mount"];
  expect([{ "mount:turret": 3 }, {}, null].map(bonus)).toEqual([1, undefined, 2]);
});
