import { describe, expect, test } from "vitest";
import { nextAdvice, playOn } from "../../src/autopilot/play.ts";
import { absentReferee } from "../../src/autopilot/simulate.ts";
import { pointShares } from "../../src/battle/ship/points.ts";
import { rangeBetween } from "../../src/battle/state/roster.ts";
import { catalogShip } from "../../src/exchange/catalog.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { orbitOf } from "../../src/rules/flight/gravity.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { duel } from "../support/battle.ts";

const at = (x, y = 0) => ({ x, y });
const ship = (slug, change = {}, ...harms) => harms.reduce(harmed, { ...catalogShip(slug), ...change });
const stance = (stance, ward = null) => ({ autopilot: { stations: "all", stance, ward } });
const planet = (cell, gravity = 1) => ({ id: "p", name: "Home", cell, gravity, atmosphere: true, large: false });
const lost = (system, mount) => ({ system, level: "destroyed", ...(mount && { mount }) });
const disarmed = (slug, change, ...harms) =>
  ship(slug, change, ...catalogShip(slug).mounts.map(({ id }) => lost("mount", id)), ...harms);
const QUIET = { launch: "never", sand: "never", returnFire: "never" };
/** It has guns, so the battle goes on, and nobody at them. */
const dummy = (more = {}) => ({ sheet: ship("trader"), standing: QUIET, ...more });

/** The autopilot plays side `a`, or only some of its stations. Everyone else passes, and the GM always plays on. */
function fly(setup, turns, { stations, seed = 1, first = [] } = {}) {
  const table = duel(setup);
  for (const command of first) table.do(command);
  table.seeded = seededDice(seed);
  const plays = (id, station) => table.state.vessels[id].side === "a" && (stations?.includes(station) ?? true);
  const referee = (battle, decision) =>
    decision.kind === "ending"
      ? { type: "decide", decision: decision.id, option: "playOn" }
      : absentReferee(battle, decision);
  const [ends, commands, events] = [[], [], []];
  while (table.state.turn <= turns) {
    const { turn } = table.state;
    // The GM answers before a boarder can take the short way to a beaten ship.
    const ending = table.state.pending.find(({ kind }) => kind === "ending");
    const advised = ending ? referee(table.state, ending) : nextAdvice(table.state, { plays, referee })?.command;
    const command = advised ?? { type: "pushOn" };
    commands.push(command);
    events.push(...table.do(command).events);
    if (table.state.turn > turn) ends.push(table.state);
  }
  const given = (type) => commands.filter((command) => command.type === type);
  const ranges = (other = "b") => ends.map((state) => rangeBetween(state, "a", other));
  return { state: table.state, ends, given, ranges, codes: events.map(({ code }) => code) };
}

const PILOT = { stations: ["pilot"] };
const SEEDS = [1, 2, 3];

describe.each(["square", "hex", "line"])("on the %s grid", (grid) => {
  test.each(["trader", "corsair", "cruiser"])("an attacking %s comes to short range, and stays", (slug) => {
    for (const seed of SEEDS) {
      const sheet = ship(slug);
      const b = dummy({ cell: at(40), vector: at(1) });
      const a = { sheet, standing: QUIET, autopilot: { ...PILOT, stance: "attack", ward: null } };
      const ranges = fly({ map: { grid }, a, b }, 26, { ...PILOT, seed }).ranges();
      for (const range of ranges.slice(-5))
        expect(Math.abs(range - sheet.computer.model), ranges.join()).toBeLessThanOrEqual(2);
    }
  });

  test("keeping range opens to the far edge of medium", () => {
    const a = { sheet: ship("corsair"), standing: QUIET, ...stance("keepRange") };
    // Plant F reaches 15 cells.
    expect(
      fly({ map: { grid }, a, b: dummy({ cell: at(4) }) }, 14, PILOT)
        .ranges()
        .at(-1),
    ).toBeCloseTo(15, -0.5);
  });

  test("a boarder matches a ship that is adrift, and takes it whole", () => {
    const b = dummy({ sheet: disarmed("trader", {}, lost("maneuver")), cell: at(9), vector: at(2) });
    const { state, given } = fly({ map: { grid }, a: { sheet: ship("corsair"), ...stance("board") }, b }, 14);
    expect([given("dock").length, state.vessels.b.status]).toEqual([1, "surrendered"]);
    expect(state.sheets.b.damage).toEqual(b.sheet.damage);
  });
});

