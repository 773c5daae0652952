import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { oddsOf, planFire } from "../../src/battle/fire/plan.ts";
import { temporaryBattle } from "../../src/battle/opening/out-of-battle.ts";
import { view } from "../../src/battle/view.ts";
import { totalOf } from "../../src/rules/modifier.ts";
import { UNDAMAGED } from "../../src/rules/ship/damage.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { duel, Table } from "../support/battle.ts";

const programs = (...kinds) => kinds.map((kind) => ({ kind, load: "always" }));
const BARE = { programs: programs("target", "maneuver") };
const FIRE = { type: "fire", ship: "ship" };
const HIT = [4, 4];
const PENETRATES = [3, 4];
const EXPLODES = [6, 6, 6];

/** A bare ship at long range, where no DM applies. */
function range({ ship = {}, target = {}, switches = {}, ...rest } = {}) {
  const sheets = { ship: newShip("Firer", { ...BARE, ...ship }), target: newShip("Target", { ...BARE, ...target }) };
  return new Table(temporaryBattle({ range: 12, switches: { readiness: false, ...switches }, ...sheets, ...rest }));
}

function dms(table, order = {}) {
  const { modifiers } = planFire(table.state, { ship: "ship", ...order }).batteries[0];
  return [totalOf(modifiers, "attack"), totalOf(modifiers, "penetration")];
}

describe("DMs to hit and to penetrate", () => {
  test.each([
    [0, 4, -4],
    [2, 2, -2],
    [11, 1, -1],
    [15, 0, 0],
    [90, -1, 1],
  ])("at %i cells: %i and %i", (cells, attack, penetration) => {
    expect(dms(range({ range: cells }))).toEqual([attack, penetration]);
  });

  test("low power costs the number of shots on both, up to Gunnery skill", () => {
    const table = range({ ship: { crewSkill: 4 } });
    expect([1, 2, 3, 4].map((shots) => dms(table, { shots }))).toEqual([
      [0, 0],
      [-2, 2],
      [-3, 3],
      [-4, 4],
    ]);
    expect(table.refusal({ ...FIRE, shots: 5 })).toBe("tooManyShots");
    expect(range({ ship: { crewSkill: 0 } }).refusal(FIRE)).toBeUndefined();
  });

  test("Gunnery-2 fires twice", () => {
    const { throws } = range()
      .do({ ...FIRE, shots: 2 }, [1, 1, 1, 1])
      .event("attack");
    expect(throws.map(({ label, total }) => [label, total])).toEqual([
      ["attack", 0],
      ["attack", 0],
    ]);
  });

  test("sand and armor", () => {
    expect(dms(range({ sand: 1 }))).toEqual([-3, 3]);
    const armors = ["EE", "E", "D", "C", "B", "A", "A2", "A6"];
    expect(armors.map((armor) => dms(range({ target: { armor } }))[1])).toEqual([0, 1, 2, 3, 4, 5, 6, 6]);
  });

  test("with readiness off, skill needs Gunner Interact; with it on, efficiency and readiness need nothing", () => {
    const interact = { crewSkill: 3, programs: programs("target", "gunnerInteract") };
    expect(dms(range({ ship: { crewSkill: 3 } }))).toEqual([0, 0]);
    expect(dms(range({ ship: interact }))).toEqual([3, 0]);
    const ship = { ...interact, crewSkill: 1, readiness: { "mount:turret": 3 } };
    expect(dms(range({ ship, switches: { readiness: true } }))).toEqual([2, 0]);
  });

  test("a character's own skill replaces the crew's", () => {
    const crew = { "mount:turret": { ref: "x", name: "Cook", skills: {} } };
    expect(dms(range({ ship: { crew }, switches: { readiness: true } }))).toEqual([-4, 0]);
  });

  test("the option mirrors attack DMs, but not range twice", () => {
    const ship = { crewSkill: 3, programs: programs("target", "gunnerInteract", "predict1") };
    expect(dms(range({ ship, range: 0, switches: { mirrorDms: true } }))).toEqual([8, -8]);
  });

  test("a target evades only while it can thrust", () => {
    const target = newShip("Target", { programs: programs("autoEvade") });
    expect(dms(range({ target }))).toEqual([-2, 0]);
    expect(dms(range({ target: harmed(target, { system: "maneuver", hits: 2 }) }))).toEqual([0, 0]);
  });

  test("a craft with no computer fires by hand at -1", () => {
    expect(dms(range({ ship: { tons: 20, computer: { model: 0, bis: false }, programs: [] } }))).toEqual([-1, 0]);
  });

  test("an unticked modifier is listed but not counted, and a free DM is added", () => {
    const { modifiers, throws } = range({ range: 0 })
      .do({ ...FIRE, without: ["range/attack"], dm: 1 }, [1, 1])
      .event("attack");
    expect(modifiers).toContainEqual(expect.objectContaining({ source: "range", applies: "attack", off: true }));
    expect(throws[0].total).toBe(3);
  });
});

