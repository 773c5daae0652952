import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { salvoCells, salvoCourse } from "../../src/battle/missiles/course.ts";
import { launchOdds, planLaunch } from "../../src/battle/missiles/plan.ts";
import { FIRER_ID, temporaryBattle } from "../../src/battle/opening/out-of-battle.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { view } from "../../src/battle/view.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel, Table } from "../support/battle.ts";

const at = (x, y) => ({ x, y });
const rack = (id = "rack", missileRack = 1) => newMount(id, { weapons: { missileRack } });
const programs = (...kinds) => kinds.map((kind) => ({ kind, load: "always" }));
const jammer = { computer: { model: 3, bis: false }, programs: programs("maneuver", "ecm", "antiMissile") };
const launch = { type: "launch", ship: "a", target: "b" };

/** Ship `a` has racks and waits for the word; `b` has no defense unless it is given one. */
function range({ a = {}, b = {}, mounts = [rack()], ...rest } = {}) {
  return duel({
    a: { standing: { launch: "ask" }, ...a, sheet: { mounts, ...a.sheet } },
    b: { ...b, sheet: { programs: programs("maneuver"), ...b.sheet } },
    switches: { initiative: "sizeTable", ...rest.switches },
    map: rest.map,
    more: rest.more,
  }).goOf("a", "ordnance");
}

/** Pushes on until the event happens, and gives it. */
function next(table, code) {
  table.until(() => table.event(code));
  return table.event(code);
}

describe("launching", () => {
  test("a salvo takes one round from each rack, and alike mounts launch as one", () => {
    const table = range({ mounts: [rack("one", 2), rack("two", 2), rack("odd")] }).do(launch);
    expect(table.state.salvos).toMatchObject([
      { mount: "one", mounts: 2, count: 2 },
      { mount: "odd", mounts: 1, count: 1 },
    ]);
    expect(table.state.sheets.a.mounts.map(({ ready }) => ready.missiles)).toEqual([4, 4, 2]);
  });

  test("it is the gunner's to order, once a turn, in the launch phase", () => {
    const table = range({ mounts: [rack("one"), rack("two")] });
    const one = { ...launch, mounts: ["one"] };
    expect(authorityFor(table.state, one)).toEqual({ of: "stations", ship: "a", stations: ["mount:one"] });
    expect(table.do(one).refusal(one)).toBe("alreadyLaunched");
    expect(awaited(table.state)).toEqual([{ ship: "a", station: "mount:two", action: "launch" }]);
    expect(table.do({ type: "pass", ship: "a" }).refusal(launch)).toBe("wrongPhase");
  });

  test("it needs a rack, a round, the Launch program and a target in sight", () => {
    const why = (options, order = launch) => planLaunch(duel(options).state, order).code;
    const armed = (sheet) => ({ a: { sheet: { mounts: [rack()], ...sheet } } });
    expect(why({})).toBe("noLaunchers");
    expect(why(armed({ mounts: [{ ...rack(), ready: { missiles: 0, sand: 0 } }] }))).toBe("racksEmpty");
    expect(why(armed({ programs: programs("target", "maneuver") }))).toBe("needsProgram");
    expect(why(armed(), { ship: "a" })).toBe("noTarget");
    expect(why({ ...armed(), map: { sun: 2 } })).toBe("sightBlocked.sun");
  });

  test("a ship set to auto launches at the nearest foe with no click, and one set to never does not", () => {
    const after = (launch) =>
      duel({ a: { sheet: { mounts: [rack()] }, standing: { launch } } }).goOf("b", "fire").state;
    expect(after("auto").salvos).toMatchObject([{ ship: "a", target: "b" }]);
    expect(after("never").salvos).toEqual([]);
  });

  test("a ship set to auto launches every rack, though one command could not", () => {
    const mounts = Array.from({ length: 51 }, (_, index) => rack(`m${index}`, 100));
    const { salvos } = duel({ a: { sheet: { mounts }, standing: { launch: "auto" } } }).goOf("b", "fire").state;
    expect(salvos.map(({ mounts, count }) => mounts * count)).toEqual([5000, 100]);
  });

  test("nothing is launched unbidden at a ship that the missiles cannot catch", () => {
    const table = duel({ a: { sheet: { mounts: [rack()] } }, b: { vector: at(30, 0) } }).goOf("b", "fire");
    expect(table.state.sheets.a.mounts[0].ready.missiles).toBe(3);
  });
});

