import { describe, expect, test } from "vitest";
import { advice } from "../../src/autopilot/advice.ts";
import { autopilot } from "../../src/autopilot/autopilot.ts";
import { playOn } from "../../src/autopilot/play.ts";
import { absentReferee, simulateBattle } from "../../src/autopilot/simulate.ts";
import { refuse } from "../../src/battle/state/refused.ts";
import { say } from "../../src/cli/words.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";

const EVERYONE = { plays: () => true, referee: absentReferee };
const EDGE = 1_000_000;

function playedThrough(state, lastTurn, crewing = EVERYONE) {
  return playOn(state, seededDice(1), crewing, ({ turn }) => turn > lastTurn);
}

describe("the autopilot is not refused", () => {
  test("when a silent ship is put on the range track", () => {
    const table = duel({ switches: { hiddenMovement: true } })
      .do({ type: "runSilent", ship: "a", silent: true })
      .do({ type: "setGrid", grid: "line" });
    expect(table.state.vessels.a.silent).toBe(false);
    expect(playedThrough(table.state, 1).stall).toBeUndefined();

    const { vessels } = table.state;
    const storedSilent = { ...table.state, vessels: { ...vessels, a: { ...vessels.a, silent: true } } };
    expect(playedThrough(storedSilent, 1).stall).toBeUndefined();
  });

  test.each([
    ["beamLaser", "attack", "count"],
    ["missileRack", "launch", "missiles"],
  ])("with 60 mounts of 100 of %s, and uses them all", (weapon, code, figure) => {
    const mounts = Array.from({ length: 60 }, (_, at) => newMount(`m${at}`, { weapons: { [weapon]: 100 } }));
    const { state } = duel({
      a: { sheet: { mounts }, standing: { launch: "ask" } },
      b: { sheet: { tons: 10_000_000 }, standing: { antiMissile: "never" } },
      switches: { confirmDamage: true },
    });
    const { events, stall } = playedThrough(state, 1);
    expect(stall).toBeUndefined();
    const used = events.filter((event) => event.code === code).map(({ values }) => values[figure]);
    expect(used.reduce((all, batch) => all + batch, 0)).toBe(6000);
  });

  test("when a ship surrenders while its repair is waited for", () => {
    const damage = { ...newShip("b").damage, maneuver: { hits: 1, patched: 0, level: "none", rigged: false } };
    const more = [{ id: "ally", side: "a", cell: { x: 0, y: 5 }, sheet: newShip("ally") }];
    const table = duel({ a: { sheet: { damage }, standing: { repair: "ask" } }, more }).goOf("a", "upkeep");
    expect(playedThrough(table.do({ type: "surrender", ship: "a" }).state, 1).stall).toBeUndefined();
  });

  test.each([false, true])("at the edge of the map, or past it (a hunt: %s)", (hiddenMovement) => {
    const { state } = duel({
      a: { cell: { x: EDGE - 1, y: 0 }, vector: { x: 9, y: 0 } },
      b: { cell: { x: EDGE - 4, y: 0 } },
      switches: { hiddenMovement },
    });
    expect(playedThrough(state, 3).stall).toBeUndefined();
  });
});

describe("any other refusal", () => {
  const wild = (_, [{ ship }]) => advice({ type: "move", ship, cell: { x: 50, y: 50 } }, "close");
  const crewing = (answer) => ({
    ...EVERYONE,
    playerOf: (side) => (side === "b" ? { ...autopilot, answer } : undefined),
  });

  test("stops play there, and keeps what came before", () => {
    const table = duel().goOf("a", "move");
    const { state, stall } = playedThrough(table.state, 2, crewing(wild));
    expect(stall).toMatchObject({ ship: "b", refusal: { code: "tooMuchThrust" } });
    expect(state.vessels.a.trail).toHaveLength(1);
    expect(state.queue[0]).toEqual(["b"]);
  });

  test("does so when it comes while the move is weighed", () => {
    const { stall } = playedThrough(
      duel().state,
      2,
      crewing(() => refuse("noSuchPlanet")),
    );
    expect(stall).toMatchObject({ ship: null, refusal: { code: "noSuchPlanet" } });
  });

  test("ends a simulation with the ship, the turn and the cause", () => {
    // No command can name a mount with so long an id.
    const sheet = newShip("Longshot", { mounts: [newMount("m".repeat(101))] });
    const ships = [
      { id: "a", side: "a", cell: { x: 0, y: 0 }, sheet },
      { id: "b", side: "b", cell: { x: 5, y: 0 }, sheet: newShip("Hulk", { mounts: [] }) },
    ];
    let refusal;
    try {
      simulateBattle({ sides: [{ id: "a" }, { id: "b" }], ships }, 1);
    } catch (error) {
      ({ refusal } = error);
    }
    expect(refusal.code).toBe("autopilotStalled");
    expect(say(`refusal.${refusal.code}`, refusal.values)).toMatch(
      /^The autopilot could not play Longshot in turn 1 \(Fire\)\. [^{}]*mounts[^{}]*$/i,
    );
  });
});
