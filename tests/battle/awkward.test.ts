import { describe, expect, test } from "vitest";
import { deliverCrash } from "../../src/battle/damage/damage.ts";
import { OPTIONAL_RULES } from "../../src/battle/optional-rules.ts";
import { Draft } from "../../src/battle/state/draft.ts";
import { planRepair } from "../../src/battle/upkeep/repair.ts";
import { eventsFor, GM, view } from "../../src/battle/view.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { repairableParts } from "../../src/rules/ship/repair.ts";
import { duel } from "../support/battle.ts";

const QUIET = { returnFire: "never", launch: "never", repair: "never", sand: "never" };
const laser = (id, beamLaser = 1) => newMount(id, { weapons: { beamLaser } });
const armed = (sheet = {}) => ({ standing: QUIET, sheet: { mounts: [laser("x")], ...sheet } });
const drilled = (order) => armed({ training: ["efficient", order] });
const third = (x = 3) => ({ id: "c", side: "c", cell: { x, y: 3 }, standing: QUIET, sheet: newShip("c") });
const THREE_SIDES = [{ id: "a" }, { id: "b" }, { id: "c" }];
const HUNT = { hiddenMovement: true, initiative: "sizeTable" };
/** A hit, a plain penetration, and a turret. */
const [HIT, TURRET] = [
  [6, 6, 3, 3],
  [5, 5],
];

function edit(table, id, change) {
  table.state = { ...table.state, sheets: { ...table.state.sheets, [id]: change(table.state.sheets[id]) } };
  return table;
}
const hurt = (table, id, ...harms) => edit(table, id, (ship) => harms.reduce(harmed, ship));
const kinds = ({ state }) => state.pending.map(({ kind }) => kind);
const codes = ({ events }) => events.map(({ code }) => code);
const heardBy = (table, side) => JSON.stringify(eventsFor(table.state, side, table.events));

describe("damage control", () => {
  const turretDown = { system: "mount", mount: "x", hits: 1 };

  test.each(["computer", "surface"])("goes first to a dead %s, which silences every mount", (system) => {
    const table = duel({ a: armed({ mounts: [laser("x"), laser("y")] }) });
    hurt(table, "a", turretDown, { system: "power", level: "light" }, { system, level: "critical" });
    expect(planRepair(table.state, "a").part).toEqual({ system });
  });

  test("mends the only turret before a plant that still works", () => {
    const table = hurt(duel({ a: armed() }), "a", { system: "power", level: "light" }, turretDown);
    expect(planRepair(table.state, "a").part).toEqual({ system: "mount", mount: "x" });
  });

  test("cannot bring back a computer that twelve hits have ended", () => {
    const after = (hits) => repairableParts(harmed(newShip("a"), { system: "computer", hits }));
    expect([after(11), after(12)]).toEqual([[{ system: "computer" }], []]);
  });
});

describe("a player's ship", () => {
  test("keeps its crew until the GM has spoken, even as a derelict", () => {
    const table = hurt(duel({ b: { protected: true } }), "b", { system: "hull", level: "critical" });
    const draft = new Draft(table.state, () => 1, OPTIONAL_RULES);
    deliverCrash(draft, "b", { system: "crew", level: "destroyed" });
    expect(kinds({ state: draft.battle })).toEqual(["fatal"]);
    expect(draft.battle.sheets.b.damage.crew.level).toBe("none");
  });

  test("that was crippled waits for the GM again when it is shot again", () => {
    const table = edit(duel({ a: armed(), b: { protected: true } }), "b", (ship) => ({ ...ship, crippled: true }));
    table.state = { ...table.state, phase: "fire", queue: [["a"]] };
    table.do({ type: "fire", ship: "a", target: "b" }, [...HIT, 6, 6, 6]);
    expect([kinds(table), ratingsOf(table.state.sheets.b).wreck]).toEqual([["fatal"], "crippled"]);
  });
});

describe("a battle that the GM ends", () => {
  const firing = (setup, queue = [["a"]]) => {
    const table = duel({ a: armed(), ...setup });
    table.state = { ...table.state, phase: "fire", queue };
    return table;
  };
  const shot = { type: "fire", ship: "a", target: "b" };

  test.each([
    ["held for a simultaneous step", () => firing({ b: armed() }, [["a", "b"]])],
    ["unconfirmed", () => firing({ b: armed(), switches: { confirmDamage: true } })],
  ])("lands damage that was %s", (_why, setUp) => {
    const table = setUp().do(shot, HIT);
    const turretHits = () => table.state.sheets.b.mounts[0].damage.hits;
    expect(turretHits()).toBe(0);
    table.do({ type: "end" }, TURRET);
    expect([turretHits(), table.state.ended]).toEqual([1, { winner: "a" }]);
  });

  test("cripples a player's ship whose fatal hit was still open", () => {
    const table = firing({ b: { protected: true } }).do(shot, [...HIT, 6, 6, 6]);
    expect(kinds(table)).toEqual(["fatal"]);
    expect(ratingsOf(table.do({ type: "end" }).state.sheets.b).wreck).toBe("crippled");
  });
});

