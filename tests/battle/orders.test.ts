import { describe, expect, test } from "vitest";
import { oddsOf, planFire } from "../../src/battle/fire/plan.ts";
import { moveLimits } from "../../src/battle/flight/limits.ts";
import { planJob } from "../../src/battle/jobs/plan.ts";
import { comingOrders } from "../../src/battle/orders/in-force.ts";
import { previewOrders, sideRating } from "../../src/battle/reports/orders-preview.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { eventsFor, view } from "../../src/battle/view.ts";
import { meanOver2d } from "../../src/rules/dice/odds.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { orderSlots } from "../../src/rules/index.ts";
import { totalOf } from "../../src/rules/modifier.ts";
import { combatRating } from "../../src/rules/orders/combat-rating.ts";
import { areBarredTogether, ORDER_IDS } from "../../src/rules/orders/orders.ts";
import { trainedOrders } from "../../src/rules/orders/training.ts";
import { DEFAULT_PRICES, quoteFor } from "../../src/rules/port/quote.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { repairableParts } from "../../src/rules/ship/repair.ts";
import { duel } from "../support/battle.ts";

const triple = (id) => newMount(id, { weapons: { beamLaser: 3 } });
const SCREENS = { fore: 1, starboard: 1, aft: 1, port: 1 };
const gear = (kind) => [{ id: kind, name: kind, kind, tons: 1 }];
const asGiven = (order) => (typeof order === "string" ? { order } : order);

/** Two 4 G ships nose to nose, eight cells apart, whose Efficient crews are under these orders in turn 1. */
function under(orders, { fireModel = "gunnery", sheet = {}, bSheet = {}, bOrders = [], b = {}, switches = {} } = {}) {
  const entry = (given, own) => ({
    standing: { returnFire: "never", repair: "never", launch: "never" },
    sheet: {
      maneuverDrive: "D",
      powerPlant: "D",
      mounts: [triple("x")],
      crewQuality: "crack",
      training: ["efficient", "talented", ...given.map((each) => asGiven(each).order)],
      ...own,
    },
  });
  const table = duel({
    switches: { sailingOrders: true, fireModel, initiative: "sizeTable", ...switches },
    a: { ...entry(orders, sheet), facing: 2, target: "b" },
    b: { ...entry(bOrders, bSheet), facing: 6, cell: { x: 8, y: 0 }, target: "a", ...b },
  });
  for (const [ship, given] of [
    ["a", orders],
    ["b", bOrders],
  ]) {
    if (given.length > 0) table.do({ type: "giveOrders", ship, orders: given.map(asGiven) });
  }
  return table.until(({ phase }) => phase === "move");
}

const plan = (table, ship = "a") => planFire(table.state, { ship });
const odds = (table, ship) => oddsOf(table.state, plan(table, ship));
const toHit = (table, ship) => totalOf(plan(table, ship).batteries[0].modifiers, "attack");
const limits = (table) => moveLimits(table.state, "a");
const moveA = (table, order, faces) => table.goOf("a", "move").do({ type: "move", ship: "a", ...order }, faces);
const fire = (table, ship, faces = [], order = {}) =>
  table.goOf(ship, "fire").do({ type: "fire", ship, ...order }, faces);

