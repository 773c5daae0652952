import { describe, expect, test, vi } from "vitest";
import { playOn } from "../../src/autopilot/play.ts";
import { absentReferee } from "../../src/autopilot/simulate.ts";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../src/battle/scenario/library.ts";
import { setupOf } from "../../src/battle/scenario/setup.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { eventsFor, GM, view } from "../../src/battle/view.ts";
import { scenarioShip } from "../../src/exchange/scenario-ships.ts";
import { Lattice } from "../../src/foundry/documents/scenes/lattice.ts";
import { Captions } from "../../src/foundry/features/spectacle/drawing/captions.ts";
import { glidePathOf } from "../../src/foundry/features/spectacle/drawing/glide-path.ts";
import { particlesOf } from "../../src/foundry/features/spectacle/drawing/paint.ts";
import { verticesOf } from "../../src/foundry/features/spectacle/drawing/particles.ts";
import { sceneryOf } from "../../src/foundry/features/spectacle/drawing/scenery.ts";
import { changesIn, viewAt } from "../../src/foundry/features/spectacle/script/interim.ts";
import { sampled, countShots } from "../../src/foundry/features/spectacle/script/outcomes.ts";
import { LONGEST_SECONDS, scriptOf } from "../../src/foundry/features/spectacle/script/script.ts";
import { soundsOf } from "../../src/foundry/features/spectacle/script/sounds.ts";
import { lookOf } from "../../src/foundry/features/spectacle/weapons.ts";
import { chartOf } from "../../src/foundry/surfaces/canvas/drawing/chart.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { STOCK_WEAPONS } from "../../src/rules/weapons/stock.ts";
import { BEAMS } from "../../src/rules/weapons/weapon.ts";
import { duel } from "../support/battle.ts";

const BY_HAND = { launch: "ask", sand: "never", returnFire: "never", antiMissile: "never", ecm: "never" };
const FIRE = { type: "fire", ship: "a", target: "b" };
const HULL_HIT = [6, 6, 3, 3, 3, 4];
const KILL = [6, 6, 3, 3, 6, 6, 6];
const lattice = new Lattice("square", 100, { x: 0, y: 0 }, { x: -1000, y: -1000, width: 2000, height: 2000 });
const sceneryFor = (script) => sceneryOf(script, { lattice, zoom: 1, tokenCells: () => 1 });

function seen(before, { state, events }, viewer = GM) {
  return scriptOf({
    before: view(before, viewer),
    after: view(state, viewer),
    events: eventsFor(state, viewer, events),
  });
}

/** The script of these commands as one step. The dice are for the last. */
function played(table, commands, faces = [], viewer = GM) {
  const before = table.state;
  const events = commands.flatMap((command) => table.do(command, command === commands.at(-1) ? faces : []).events);
  return seen(before, { state: table.state, events }, viewer);
}

function close({ a = {}, b = {}, switches = {} } = {}) {
  return duel({
    a: { standing: BY_HAND, facing: 2, ...a },
    b: { standing: BY_HAND, facing: 6, cell: { x: 2, y: 0 }, ...b },
    switches: { initiative: "sizeTable", ...switches },
  });
}

const of = ({ cues }, kind) => cues.filter((cue) => cue.kind === kind);
const armed = (weapons) => ({ sheet: { mounts: [newMount("turret", { weapons })] } });

describe("a move", () => {
  test("glides from the old cell, and the map waits for it", () => {
    const table = close({ a: { vector: { x: 0, y: 3 } } }).goOf("a", "move");
    const script = played(table, [{ type: "move", ship: "a", cell: { x: 1, y: 3 } }]);
    const glide = of(script, "glide").find(({ ship }) => ship === "a");
    expect(glide).toMatchObject({ from: { x: 0, y: 0 }, to: { x: 1, y: 3 }, drift: { x: 0, y: 3 }, g: 1 });
    expect(viewAt(script, -1, script.after).vessels.a.cell).toEqual({ x: 0, y: 0 });
    expect(viewAt(script, glide.lasts / 2, script.after).order).not.toContain("a");
    expect(soundsOf(script)).toEqual([{ name: "drive", at: 0 }]);
  });

  test("into a shared cell ends at the place and the size that the map gives the ship", () => {
    const table = close({ a: { vector: { x: 2, y: 0 } } }).goOf("a", "move");
    const script = played(table, [{ type: "move", ship: "a" }]);
    const { ships } = chartOf(script.after, lattice, { zoom: 1, focus: "a", tokenCells: () => 1 });
    const { at, fanned } = ships.find(({ vessel }) => vessel.id === "a");
    const path = glidePathOf(sceneryFor(script), of(script, "glide")[0]);
    expect(fanned).toBe(true);
    expect(path).toMatchObject({ from: { x: 0, y: 0 }, to: at, scales: [1, expect.closeTo(Math.SQRT1_2)] });
  });

  test("is not made up for a ship that the GM places", () => {
    expect(played(close(), [{ type: "place", ship: "a", cell: { x: 9, y: 9 } }]).cues).toEqual([]);
  });
});