describe("return fire", () => {
  const answering = (sheet) => ({ ...armed(sheet), standing: { ...QUIET, returnFire: "auto" } });

  test.each([
    ["apply", false],
    ["discard", true],
  ])("waits for the first step's damage to be confirmed (%s)", (option, answers) => {
    const ally = { ...drilled("fireAsSheBears"), id: "c", side: "a", cell: { x: 0, y: 1 } };
    const table = duel({
      switches: { sailingOrders: true, confirmDamage: true },
      a: drilled("fireAsSheBears"),
      b: answering({ computer: { model: 4, bis: false } }),
      more: [{ ...ally, sheet: newShip("c", ally.sheet) }],
    });
    for (const ship of ["a", "c"]) table.do({ type: "giveOrders", ship, orders: [{ order: "fireAsSheBears" }] });
    table.goOf("a", "fire").do({ type: "pass", ship: "c" }).do({ type: "fire", ship: "a", target: "b" }, HIT);
    expect(codes(table)).not.toContain("returnFire");
    expect(table.refusal({ type: "fire", ship: "b", target: "a" })).toBe("notYourGo");
    table.do({ type: "decide", decision: table.state.pending[0].id, option }, TURRET);
    expect(codes(table).includes("returnFire")).toBe(answers);
  });

  test("of more beams than one order may roll does not stop the battle", () => {
    const mounts = Array.from({ length: 51 }, (_, at) => laser(`m${at}`, 100));
    const table = duel({ a: armed(), b: answering({ mounts, computer: { model: 4, bis: false } }) });
    table.state = { ...table.state, phase: "fire", queue: [["a"], ["b"]] };
    // Every shot misses, or the answer would destroy the attacker.
    table.seeded = () => 1;
    table.do({ type: "fire", ship: "a", target: "b" });
    expect(table.state.queue).toEqual([["b"]]);
  });
});

describe("open questions", () => {
  /** Under margin fire, a's two mounts each wait to hear where a very good hit on b lands. */
  function aiming() {
    const sheet = { mounts: [laser("x", 3), laser("y", 3)], crewSkill: 4 };
    const table = duel({ switches: { fireModel: "margin" }, a: armed(sheet), b: { ...armed(), cell: { x: 1, y: 0 } } });
    table.state = { ...table.state, phase: "fire", queue: [["a"], ["b"]] };
    for (const mount of ["x", "y"])
      table.do({ type: "fire", ship: "a", target: "b", mounts: [mount], dm: 20 }, Array(8).fill(6));
    expect(kinds(table)).toEqual(["location", "location"]);
    return table;
  }

  test("about a ship go when it is removed", () => {
    expect(kinds(aiming().do({ type: "removeShip", ship: "b" }))).not.toContain("location");
  });

  test("are not answered by pushing on once an earlier answer has withdrawn them", () => {
    const table = aiming();
    const deadly = (impact) => ({ ...impact, blows: impact.blows.map((blow) => ({ ...blow, size: 99 })) });
    const pending = table.state.pending.map((each) => ({ ...each, impact: deadly(each.impact), options: ["hull"] }));
    table.state = { ...table.state, pending };
    table.do({ type: "pushOn" }, Array(8).fill(6));
    expect(ratingsOf(table.state.sheets.b).wreck).toBe("destroyed");
    expect(codes(table).filter((code) => code === "damage")).toHaveLength(1);
  });

  test("are still answered after the mount that raised them is deleted", () => {
    const table = edit(aiming(), "a", (ship) => ({ ...ship, mounts: [] })).do({ type: "pushOn" });
    expect(codes(table)).toContain("damage");
  });
});

test("a battle in which every ship is wrecked is a draw, and can be played on", () => {
  const table = duel();
  for (const id of ["a", "b"]) hurt(table, id, { system: "hull", level: "destroyed" });
  table.until(({ pending }) => pending.length > 0);
  expect(table.state.pending).toMatchObject([{ kind: "ending", verdict: { winner: null } }]);
  table.do({ type: "decide", decision: table.state.pending[0].id, option: "playOn" });
  expect(kinds(table)).toEqual(["nextTurn"]);
});