describe.each(FIRE_MODEL_IDS)("under %s fire", (fireModel) => {
  /** How an order changes ship a's fire and the fire against it. */
  function effect(order, setup = {}) {
    const [plain, ordered] = [[], [order]].map((orders) => under(orders, { fireModel, ...setup }));
    const sign = (ship) => Math.sign(odds(ordered, ship).mean - odds(plain, ship).mean);
    const dm = (ship) => toHit(ordered, ship) - toHit(plain, ship);
    return { ordered, dealt: sign("a"), taken: sign("b"), ownDm: dm("a"), enemyDm: dm("b") };
  }
  // Salvo fire rounds, so a class of protection shows only against a heavy hit.
  const vane = newMount("x", { kind: "vane", weapons: { beamLaser: 10 } });
  const screened = { sheet: { screens: SCREENS }, bSheet: fireModel === "salvo" ? { mounts: [vane] } : {} };

  test.each([
    ["evasiveAction", -1, -1],
    ["aimedFire", 1, 0],
    ["fireAsSheBears", -1, 0],
    ["steadyAsSheGoes", 1, 1],
  ])("%s: own fire %i, enemy fire %i", (order, ownDm, enemyDm) => {
    expect(effect(order)).toMatchObject({ ownDm, enemyDm, dealt: ownDm, taken: enemyDm });
  });

  test("Brace for Impact softens hits, at -1 to its own", () => {
    expect(effect("braceForImpact")).toMatchObject({ ownDm: -1, dealt: -1, enemyDm: 0, taken: -1 });
  });

  test.each([
    [1, -1, 0],
    [8, -2, -1],
    [14, -3, -2],
  ])("at %i cells Passive Fire Control costs %i and gives %i; Engage costs the same", (x, ownDm, enemyDm) => {
    const b = { cell: { x, y: 0 } };
    expect(effect("passiveFireControl", { b })).toMatchObject({ ownDm, enemyDm, taken: Math.sign(enemyDm) });
    expect(effect("engageMoreClosely", { b }).ownDm).toBe(ownDm);
  });

  test("Engage more Closely adds a shot, which pays up close", () => {
    expect(effect("engageMoreClosely", { b: { cell: { x: 1, y: 0 } } }).dealt).toBe(1);
  });

  test("Directional Shielding helps the named side and bares the others", () => {
    expect(effect({ order: "directionalShielding", facing: "fore" }, screened).taken).toBe(-1);
    expect(effect({ order: "directionalShielding", facing: "aft" }, screened).taken).toBe(1);
  });

  test("Overloading Shields helps all round, and costs a screen on 4+", () => {
    expect(effect("overloadShields", screened).taken).toBe(-1);
    const foreScreenAfter = (face) => {
      const table = under(["overloadShields"], { fireModel, ...screened });
      table.until(({ phase, queue }) => phase === "fire" && queue.length === 1).do({ type: "pushOn" }, [face]);
      return ratingsOf(table.state.sheets.a).screens.fore;
    };
    expect([3, 4].map(foreScreenAfter)).toEqual([1, 0]);
  });

  test("Closing the Gunports helps the screens and holds all fire", () => {
    const mounts = [newMount("x", { weapons: { beamLaser: 2, missileRack: 1 } })];
    const [open, closed] = [[], ["closeGunports"]].map((orders) =>
      under(orders, { fireModel, sheet: { screens: SCREENS, mounts } }),
    );
    expect(odds(closed, "b").mean).toBeLessThan(odds(open, "b").mean);
    expect(plan(closed).code).toBe("orderHoldsFire");
    expect(closed.goOf("b", "fire").state.salvos).toEqual([]);
  });

  test("Double Shot hits harder, and burns out weapons that only a port brings back", () => {
    expect(effect("doubleShot").dealt).toBe(1);
    const table = under(["doubleShot"], { fireModel }).goOf("a", "fire");
    const misses = fire(under([], { fireModel }), "a", Array(6).fill(1), { dm: -20 })
      .event("attack")
      .throws.flatMap(({ faces }) => faces);
    table.do({ type: "fire", ship: "a", dm: -20 }, [...misses, 3, 4, 6]);
    const ship = table.state.sheets.a;
    expect(ship.mounts[0].burntOut).toBe(2);
    expect(repairableParts(ship)).toEqual([]);
    expect(plan(table.until(({ turn }) => turn === 2)).batteries[0].attack.count).toBe(1);
    expect(quoteFor(ship, DEFAULT_PRICES).reduce((now, line) => line.restore(now), ship).mounts[0].burntOut).toBe(0);
  });

  test("Volley Fire keeps the mean, widens the spread, and uses one roll for every gunner", () => {
    const sheet = { mounts: [triple("x"), newMount("y", { weapons: { beamLaser: 2 } })] };
    const [plain, volley] = [[], ["volleyFire"]].map((orders) => under(orders, { fireModel, sheet }));
    expect(odds(volley).mean).toBeCloseTo(odds(plain).mean, 10);
    expect(odds(volley).damage).toBeLessThan(odds(plain).damage);
    expect(odds(volley).damage).toBeLessThanOrEqual(odds(volley).hit + 1e-12);
    fire(volley, "a", [1, 2], { mounts: ["x"] });
    expect(fire(volley, "a", [6, 6], { mounts: ["y"] }).event("attack").throws[0].faces).toEqual([1, 2]);
  });

  test("Reefing the Engines saves some drive hits", () => {
    const driveSaves = (orders) => {
      const table = under(orders, {
        fireModel,
        bSheet: { mounts: Array.from({ length: 4 }, (_, id) => triple(`m${id}`)) },
      });
      const start = table.goOf("b", "fire").state;
      return Array.from({ length: 40 })
        .flatMap(() => {
          table.state = start;
          return table.do({ type: "fire", ship: "b", dm: 2, aim: "maneuver" }).event("attack").throws;
        })
        .filter(({ label, outcome }) => label === "driveSave" && outcome === "holds").length;
    };
    expect(driveSaves(["reefEngines"])).toBeGreaterThan(0);
    expect(driveSaves([])).toBe(0);
  });

  test("ships that fire in the same step take their damage together", () => {
    const table = under(["fireAsSheBears"], { fireModel, bOrders: ["fireAsSheBears"] });
    const before = table.state.sheets;
    fire(table, "a", [], { dm: 20, aim: "hull" });
    expect(table.event("attack").results[0].code).toBe("damageHeld");
    expect(table.state.sheets.b).toBe(before.b);
    fire(table, "b", [], { dm: 20, aim: "hull" });
    expect(table.state.sheets.a).not.toEqual(before.a);
    expect(table.state.sheets.b).not.toEqual(before.b);
  });

  test("ramming hurts both, the lighter ship more", () => {
    const table = under(["ramming"], { fireModel, sheet: { tons: 400 }, b: { cell: { x: 2, y: 0 } } });
    const ram = (faces) => {
      const copy = Object.assign(Object.create(table), {});
      const last = table.state.queue.at(-1)[0];
      const cellOf = (ship) => (ship === "a" ? { cell: { x: 2, y: 0 } } : {});
      for (const ship of table.state.queue.flat())
        copy.do({ type: "move", ship, ...cellOf(ship) }, ship === last ? faces : []);
      return ["b", "a"].map((ship) => copy.state.sheets[ship].damage.hull.level);
    };
    // Speed 2 is +4. Twice the tonnage is +2 on the victim, and -2 on the rammer, whose prow is worth -2 more.
    expect(ram([5, 3, 3])).toEqual(["critical", "light"]);
    expect(ram([4])).toEqual(["none", "none"]);
    table.state = { ...table.state, switches: { ...table.state.switches, confirmDamage: true } };
    expect(ram([5, 3, 3]), "while the GM has yet to confirm it").toEqual(["none", "none"]);
  });
});

