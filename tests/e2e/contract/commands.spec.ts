// Part of the contract with programs written against a release. Only ever add to it: see docs/releasing.md.
import { placeShips, pushOnTo } from "../support/battle.ts";
import { expect, test } from "../support/table.ts";
import { give, launchWaiting, NUMBER, openSeat, STRING } from "./support.ts";

const [ship, enemy, reserve] = ["s1", "s2", "s3"];

const WARSHIP = {
  tons: 400,
  maneuverDrive: "H",
  powerPlant: "H",
  jumpDrive: "D",
  computer: { model: 6 },
  crewSkill: 6,
  screens: { fore: 2, aft: 2, port: 2, starboard: 2 },
  capacity: { fuel: 200, missiles: 20, sand: 20 },
  stores: { fuel: 200, missiles: 20, sand: 20 },
  training: ["doubleShot", "directionalShielding"],
  damage: { hull: { hits: 1 } },
};

function addMount(gm, actor, system) {
  return gm.evaluate(
    async ([actor, system]) => {
      const [mount] = await fromUuidSync(actor).createEmbeddedDocuments("Item", [
        { name: system.kind, type: "mount", system },
      ]);
      return mount.id;
    },
    [actor, system],
  );
}

function eventOf({ events }, code) {
  return events.find((event) => event.code === code);
}