describe("fire", () => {
  test("a miss strikes nothing", () => {
    const script = played(close().goOf("a", "fire"), [FIRE], [1, 1]);
    expect(of(script, "beam")).toMatchObject([{ weapon: { look: "ray" }, shots: ["miss"], to: { x: 2, y: 0 } }]);
    expect(of(script, "hit")).toEqual([]);
    expect(of(script, "caption")).toMatchObject([{ ship: "b", text: { word: "outcome.miss" } }]);
  });

  test("a hit flashes as the shot arrives, and names what it harmed", () => {
    const script = played(close().goOf("a", "fire"), [FIRE], HULL_HIT);
    const [beam] = of(script, "beam");
    expect(of(script, "hit")).toMatchObject([{ at: beam.at + beam.lasts, ship: "b", harms: 1, vents: true }]);
    expect(of(script, "caption")).toMatchObject([{ text: { word: "system.hull" }, tone: "warn" }]);
  });

  test("words that would rise off the screen go under the ship", () => {
    vi.stubGlobal("PIXI", { Container: Object });
    const script = played(close().goOf("a", "fire"), [FIRE], HULL_HIT);
    const [caption] = of(script, "caption");
    const room = { x: -500, y: -150, width: 1000, height: 768 };
    const { places } = new Captions(Array(4).fill(caption), sceneryFor(script), false, [], room);
    expect(places.map(({ line }) => line)).toEqual([0, 1, -10, -11]);
  });

  test.each([
    ["bow", 6, true],
    ["stern", 2, false],
  ])("a fore screen flares only if the bow is struck: %s", (_, facing, screened) => {
    const sheet = { screens: { fore: 1, starboard: 0, aft: 0, port: 0 } };
    const script = played(close({ b: { sheet, facing } }).goOf("a", "fire"), [FIRE], HULL_HIT);
    expect(of(script, "hit")).toMatchObject([{ screened }]);
  });

  test("a ship is no wreck on the map until it has broken up", () => {
    const script = played(close().goOf("a", "fire"), [FIRE], KILL);
    expect(of(script, "breakUp")).toMatchObject([{ ship: "b" }]);
    const wreckAt = (time) => ratingsOf(viewAt(script, time, script.after).sheets.b).wreck;
    expect([wreckAt(0), wreckAt(changesIn(script).at(-1))]).toEqual([null, "destroyed"]);
  });

  test("each kind of beam has a look and a sound of its own", () => {
    expect(new Set(BEAMS.map((beam) => lookOf(STOCK_WEAPONS[beam]).color)).size).toBe(BEAMS.length);
    expect(new Set(BEAMS.map((beam) => lookOf(STOCK_WEAPONS[beam]).sound)).size).toBe(BEAMS.length);
  });

  test("throws are counted under Salvo and Margin fire too", () => {
    const salvo = [
      { label: "pointDefense", outcome: "shotDown", values: { downed: 2, missiles: 9 } },
      { label: "salvo", outcome: "bracketed", values: { hits: 3, weapons: 7 } },
    ];
    const margin = [
      { label: "attack", outcome: "good" },
      { label: "defense", outcome: "stopped" },
      { label: "attack", outcome: "fair" },
      { label: "defense", outcome: "noEffect" },
    ];
    expect(countShots([{ throws: salvo }])).toEqual({ hit: 3, miss: 4, stopped: 2 });
    expect(countShots([{ throws: margin }])).toEqual({ hit: 1, miss: 0, stopped: 1 });
  });

  test("one hit among a hundred shots is still drawn", () => {
    expect(sampled({ hit: 1, miss: 99, stopped: 0 }, 5).toSorted()).toEqual(["hit", ...Array(5).fill("miss")]);
  });
});

test("missiles fly from their launcher, and the one that a laser hits is picked off", () => {
  const table = close({ a: armed({ missileRack: 2 }), b: { standing: { ...BY_HAND, antiMissile: "auto" } } });
  const script = played(
    table.goOf("a", "ordnance"),
    [{ type: "launch", ship: "a", target: "b" }],
    [6, 6, 1, 3, 3, 3, 4],
  );
  const flight = { from: { x: 0, y: 0 }, to: { x: 2, y: 0 }, fates: ["stopped", "hit"], opposed: true };
  expect(of(script, "missiles")).toMatchObject([flight]);
  expect(soundsOf(script).map(({ name }) => name)).toEqual(["launch", "intercept", "hit"]);
});

