import { describe, expect, test } from "vitest";
import { adviseMove } from "../../src/autopilot/flying.ts";
import { apply, authorityFor } from "../../src/battle/apply.ts";
import { areasAt } from "../../src/battle/conditions/in-force.ts";
import { moraleModifiers } from "../../src/battle/endings/morale.ts";
import { oddsOf, planFire } from "../../src/battle/fire/plan.ts";
import { moveLimits } from "../../src/battle/flight/limits.ts";
import { signatureOf } from "../../src/battle/hunt/scan-plan.ts";
import { planLaunch } from "../../src/battle/missiles/plan.ts";
import { onTrack } from "../../src/battle/opening/opening.ts";
import { temporaryBattle } from "../../src/battle/opening/out-of-battle.ts";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { setupOf } from "../../src/battle/scenario/setup.ts";
import { renamedShips, startBattle } from "../../src/battle/setup.ts";
import { checkModifiers } from "../../src/battle/ship/checks.ts";
import { publicPart } from "../../src/battle/storage/resume.ts";
import { eventsFor, hindsight, view } from "../../src/battle/view.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { modifierKey } from "../../src/rules/modifier.ts";
import { damageModifiers } from "../../src/rules/morale.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { strengthOf } from "../../src/rules/ship/strength.ts";
import { duel } from "../support/battle.ts";
import { at, extra, guns, hurt, NO_DRIVE, staged } from "../support/staging.ts";

const BATTLE = { kind: "battle" };
const ship = (id, station?) => ({ kind: "ship", ship: id, ...(station && { station }) });
const area = (cell, radius) => ({ kind: "area", cell, radius });
const set = (name, dms, on, more = {}) => ({ type: "setCondition", id: name, name, dms, on, ...more });

const A_AT_B = { ship: "a", target: "b" };
const named = (modifiers) =>
  modifiers.flatMap(({ applies, value, values }) =>
    values?.condition ? `${values.condition} ${applies} ${value}` : [],
  );
const onFire = ({ state }, order = A_AT_B) => planFire(state, order).batteries.map(({ modifiers }) => named(modifiers));
const odds = ({ state }, more = {}) => oddsOf(state, planFire(state, { ...A_AT_B, ...more }));
const close = (options = {}) => duel({ b: { cell: at(3) }, ...options });

describe.each(FIRE_MODEL_IDS)("under %s fire", (fireModel) => {
  const ready = () => close({ switches: { fireModel } }).goOf("a", "fire");

  test("a DM to hit is worth what a typed one is, and is named on the event", () => {
    const table = ready();
    const typed = odds(table, { dm: -3 });
    expect(typed.mean).toBeLessThan(odds(table).mean);
    table.do(set("Belt", { fire: -2 }, BATTLE)).do(set("Chaff", { fireAt: -1 }, ship("b")));
    expect(odds(table)).toEqual(typed);
    const { events } = table.do({ type: "fire", ...A_AT_B });
    expect(named(events.find(({ modifiers }) => modifiers).modifiers)).toEqual(["Belt attack -2", "Chaff attack -1"]);
  });

  test("damage dealt and damage taken change the harm, and cancel out", () => {
    const table = ready();
    const plain = odds(table);
    expect(odds(table.do(set("Ablative", { damageTaken: -6 }, ship("b")))).mean).toBeLessThan(plain.mean);
    expect(odds(table.do(set("Hot", { damage: 6 }, ship("a"))))).toEqual(plain);
  });
});

