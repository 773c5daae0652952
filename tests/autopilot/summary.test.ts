import { describe, expect, test } from "vitest";
import { eventsBehind, summaryOf } from "../../src/autopilot/summary.ts";
import { playUntilChoice } from "../../src/autopilot/until-choice.ts";
import { storiesOf } from "../../src/battle/reports/digest.ts";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../src/battle/scenario/library.ts";
import { setupOf } from "../../src/battle/scenario/setup.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { scenarioShip } from "../../src/exchange/scenario-ships.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { duel } from "../support/battle.ts";
import { hull } from "../support/fire.ts";

const line = (code, values = {}) => ({ code, values });
const event = (code, more = {}) => ({ ...line(code), turn: 1, audience: "all", ...more });
const shot = (ship, target, ...results) => event("attack", { ship, target, results });
const stories = (...events) => storiesOf(events, (id) => id.toUpperCase());
const only = (...first) => ({ first, count: first.length });
const MISS = line("unharmed");
const HULL = line("harm.hits", { part: "Hull", hits: 1 });

describe("a ship's story", () => {
  test("tells of a carrier's craft together, and not one by one", () => {
    const launches = ["w", "x", "y", "z"].map((ship) => event("craftLaunched", { ship, target: "a" }));
    expect(stories(...launches)).toEqual([{ id: "a", name: "A", craftOut: { first: ["W", "X", "Y"], count: 4 } }]);
  });

  test("names who hit it, and that it can no longer fire, from a real shot", () => {
    // A hit, one damage throw, and a 10 on the location table: the target's only turret.
    const table = duel({ b: { cell: { x: 2, y: 0 } } }).goOf("a", "fire");
    table.do({ type: "fire", ship: "a", target: "b" }, [6, 6, 3, 3, 5, 5]);
    expect(stories(table.event("attack"))).toEqual([
      { id: "b", name: "B", hitBy: only("A"), knockedOut: only("turret"), lost: ["fire"] },
    ]);
  });

  test("names an attacker once, three at most, and among the misses only if it never hit", () => {
    const hits = [..."bbcdef"].map((ship) => shot(ship, "a", HULL));
    expect(stories(shot("b", "a", MISS), shot("g", "a", MISS), ...hits)).toMatchObject([
      { hitBy: { first: ["B", "C", "D"], count: 5 }, missedBy: only("G"), damaged: only("Hull") },
    ]);
  });

  test("tells how a figure ends, so a loss that was repaired is none", () => {
    const thrust = (value) => line("now.thrust", { value });
    const hits = [shot("b", "a", thrust(1)), shot("b", "a", thrust(0), line("disarmed"))];
    expect(stories(...hits)).toEqual([{ id: "a", name: "A", hitBy: only("B"), lost: ["thrust", "fire"] }]);
    const repair = event("repair", { ship: "a", results: [thrust(1), line("rearmed")] });
    expect(stories(...hits, repair)).toEqual([{ id: "a", name: "A", hitBy: only("B"), regained: [thrust(1)] }]);
  });

  test("gives each ship of a collision its own damage", () => {
    const results = [line("collisionFor"), line("wrecked.destroyed"), line("collisionFor"), HULL];
    expect(stories(event("rammed", { ship: "a", target: "b", results }))).toEqual([
      { id: "b", name: "B", wreck: "destroyed" },
      { id: "a", name: "A", damaged: only("Hull"), news: [line("rammed")] },
    ]);
  });

  test("carries an event of an unknown kind in its own words, and leaves out routine", () => {
    const signal = event("signalled", { ship: "a", target: "b", results: [line("answered")] });
    expect(stories(signal, event("tries.jam", { ship: "b" }))).toEqual([
      { id: "a", name: "A", news: [line("signalled"), line("answered")] },
    ]);
  });

  test("comes before those of ships that are better off", () => {
    const told = stories(
      shot("x", "a", MISS),
      shot("x", "b", HULL),
      shot("x", "c", line("decompressed")),
      event("surrendered", { ship: "d" }),
      shot("x", "e", line("wrecked.derelict")),
    );
    expect(told.map(({ id }) => id)).toEqual([..."edcba"]);
  });
});

