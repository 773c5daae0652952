import fc from "fast-check";
import { expect, test } from "vitest";
import { apply, authorityFor } from "../../src/battle/apply.ts";
import { legalMoves } from "../../src/battle/flight/moves.ts";
import { intelOf } from "../../src/battle/hunt/knowledge.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { eventsFor, GM, view } from "../../src/battle/view.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { isRefusal } from "../../src/rules/words.ts";
import { refusalIn } from "../support/battle.ts";

const TURNS = 3;
const SHEET = {
  sensorClass: 4,
  computer: { model: 4, bis: false },
  capacity: { fuel: 40, cargo: 0, missiles: 9, sand: 9 },
  training: ["emergencyThrust", "aimedFire", "evasiveAction"],
  mounts: [newMount("m", { weapons: { beamLaser: 1, missileRack: 1, sandcaster: 1 } })],
};
const STANDING = { launch: "ask", returnFire: "never", repair: "auto" };
const OPEN_CELL = { x: 0, y: 0 };

/** Everything that the hidden side may do in its own way: where it starts, and a stream of picks for its choices. */
const secrets = fc.record({
  cells: fc.array(fc.record({ x: fc.integer({ min: 50, max: 58 }), y: fc.integer({ min: 1, max: 9 }) }), {
    minLength: 2,
    maxLength: 2,
  }),
  picks: fc.array(fc.nat(1000), { minLength: 60, maxLength: 60 }),
  face: fc.integer({ min: 2, max: 3 }),
});

/** Anything but firing a beam or the radar, which would give the ship away. */
function secretCommands(state, { ship, action }, pick) {
  const any = (things) => things[pick() % things.length];
  const asides = [
    { type: "runSilent", ship, silent: pick() % 4 === 0 },
    { type: "target", ship, target: "a1" },
    { type: "job", ship, station: "sensors", job: any(["lockOn", "jam"]) },
    { type: "allocatePoints", ship, points: { evasion: any([0, 4]) } },
    { type: "setStanding", ship, matter: "sand", answer: any(["auto", "never"]) },
    { type: "setMorale", ship, morale: any(["off", "fierce"]) },
    { type: "setGoal", side: "b", goal: any([null, { lastUntil: 9 }, { take: "a1" }, { reach: { x: 70, y: 30 } }]) },
    { type: "launchCraft", ship, craft: "boat" },
    { type: "dockCraft", ship },
  ];
  const acts = {
    giveOrders: () => ({
      type: "giveOrders",
      ship,
      orders: [{ order: any(SHEET.training) }],
      standing: any([true, false]),
    }),
    move: () => ({ type: "move", ship, cell: any(legalMoves(state, ship)).cell }),
    launch: () => ({ type: "launch", ship, target: "a1" }),
    scan: () => ({
      type: "scan",
      ship,
      center: { x: pick() % 9, y: 0 },
      radius: any([0, 2, 12]),
      sensor: any(["visual", "infrared"]),
    }),
    fire: () => ({ type: "reload", ship, mount: "m" }),
  };
  return [any(asides), ...(pick() % 4 > 0 && acts[action] ? [acts[action]()] : [])];
}

function openCommand({ ship, action }) {
  if (action === "scan") return { type: "scan", ship, center: { x: -10, y: 0 }, radius: 7, sensor: "radar" };
  return { type: "pass", ship };
}

/** Commands with which the open side might fish for a hidden ship or salvo, or for one that does not exist. */
const PROBES = ["b1", "b2", "boat", "b1:1", "b1:2", "nobody"].flatMap((other) => [
  { type: "hail", ship: "a1", target: other },
  { type: "launchCraft", ship: "a1", craft: other },
  { type: "target", ship: "a1", target: other },
  { type: "fire", ship: "a1", target: other },
  { type: "launch", ship: "a1", target: other },
  { type: "dock", ship: "a1", target: other },
  { type: "boardBeaten", ship: "a1", target: other },
  { type: "changeRange", ship: "a1", order: "close", enemy: other },
  { type: "job", ship: "a1", station: "sensors", job: "lockOn", target: other },
  { type: "breakOff", ship: "a1" },
]);
const ORDERS_TO_OTHERS = ["b1", "b1:1", "b1:2", "b2:1"].flatMap((other) => [
  { type: "steer", salvo: other, abort: true },
  { type: "pass", ship: other },
  { type: "launchSand", ship: other },
  { type: "dockCraft", ship: other },
]);

/** All that side `a` can observe, each time that it is waited for, and whether the hidden side did anything. */
function observe(switches, grid, { cells, picks, face }) {
  let picked = 0;
  const pick = () => picks[picked++ % picks.length];
  // The open side's own dice must not depend on how many the hidden side has used.
  const dice = () => 4;
  const ships = [
    { id: "a1", side: "a", cell: OPEN_CELL, known: "spotted" },
    ...cells.map((cell, index) => ({ id: `b${index + 1}`, side: "b", cell, facing: index === 0 ? 4 : 1 })),
    { id: "boat", side: "b", carrier: "b1" },
  ].map((ship) => ({ ...ship, standing: STANDING, sheet: newShip(ship.id, SHEET) }));
  const started = startBattle(
    { switches, map: { grid }, hunt: { radius: 99 }, sides: [{ id: "a" }, { id: "b" }], ships },
    dice,
  );
  let { state } = started;
  const heard = eventsFor(state, "a", started.events);
  const moments = [];
  const send = (command, faces = dice) => {
    const outcome = apply(state, command, faces);
    if (isRefusal(outcome)) return false;
    state = outcome.state;
    heard.push(...eventsFor(state, "a", outcome.events));
    return true;
  };

  while (state.turn <= TURNS) {
    // A ship is told when it is no longer tracked, so from then on the two battles differ openly.
    if (!("a1" in intelOf(state, "b").spotted)) return null;
    const waits = awaited(view(state, GM));
    const wait = waits.find(({ ship }) => ship !== "a1") ?? waits[0];
    if (wait.ship !== "a1") {
      const [aside, act] = secretCommands(view(state, "b"), wait, pick);
      send(aside, () => face);
      if (!act || !send(act)) send({ type: "pass", ship: wait.ship });
      continue;
    }
    const seen = view(state, "a");
    moments.push({
      seen,
      onlooker: view(state, null),
      sheets: state.sheets,
      heard: [...heard],
      refusals: PROBES.map((command) => refusalIn(apply(state, command, dice)) ?? "allowed"),
      authorities: ORDERS_TO_OTHERS.map((command) => authorityFor(seen, command)),
    });
    send(openCommand(wait));
  }
  return { moments, truth: state };
}

test.each(FIRE_MODEL_IDS)("under %s fire, battles that differ only in secrets look the same", (fireModel) => {
  let launches = 0;
  fc.assert(
    fc.property(secrets, secrets, fc.constantFrom("square", "hex"), fc.boolean(), (one, other, grid, options) => {
      const switches = { fireModel, hiddenMovement: true, sailingOrders: options, computerPoints: options };
      const [first, second] = [one, other].map((secret) => observe(switches, grid, secret));
      fc.pre(first !== null && second !== null && JSON.stringify(one.cells) !== JSON.stringify(other.cells));
      expect(first.moments.length).toBeGreaterThanOrEqual(TURNS * 2);
      expect(second.moments).toEqual(first.moments);

      expect(view(second.truth, "b")).not.toEqual(view(first.truth, "b"));
      launches += first.truth.salvos.length;
    }),
    { numRuns: 15, endOnFailure: true },
  );
  expect(launches).toBeGreaterThan(0);
});
