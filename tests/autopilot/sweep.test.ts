import { expect, test } from "vitest";
import { nextAdvice } from "../../src/autopilot/play.ts";
import { absentReferee, MAX_TURNS } from "../../src/autopilot/simulate.ts";
import { apply } from "../../src/battle/apply.ts";
import { onTrack, underWay } from "../../src/battle/opening/opening.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { STANCES } from "../../src/battle/ship/autopilot.ts";
import { INITIATIVE_VARIANTS } from "../../src/rules/switches/switches.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { GM, view } from "../../src/battle/view.ts";
import { catalogShip } from "../../src/exchange/catalog.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { GRID_KINDS } from "../../src/rules/flight/cell.ts";
import { facingCount } from "../../src/rules/flight/grid.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { MORALE_LEVELS } from "../../src/rules/morale.ts";
import { isRefusal } from "../../src/rules/words.ts";

const OPTIONS = ["readiness", "computerPoints", "hiddenMovement", "sailingOrders"];
const HULLS = ["corsair", "trader", "raider", "scout", "gunboat", "packet", "fighter"].map(catalogShip);
const ASKS = { returnFire: "ask", launch: "ask", sand: "ask", antiMissile: "ask", ecm: "ask", repair: "ask" };
const CREWING = { plays: () => true, referee: absentReferee };
/** `SWEEP=20 npx vitest run sweep` fights each combination with twenty seeds. */
const ROUNDS = Number(process.env.SWEEP ?? 1);

/** The options, the fire model and the grid are given. The seed deals the ships, their stances and the house rules. */
function setupFor(fireModel, grid, options, seed) {
  const dice = seededDice(seed);
  const any = (things) => things[(dice() * 36 + dice() * 6 + dice()) % things.length];
  const flags = Object.fromEntries(OPTIONS.map((option) => [option, options.includes(option)]));
  const houseRules = Object.fromEntries(
    ["mirrorDms", "stationJobs", "confirmDamage"].map((rule) => [rule, dice() > 3]),
  );
  const ship = (id, side, x, y, stance) => ({
    ...{ id, side, cell: { x, y }, sheet: any(HULLS), opening: any(["inbound", "orbit"]), protected: dice() > 4 },
    ...{ standing: dice() > 3 ? ASKS : {}, autopilot: { stations: "all", stance, ward: null } },
  });
  const planets = [{ id: "p", name: "P", cell: { x: 0, y: -4 }, gravity: 1, atmosphere: true, large: false }];
  const muster = {
    switches: { fireModel, initiative: any(INITIATIVE_VARIANTS), ...flags, ...houseRules },
    map: { grid: grid === "line" ? "square" : grid, planets, sun: 0 },
    hunt: { lastTurn: 12 },
    sides: [{ id: "a" }, { id: "b" }],
    ships: [ship("a1", "a", -3, 0, "attack"), ship("b1", "b", 3, 1, "attack"), ship("b2", "b", 4, -2, any(STANCES))],
  };
  return underWay(grid === "line" ? onTrack(muster) : muster);
}

/** The same battle with morale, a goal, a bystander, a carried craft and a reinforcement. */
function withStaging(setup, seed) {
  const dice = seededDice(seed);
  const any = (things) => things[(dice() * 6 + dice()) % things.length];
  const ship = (id, side, x, more) => ({ id, side, cell: { x, y: 0 }, sheet: any(HULLS), ...more });
  const goal = any([{ reach: { x: -20, y: 0 }, within: 1 }, { lastUntil: 6 }, { take: "port" }, { protect: "a1" }]);
  return {
    ...setup,
    sides: [{ id: "a", goal }, { id: "b" }, { id: "port", bystander: true }, { id: "late", team: any(["a", "late"]) }],
    ships: [
      ...setup.ships.map((each) => ({ ...each, morale: any(MORALE_LEVELS) })),
      ship("boat", "b", 0, { carrier: "b1" }),
      ship("port", "port", 9, { morale: "shaky" }),
      ship("late", "late", -12, { status: "reserve", arrives: 3 }),
    ],
  };
}

