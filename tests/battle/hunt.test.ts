import { describe, expect, test } from "vitest";
import { planFire } from "../../src/battle/fire/plan.ts";
import { intelOf } from "../../src/battle/hunt/knowledge.ts";
import { cellsOf, planScan, signatureOf } from "../../src/battle/hunt/scan-plan.ts";
import { withoutSheets } from "../../src/battle/state/state.ts";
import { eventsFor, GM, view } from "../../src/battle/view.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { areaDm, sightingOf, signature } from "../../src/rules/sensors/signal.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";

const QUIET = { standing: { returnFire: "never", launch: "never" } };
const B_AT = { x: 12, y: 0 };
const PLANET = { id: "p", name: "p", cell: { x: 6, y: 0 }, gravity: 0, atmosphere: false, large: false };

/** Two Size 8 ships with class I sensors, twelve cells apart. */
function hunt({ a = {}, b = {}, switches = {}, ...rest } = {}) {
  return duel({
    a: { ...QUIET, facing: 2, ...a },
    b: { ...QUIET, facing: 6, ...b },
    switches: { hiddenMovement: true, initiative: "sizeTable", ...switches },
    ...rest,
  });
}
const scan = (table, area = {}, ship = "a") =>
  table.goOf(ship, "scan").do({ type: "scan", ship, center: B_AT, radius: 0, sensor: "visual", ...area });
const found = (table) => table.event("scanned").results[0].code.replace("found.", "");
const seen = (table, viewer) => Object.keys(view(table.state, viewer).vessels).sort();
const heard = (table, viewer) => eventsFor(table.state, viewer, table.events).map(({ code }) => code);

describe("signal", () => {
  test("under 0 is nothing, 0-2 Noticed, 3-5 Detected, 6+ Spotted; any echo is a radar track", () => {
    expect([-1, 0, 2, 3, 5, 6].map((signal) => sightingOf("visual", signal))).toEqual([
      "nothing",
      "noticed",
      "noticed",
      "detected",
      "detected",
      "spotted",
    ]);
    expect([-1, 0].map((signal) => sightingOf("radar", signal))).toEqual(["nothing", "spotted"]);
  });

  test("a wider area is weaker", () => {
    expect([0, 1, 2, 3, 7, 8, 12].map(areaDm)).toEqual([3, 1, -1, -3, -3, -5, -5]);
  });

  test.each([
    ["coasting", {}, [4, 2, 2]],
    ["thrusting", { thrusting: true }, [7, 5, 2]],
    ["silent", { silent: true }, [4, -1, 2]],
    ["in shadow", { shadowed: true }, [-2, 2, 2]],
    ["of Size 10", { size: 10 }, [6, 4, 4]],
  ])("a ship %s", (_, state, signatures) => {
    const emitter = { size: 8, thrusting: false, silent: false, shadowed: false, ...state };
    expect(["visual", "infrared", "radar"].map((sensor) => signature(sensor, emitter, 6))).toEqual(signatures);
  });
});