test("a salvo that has yet to leave its launcher's cell has no flight", () => {
  const a = { ...armed({ missileRack: 1 }), vector: { x: 7, y: 0 } };
  const table = close({ a, b: { cell: { x: 14, y: 0 } } }).goOf("a", "ordnance");
  const script = played(table, [{ type: "launch", ship: "a", target: "b" }]);
  expect(script.after.salvos).toMatchObject([{ cell: { x: 7, y: 0 }, flown: 1 }]);
  expect(of(script, "missiles")).toEqual([]);
});

test("a ship that jumps out stays on the map until it does", () => {
  const table = close().do({ type: "jumpOut", ship: "a" });
  let script;
  while (table.state.vessels.a.status !== "gone") script = played(table, [{ type: "pushOn" }]);
  expect(of(script, "jump")).toMatchObject([{ ship: "a", cell: { x: 0, y: 0 } }]);
  expect(viewAt(script, -1, script.after).vessels.a.status).toBe("active");
});

test("an unseen attacker's hit comes from nowhere", () => {
  const table = close({ a: armed({ mesonGun: 1 }), b: { known: "spotted" }, switches: { hiddenMovement: true } });
  const script = played(table.goOf("a", "fire"), [FIRE], [...HULL_HIT, 3, 3, 3, 4], "b");
  expect(script.cues.map(({ kind }) => kind)).toEqual(["hit", "caption"]);
  expect(of(script, "hit")).toMatchObject([{ ship: "b", from: null }]);
});

test("whoever hears of an unseen attack twice sees it once", () => {
  const table = close({ a: armed({ mesonGun: 1 }), b: { known: "spotted" }, switches: { hiddenMovement: true } });
  const script = played(table.goOf("a", "fire"), [FIRE], [...HULL_HIT, 3, 3, 3, 4], "a");
  expect(script.events.map(({ code }) => code)).toEqual(expect.arrayContaining(["attack", "struckUnseen"]));
  expect(script.cues.map(({ kind }) => kind)).toEqual(["beam", "hit", "caption"]);
});

describe.each([
  ["duel", 1],
  ["convoy", 2],
  ["fleet-action", 1],
  ["planet-hunt", 2],
  ["station-raid", 5],
])("the autopilot's %s, in steps of %i turns", (id, turns) => {
  const dice = seededDice(3);
  const setup = setupOf(readScenario(SCENARIO_FILES.get(id)), scenarioShip);
  let { state } = startBattle(setup, dice);
  /** Where each ship truly was in each turn, from the battle itself and not from any trail. */
  const truth = new Set();
  const steps = [];
  const note = ({ vessels }) =>
    Object.values(vessels).forEach(({ id, cell }) => truth.add(`${id} ${cell.x},${cell.y}`));
  while (!state.ended && state.turn < 12) {
    const before = state;
    const stops = (now) => (note(now), now.turn >= before.turn + turns);
    const step = playOn(state, dice, { plays: () => true, referee: absentReferee }, stops);
    for (const viewer of [GM, ...setup.sides.map(({ id }) => id)]) steps.push(seen(before, step, viewer));
    state = step.state;
  }

  test("is condensed, puts ships only where they were, and ends on the present", () => {
    expect(steps.flatMap((script) => of(script, "glide")).length).toBeGreaterThan(0);
    for (const script of steps) {
      expect(script.length).toBeLessThanOrEqual(LONGEST_SECONDS + 1e-9);
      for (const cue of script.cues.filter(({ ship }) => ship)) {
        expect({ ...script.before.vessels, ...script.after.vessels }).toHaveProperty([cue.ship]);
        for (const { x, y } of cue.kind === "glide" ? [cue.from, cue.to] : [cue.cell])
          expect(truth).toContain(`${cue.ship} ${x},${y}`);
      }
      expect(viewAt(script, changesIn(script).at(-1) ?? 0, script.after)).toEqual(script.after);
    }
  });

  test("makes only finite particles, which when calm neither move nor flash", () => {
    for (const script of steps) {
      expect(verticesOf(particlesOf(script, sceneryFor(script), false)).every(Number.isFinite)).toBe(true);
      const restless = particlesOf(script, sceneryFor(script), true).filter(
        ({ to, grows, rise, lasts }) => to || grows || rise * lasts < 0.5,
      );
      expect(restless).toEqual([]);
    }
  });
});