describe("a shot", () => {
  test("hits on 8, penetrates, and damages the target at once", () => {
    const table = range().do(FIRE, [...HIT, ...PENETRATES, 1, 2]);
    expect(ratingsOf(table.state.sheets.target).thrust).toBe(1);
    expect(table.event("attack").results.map(({ code }) => code)).toEqual(["harm.hits", "now.thrust"]);
  });

  test("misses on 7, and only scorches on 13", () => {
    expect(range().do(FIRE, [3, 4]).event("attack").results[0].code).toBe("unharmed");
    expect(
      range({ target: { armor: "E" } })
        .do(FIRE, [...HIT, 6, 6])
        .event("attack").results[0].code,
    ).toBe("unharmed");
  });

  test("from a pulse laser is at -1 and hits twice", () => {
    const table = range({ ship: { mounts: [newMount("m", { weapons: { pulseLaser: 1 } })] } });
    table.do(FIRE, [4, 5, ...PENETRATES, ...PENETRATES, 4, 5, 4, 5]);
    expect(table.event("attack").throws[0].total).toBe(8);
    expect(table.state.sheets.target.damage.computer.hits).toBe(2);
  });

  test("from identical mounts is one battery", () => {
    const mounts = [newMount("a"), newMount("b"), newMount("c", { weapons: { beamLaser: 2 } })];
    const table = range({ ship: { mounts } });
    const plan = planFire(table.state, { ship: "ship" });
    expect(plan.batteries.map((battery) => battery.mounts.map(({ id }) => id))).toEqual([["a", "b"], ["c"]]);
    expect(oddsOf(table.state, plan).damage).toBeCloseTo(1 - (21 / 36) ** 4, 12);
  });

  test("leaves the state that it was given untouched", () => {
    const table = range();
    const before = table.state;
    const copy = structuredClone(before);
    table.do(FIRE, [...HIT, ...PENETRATES, 1, 2]);
    expect(before).toEqual(copy);
  });

  test.each([
    ["outOfRange", { range: 91 }],
    ["needsProgram", { ship: { programs: [] } }],
    ["noPower", { ship: { powerPlant: "" } }],
    ["unarmed", { ship: { mounts: [] } }],
    ["mountDown", { ship: { mounts: [newMount("m", { damage: { ...UNDAMAGED, hits: 1 } })] } }],
  ])("is refused: %s", (code, setup) => {
    expect(range(setup).refusal(FIRE)).toBe(code);
  });

  test("under Double Fire rolls twice, and a 1 strains the plant", () => {
    const ship = { powerPlant: "C", computer: { model: 3, bis: false }, programs: programs("target", "doubleFire") };
    const table = range({ ship }).do(FIRE, [1, 1, 1, 1, 1]);
    expect(table.event("attack").throws).toHaveLength(2);
    expect(ratingsOf(table.state.sheets.ship).powerPlant).toBe("B");
  });
});