describe("a scan", () => {
  test("reveals only what its signal earns", () => {
    const [nothing, noticed, detected, spotted] = [12, 2, 1, 0].map((radius) => scan(hunt(), { radius }));
    expect([nothing, noticed, detected, spotted].map(found)).toEqual(["nothing", "noticed", "detected", "spotted"]);
    expect([noticed, detected, spotted].map((table) => seen(table, "a"))).toEqual([["a"], ["a"], ["a", "b"]]);
    expect([noticed, detected].map(({ state }) => intelOf(view(state, "a"), "a").contacts)).toEqual([
      [],
      [{ kind: "detected", cell: B_AT, turn: 1 }],
    ]);
    expect([heard(detected, "b"), heard(spotted, "b")]).toEqual([[], ["spotted"]]);
  });

  test("finds nothing outside its area, past the sensors or behind a planet", () => {
    expect(found(scan(hunt(), { center: { x: 10, y: 0 }, radius: 1 }))).toBe("nothing");
    expect(found(scan(hunt({ b: { cell: { x: 16, y: 0 } } }), { center: { x: 15, y: 0 }, radius: 1 }))).toBe("nothing");
    expect(found(scan(hunt({ map: { planets: [PLANET] } })))).toBe("nothing");
    expect(planScan(hunt().state, "a", { center: { x: 17, y: 0 }, radius: 1, sensor: "visual" }).code).toBe(
      "beyondSensors",
    );
  });

  test("shows its blind cells beforehand", () => {
    const cells = cellsOf(view(hunt({ map: { sun: 2 } }).state, "a"), "a", {
      center: { x: 15, y: 0 },
      radius: 1,
      sensor: "visual",
    });
    expect(cells.filter(({ blind }) => blind === "sun").map(({ cell }) => cell.y)).toEqual([0, 0]);
    expect(cells.filter(({ blind }) => blind === "reach").map(({ cell }) => cell.x)).toEqual([16, 16, 16]);
  });

  test("gains 1 each time it is repeated, up to 3, and a side has two a turn", () => {
    const table = hunt();
    const strengths = Array.from({ length: 5 }, () =>
      intelOf(scan(table, { radius: 12, center: { x: -5, y: 0 } }).state, "a").scans.at(-1),
    );
    expect(strengths.map(({ turn, strength }) => [turn, strength])).toEqual([
      [1, -6],
      [1, -5],
      [2, -4],
      [2, -3],
      [3, -3],
    ]);
  });

  test("is made first by each side in turn", () => {
    const table = hunt();
    const first = (wanted) => table.until(({ turn, phase }) => turn === wanted && phase === "scan").state.queue[0];
    expect([1, 2, 3].map(first)).toEqual([["a"], ["b"], ["a"]]);
  });

  test("by radar gives its user away to what it finds", () => {
    expect(seen(scan(hunt(), { sensor: "radar", radius: 2 }), "b")).toEqual(["a", "b"]);
    expect(seen(scan(hunt(), { sensor: "radar", radius: 7 }), "b")).toEqual(["b"]);
  });

  test("is shared among allies, and kept from a third side", () => {
    const more = ["c", "d"].map((id, y) => ({ id, side: id, cell: { x: 0, y: y + 3 }, sheet: newShip(id), ...QUIET }));
    const table = scan(hunt({ more, sides: [{ id: "a" }, { id: "b" }, { id: "c", team: "a" }, { id: "d" }] }));
    expect([seen(table, "c"), seen(table, "d"), seen(table, null)]).toEqual([["a", "b", "c"], ["d"], []]);
    expect([heard(table, "c").includes("spotted"), heard(table, "d")]).toEqual([true, []]);
  });
});

test("a silent ship is cooler, and has no thrust, beams or radar", () => {
  const table = hunt({ b: { known: "spotted" } })
    .goOf("a", "move")
    .do({ type: "runSilent", ship: "a", silent: true });
  expect(signatureOf(table.state, "a", "infrared")).toBe(-1);
  expect(table.refusal({ type: "move", ship: "a", cell: { x: 1, y: 0 } })).toBe("runningSilent");
  expect(planFire(table.state, { ship: "a", target: "b" }).code).toBe("runningSilent");
  expect(planScan(table.state, "a", { center: B_AT, radius: 0, sensor: "radar" }).code).toBe("runningSilent");
  expect(table.do({ type: "move", ship: "a" }).refusal({ type: "runSilent", ship: "a", silent: false })).toBe(
    "silenceTooLate",
  );
});