describe.each(["square", "hex"])("round a planet on the %s grid", (grid) => {
  const map = { grid, planets: [planet(at(6))] };

  test.each(["trader", "corsair"])("a %s that is headed for the ground does not crash", (slug) => {
    for (const [seed, vector] of [at(0), at(1), at(2), at(4)].entries()) {
      const setup = { map, a: { sheet: ship(slug), vector, standing: QUIET }, b: dummy({ cell: at(13) }) };
      expect(fly(setup, 12, { ...PILOT, seed }).codes).not.toContain("crashed");
    }
  });

  test("holding orbit finds one, and then burns no more", () => {
    const a = { sheet: ship("corsair"), cell: at(-4, 3), standing: QUIET, ...stance("orbit") };
    const { state, given } = fly({ map, a, b: dummy({ cell: at(30) }) }, 16, PILOT);
    expect(
      orbitOf({ grid, planets: [{ ...at(6), gravity: 1 }] }, { ...at(6), gravity: 1 }, state.vessels.a),
    ).not.toBeNull();
    expect(given("move").slice(-4)).toEqual(Array(4).fill({ type: "move", ship: "a" }));
  });
});

describe("an escort", () => {
  const ward = { id: "w", side: "a", sheet: ship("station"), cell: at(-15, 5), vector: at(0, 1), standing: QUIET };
  const a = { sheet: ship("cutter"), standing: QUIET, ...stance("escort") };

  test("stays with its largest ally, not with the enemy", () => {
    const ranges = fly({ a, b: dummy(), more: [ward] }, 12, PILOT).ranges("w");
    expect(Math.max(...ranges.slice(-3))).toBeLessThanOrEqual(2);
  });

  test("fires on the foe that is nearest to its ward", () => {
    const more = [ward, { id: "c", side: "b", ...dummy({ cell: at(-17, 6) }) }];
    const { given } = fly({ a, b: dummy({ cell: at(4, 3) }), more }, 1);
    expect(given("fire").find(({ ship }) => ship === "a").target).toBe("c");
  });
});

describe("leaving the fight", () => {
  const flees = (sheet, more) => ({ sheet, ...stance("flee"), ...more });

  test("a ship with no jump drive runs until it can break off", () => {
    const { state, codes } = fly({ a: flees(ship("gunboat")), b: dummy() }, 8, { stations: ["captain", "pilot"] });
    expect([state.vessels.a.status, codes.includes("brokeOff")]).toEqual(["gone", true]);
  });

  test("a starship climbs out of the well, and jumps", () => {
    const a = flees(ship("packet"), { cell: at(0, 2), vector: at(1) });
    const { codes } = fly({ map: { planets: [planet(at(0))] }, a, b: dummy({ sheet: ship("frigate") }) }, 8);
    expect(codes).toContain("jumped");
  });

  test("a disarmed ship leaves, whatever its stance", () => {
    expect(fly({ a: { sheet: disarmed("corsair") }, b: dummy() }, 4).state.vessels.a.status).toBe("gone");
  });

  test("a ship that will never fight or move again surrenders", () => {
    const sheet = disarmed("corsair", {}, lost("maneuver"), lost("jump"));
    expect(fly({ a: { sheet }, b: dummy() }, 1).state.vessels.a.status).toBe("surrendered");
  });

  test("so does one that is run down by a faster ship", () => {
    const b = dummy({ sheet: ship("corvette"), cell: at(3) });
    expect(fly({ a: { sheet: disarmed("trader", {}, lost("jump")) }, b }, 1).state.vessels.a.status).toBe(
      "surrendered",
    );
  });

  test("but not while its guns can be mended, nor on the pilot's word alone", () => {
    const hurt = ship("prospector", {}, { system: "mount", mount: "m1", hits: 1 }, lost("maneuver"), lost("jump"));
    expect(fly({ a: { sheet: hurt }, b: dummy() }, 1).given("surrender")).toEqual([]);
    expect(fly({ a: { sheet: disarmed("corsair") }, b: dummy() }, 2, PILOT).state.vessels.a.status).toBe("active");
  });
});