test("a player's ship comes first on the card, however lightly it got off", () => {
  const { state } = duel({ b: { protected: true } });
  const events = [shot("b", "a", line("wrecked.destroyed")), shot("a", "b", MISS)];
  expect(summaryOf({ state, events })[0].digest.stories.map(({ id }) => id)).toEqual(["b", "a"]);
});

describe("a story is told with the sheet that everyone sees", () => {
  const told = (setup, ...events) => summaryOf({ state: duel(setup).state, events })[0].digest.stories;
  const wrecked = { sheet: hull({}, { system: "structure", hits: 999 }) };

  test("so an old wreck is still one, and comes last", () => {
    expect(told({ b: wrecked }, shot("a", "b", HULL), shot("b", "a", MISS))).toMatchObject([
      { id: "a" },
      { id: "b", wreck: "derelict" },
    ]);
  });

  test("so a dead computer is a loss, and air that is back is none", () => {
    const hit = shot("a", "b", line("harm.hits", { part: { word: "system.computer" } }), line("decompressed"));
    const b = { sheet: hull({}, { system: "computer", hits: 30 }) };
    expect(told({ b }, hit, hit)[0].lost).toEqual(["computer"]);
  });

  test("and never with that of a hidden ship", () => {
    const felt = event("struckUnseen", { target: "b", results: [HULL] });
    const switches = { hiddenMovement: true };
    const more = [{ id: "c", side: "b", sheet: hull({}), cell: { x: 9, y: 9 } }];
    const sound = { sheet: hull({}) };
    expect(told({ b: wrecked, more, switches }, felt, felt)).toEqual(told({ b: sound, more, switches }, felt, felt));
  });
});

describe("the card of a hunt", () => {
  const { state } = duel();
  const secret = { ...shot("a", "b", HULL), audience: ["a"] };
  const felt = event("struckUnseen", { target: "b", results: [HULL] });

  test("is the same whatever happened in secret, and does not name an unseen attacker", () => {
    const card = summaryOf({ state, events: [{ ...secret, turn: 0 }, felt, secret, felt] });
    expect(card).toEqual(summaryOf({ state, events: [felt, felt] }));
    expect(card[0].digest.stories).toMatchObject([{ id: "b", hitBy: only({ word: "digest.unseen" }) }]);
  });

  test("is empty when all was secret", () => {
    expect(summaryOf({ state, events: [secret, secret, secret] })).toEqual([]);
  });
});

describe("the card of 100 ships", async () => {
  const dice = seededDice(1);
  const mirror = setupOf(readScenario(SCENARIO_FILES.get("mirror")), scenarioShip);
  const ships = mirror.ships.flatMap((ship, side) =>
    Array.from({ length: 50 }, (_, y) => ({ ...ship, id: `s${side}-${y}`, cell: { x: side * 4, y } })),
  );
  const first = await playUntilChoice(startBattle({ ...mirror, ships }, dice).state, dice, () => true);
  const card = summaryOf(first);
  const told = first.events.filter(({ audience, quiet }) => audience === "all" && !quiet);

  test("takes under 16 KB", () => {
    expect(JSON.stringify(told).length).toBeGreaterThan(64_000);
    expect(JSON.stringify(card).length).toBeLessThan(16_000);
  });

  test("finds its own events among others of the same turn in the log, and none once they are gone", () => {
    const before = [shot("s0-0", "s1-0", MISS), told[0]];
    const log = JSON.parse(JSON.stringify([...before, ...first.events, told[0]]));
    expect(eventsBehind(card[0], log)).toEqual(JSON.parse(JSON.stringify(told)));
    expect(eventsBehind(card[0], [...before, ...told.slice(0, -1)])).toBeNull();
  });
});