function faultsOf({ map, order, vessels, sheets, salvos, queue, pending }) {
  const isCell = ({ x, y }) => Number.isInteger(x) && Number.isInteger(y) && (map.grid !== "line" || y === 0);
  const rounds = (ship) => [...Object.values(ship.stores), ...ship.mounts.flatMap(({ ready }) => Object.values(ready))];
  const bodies = [...Object.values(vessels), ...salvos];
  return Object.entries({
    "each ship is in the order once": order.toSorted().join() === Object.keys(vessels).sort().join(),
    "the queue names ships": queue.flat().every((id) => id in vessels),
    "everything is on a cell": bodies.every(({ cell, vector }) => isCell(cell) && isCell(vector)),
    "facings exist": order.every((id) => vessels[id].facing >= 0 && vessels[id].facing < facingCount(map.grid)),
    "no store is overdrawn": order.every((id) => rounds(sheets[id]).every((left) => left >= 0)),
    "no more is patched than was hit": order.every((id) =>
      Object.values(sheets[id].damage).every(({ hits, patched }) => patched <= hits),
    ),
    "no hit is undone": order.every((id) => Object.values(sheets[id].damage).every(({ hits }) => hits >= 0)),
    "decisions have ids of their own": new Set(pending.map(({ id }) => id)).size === pending.length,
  }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}

function fight(setup, seed, stored) {
  const dice = seededDice(seed);
  let { state } = startBattle(setup, dice);
  const commands = [];
  while (!state.ended) {
    const { command } = nextAdvice(state, CREWING);
    const outcome = apply(state, command, dice);
    const faults = isRefusal(outcome) ? [outcome.code] : faultsOf(outcome.state);
    if (state.turn > MAX_TURNS || commands.push(command) > 5000) faults.push("it never ends");
    if (faults.length > 0) throw new Error(`Seed ${seed}, turn ${state.turn}, ${JSON.stringify(command)}: ${faults}`);
    state = stored(outcome.state);
  }
  return JSON.stringify({ commands, state });
}

/** Something that a GM or a player might do while the autopilot flies. Many are refused, which is no fault. */
function meddling({ order, sides }, any) {
  const [ship, side] = [any(order), any(sides).id];
  const near = () => ({ x: any([-6, -1, 0, 2, 5, 40]), y: any([0, 0, -4, 3]) });
  const edge = { x: any([-1, 1]) * (LIMITS.coordinate - any([0, 3, 9])), y: 0 };
  return any([
    { type: "setGrid", grid: any(GRID_KINDS) },
    { type: "runSilent", ship, silent: true },
    { type: "place", ship, cell: near(), vector: any([near(), { x: 0, y: 0 }]) },
    { type: "recenter", to: any([edge, near()]) },
    { type: "cancelVelocity" },
    { type: "setPlanet", planet: any(["p", "q"]), cell: near(), gravity: any([0, 1, 3]) },
    { type: "removePlanet", planet: "p" },
    { type: "setSun", sun: any([null, 0, 3]) },
    { type: "setSpotted", ship, spotted: any([true, false]) },
    { type: "setAutopilot", ship, stance: any(STANCES), ward: any([null, ...order]) },
    { type: "setStanding", ship, matter: any(Object.keys(ASKS)), answer: any(["ask", "auto", "never"]) },
    { type: "target", ship, target: any(order) },
    { type: "changeRange", ship, order: any(["close", "hold", "open"]) },
    { type: "pushOn" },
    { type: "changeSide", ship, side: any([side, side, "new", "newer"]), name: "New", bystander: any([true, false]) },
    {
      type: "setGoal",
      side,
      goal: any([null, { reach: near() }, { lastUntil: 4 }, { take: ship }, { protect: ship }]),
    },
    { type: "setMorale", ship, morale: any(MORALE_LEVELS) },
    { type: "hail", ship, target: any(order) },
    any([
      { type: "launchCraft", ship: "b1", craft: "boat" },
      { type: "dockCraft", ship: "boat" },
    ]),
    any([
      { type: "removeShip", ship },
      { type: "surrender", ship },
      { type: "jumpOut", ship },
      { type: "addShip", ship },
    ]),
  ]);
}

/** The sides that would not be told that it is their go. */
function disputedWaits(state) {
  const waitsIn = (battle, side) =>
    JSON.stringify(awaited(battle).filter(({ ship }) => state.vessels[ship].side === side));
  const truth = view(state, GM);
  const sides = new Set(awaited(truth).map(({ ship }) => state.vessels[ship].side));
  return [...sides].filter((side) => waitsIn(view(state, side), side) !== waitsIn(truth, side));
}

function meddledWith(setup, seed) {
  const dice = seededDice(seed);
  const any = (things) => things[(dice() * 216 + dice() * 36 + dice() * 6 + dice()) % things.length];
  let { state } = startBattle(setup, dice);
  for (let step = 0; step < 100 && !state.ended && state.order.length > 1; step++) {
    if (dice() > 4) state = apply(state, meddling(state, any), dice).state ?? state;
    if (state.ended) break;
    const { command } = nextAdvice(state, CREWING);
    const outcome = apply(state, command, dice);
    if (isRefusal(outcome)) return [`Seed ${seed}: ${JSON.stringify(command)} was refused as ${outcome.code}`];
    state = outcome.state;
    const disputed = state.sides.length > 2 ? disputedWaits(state) : [];
    if (disputed.length > 0) return [`Seed ${seed}: the view of ${disputed} does not show what the battle waits for`];
  }
  return [];
}

const throughJson = (state) => JSON.parse(JSON.stringify(state));
const optionSets = OPTIONS.reduce((sets, option) => sets.flatMap((set) => [set, [...set, option]]), [[]]);
/** Every third battle is staged. */
function variedSetup(fireModel, grid, battle, seed) {
  const setup = setupFor(fireModel, grid, optionSets[battle % optionSets.length], seed);
  return seed % 3 === 0 ? withStaging(setup, seed) : setup;
}

const tables = FIRE_MODEL_IDS.flatMap((fireModel) => GRID_KINDS.map((grid) => [fireModel, grid]));

test.each(tables.map((table, index) => [...table, index]))(
  "%s fire on the %s grid finishes under every set of options, and the same through JSON",
  (fireModel, grid, index) => {
    for (let battle = 0; battle < optionSets.length * ROUNDS; battle++) {
      const seed = index * 100_000 + battle;
      const setup = variedSetup(fireModel, grid, battle, seed);
      expect(fight(setup, seed, throughJson) === fight(setup, seed, (state) => state), `seed ${seed}`).toBe(true);
    }
  },
);

test.each(tables.map((table, index) => [...table, index]))(
  "under %s fire on the %s grid, no meddling gets a command of the autopilot's refused",
  (fireModel, grid, index) => {
    const refusals = Array.from({ length: optionSets.length * ROUNDS }, (_, battle) => {
      const seed = index * 100_000 + battle;
      return meddledWith(variedSetup(fireModel, grid, battle, seed), seed);
    });
    expect(refusals.flat()).toEqual([]);
  },
);