describe("what a condition is on", () => {
  test("a side's reaches its ships and no others", () => {
    const table = close().do(set("Drilled", { fire: 1 }, { kind: "side", side: "a" }));
    expect([onFire(table), onFire(table, { ship: "b", target: "a" })]).toEqual([[["Drilled attack 1"]], [[]]]);
  });

  test("a mount's is for that mount alone, and keeps it out of a battery that has another", () => {
    const table = close({ a: { sheet: guns(3) } });
    table.do(set("Ice", { fire: -1 }, ship("a", "mount:m0"))).do(set("Smoke", { fire: -1 }, ship("a", "mount:m1")));
    expect(onFire(table)).toEqual([["Ice attack -1"], ["Smoke attack -1"], []]);
  });

  test("racks under different conditions launch a salvo each", () => {
    const racks = ["m0", "m1"].map((id) => {
      const { weapons, ready } = newMount(id);
      return { ...newMount(id), weapons: { ...weapons, missileRack: 1 }, ready: { ...ready, missiles: 3 } };
    });
    const table = close({ a: { sheet: { mounts: racks } } });
    table.do(set("Ice", { fire: -1 }, ship("a", "mount:m0"))).do(set("Smoke", { fire: -1 }, ship("a", "mount:m1")));
    const { volleys } = planLaunch(table.state, A_AT_B);
    expect(volleys.map(({ modifiers }) => named(modifiers))).toEqual([["Ice attack -1"], ["Smoke attack -1"]]);
  });

  test("an area holds the cells within its radius, as the ships lie now", () => {
    const table = close().do(set("Rocks", { fire: -1, fireAt: -2 }, area(at(5), 2)));
    expect(onFire(table)).toEqual([["Rocks attack -2"]]);
    expect(onFire(table.do({ type: "place", ship: "b", cell: at(2) }))).toEqual([[]]);
    expect(onFire(table.do({ type: "place", ship: "a", cell: at(7) }))).toEqual([["Rocks attack -1"]]);
  });

  test("an area goes along when the map is recentered or becomes the track, and holds back a change of frame", () => {
    const table = close().do(set("Rocks", { fireAt: -2 }, area(at(3), 0)));
    expect(onFire(table.do({ type: "recenter", on: "a", to: at(40, 7) }))).toEqual([["Rocks attack -2"]]);
    expect(onFire(table.do({ type: "setGrid", grid: "line" }))).toEqual([["Rocks attack -2"]]);
    expect(table.refusal({ type: "cancelVelocity" })).toBe("areaStays");
    expect(table.refusal(set("Off", { fire: 1 }, area(at(1, 1), 1)))).toBe("offTheTrack");
  });

  test("a ship's goes with the ship", () => {
    const table = close({ more: [extra("c", "b", at(5))] }).do(set("Ice", { fire: -1 }, ship("c")));
    expect(table.do({ type: "removeShip", ship: "c" }).state.conditions).toEqual([]);
  });
});

describe("several conditions", () => {
  test("of one name count once, at the largest", () => {
    const table = close().do(set("Fog", { fire: -1 }, BATTLE));
    expect(onFire(table.do(set("Fog", { fire: -3 }, area(at(0), 1), { id: "thick" })))).toEqual([["Fog attack -3"]]);
  });

  test("are unticked one by one", () => {
    const table = close()
      .do(set("Fog", { fire: -1, fireAt: -2 }, BATTLE))
      .do(set("Ice", { fire: -4 }, BATTLE));
    const ours = (more) =>
      planFire(table.state, { ...A_AT_B, ...more }).batteries[0].modifiers.filter(({ values }) => values?.condition);
    expect(ours({ without: [modifierKey(ours({})[0])] }).map(({ off }) => !!off)).toEqual([true, false, false]);
  });

  test("on the same thing renew each other", () => {
    const table = close().do(set("Fog", { fire: -1 }, BATTLE, { turns: 1 }));
    const { conditions } = table.do(set("Fog", { fire: -1 }, BATTLE, { id: "again", turns: 4 })).state;
    expect(conditions).toMatchObject([{ id: "again", until: 4 }]);
  });
});

test("a length counts the present turn, and its end is told", () => {
  const table = close().do(set("Flare", { fire: -2 }, BATTLE, { turns: 2 }));
  expect(table.until(({ turn }) => turn === 2).state.conditions).toHaveLength(1);
  expect(table.until(({ turn }) => turn === 3).state.conditions).toEqual([]);
  expect(table.event("conditionOff").values.condition).toBe("Flare");
});