describe("at the helm", () => {
  test.each([
    ["evasiveAction", 2],
    ["reefEngines", 2],
    ["emergencyThrust", 8],
    ["hardAbout", 3],
  ])("%s leaves %i of 4 G", (order, thrust) => {
    expect(limits(under([order])).thrust).toBe(thrust);
  });

  test("Evasive Action takes the odd G, and needs one", () => {
    expect(limits(under(["evasiveAction"], { sheet: { maneuverDrive: "C" } })).thrust).toBe(1);
    expect(() => under(["evasiveAction"], { sheet: { overrides: { thrust: 0.5 } } })).toThrow(/orderNeedsThrust/);
  });

  test("Emergency Thrust throws a die for each extra G, and each 1 hits the drive", () => {
    expect(moveA(under(["emergencyThrust"]), { cell: { x: 4, y: 0 } }).event("strain")).toBeUndefined();
    const table = moveA(under(["emergencyThrust"]), { cell: { x: 7, y: 0 } }, [1, 2, 1]);
    expect(table.event("strain").throws).toHaveLength(3);
    expect(ratingsOf(table.state.sheets.a).thrust).toBe(2);
  });

  test.each(["braceForImpact", "steadyAsSheGoes"])("%s allows no turn, and thrust only dead ahead", (order) => {
    const [free, held] = [[], [order]].map((orders) => under(orders).goOf("a", "move"));
    for (const [move, code] of [
      [{ cell: { x: 3, y: 1 } }, "deadAheadOnly"],
      [{ facing: 3 }, "tooManySteps"],
    ]) {
      expect(free.refusal({ type: "move", ship: "a", ...move })).toBeUndefined();
      expect(held.refusal({ type: "move", ship: "a", ...move })).toBe(code);
    }
    expect(held.refusal({ type: "move", ship: "a", cell: { x: 3, y: 0 } })).toBeUndefined();
  });

  test("Hard About turns a clumsy ship right round, and on 5-6 leaves it adrift next turn", () => {
    const sheet = { overrides: { size: 13 } };
    expect(under([], { sheet }).goOf("a", "move").refusal({ type: "move", ship: "a", facing: 6 })).toBe("tooManySteps");
    const thrustAfter = (face) => {
      const table = moveA(under(["hardAbout"], { sheet }), { facing: 6 }, [face]);
      return limits(table.until(({ turn, phase }) => turn === 2 && phase === "move")).thrust;
    };
    expect([4, 5].map(thrustAfter)).toEqual([4, 0]);
  });
});