describe("in flight", () => {
  test("a salvo inherits the launcher's vector, and burns 6 G from its cell", () => {
    const table = range({ a: { vector: at(0, 3) }, b: { cell: at(40, 0), vector: at(0, 3) } }).do(launch);
    expect(table.state.salvos).toMatchObject([{ cell: at(6, 3), vector: at(6, 3) }]);
    // 6, 18, 36, 60 cells.
    expect(table.event("launch").results).toEqual([{ code: "impactIn", values: { turn: 4 } }]);
    expect(salvoCourse(view(table.state, "b"), table.state.salvos[0]).moves.at(-1).cell).toEqual(at(40, 12));
    expect(next(table, "missileStrike").turn).toBe(4);
    expect(table.state.salvos).toEqual([]);
  });

  test("a target within 6 cells is struck in the turn of the launch, on the side that faces the missiles", () => {
    const screens = { fore: 0, aft: 0, starboard: 0, port: 5 };
    const strike = range({ b: { cell: at(5, 0), sheet: { screens } } })
      .do(launch)
      .event("missileStrike");
    expect(strike.values).toMatchObject({ missiles: 1, speed: 5 });
    expect(strike.modifiers).toContainEqual(expect.objectContaining({ source: "protection", value: 5 }));
  });

  test.each(["square", "hex", "line"])("it runs down a ship that burns away, on %s", (grid) => {
    const table = range({ b: { cell: at(30, 0) }, map: { grid } }).do(launch);
    while (table.state.salvos.length > 0) {
      const [wait] = awaited(table.state);
      table.do(
        wait.ship === "b" && wait.action === "move"
          ? { type: "changeRange", ship: "b", order: "open" }
          : { type: "pass", ship: wait.ship },
      );
    }
    expect(table.event("missileStrike")).toBeDefined();
  });

  const planet = { id: "p", name: "P", cell: at(0, 5), gravity: 1, atmosphere: false, large: false };

  test("a steered salvo goes where it is told, feels gravity, and is lost on a planet", () => {
    const table = range({ a: { cell: at(-7, 5) }, b: { cell: at(-7, 60) }, map: { planets: [planet] } });
    table.do({ ...launch, manual: true });
    const [{ id: salvo }] = table.state.salvos;
    expect(awaited(table.state)).toEqual([{ ship: "a", station: "mount:rack", action: "steer" }]);
    expect(table.refusal({ type: "steer", salvo, cell: at(0, 5) })).toBe("missileThrust");
    table.do({ type: "steer", salvo, cell: at(-5, 5) }).goOf("a", "missiles");
    // Its last move of 2, and 1 toward the planet.
    expect(salvoCells(table.state, table.state.salvos[0])[0]).toEqual(at(-2, 5));
    expect(table.do({ type: "steer", salvo, cell: planet.cell }).event("salvoLost.planet")).toBeDefined();
    expect(table.state.salvos).toEqual([]);
  });

  test("the enemy does not see where it has been steered", () => {
    const table = range({ b: { cell: at(40, 0) } }).do(launch);
    table.do({ type: "steer", salvo: table.state.salvos[0].id, cell: at(12, 1) });
    expect(["a", "b"].map((side) => view(table.state, side).salvos[0].steered)).toEqual([at(0, 1), null]);
  });

  test("it burns out after five moves", () => {
    const table = range({ b: { cell: at(60, 0) } }).do(launch);
    table.do({ type: "place", ship: "b", cell: at(500, 0) });
    expect(next(table, "salvoLost.burnedOut").turn).toBe(5);
  });

  test("it can be turned on another ship, or destroyed", () => {
    const more = [{ id: "c", side: "b", sheet: newShip("c"), cell: at(12, 3) }];
    const table = range({ b: { cell: at(60, 0) }, mounts: [rack("one"), rack("two", 2)], more }).do(launch);
    const [first, second] = table.state.salvos.map(({ id }) => id);
    table.do({ type: "steer", salvo: first, target: "c" }).do({ type: "steer", salvo: second, abort: true });
    expect(table.refusal({ type: "steer", salvo: second })).toBe("noSuchSalvo");
    expect(next(table, "missileStrike").target).toBe("c");
  });

  test("it lets a ship be that the GM has made crippled", () => {
    const table = range().do(launch);
    const { sheets } = table.state;
    table.state = { ...table.state, sheets: { ...sheets, b: { ...sheets.b, crippled: true } } };
    expect(next(table, "salvoLost.noTarget").turn).toBe(2);
  });

  test("it lets a ship be that has surrendered", () => {
    const table = range().do(launch);
    table.state = {
      ...table.state,
      vessels: { ...table.state.vessels, b: { ...table.state.vessels.b, status: "surrendered" } },
    };
    expect(next(table, "salvoLost.noTarget").turn).toBe(2);
  });
});