test("each check, morale and the signature take their own DM", () => {
  const table = close({ switches: { hiddenMovement: true } });
  const before = signatureOf(table.state, "a", "visual");
  const { state } = table.do(set("X", { pilot: 1, scan: 2, repair: 3, job: 4, morale: 5, signature: -6 }, ship("a")));
  const checks = Object.entries({ pilot: "pilot", scan: "sensors", repair: "engineer", job: "medic" });
  expect([
    ...checks.flatMap(([kind, station]) => named(checkModifiers(state, "a", station, kind))),
    ...named(moraleModifiers(state, "a", "a")),
  ]).toEqual(["X pilot 1", "X scan 2", "X repair 3", "X job 4", "X morale 5"]);
  expect(signatureOf(state, "a", "visual")).toBe(before - 6);
});

describe("thrust", () => {
  const worn = { name: "Worn", dms: { thrust: -1 } };
  const rated = (conditions) => ({ overrides: { thrust: 4 }, conditions });

  test("falls once for a condition that is both carried and put on", () => {
    const table = close({ a: { sheet: rated([worn]) } }).do(set("Worn", worn.dms, ship("a")));
    expect(moveLimits(table.state, "a").thrust).toBe(3);
    expect(moveLimits(table.do(set("Drag", { thrust: -2 }, BATTLE)).state, "a").thrust).toBe(1);
  });

  test("falls by the larger DM, whether that is the carried one or not", () => {
    const table = close({ a: { sheet: rated([worn]) } }).do(set("Worn", { thrust: -3 }, ship("a")));
    expect(moveLimits(table.state, "a").thrust).toBe(1);
  });

  test("that a condition takes is not taken for damage", () => {
    const { state } = close({ a: { sheet: rated([worn]) } });
    expect(strengthOf(state.sheets.a).share).toBe(1);
    expect(damageModifiers(state.sheets.a)).toEqual([]);
  });

  test("is never taken away altogether, nor given to a dead drive", () => {
    expect(ratingsOf(newShip("a", rated([{ name: "Tar", dms: { thrust: -9 } }]))).thrust).toBe(0.25);
    const { state } = hurt(close({ a: { sheet: rated([{ name: "Boost", dms: { thrust: 2 } }]) } }), "a", NO_DRIVE);
    expect(ratingsOf(state.sheets.a).thrust).toBe(0);
  });
});

test("outside a battle a ship has what it carries, and a talent counts at its character's stations", () => {
  const ace = { ref: "c", name: "Ace", skills: {}, conditions: [{ name: "Eye", dms: { fire: 2, repair: 1 } }] };
  const conditions = [{ name: "Rust", dms: { fire: -1, repair: -2 } }];
  const firer = newShip("a", { ...guns(2), conditions, crew: { "mount:m1": ace } });
  const state = temporaryBattle({ ship: firer, target: { name: "b" }, range: 2 });
  expect(onFire({ state }, { ship: "ship" })).toEqual([["Rust attack -1"], ["Rust attack -1", "Eye attack 2"]]);
  expect(named(checkModifiers(state, "ship", "engineer", "repair"))).toEqual(["Rust repair -2"]);
});