describe("a track", () => {
  test("makes the Spotted ship move first and fire last", () => {
    for (const spotted of ["a", "b"]) {
      const table = hunt({ [spotted]: { known: "spotted" } });
      expect([table.state.queue[0], table.state.order.at(-1)]).toEqual([[spotted], spotted]);
    }
  });

  test("is lost behind a planet, leaving the last known place and vector", () => {
    const table = hunt({
      map: { planets: [PLANET] },
      a: { target: "b" },
      b: { known: "spotted", cell: { x: 12, y: 4 }, vector: { x: 0, y: -4 } },
    });
    table.until(({ phase }) => phase === "scan");
    expect([seen(table, "a"), table.state.vessels.a.target]).toEqual([["a"], null]);
    expect(intelOf(table.state, "a").contacts).toMatchObject([
      { kind: "lost", name: "b", cell: B_AT, vector: { x: 0, y: -4 } },
    ]);
  });

  test("holds while any ship of the side has sight, and to 90 cells", () => {
    const more = [{ id: "c", side: "a", cell: { x: 12, y: 5 }, sheet: newShip("c"), ...QUIET }];
    const tracked = (setup) =>
      seen(
        hunt(setup).until(({ phase }) => phase === "scan"),
        "a",
      ).includes("b");
    expect(tracked({ map: { planets: [PLANET] }, b: { known: "spotted" }, more })).toBe(true);
    expect([90, 91].map((x) => tracked({ b: { known: "spotted", cell: { x, y: 0 } } }))).toEqual([true, false]);
  });

  test("shows none of the way that the ship came unseen", () => {
    const table = hunt({ b: { cell: { x: 14, y: 0 }, vector: { x: -1, y: 0 } } }).until(({ turn }) => turn === 2);
    expect(view(scan(table).state, "a").vessels.b.trail).toEqual([]);
    expect(view(table.state, "b").vessels.b.trail).toHaveLength(2);
  });
});

describe.each(FIRE_MODEL_IDS)("from hiding, under %s fire", (fireModel) => {
  const ambush = (weapons, kind = "turret") =>
    hunt({
      switches: { fireModel },
      a: { known: "spotted" },
      b: { cell: { x: 4, y: 0 }, sheet: { mounts: [newMount("m", { weapons, kind })] } },
    });

  test("only a Spotted ship can be attacked", () => {
    expect(planFire(ambush({ beamLaser: 1 }).state, { ship: "a", target: "b" }).code).toBe("noSuchTarget");
  });

  test.each(["beamLaser", "particleBeam"])("a %s gives the firer away, but it is safe until next turn", (weapon) => {
    const table = ambush({ [weapon]: 1 }).goOf("b", "fire");
    table.do({ type: "fire", ship: "b", target: "a", dm: -20 });
    expect(heard(table, "a")).toEqual(expect.arrayContaining(["spotted", "attack"]));
    expect(table.state.turn).toBe(2);
    expect(planFire(table.state, { ship: "a", target: "b" }).code).toBeUndefined();
  });

  test("a meson gun does not, and the target learns only its damage", () => {
    const table = ambush({ mesonGun: 1 }, "bay")
      .goOf("b", "fire")
      .do({ type: "fire", ship: "b", target: "a", dm: 5, aim: "hull" });
    const events = eventsFor(table.state, "a", table.events);
    expect(events[0]).toMatchObject({ code: "struckUnseen", audience: "all" });
    expect(events[0].modifiers ?? events[0].throws ?? events[0].ship).toBeUndefined();
  });

  test("missiles fly unseen, and their cost stays off the sheet until the launcher is Spotted", () => {
    const table = ambush({ missileRack: 2 });
    table
      .do({ type: "place", ship: "b", cell: B_AT })
      .goOf("b", "move")
      .do({ type: "setStanding", ship: "b", matter: "launch", answer: "ask" });
    table.goOf("b", "ordnance").do({ type: "launch", ship: "b", target: "a" });
    const rounds = (battle) => battle.sheets.b.mounts[0].ready.missiles;
    expect([view(table.state, "a").salvos, view(table.state, "b").salvos].map(({ length }) => length)).toEqual([0, 1]);
    expect([rounds(table.state), rounds(view(table.state, "b")), rounds(view(table.state, GM))]).toEqual([6, 4, 4]);

    scan(table, { center: table.state.salvos[0].cell });
    expect(intelOf(view(table.state, "a"), "a").contacts).toMatchObject([{ kind: "missiles", missiles: 2 }]);
    expect(JSON.stringify(withoutSheets(view(table.state, "a")).vessels)).not.toContain("mount.m");
    expect(rounds(scan(table).state)).toBe(4);
  });
});