describe("the steps of fire", () => {
  const firingOrder = (orders, bOrders = []) =>
    under(orders, { bOrders }).until(({ phase }) => phase === "fire").state.queue;

  test("Fire as she Bears goes first and Aimed Fire last, whatever the initiative", () => {
    expect([firingOrder(["fireAsSheBears"]), firingOrder([], ["fireAsSheBears"])]).toEqual([
      [["a"], ["b"]],
      [["b"], ["a"]],
    ]);
    expect([firingOrder(["aimedFire"]), firingOrder([], ["aimedFire"])]).toEqual([
      [["b"], ["a"]],
      [["a"], ["b"]],
    ]);
    expect(firingOrder(["aimedFire"], ["aimedFire"])).toHaveLength(1);
  });

  test("a ship taking aim loses a mount before it can reply, and cannot return fire early", () => {
    const table = under(["aimedFire"], { bSheet: { mounts: [newMount("x")] } });
    table.do({ type: "setStanding", ship: "a", matter: "returnFire", answer: "auto" });
    fire(table, "b", [6, 6, 3, 4, 5, 5]);
    expect(table.state.sheets.a.mounts[0].damage.hits).toBe(1);
    expect(table.events.filter(({ ship }) => ship === "a")).toEqual([]);

    const missed = under(["aimedFire"], { bSheet: { mounts: [newMount("x")] } });
    missed.do({ type: "setStanding", ship: "a", matter: "returnFire", answer: "auto" });
    expect(fire(missed, "b", [1, 1]).event("returnFire")).toBeUndefined();
  });
});