test("the commands of a crew", async ({ table }) => {
  const gm = await openSeat(table);
  const ships = await placeShips(gm, [
    { name: "Kestrel", side: "a", x: -4, system: WARSHIP },
    { name: "Hulk", side: "b", x: 8, system: { tons: 20_000 } },
  ]);
  const [{ actor, mount: turret }] = ships;
  const weapons = { beamLaser: 0, missileRack: 1, sandcaster: 1 };
  const rack = await addMount(gm, actor, { kind: "turret", weapons, ready: { missiles: 3, sand: 3 } });
  const vane = await addMount(gm, actor, { kind: "vane", weapons: { beamLaser: 2 } });
  const switches = { readiness: true, stationJobs: true, sailingOrders: true, computerPoints: true };
  await launchWaiting(gm, ships, switches);

  let now = await give(gm, { type: "rollReadiness", ship, alertness: "lax" });
  expect(now.codes).toContain("readiness");
  now = await give(gm, { type: "target", ship, target: enemy });
  expect(now.vessels.s1.target).toBe(enemy);
  now = await give(gm, { type: "target", ship, target: null });
  expect(now.vessels.s1.target).toBeNull();
  for (const [index, matter] of ["returnFire", "launch", "sand", "antiMissile", "ecm", "repair", "jobs"].entries()) {
    const answer = ["never", "ask", "ask", "auto", "auto", "ask", "ask"][index];
    now = await give(gm, { type: "setStanding", ship, matter, answer });
    expect(now.vessels.s1.standing[matter]).toBe(answer);
  }
  for (const stance of ["board", "keepRange", "flee", "orbit", "attack"]) {
    now = await give(gm, { type: "setAutopilot", ship, stance });
    expect(now.vessels.s1.autopilot.stance).toBe(stance);
  }
  now = await give(gm, { type: "setAutopilot", ship, on: true, station: "medic", stance: "escort", ward: enemy });
  expect(now.vessels.s1.autopilot).toMatchObject({ stations: ["medic"], stance: "escort", ward: enemy });
  await give(gm, { type: "setAutopilot", ship, on: false });

  const points = { evasion: 4, [`mount:${turret}`]: 3 };
  now = await give(gm, { type: "allocatePoints", ship, points });
  expect(now.vessels.s1.points.next?.allocation ?? now.vessels.s1.points.now).toEqual(points);
  await give(gm, { type: "allocatePoints", ship, points: null });
  for (const order of [
    { order: "doubleShot", banks: [turret] },
    { order: "directionalShielding", facing: "port" },
  ]) {
    now = await give(gm, { type: "giveOrders", ship, orders: [order], standing: true });
    expect(now.vessels.s1.orders).toMatchObject({ written: [order], standing: true });
  }
  await give(gm, { type: "giveOrders", ship, orders: [] });

  await give(gm, { type: "place", ship, facing: 2 });
  await pushOnTo(gm, "move", ship);
  now = await give(gm, { type: "move", ship, cell: { x: -3, y: 0 }, facing: 2, roll: true });
  expect(now.vessels.s1).toMatchObject({ cell: { x: -3, y: 0 }, facing: 2, rolled: true });

  await pushOnTo(gm, "ordnance", ship);
  now = await give(gm, {
    type: "launch",
    ship,
    mounts: [rack],
    target: enemy,
    speed: 2,
    manual: true,
    without: ["efficiency/attack"],
    dm: 1,
  });
  expect(now.salvos).toMatchObject([{ id: STRING, ship, target: enemy, manual: true }]);
  const [{ id: salvo, cell }] = now.salvos;
  now = await give(gm, { type: "launchSand", ship });
  expect(now.sheets.s1.mounts.find(({ id }) => id === rack).ready).toMatchObject({ missiles: 2, sand: 2 });
  await pushOnTo(gm, "missiles", ship);
  now = await give(gm, { type: "steer", salvo, cell: { x: cell.x, y: 1 }, target: enemy, manual: true });
  expect(now.salvos).toMatchObject([{ cell: { x: cell.x, y: 1 } }]);
  now = await give(gm, { type: "steer", salvo, abort: true });
  expect(now.salvos).toEqual([]);

  await pushOnTo(gm, "fire", ship);
  now = await give(gm, { type: "job", ship, station: "sensors", job: "lockOn", target: enemy });
  expect(now.vessels.s1.effects).toMatchObject([{ against: enemy }]);
  now = await give(gm, { type: "job", ship, station: "medic", job: "assist", helps: "pilot" });
  expect(now.vessels.s1.effects.at(-1)).toMatchObject({ station: "pilot" });
  now = await give(gm, { type: "foldVane", ship, mount: vane, folded: true });
  expect(now.sheets.s1.mounts.find(({ id }) => id === vane).folded).toBe(true);
  now = await give(gm, {
    type: "fire",
    ship,
    mounts: [turret],
    target: enemy,
    shots: 1,
    aim: "hull",
    without: ["efficiency/attack"],
    dm: 3,
  });
  const attack = eventOf(now, "attack");
  expect(attack).toMatchObject({ ship, target: enemy, turn: NUMBER });
  expect(attack.modifiers).toContainEqual(expect.objectContaining({ value: 3 }));
  expect(attack.modifiers).toContainEqual(expect.objectContaining({ off: true }));
  now = await give(gm, { type: "repair", ship, part: { system: "hull" } });
  expect(now.codes).toContain("repair");

  await pushOnTo(gm, "move", ship);
  now = await give(gm, { type: "changeRange", ship, order: "close", enemy });
  expect(now.vessels.s1.thisTurn.moved).toBe(true);
  await pushOnTo(gm, "fire", ship);
  now = await give(gm, { type: "reload", ship, mount: rack, ordnance: "sand" });
  expect(now.sheets.s1.mounts.find(({ id }) => id === rack).ready.sand).toBe(3);
  now = await give(gm, { type: "pass", ship, stations: [`mount:${turret}`] });
  expect([now.phase, now.queue[0]]).not.toEqual(["fire", [ship]]);
  now = await give(gm, { type: "jumpOut", ship });
  expect(now.vessels.s1.jumpsAt).toEqual(NUMBER);
  now = await give(gm, { type: "jumpOut", ship, cancel: true });
  expect(now.vessels.s1.jumpsAt).toBeNull();
});