describe("gunnery", () => {
  test("goes for a foe that can fight before a nearer one that cannot", () => {
    const more = [{ id: "c", side: "b", ...dummy({ sheet: disarmed("trader"), cell: at(2, 1) }) }];
    expect(fly({ a: { sheet: ship("corsair"), standing: QUIET }, b: dummy(), more }, 1).given("fire")[0].target).toBe(
      "b",
    );
  });

  test("splits its power when the target is easy, and not when it is hard", () => {
    const shots = (cell, sheet) => {
      const a = { sheet: ship("revenue", { crewSkill: 6 }), standing: QUIET };
      return fly({ a, b: dummy({ cell, sheet }) }, 1, { stations: ["mount:m1"] }).given("fire")[0].shots;
    };
    expect(shots(at(0), ship("trader"))).toBeGreaterThan(1);
    expect(shots(at(80, 3), ship("monitor"))).toBe(1);
  });

  test.each([
    ["gunnery", "power", "maneuver", "turret"],
    ["margin", "surface", "thrust", "surface"],
  ])("under %s fire an attacker aims at %s, and a boarder at %s and then %s", (fireModel, ...places) => {
    const aim = (how, ...harms) => {
      const a = { sheet: ship("corsair"), standing: QUIET, ...stance(how) };
      const b = dummy({ sheet: ship("trader", {}, ...harms), cell: at(6, 2) });
      return fly({ switches: { fireModel }, a, b }, 1).given("fire")[0].aim;
    };
    expect([aim("attack"), aim("board"), aim("board", lost("maneuver"))]).toEqual(places);
  });

  test("launches and casts sand when asked, but a boarder keeps its missiles", () => {
    const fight = (how, standing) => fly({ a: { sheet: ship("corsair"), standing, ...stance(how) }, b: dummy() }, 1);
    const { given } = fight("attack", { launch: "ask", sand: "ask" });
    expect([given("launch").length, given("launchSand").length]).toEqual([1, 1]);
    expect(fight("board", {}).codes).not.toContain("launch");
  });

  test("shoots at missiles when asked", () => {
    const a = { sheet: ship("escort"), standing: { antiMissile: "ask", ecm: "never" } };
    const { given } = fly({ a, b: dummy({ sheet: ship("corsair"), cell: at(3), standing: {} }) }, 1, {
      stations: ["mount:m1", "mount:m2", "mount:m3", "mount:m4"],
    });
    expect(given("decide").map(({ option }) => option)).toContain("shootDown");
  });
});

test("the engineer first mends what lets the ship fire", () => {
  const sheet = ship(
    "prospector",
    { powerPlant: "D" },
    { system: "power", hits: 1 },
    { system: "mount", mount: "m1", hits: 1 },
  );
  const { given } = fly({ a: { sheet, standing: { repair: "ask" } }, b: dummy() }, 1, { stations: ["engineer"] });
  expect(given("repair")[0].part).toEqual({ system: "mount", mount: "m1" });
});

test("a character whose station it plays does a job", () => {
  const sheet = ship("corsair", { crew: { sensors: { ref: "x", name: "Ada", skills: { sensors: 2 } } } });
  const { given } = fly(
    { switches: { stationJobs: true }, a: { sheet, standing: { ...QUIET, jobs: "ask" } }, b: dummy() },
    1,
    { stations: ["sensors"] },
  );
  expect(given("job")).toMatchObject([{ job: "lockOn", target: "b" }]);
});