describe("a hidden ship's secrets", () => {
  const hunted = (b) => duel({ switches: HUNT, a: { known: "spotted", vector: { x: 2, y: 0 } }, b });

  test.each(["recenter", "cancelVelocity"])("do not show in how %s moves the others", (type) => {
    const [one, other] = [4, 20].map((x) => hunted({ cell: { x, y: x }, vector: { x, y: 0 } }).do({ type }));
    expect(view(one.state, "a")).toEqual(view(other.state, "a"));
  });

  test("cannot be made the frame of reference", () => {
    const commands = [
      { type: "recenter", on: "b" },
      { type: "cancelVelocity", of: "b" },
    ];
    expect(commands.map((command) => hunted({}).refusal(command))).toEqual(["hiddenFrame", "hiddenFrame"]);
  });

  test("do not show in whether another ship's damage is held", () => {
    const told = [[], [{ order: "aimedFire" }]].map((orders) => {
      const hidden = { id: "c", side: "b", cell: { x: 0, y: 20 }, standing: QUIET };
      const table = duel({
        switches: { ...HUNT, sailingOrders: true },
        a: { ...drilled("aimedFire"), known: "spotted" },
        b: { ...armed(), known: "spotted" },
        more: [{ ...hidden, sheet: newShip("c", { mounts: [], training: ["efficient", "aimedFire"] }) }],
      });
      table.do({ type: "giveOrders", ship: "a", orders: [{ order: "aimedFire" }] });
      table.do({ type: "giveOrders", ship: "c", orders });
      return table
        .goOf("a", "fire")
        .do({ type: "fire", ship: "a", target: "b" }, [...HIT, ...TURRET])
        .event("attack");
    });
    expect(told[0]).toEqual(told[1]);
  });

  test("do not reach a third side when it rams a ship that they track", () => {
    const table = duel({
      switches: { ...HUNT, sailingOrders: true },
      sides: THREE_SIDES,
      a: { standing: QUIET, vector: { x: 12, y: 0 }, sheet: { name: "Rammer", training: ["efficient", "ramming"] } },
      b: { ...armed(), known: "spotted" },
      more: [third()],
    });
    table.do({ type: "giveOrders", ship: "a", orders: [{ order: "ramming" }] }).goOf("a", "move");
    table.do({ type: "pushOn" }, [6, 1, 1]);
    expect(heardBy(table, "b")).toContain("Rammer");
    expect(heardBy(table, "c")).toContain("struckUnseen");
    expect(heardBy(table, "c")).not.toContain("Rammer");
  });

  test("do not reach a third side when it casts off", () => {
    const b = { cell: { x: 0, y: 0 }, known: "spotted" };
    const table = duel({ switches: HUNT, sides: THREE_SIDES, b, more: [third()] });
    table.do({ type: "dock", ship: "a", target: "b" });
    table.do({ type: "decide", decision: table.state.pending[0].id, option: "castOff" });
    expect([heardBy(table, "b").includes("castOff"), heardBy(table, "c").includes("castOff")]).toEqual([true, false]);
  });

  test("such as reloads spent, outlast an edit of its cargo", () => {
    const rack = newMount("r", { weapons: { missileRack: 1 }, ready: { missiles: 0, sand: 0 } });
    const capacity = { fuel: 40, cargo: 20, missiles: 9, sand: 0 };
    const table = duel({ switches: HUNT, a: armed({ mounts: [rack], capacity }) });
    table.goOf("a", "fire").do({ type: "reload", ship: "a", mount: "r" });
    edit(table, "a", (ship) => ({ ...ship, stores: { ...ship.stores, cargo: 7 } }));
    expect(view(table.state, GM).sheets.a.stores).toMatchObject({ cargo: 7, missiles: 6 });
  });
});

test("pushing on past a fatal hit spares a player's ship", () => {
  const table = duel({ a: armed(), b: { protected: true } });
  table.state = { ...table.state, phase: "fire", queue: [["a"]] };
  table.do({ type: "fire", ship: "a", target: "b" }, [...HIT, 6, 6, 6]).do({ type: "pushOn" });
  expect(ratingsOf(table.state.sheets.b).wreck).toBe("crippled");
});

test("a reserve that is brought in while steps are being bid gets its own", () => {
  const reserve = { ...third(), side: "b", status: "reserve" };
  const table = duel({ switches: { initiative: "skippedSteps" }, more: [reserve] });
  const { phase, vessels } = table.do({ type: "addShip", ship: "c" }).state;
  expect([phase, vessels.c.thisTurn.steps]).toEqual(["initiative", vessels.a.thisTurn.steps]);
  expect(vessels.c.thisTurn.steps).toBeGreaterThan(0);
});

test("a landed ship that is told to hold stays down", () => {
  const planets = [{ id: "p", name: "p", cell: { x: 0, y: 0 }, gravity: 1, atmosphere: false, large: false }];
  const table = duel({ map: { planets } }).goOf("a", "move");
  expect(table.do({ type: "changeRange", ship: "a", order: "hold" }).state.vessels.a.cell).toEqual({ x: 0, y: 0 });
});