test("the commands of sides, goals, morale and craft", async ({ table }) => {
  const gm = await openSeat(table);
  const ships = await placeShips(gm, [
    { name: "Kestrel", side: "a", x: -4 },
    { name: "Raider", side: "b", x: 4 },
    { name: "Gig", side: "a" },
    { name: "Liner", side: "b", y: 5 },
  ]);
  const [craft, liner] = ["s3", "s4"];
  await launchWaiting(gm, ships.with(2, { ...ships[2], carrier: ship }), { readiness: false, stationJobs: false });

  for (const goal of [
    { reach: { x: -20, y: 0 }, within: 2, ship },
    { lastUntil: 9 },
    { protect: ship },
    { take: enemy },
  ])
    expect((await give(gm, { type: "setGoal", side: "a", goal })).sides[0].goal).toEqual(goal);
  expect((await give(gm, { type: "setGoal", side: "a", goal: null })).sides[0].goal).toBeUndefined();
  let now = await give(gm, { type: "changeSide", ship: liner, side: "c", name: "Neutrals", bystander: true });
  expect([now.vessels.s4.side, now.sides[2]]).toMatchObject(["c", { id: "c", name: "Neutrals", bystander: true }]);
  for (const morale of ["off", "shaky", "steady", "fierce"])
    expect((await give(gm, { type: "setMorale", ship: enemy, morale })).vessels.s2.morale.level).toBe(morale);
  const on = { kind: "ship", ship };
  now = await give(gm, { type: "setCondition", id: "ice", name: "Iced up", dms: { fire: -1 }, turns: 2, on });
  expect(now.conditions).toMatchObject([{ id: "ice", name: "Iced up", dms: { fire: -1 }, on, until: now.turn + 1 }]);
  expect((await give(gm, { type: "removeCondition", id: "ice" })).conditions).toEqual([]);
  now = await give(gm, { type: "hail", ship, target: enemy });
  expect(now.codes).toEqual(["hail", "demandRefused"]);
  now = await give(gm, { type: "launchCraft", ship, craft });
  expect(now.vessels.s3).toMatchObject({ status: "active", cell: now.vessels.s1.cell });
  await pushOnTo(gm, "fire", ship);
  await pushOnTo(gm, "move", ship);
  now = await give(gm, { type: "dockCraft", ship: craft });
  expect(now.vessels.s3).toMatchObject({ status: "reserve", carrier: ship });
});