test("computer points follow the stance", () => {
  const points = (how, kind) => {
    const a = { sheet: ship("frigate", { jumpDrive: "" }), standing: QUIET, ...stance(how) };
    const { state } = fly({ switches: { computerPoints: true }, a, b: dummy() }, 1, { stations: ["captain"] });
    return pointShares(state, "a").find(({ task }) => task.kind === kind).points;
  };
  expect(points("flee", "evasion")).toBeGreaterThan(points("attack", "evasion"));
  expect([points("attack", "guidance") > 0, points("board", "guidance")]).toEqual([true, 0]);
});

describe("sailing orders", () => {
  const orders = (training, how, cell = at(3, 1)) => {
    const a = { sheet: ship("corsair", { training, jumpDrive: "" }), standing: QUIET, ...stance(how) };
    const { given } = fly({ switches: { sailingOrders: true }, a, b: dummy({ cell }) }, 1, { stations: ["captain"] });
    return given("giveOrders")[0].orders.map(({ order }) => order);
  };

  test("are for hitting in an attack, and for speed in flight", () => {
    const training = ["aimedFire", "emergencyThrust"];
    expect([orders(training, "attack", at(20, 1)), orders(training, "flee")]).toEqual([
      ["aimedFire"],
      ["emergencyThrust"],
    ]);
  });

  test("that cost an enemy its aim at range keep an attacker at medium range", () => {
    const orders = [{ order: "engageMoreClosely" }];
    const rangeAgainst = (given) => {
      const b = dummy({ sheet: ship("trader", { training: ["engageMoreClosely"] }), cell: at(12) });
      const setup = { switches: { sailingOrders: true }, a: { sheet: ship("corsair"), standing: QUIET }, b };
      const first = [{ type: "giveOrders", ship: "b", orders: given, standing: true }];
      return fly(setup, 14, { ...PILOT, first })
        .ranges()
        .at(-1);
    };
    // Plant F reaches 15 cells.
    expect(rangeAgainst(orders)).toBeCloseTo(15, -0.5);
    expect(rangeAgainst([])).toBeLessThan(6);
  });

  test("leave the helm free while there is a way to go", () => {
    expect(orders(["steadyAsSheGoes", "braceForImpact"], "attack", at(30))).toEqual([]);
  });
});

describe("in a hunt", () => {
  const hunt = (b) => ({
    switches: { hiddenMovement: true, fireModel: "margin" },
    a: { sheet: ship("cutter") },
    b: dummy(b),
  });

  test.each([at(10, 3), at(-7, -9), at(0, 14)])("it finds a ship that lies still at %j", (cell) => {
    expect(fly(hunt({ cell }), 15).codes).toContain("spotted");
  });

  test("where an unseen ship is, and what it is, changes no choice", () => {
    const choices = (b) => {
      const { given, codes } = fly(hunt(b), 3);
      expect(codes).not.toContain("spotted");
      return [given("move"), given("scan")];
    };
    const first = choices({ cell: at(28, 27) });
    expect(first.flat().length).toBeGreaterThan(6);
    expect(choices({ cell: at(-27, 28), sheet: ship("prospector") })).toEqual(first);
  });
});

test("a player is shown its side's view, and nothing else", () => {
  const { state } = duel({ switches: { sailingOrders: true }, b: { target: "a", ...stance("flee") } });
  const seen = [];
  const spy = {
    unprompted: () => null,
    answer: (view, [{ ship }]) => (seen.push(view), { command: { type: "pass", ship } }),
  };
  playOn(state, seededDice(1), { plays: (id) => id === "a", playerOf: () => spy }, () => seen.length > 0);
  expect(seen[0]).toMatchObject({ viewer: "a", vessels: { b: { target: null, autopilot: { stance: "attack" } } } });
});