describe("defenses", () => {
  const close = (standing, mounts) => range({ b: { cell: at(3, 0), sheet: jammer, standing }, mounts });
  const labels = (event) => event.throws.map(({ label }) => label);

  test("ECM destroys a salvo on 7+", () => {
    const jammed = close().do(launch, [3, 4]);
    expect([jammed.event("ecm").throws[0].outcome, jammed.event("missileStrike"), jammed.state.salvos]).toEqual([
      "jammed",
      undefined,
      [],
    ]);
    expect(labels(close().do(launch, [3, 3, 6, 6]).event("missileStrike"))).toEqual(["antiMissile"]);
  });

  test("set to never, neither is tried", () => {
    const table = close({ ecm: "never", antiMissile: "never" }).do(launch);
    expect(table.event("ecm")).toBeUndefined();
    expect(labels(table.event("missileStrike"))[0]).toBe("warhead");
  });

  test("set to ask, the salvo waits for each answer in turn", () => {
    const table = close({ ecm: "ask", antiMissile: "ask" }).do(launch);
    const decide = (option, faces) => table.do({ type: "decide", decision: table.state.pending[0].id, option }, faces);
    expect(table.state.pending).toMatchObject([{ kind: "ecm", ship: "b", stations: ["sensors"] }]);
    expect(decide("staySilent").state.pending).toMatchObject([{ kind: "antiMissile", stations: ["mount:turret"] }]);
    expect(labels(decide("shootDown", [6, 6]).event("missileStrike"))).toEqual(["antiMissile"]);
    expect(table.state.salvos).toEqual([]);
  });

  test("lasers that are held are asked for again, and once they are spent the other salvos come on unasked", () => {
    const mounts = [rack("one"), rack("two", 2), rack("three", 3), rack("four", 4)];
    const table = close({ ecm: "never", antiMissile: "ask" }, mounts).do(launch);
    const decide = (option, faces) => table.do({ type: "decide", decision: table.state.pending[0].id, option }, faces);
    const asked = () => table.state.pending.filter(({ kind }) => kind === "antiMissile").length;
    expect(asked()).toBe(4);
    decide("holdFire", [1, 1]);
    expect(asked()).toBe(3);
    decide("shootDown", [6, 6]);
    expect([asked(), table.state.salvos]).toEqual([0, []]);
  });

  test("a laser takes on one salvo a turn, and keeps its shot", () => {
    const table = close({ ecm: "never" }, [rack("one"), rack("two", 2)]).do(launch, [6, 6]);
    const strikes = table.events.filter(({ code }) => code === "missileStrike");
    expect(strikes.map((strike) => labels(strike)[0])).toEqual(["antiMissile", "warhead"]);
    expect(table.state.vessels.b.thisTurn.spent).not.toContain("mount:turret");
  });
});

describe("with no battle", () => {
  const outOfBattle = (fireModel, target = jammer) =>
    temporaryBattle({
      ship: newShip("a", { mounts: [rack("rack", 2)] }),
      target: newShip("b", target),
      range: 40,
      switches: { fireModel },
    });
  const order = { type: "launch", ship: FIRER_ID, speed: 8 };

  test.each(FIRE_MODEL_IDS)("%s missiles strike at once, and do damage as often as the odds say", (fireModel) => {
    const state = outOfBattle(fireModel);
    const odds = launchOdds(state, planLaunch(state, order));
    const table = new Table(state);
    let hurt = 0;
    for (let shot = 0; shot < 1000; shot++) {
      table.state = state;
      const strike = table.do(order).event("missileStrike");
      if (strike && strike.results[0]?.code !== "unharmed") hurt++;
    }
    expect(table.state).toMatchObject({ salvos: [], sheets: { ship: { mounts: [{ ready: { missiles: 4 } }] } } });
    expect(odds.damage).toBeGreaterThan(0.05);
    expect(Math.abs(hurt / 1000 - odds.damage)).toBeLessThan(0.05);
  });

  test("the closing speed is the one given", () => {
    expect(new Table(outOfBattle("margin", { programs: [] })).do(order).event("missileStrike").values.speed).toBe(8);
  });
});

test.each([
  ["salvo", true],
  ["gunnery", false],
])("under %s fire, automatic sand against an enemy with only missiles: %s", (fireModel, casts) => {
  const sheet = {
    tons: 100,
    mounts: [newMount("s", { weapons: { sandcaster: 1 } })],
    programs: programs("target", "launch"),
  };
  const table = range({ b: { sheet }, switches: { fireModel } }).do(launch);
  table.until(({ turn }) => turn === 3);
  expect(table.state.sheets.b.mounts[0].ready.sand < 3).toBe(casts);
});

test.each([
  [1, 3],
  // The salvo is two turns in flight, and a factor takes two of the six canisters.
  [2, 2],
])(
  "under salvo fire, %i sandcasters on 200 tons cast only a whole factor, and keep %i canisters",
  (sandcaster, kept) => {
    const sheet = { mounts: [newMount("s", { weapons: { sandcaster } })], programs: programs("target", "launch") };
    const table = range({ b: { sheet }, switches: { fireModel: "salvo" } }).do(launch);
    table.until(({ turn }) => turn === 3);
    expect(table.state.sheets.b.mounts[0].ready.sand).toBe(kept);
  },
);