describe("secrets", () => {
  const knownTo = (table, viewer) =>
    JSON.stringify([view(table.state, viewer), eventsFor(table.state, viewer, table.events)]);

  test("nothing tells of one on a hidden ship, as it is put on or as it ends, until the ship is seen", () => {
    const table = close({ switches: { hiddenMovement: true } });
    const before = view(table.state, "a");
    table.do(set("Secret", { fireAt: -1 }, ship("b"), { turns: 1 }));
    expect(view(table.state, "a")).toEqual(before);
    expect(knownTo(table, "a") + knownTo(table, null) + JSON.stringify(publicPart(table.state))).not.toContain(
      "Secret",
    );
    expect(knownTo(table, "b")).toContain("Secret");
    const seen = apply(table.state, { type: "setSpotted", ship: "b", spotted: true }, seededDice(1)).state;
    expect(view(seen, "a").conditions).toHaveLength(1);
    expect(table.until(({ turn }) => turn === 2).event("conditionOff").audience).toEqual(["b"]);
  });

  test.each([ship("late"), { kind: "side", side: "navy" }])("nor of one on a reinforcement: %o", (on) => {
    const table = staged({ sides: [{ id: "navy" }], more: [extra("late", "navy", at(5), { status: "reserve" })] });
    table.do(set("Secret", { fire: 1 }, on));
    expect(knownTo(table, "a") + JSON.stringify(hindsight(table.state, []).view)).not.toContain("Secret");
  });
});

test.each([
  [set("X", {}, BATTLE), { code: "conditionEmpty" }],
  [set("X", { fire: 1 }, ship("a", "pilot")), { code: "conditionIdle" }],
  [set("X", { fire: 1 }, ship("a", "mount:none")), { code: "noSuchMount" }],
  [set("X", { fire: 1 }, ship("nobody")), { code: "noSuchShip" }],
  [set("X", { fire: 1 }, { kind: "side", side: "z" }), { code: "noSuchSide" }],
  [set("X", { fire: 13 }, BATTLE), { values: { field: "dms.fire", least: -12, most: 12 } }],
  [set("X", { fire: 1 }, BATTLE, { turns: 0 }), { values: { field: "turns", least: 1, most: 1000 } }],
  [set("X", { luck: 1 }, BATTLE), { values: { field: "dms.luck" } }],
  [{ type: "removeCondition", id: "none" }, { code: "noSuchCondition" }],
])("a bad command is refused: %j", (command, refusal) => {
  expect(apply(close().state, command, seededDice(1))).toMatchObject(refusal);
});

test("only the GM puts one on or takes one off", () => {
  const commands = [set("X", { fire: 1 }, ship("a")), { type: "removeCondition", id: "X" }];
  expect(commands.map((command) => authorityFor(close().state, command).of)).toEqual(["gm", "gm"]);
});

test("the autopilot takes cover that is within reach", () => {
  const table = close({ a: { sheet: { overrides: { thrust: 3 } } }, b: { cell: at(8) } }).goOf("a", "move");
  const chosen = () => adviseMove(view(table.state, "a"), "a").command.cell;
  const usual = chosen();
  table.do(set("Rocks", { fireAt: -6 }, area(at(1, usual.y > 0 ? -2 : 2), 1)));
  expect([areasAt(table.state, usual).length, areasAt(table.state, chosen()).length]).toEqual([0, 1]);
});

describe("before the start", () => {
  const flare = { name: "Flare", dms: { fire: -2 }, turns: 3 };
  const file = (on) => ({
    format: 1,
    name: "Storm",
    sides: [{ id: "a" }, { id: "b" }],
    ships: ["a", "b"].map((side, index) => ({ ship: "any", side, cell: at(0, 10 * index) })),
    conditions: [{ ...flare, on }],
  });
  const setup = (on) => setupOf(readScenario(file(on)), ({ side }) => newShip(side));

  test("a scenario's lasts its whole length, and follows its ship under another id", () => {
    const { state } = startBattle(
      renamedShips(setup(ship(2)), (id) => `x${id}`),
      seededDice(1),
    );
    expect(state.conditions).toMatchObject([{ name: "Flare", on: ship("xs2"), until: 3 }]);
    expect(readScenario(file(ship(3)))).toMatchObject({ code: "scenarioShipNumber" });
  });

  test("an area stays by its nearest ship when the battle goes onto the range track", () => {
    expect(onTrack(setup(area(at(0, 8), 2)), 30).conditions[0].on).toEqual(area(at(28), 2));
  });
});