describe("decisions", () => {
  const decide = (table, option, faces) =>
    table.do({ type: "decide", decision: table.state.pending[0].id, option }, faces);
  const wreck = (table) => ratingsOf(table.state.sheets.target).wreck;
  const fatalShot = (setup) => range(setup).do(FIRE, [...HIT, ...PENETRATES, ...EXPLODES]);

  test("an NPC ship explodes at once", () => {
    expect(wreck(fatalShot())).toBe("destroyed");
  });

  test("a player's ship waits for the GM, who may cripple it instead", () => {
    const table = fatalShot({ targetProtected: true });
    expect(wreck(table)).toBeNull();
    expect(authorityFor(table.state, { type: "decide", decision: table.state.pending[0].id })).toEqual({ of: "gm" });
    expect(wreck(decide(table, "cripple"))).toBe("crippled");
    expect(wreck(decide(fatalShot({ targetProtected: true }), "letStand"))).toBe("destroyed");
  });

  test("the GM may confirm all damage", () => {
    const shot = () => range({ switches: { confirmDamage: true } }).do(FIRE, [...HIT, ...PENETRATES]);
    expect(decide(shot(), "discard").state.sheets.target.damage.jump.hits).toBe(0);
    expect(decide(shot(), "apply", [2, 2]).state.sheets.target.damage.jump.hits).toBe(1);
  });

  test("Fire all leaves the GM one question, which applies every battery's damage", () => {
    const lasers = [{ beamLaser: 1 }, { beamLaser: 2 }, { beamLaser: 2 }];
    const mounts = lasers.map((weapons, index) => newMount(`m${index}`, { name: `Turret ${index + 1}`, weapons }));
    const table = range({ ship: { mounts }, switches: { confirmDamage: true } });
    table.do(FIRE, [6, 6, ...PENETRATES, 6, 6, ...PENETRATES, ...Array(6).fill(1)]);
    expect(table.events.filter(({ code }) => code === "attack").map(({ values }) => values.mount)).toEqual([
      "Turret 1",
      "Turret ×2",
    ]);
    expect(table.state.pending).toHaveLength(1);
    const { damage } = decide(table, "apply", [2, 2, 3, 4]).state.sheets.target;
    expect([damage.jump.hits, damage.hull.hits]).toEqual([1, 1]);
  });

  test("nobody is asked where a hit lands once a later one has destroyed the ship", () => {
    const mounts = ["one", "two"].map((id) => newMount(id, { weapons: { beamLaser: 1 } }));
    const table = range({ ship: { mounts, programs: programs("target", "select3") } });
    expect(table.do({ ...FIRE, mounts: ["one"] }, [...HIT, ...PENETRATES, 2]).state.pending).toHaveLength(1);
    expect(table.do({ ...FIRE, mounts: ["two"] }, [...HIT, ...PENETRATES, 6, ...EXPLODES]).state.pending).toEqual([]);
  });

  test("Select asks the gunner on a 1 or 2, unless the order named a place", () => {
    const select = () => range({ ship: { programs: programs("target", "select3") } });
    const asked = select().do(FIRE, [...HIT, ...PENETRATES, 2]);
    expect(asked.state.pending[0].options).not.toContain("critical");
    expect(asked.refusal({ type: "decide", decision: asked.state.pending[0].id, option: "critical" })).toBe(
      "noSuchOption",
    );
    expect(decide(asked, "jump").state.sheets.target.damage.jump.hits).toBe(1);
    expect(select().do({ ...FIRE, aim: "fuel" }, [...HIT, ...PENETRATES, 1]).state.sheets.target.stores.fuel).toBe(30);
  });
});