test("a side that has just Spotted the last ship is asked for no more scans", () => {
  const table = hunt({ a: { sheet: { sensorClass: 4 } } });
  expect(found(scan(table))).toBe("spotted");
  expect(table.refusal({ type: "scan", ship: "a", center: B_AT, radius: 0, sensor: "visual" })).toBe("notYourGo");
  expect(table.state.queue[0]).toEqual(["b"]);
});

test("lasers meet missiles from an unseen ship, and their crew is told so", () => {
  const programs = ["maneuver", "antiMissile"].map((kind) => ({ kind, load: "always" }));
  const racks = { mounts: [newMount("m", { weapons: { missileRack: 1 } })] };
  const table = hunt({
    a: { known: "spotted", sheet: { programs } },
    b: { sheet: racks, standing: { launch: "auto" } },
  });
  table.until(() => table.event("missileStrike"));
  expect(heard(table, "a")).toContain("firedOnUnseen");
  expect(heard(table, "a")).not.toContain("missileStrike");
});

test("a ship that has just shown itself cannot be fired on", () => {
  const mounts = [newMount("x"), newMount("y")];
  const table = hunt({ a: { known: "spotted" }, b: { sheet: { mounts } } }).goOf("b", "fire");
  table.do({ type: "fire", ship: "b", target: "a", mounts: ["x"], dm: -20 });
  expect(planFire(view(table.state, "a"), { ship: "a", target: "b" }).code).toBe("onlyJustSeen");
});

test("the GM's edit of a sheet wins over what was veiled", () => {
  const sheet = { mounts: [newMount("m", { weapons: { missileRack: 1 } })] };
  const table = hunt({ a: { known: "spotted" }, b: { sheet, standing: { launch: "auto" } } }).until(
    ({ phase }) => phase === "scan",
  );
  expect(view(table.state, GM).sheets.b.mounts[0].ready.missiles).toBe(2);
  const edited = newShip("b", {
    mounts: [newMount("m", { weapons: { missileRack: 1 }, ready: { missiles: 1, sand: 0 } })],
  });
  expect(
    view({ ...table.state, sheets: { ...table.state.sheets, b: edited } }, GM).sheets.b.mounts[0].ready.missiles,
  ).toBe(1);
});

describe("the end of a hunt", () => {
  const ending = (table) => table.until(({ pending }) => pending[0]?.kind === "ending").state;

  test("an unspotted ship that crosses the boundary is gone", () => {
    const table = hunt({ b: { vector: { x: 7, y: 0 } } });
    expect(table.refusal({ type: "breakOff", ship: "b" })).toBe("leaveByBoundary");
    expect(ending(table)).toMatchObject({ turn: 3, vessels: { b: { status: "gone" } } });
  });

  test("the turn limit is a draw, and then all is revealed", () => {
    const table = hunt().do({ type: "setHunt", lastTurn: 2 });
    expect(ending(table)).toMatchObject({
      turn: 2,
      pending: [{ verdict: { winner: null }, values: { cause: { word: "verdict.outOfTime" } } }],
    });
    expect(seen(table.do({ type: "pushOn" }), "a")).toEqual(["a", "b"]);
  });

  test("the GM can show a ship and hide it again", () => {
    const table = hunt().do({ type: "setSpotted", ship: "b", spotted: true });
    expect(seen(table, "a")).toEqual(["a", "b"]);
    expect(seen(table.do({ type: "setSpotted", ship: "b", spotted: false }), "a")).toEqual(["a"]);
  });

  test("nobody hides on the range track", () => {
    expect(seen(hunt({ map: { grid: "line" }, a: { facing: 0 }, b: { facing: 1 } }), "a")).toEqual(["a", "b"]);
  });
});