describe("gear", () => {
  const tdar = { sheet: { components: gear("tdar") } };

  test("TDAR is +1, except under the orders that refused it", () => {
    const bonus = (orders) => toHit(under(orders, tdar)) - toHit(under(orders));
    expect([[], ["aimedFire"], ["engageMoreClosely"], ["fireAsSheBears"], ["passiveFireControl"]].map(bonus)).toEqual([
      1, 1, 0, 0, 0,
    ]);
  });

  test("overthrusters give a free step after the move, except when Steady", () => {
    const turns = (order, components) =>
      under([order], { sheet: { components } })
        .goOf("a", "move")
        .refusal({ type: "move", ship: "a", cell: { x: 1, y: 0 }, facing: 3 }) === undefined;
    expect([
      turns("braceForImpact", []),
      turns("braceForImpact", gear("overthrusters")),
      turns("steadyAsSheGoes", gear("overthrusters")),
    ]).toEqual([false, true, false]);
  });

  test("a passive ship cannot lock on", () => {
    const lock = (orders) =>
      planJob(under(orders, { switches: { stationJobs: true } }).state, {
        ship: "a",
        station: "sensors",
        job: "lockOn",
      }).code;
    expect([lock([]), lock(["passiveFireControl"])]).toEqual([undefined, "orderIsPassive"]);
  });
});

describe("giving orders", () => {
  const give = (orders, more = {}) => ({ type: "giveOrders", ship: "a", orders: orders.map(asGiven), ...more });
  const start = (sheet = {}) => duel({ switches: { sailingOrders: true }, a: { sheet } });
  const inForce = (table, turn) =>
    table
      .until((state) => state.turn === turn && state.phase === "move")
      .state.vessels.a.orders.now.map(({ order }) => order);

  test("there are sixteen, and a crew knows one to five", () => {
    expect(ORDER_IDS).toHaveLength(16);
    expect(["green", "trained", "experienced", "veteran", "crack"].map(orderSlots)).toEqual([1, 2, 3, 4, 5]);
    expect(() => orderSlots("elite")).toThrow(/not a crew quality/);
    expect(
      trainedOrders(newShip("s", { crewQuality: "trained", training: ["efficient", "ramming", "aimedFire"] })),
    ).toEqual(["ramming"]);
    expect(trainedOrders(newShip("s"))).toHaveLength(3);
  });

  test("an order holds in the turn after it is written, and only then", () => {
    const table = start().do(give(["aimedFire"]));
    expect([1, 2, 3].map((turn) => inForce(table, turn))).toEqual([[], ["aimedFire"], []]);
  });

  test("one written late in the turn waits for the next orders phase", () => {
    const table = start()
      .until(({ phase }) => phase === "fire")
      .do(give(["aimedFire"]));
    expect([2, 3].map((turn) => inForce(table, turn))).toEqual([[], ["aimedFire"]]);
  });

  test("a standing order holds from turn to turn, and its captain is not waited for", () => {
    const table = start().do(give(["aimedFire"], { standing: true }));
    expect([2, 3].map((turn) => inForce(table, turn))).toEqual([["aimedFire"], ["aimedFire"]]);
    expect(awaited(table.until(({ phase }) => phase === "orders").state).map(({ ship }) => ship)).toEqual(["b"]);
  });

  test("the enemy learns of an order only when it is in force", () => {
    const seenBy = (order, viewer) => {
      const table = start().do(give([order]));
      const events = eventsFor(table.state, viewer, table.events);
      return [events, view(table.state, viewer), view(table.until(({ phase }) => phase === "fire").state, viewer)];
    };
    expect(seenBy("aimedFire", "b")).toEqual(seenBy("braceForImpact", "b"));
    expect(seenBy("aimedFire", "a")).not.toEqual(seenBy("braceForImpact", "a"));
    expect(view(under(["aimedFire"]).state, "b").vessels.a.orders.now).toEqual([{ order: "aimedFire" }]);
  });

  test("an order by bank leaves the other mounts alone", () => {
    const table = under([{ order: "doubleShot", banks: ["y"] }], { sheet: { mounts: [triple("x"), triple("y")] } });
    expect(plan(table).batteries.map(({ modifiers }) => totalOf(modifiers, "doubled"))).toEqual([0, 1]);
  });

  test.each([
    ["orderUntrained", ["ramming"], {}],
    ["oneOrderOnly", ["aimedFire", "evasiveAction"], {}],
    [
      "ordersBarred",
      ["braceForImpact", "steadyAsSheGoes"],
      { training: ["talented", "braceForImpact", "steadyAsSheGoes"] },
    ],
    ["orderNeedsScreens", ["closeGunports"], { training: ["closeGunports"] }],
    ["orderNeedsFacing", ["directionalShielding"], { training: ["directionalShielding"], screens: SCREENS }],
    [
      "orderNeedsBeams",
      [{ order: "doubleShot", banks: ["rack"] }],
      { training: ["doubleShot"], mounts: [triple("x"), newMount("rack", { weapons: { missileRack: 1 } })] },
    ],
  ])("refused: %s", (code, orders, sheet) => {
    expect(start(sheet).refusal(give(orders))).toBe(code);
  });

  test("the barred pairs", () => {
    const pairs = ORDER_IDS.flatMap((a, index) =>
      ORDER_IDS.slice(index + 1)
        .filter((b) => areBarredTogether(a, b))
        .map((b) => `${a} ${b}`),
    );
    expect(pairs.sort()).toEqual([
      "aimedFire closeGunports",
      "aimedFire fireAsSheBears",
      "braceForImpact hardAbout",
      "braceForImpact steadyAsSheGoes",
      "closeGunports doubleShot",
      "closeGunports engageMoreClosely",
      "closeGunports fireAsSheBears",
      "closeGunports volleyFire",
      "emergencyThrust reefEngines",
      "evasiveAction reefEngines",
      "hardAbout steadyAsSheGoes",
    ]);
  });

  test("a card's preview is what the order then gives", () => {
    const preview = previewOrders(under([]).state, "a", "b", [{ order: "evasiveAction" }]);
    const table = under(["evasiveAction"]);
    expect(preview).toEqual({ dealt: odds(table, "a"), taken: odds(table, "b"), thrust: 2 });
  });
});