describe("in a battle", () => {
  /** A duel at the first ship's go to fire, whichever won initiative. */
  function atFire(both = {}, more = {}) {
    const table = duel({ a: both, b: both, ...more }).until(({ phase }) => phase === "fire");
    const [first, second] = table.state.order;
    return { table, first, second, shoot: { type: "fire", ship: first, target: second } };
  }

  test("ships fire in order, each mount once", () => {
    const { table, first, second, shoot } = atFire({ sheet: { ...BARE, mounts: [newMount("x"), newMount("y")] } });
    expect(table.refusal({ type: "fire", ship: second, target: first })).toBe("notYourGo");
    table.do({ ...shoot, mounts: ["x"] }, [1, 1]);
    expect(table.refusal({ ...shoot, mounts: ["x"] })).toBe("mountSpent");
    table.do({ type: "fire", ship: first }, [1, 1]);
    expect(table.state.queue[0]).toEqual([second]);
  });

  test("return fire spends the shot early", () => {
    const { table, second, shoot } = atFire();
    const { turn } = table.state;
    table.do(shoot, [1, 1, 1, 1]);
    expect(table.event("returnFire").ship).toBe(second);
    expect(table.state.turn).toBe(turn + 1);
  });

  test("return fire stops at the shots of one command, and the other mounts keep theirs", () => {
    const mounts = Array.from({ length: 51 }, (_, index) => newMount(`m${index}`, { weapons: { beamLaser: 100 } }));
    const { table, second, shoot } = atFire({ sheet: { mounts } });
    // Every shot misses, so that both ships last.
    table.seeded = () => 1;
    table.do({ ...shoot, mounts: ["m0"] });
    table.until(() => table.event("returnFire"));
    const { spent } = table.state.vessels[second].thisTurn;
    expect(mounts.filter(({ id }) => !spent.includes(`mount:${id}`))).toMatchObject([{ id: "m50" }]);
  });

  test("return fire asks only if told to", () => {
    const { table, shoot } = atFire({ standing: { returnFire: "ask" } });
    table.do(shoot, [1, 1]);
    expect(table.event("returnFire")).toBeUndefined();
    table.do({ type: "decide", decision: table.state.pending[0].id, option: "returnFire" }, [1, 1]);
    expect(table.event("returnFire")).toBeDefined();
  });

  test("sand goes out by itself, costs a canister, and hampers the lasers", () => {
    const { table, second, shoot } = atFire({
      sheet: { mounts: [newMount("m", { weapons: { beamLaser: 1, sandcaster: 1 } })] },
    });
    expect(table.state.sheets[second].mounts[0].ready.sand).toBe(2);
    expect(
      table
        .do(shoot, [1, 1])
        .event("attack")
        .modifiers.filter(({ source }) => source === "sand"),
    ).toHaveLength(2);
  });

  test("reloading takes the mount's shot", () => {
    const mounts = [
      newMount("m", { weapons: { beamLaser: 1, sandcaster: 1 }, ready: { missiles: 0, sand: 0 } }),
      newMount("n"),
    ];
    const { table, first, shoot } = atFire({
      sheet: { mounts, capacity: { fuel: 40, cargo: 0, missiles: 0, sand: 5 } },
    });
    table.do({ type: "reload", ship: first, mount: "m" });
    expect([table.state.sheets[first].mounts[0].ready.sand, table.state.sheets[first].stores.sand]).toEqual([3, 2]);
    expect(table.refusal({ ...shoot, mounts: ["m"] })).toBe("mountSpent");
  });

  test("a second target needs Multi-target", () => {
    const sheet = { ...BARE, mounts: [newMount("x"), newMount("y")] };
    const more = [{ id: "c", side: "b", cell: { x: 0, y: 5 }, sheet: newShip("c", BARE) }];
    const table = duel({ a: { sheet }, b: { sheet: BARE }, more }).goOf("a", "fire");
    table.do({ type: "fire", ship: "a", target: "b", mounts: ["x"] }, [1, 1]);
    expect(table.refusal({ type: "fire", ship: "a", target: "c", mounts: ["y"] })).toBe("needsProgram");
  });

  test("damage control has one try a turn", () => {
    const { table, first } = atFire({ sheet: harmed(newShip("hurt"), { system: "computer", hits: 1 }) });
    expect(table.do({ type: "repair", ship: first }, [3, 3]).state.sheets[first].damage.computer.patched).toBe(0);
    expect(table.refusal({ type: "repair", ship: first })).toBe("repairSpent");
  });

  test("a computer with eleven hits paralyses its ship in most phases", () => {
    const sheet = harmed(newShip("hurt", { crewSkill: 0 }), { system: "computer", hits: 11 });
    const table = duel({ a: { sheet, standing: { repair: "never" } } }).until(({ vessels }) => vessels.a.paralysed);
    expect(planFire(table.state, { ship: "a", target: "b" }).code).toBe("paralysed");
  });

  test("a wrecked foe ends the battle once the GM agrees", () => {
    const { table, first, shoot } = atFire({ sheet: BARE });
    table.do(shoot, [...HIT, ...PENETRATES, ...EXPLODES]);
    expect(table.state.pending).toMatchObject([{ kind: "ending", verdict: { winner: first } }]);
    table.do({ type: "pushOn" });
    expect(table.state.ended).toEqual({ winner: first });
    expect(table.refusal(shoot)).toBe("battleOver");
  });

  test("twenty quiet turns are a draw, from which the GM may play on", () => {
    const table = duel().until(({ pending }) => pending[0]?.kind === "ending");
    expect([table.state.turn, table.state.pending[0].verdict]).toEqual([20, { winner: null }]);
    table
      .do({ type: "decide", decision: table.state.pending[0].id, option: "playOn" })
      .until(({ turn }) => turn === 23);
    expect(table.state.ended).toBeNull();
  });

  test("readiness is rolled at the start and drifts back to base", () => {
    const table = duel({ switches: { readiness: true } });
    expect(table.events.filter(({ code }) => code === "readiness").map(({ throws }) => throws.length)).toEqual([2, 2]);
    table.state = {
      ...table.state,
      sheets: { ...table.state.sheets, a: { ...table.state.sheets.a, readiness: { pilot: 1 } } },
    };
    expect(table.until(({ turn }) => turn === 19).state.sheets.a.readiness.pilot).toBe(0);
  });

  test("a side sees neither the other's target nor its reserves", () => {
    const more = [{ id: "c", side: "b", status: "reserve", sheet: newShip("c") }];
    const { state } = duel({ b: { target: "a" }, more });
    expect(Object.keys(view(state, "a").vessels).sort()).toEqual(["a", "b"]);
    expect([view(state, "a").vessels.b.target, view(state, "b").vessels.b.target]).toEqual([null, "a"]);
  });

  test.each([
    ["unknownCommand", null],
    ["unknownCommand", { type: "constructor" }],
    ["malformedCommand", { type: "fire", ship: "a", shots: 1e9 }],
    ["noSuchShip", { type: "target", ship: "__proto__", target: "b" }],
  ])("%s: %j", (code, command) => {
    expect(duel().refusal(command)).toBe(code);
  });
});