test("the commands of the GM, of an ending and of a hunt", async ({ table }) => {
  const gm = await openSeat(table);
  const ships = await placeShips(gm, [
    { name: "Kestrel", side: "a", x: -4 },
    { name: "Raider", side: "b", x: 4 },
    { name: "Latecomer", side: "b", x: 6 },
    { name: "Straggler", side: "b", y: 5 },
  ]);
  await launchWaiting(gm, ships.with(2, { ...ships[2], status: "reserve" }), {
    readiness: false,
    initiative: "skippedSteps",
  });

  let now = await give(gm, { type: "skipSteps", ship, steps: 1 });
  expect(now.vessels.s1.thisTurn.skipped).toBe(1);

  const planet = { name: "Haven", cell: { x: 0, y: -8 }, gravity: 0.5, atmosphere: false, large: true };
  now = await give(gm, {
    type: "setPlanet",
    planet: "p",
    name: "Haven",
    cell: planet.cell,
    gravity: 0.5,
    atmosphere: false,
    large: true,
  });
  expect(now.map.planets).toMatchObject([{ id: "p", ...planet }]);
  now = await give(gm, { type: "removePlanet", planet: "p" });
  expect(now.map.planets).toEqual([]);
  for (const sun of [3, null]) expect((await give(gm, { type: "setSun", sun })).map.sun).toBe(sun);
  now = await give(gm, { type: "place", ship, cell: { x: 1, y: 2 }, vector: { x: 1, y: 0 }, facing: 5, rolled: true });
  expect(now.vessels.s1).toMatchObject({ cell: { x: 1, y: 2 }, vector: { x: 1, y: 0 }, facing: 5, rolled: true });
  now = await give(gm, { type: "cancelVelocity", of: ship });
  expect([now.vessels.s1.vector, now.vessels.s2.vector]).toEqual([
    { x: 0, y: 0 },
    { x: -1, y: 0 },
  ]);
  now = await give(gm, { type: "recenter", on: ship, to: { x: -1, y: 0 } });
  const { cell, vector } = now.vessels.s1;
  expect(cell).toEqual({ x: -1, y: 0 });
  now = await give(gm, {
    type: "addShip",
    ship: reserve,
    side: "b",
    bystander: false,
    protected: true,
    cell,
    vector,
    facing: 1,
    rolled: true,
  });
  expect(now.vessels.s3).toMatchObject({ status: "active", side: "b", cell, vector, facing: 1, rolled: true });

  now = await give(gm, { type: "dock", ship, target: reserve });
  expect(now.pending).toMatchObject([{ id: STRING, kind: "boarding", options: expect.arrayContaining(["castOff"]) }]);
  now = await give(gm, { type: "decide", decision: now.pending[0].id, option: "castOff" });
  expect(now.pending).toEqual([]);
  await give(gm, { type: "dock", ship, target: reserve });
  now = await give(gm, { type: "endBoarding", outcome: "repelled", boarders: { crew: 1 }, defenders: { crew: 2 } });
  expect([now.pending, now.sheets.s3.losses]).toEqual([[], { crew: 2, marines: 0 }]);
  now = await give(gm, { type: "surrender", ship: reserve });
  expect(now.vessels.s3.status).toBe("surrendered");
  now = await give(gm, { type: "removeShip", ship: reserve });
  expect(now.vessels).not.toHaveProperty(reserve);
  now = await give(gm, { type: "breakOff", ship: "s4", allowed: true });
  expect(now.vessels.s4.status).toBe("gone");
  expect((await give(gm, { type: "pushOn" })).phase).toBe("move");
  for (const grid of ["hex", "square", "line"]) expect((await give(gm, { type: "setGrid", grid })).map.grid).toBe(grid);
  now = await give(gm, { type: "end", winner: "b" });
  expect(now.ended).toMatchObject({ winner: "b" });

  await gm.evaluate(() => game.settings.set("vector-broadside", "sealHunts", false));
  const hunters = await placeShips(gm, [
    { name: "Hunter", side: "a", x: -9 },
    { name: "Lurker", side: "b", x: 9 },
  ]);
  await launchWaiting(gm, hunters, { readiness: false, hiddenMovement: true });
  now = await give(gm, {
    type: "setHunt",
    center: { x: 1, y: 0 },
    radius: 40,
    lastTurn: 12,
    sunFactor: 2,
    deployment: 3,
  });
  expect(now.hunt).toMatchObject({ center: { x: 1, y: 0 }, radius: 40, lastTurn: 12, sunFactor: 2, deployment: 3 });
  now = await give(gm, { type: "deploy", ship, cell: { x: -8, y: 2 } });
  expect(now.vessels.s1.cell).toEqual({ x: -8, y: 2 });
  now = await give(gm, { type: "scatter", ship: enemy });
  expect(now.vessels.s2.cell).not.toEqual({ x: 9, y: 0 });
  now = await give(gm, { type: "runSilent", ship: enemy, silent: true });
  expect(now.vessels.s2.silent).toBe(true);
  await pushOnTo(gm, "scan", ship);
  now = await give(gm, { type: "scan", ship, center: { x: 0, y: 9 }, radius: 2, sensor: "infrared" });
  expect(now.hunt.intel.a.scans).toMatchObject([{ center: { x: 0, y: 9 }, radius: 2, sensor: "infrared" }]);
  now = await give(gm, { type: "setSpotted", ship: enemy, spotted: true, by: "a" });
  expect(now.hunt.intel.a.spotted).toHaveProperty(enemy);
});

test("the command that boards a beaten ship", async ({ table }) => {
  const gm = await openSeat(table);
  await launchWaiting(
    gm,
    await placeShips(gm, [
      { name: "Winner", side: "a" },
      { name: "Loser", side: "b", x: 6 },
    ]),
    {},
  );
  await give(gm, { type: "surrender", ship: enemy });
  const now = await give(gm, { type: "boardBeaten", ship, target: enemy });
  expect(now.vessels.s2).toMatchObject({ status: "surrendered", takenBy: ship });
});
