import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withoutSheets } from "../../src/battle/state/state.ts";
import { battleWithDefaults } from "../../src/battle/storage/defaults.ts";
import { playBefore, savedWithDefaults, unsealedWithDefaults } from "../../src/foundry/session/battle/defaults.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { duel, Table } from "../support/battle.ts";
import { strippedBattle, strippedSalvo, strippedVessel } from "../support/stripped.ts";

const { shelves } = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));
const stored = shelves.Combat.filter(({ type }) => type === "battle").map(({ system }) => JSON.parse(system.data));
const KEPT = stored.find(({ value }) => value).value.state;
const OPEN_PART = stored.find(({ open }) => open).open;
const { battle: RELEASED, stage: STAGE } = KEPT.play;

/** Every field of a record and of the records in it, as dotted paths. */
function fieldsOf(record, path = ""): string[] {
  if (typeof record !== "object" || record === null || Array.isArray(record)) return [];
  return Object.entries(record)
    .flatMap(([key, value]) => [path + key, ...fieldsOf(value, `${path}${key}.`)])
    .sort();
}

function tableOf(battle) {
  return new Table({ ...battle, sheets: { s1: newShip("Kestrel"), s2: newShip("Raider") } });
}

test("what a battle holds is kept as it is", () => {
  expect(savedWithDefaults(KEPT)).toMatchObject(KEPT);
  expect(unsealedWithDefaults(OPEN_PART)).toMatchObject(OPEN_PART);
  const planets = [{ id: "p", name: "Haven", cell: { x: 0, y: 30 }, gravity: 1, atmosphere: false, large: true }];
  const switches = { fireModel: "margin", hiddenMovement: true, sailingOrders: true, readiness: true };
  const { state } = duel({ a: { protected: true }, switches, map: { grid: "hex", planets, sun: 1 } }).goOf("a", "scan");
  expect(battleWithDefaults(withoutSheets(state))).toEqual(withoutSheets(state));
});

test.each([
  ["released", RELEASED],
  ["stripped", strippedBattle(RELEASED)],
])("the %s battle has every field of a new one, and plays on", (_name, saved) => {
  const battle = battleWithDefaults(saved);
  const fresh = withoutSheets(duel().state);
  expect(fieldsOf({ ...battle, vessels: battle.vessels.s1 })).toEqual(fieldsOf({ ...fresh, vessels: fresh.vessels.a }));
  const table = tableOf(battle).goOf("s1", "fire");
  expect(table.do({ type: "fire", ship: "s1", target: "s2" }).event("attack")).toMatchObject({ target: "s2" });
  table.until(({ turn }) => turn > RELEASED.turn);
});

test("a saved battle keeps its rules: a switch that it lacks is off, even one that is on in a new battle", () => {
  const { switches } = battleWithDefaults({ ...RELEASED, switches: { fireModel: "salvo" } });
  expect(switches).toMatchObject({ fireModel: "salvo", readiness: false, stationJobs: false });
  expect(Object.keys(switches).filter((name) => switches[name] === true)).toEqual([]);
});

test("a field is filled in beside those that are there, at any depth", () => {
  const vessel = {
    ...strippedVessel(RELEASED.vessels.s1),
    protected: true,
    standing: { sand: "never" },
    thisTurn: { sand: 2 },
    orders: { standing: true },
    autopilot: { stations: "all" },
    points: { now: { evasion: 1 } },
  };
  const map = { planets: [{ id: "p", name: "Haven", cell: { x: 9, y: 9 }, gravity: 1 }] };
  const tutorial = { saucer: "s1", station: "s2" };
  expect(battleWithDefaults({ ...RELEASED, map, tutorial, vessels: { s1: vessel } })).toMatchObject({
    map: { grid: "square", planets: [{ id: "p", large: false }] },
    tutorial: { saucer: "s1", seen: null },
    vessels: {
      s1: {
        standing: { sand: "never", repair: "ask" },
        thisTurn: { sand: 2, firedAt: [] },
        orders: { standing: true, now: [] },
        autopilot: { stations: "all", stance: "attack" },
        points: { now: { evasion: 1 }, next: null },
      },
    },
  });
});

test("an old step brings back a ship, its role and a salvo with every field, and the salvo flies on", () => {
  const { s2, ...others } = RELEASED.vessels;
  const launched = { id: "m", ship: "s1", side: "Kestrel", mount: "turret", count: 1, target: "s2", flown: 0 };
  const salvo = strippedSalvo({ ...launched, cell: { x: -30, y: 0 }, vector: { x: 0, y: 0 } });
  const after = { battle: { ...RELEASED, vessels: others }, stage: { ...STAGE, ships: { s1: STAGE.ships.s1 } } };
  const changes = [
    { path: ["battle", "vessels", "s2"], before: strippedVessel(s2) },
    { path: ["battle", "salvos"], before: [salvo] },
    { path: ["stage", "ships", "s2"], before: { actor: "Actor.raider", name: "Raider" } },
  ];
  const { battle, stage } = playBefore(after, { changes });
  expect(fieldsOf(battle.vessels.s2)).toEqual(fieldsOf(duel().state.vessels.a));
  expect(stage.ships.s2).toMatchObject({ actor: "Actor.raider", token: null });
  expect(tableOf(battle).goOf("s1", "fire").state.salvos).toMatchObject([{ flown: 1, trail: [salvo.cell] }]);
});

test("the public part of a sealed hunt is filled in", () => {
  const { unseen, battle, stage } = OPEN_PART;
  const filled = unsealedWithDefaults({
    unseen,
    battle: strippedBattle(battle),
    stage: { name: stage.name, ships: stage.ships },
  });
  expect(fieldsOf(filled)).toEqual(expect.arrayContaining(fieldsOf(OPEN_PART)));
});