test("a volley's chance of damage is that of its one roll", () => {
  const table = under(["volleyFire"], { sheet: { mounts: [triple("x"), newMount("y")] } });
  expect(odds(table).damage).toBeCloseTo(
    meanOver2d((total) => Number(total + toHit(table) >= 8)),
    12,
  );
});

test("combat rating grows with guns and quality, and sums by side", () => {
  // 100 tons: hull 12, unarmored, 4 G. 10 × √(1 × 12 × 5/3) is 44.7.
  const rating = (plan) => combatRating(newShip("s", { tons: 100, ...plan }));
  expect(["green", "experienced", "crack"].map((crewQuality) => rating({ crewQuality }))).toEqual([40, 45, 49]);
  expect(rating({ mounts: [triple("x"), newMount("y")] })).toBe(89);
  const more = [{ id: "c", side: "a", sheet: newShip("c", { tons: 100 }) }];
  expect(sideRating(duel({ a: { sheet: { tons: 100 } }, more }).state, "a")).toBe(90);
});

test("a ship that can give no order has none coming", () => {
  const { state } = under(["evasiveAction"]).do({
    type: "giveOrders",
    ship: "a",
    orders: [{ order: "evasiveAction" }],
  });
  const withSheet = (a) => ({ ...state, sheets: { ...state.sheets, a } });
  const withStatus = (status) => ({ ...state, vessels: { ...state.vessels, a: { ...state.vessels.a, status } } });
  expect(comingOrders(state, "a")).toEqual([{ order: "evasiveAction" }]);
  const beaten = [
    withSheet(harmed(state.sheets.a, { system: "crew", level: "destroyed" })),
    withSheet(harmed(state.sheets.a, { system: "hull", level: "destroyed" })),
    withSheet({ ...state.sheets.a, crippled: true }),
    withStatus("surrendered"),
    withStatus("gone"),
  ];
  expect(beaten.map((battle) => comingOrders(battle, "a"))).toEqual([[], [], [], [], []]);
});
