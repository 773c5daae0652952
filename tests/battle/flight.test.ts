import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { planFire } from "../../src/battle/fire/plan.ts";
import { courseFor } from "../../src/battle/flight/course.ts";
import { moveLimits } from "../../src/battle/flight/limits.ts";
import { afterMove, legalMoves, previewMove } from "../../src/battle/flight/moves.ts";
import { driftOf, sightBlock } from "../../src/battle/space/sky.ts";
import { rangeBetween } from "../../src/battle/state/roster.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { view } from "../../src/battle/view.ts";
import { cellsWithin, GRID_KINDS, plus } from "../../src/rules/flight/cell.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";

const at = (x, y) => ({ x, y });
const planet = (cell, more) => ({ id: "p", name: "P", cell, gravity: 1, atmosphere: false, large: false, ...more });
/** The default ship makes 2 G, and by the size table has four turn steps. */
const flying = (options = {}) =>
  duel({ ...options, switches: { initiative: "sizeTable", ...options.switches } }).goOf("a", "move");
const move = (cell, more) => ({ type: "move", ship: "a", cell, ...more });

describe("a move", () => {
  test("needs only a cell, and is the pilot's to make", () => {
    const table = flying({ a: { vector: at(0, 3) } });
    expect(authorityFor(table.state, move())).toEqual({ of: "stations", ship: "a", stations: ["pilot"] });
    expect(table.do(move(at(2, 3))).state.vessels.a).toMatchObject({
      cell: at(2, 3),
      vector: at(2, 3),
      facing: 2,
      trail: [at(0, 0)],
      thisTurn: { thrusted: true },
    });
  });

  test("passing is a drift, and so is the lot of a hulk", () => {
    const table = flying({ a: { vector: at(1, 2), facing: 3 }, b: { vector: at(-1, 0), status: "surrendered" } });
    expect(table.state.vessels.b.cell).toEqual(at(11, 0));
    expect(table.do({ type: "pass", ship: "a" }).state.vessels.a).toMatchObject({ cell: at(1, 2), facing: 3 });
  });

  test("is refused with the reason", () => {
    const table = flying();
    expect(table.refusal(move(at(3, 0)))).toBe("tooMuchThrust");
    expect(table.refusal(move(at(0, -1), { roll: true }))).toBe("tooManySteps");
    expect(table.refusal(move(at(0.5, 0)))).toBe("malformedCommand");
    expect(table.refusal({ type: "move", ship: "b" })).toBe("notYourGo");
    expect(table.do(move()).refusal(move())).toBe("alreadyMoved");
    expect(flying({ map: { grid: "hex" } }).refusal(move(undefined, { facing: 6 }))).toBe("noSuchFacing");
  });

  test("every highlighted cell is a legal move, and no other is", () => {
    const small = fc.integer({ min: -3, max: 3 });
    const ships = fc.record({
      x: small,
      y: small,
      facing: fc.nat(7),
      thrust: fc.constantFrom(0.5, 1, 2, 3),
      size: fc.integer({ min: 3, max: 15 }),
    });
    fc.assert(
      fc.property(fc.constantFrom(...GRID_KINDS), ships, fc.boolean(), (grid, { x, y, facing, thrust, size }, roll) => {
        const table = flying({
          map: { grid, planets: [planet(at(4, 2))] },
          a: {
            vector: at(x, grid === "line" ? 0 : y),
            facing: facing % { square: 8, hex: 6, line: 2 }[grid],
            sheet: { overrides: { thrust, size } },
          },
        });
        const lit = legalMoves(view(table.state, "a"), "a", { roll }).map(({ cell }) => `${cell.x},${cell.y}`);
        const accepted = cellsWithin("square", 4)
          .map((offset) => plus(driftOf(table.state, "a").cell, offset))
          .filter((cell) => table.refusal(move(cell, { roll })) === undefined);
        expect(accepted.map((cell) => `${cell.x},${cell.y}`).sort()).toEqual(lit.sort());
      }),
      { numRuns: 60 },
    );
  });

  test("a trail keeps the last six cells", () => {
    const table = flying({ a: { vector: at(0, 1) } })
      .until(({ turn }) => turn === 9)
      .goOf("a", "move");
    expect(table.state.vessels.a.trail.map(({ y }) => y)).toEqual([2, 3, 4, 5, 6, 7]);
  });

  test("thrust needs the Maneuver program, and a ship with no choice is not waited for", () => {
    const { state } = duel({ a: { sheet: { programs: [] } } });
    expect(moveLimits(state, "a")).toMatchObject({ thrust: 0, refused: { code: "needsProgram" } });
    expect(awaited(state)).toEqual([{ ship: "b", station: "pilot", action: "move" }]);
  });

  test("a paralysed ship can neither turn nor thrust", () => {
    const table = flying().goOf("b", "fire");
    const hurt = harmed(
      { ...newShip("a", { overrides: { size: 3 } }), crewSkill: 0 },
      { system: "computer", hits: 11 },
    );
    table.state = { ...table.state, sheets: { ...table.state.sheets, a: hurt } };
    table.until(({ phase, vessels }) => phase === "move" && vessels.a.paralysed && !vessels.a.thisTurn.moved);
    expect(moveLimits(table.state, "a")).toMatchObject({ thrust: 0, steps: 0, refused: { code: "paralysed" } });
  });

  test("a plotted course can be flown, leg by leg", () => {
    const table = flying({ a: { sheet: { tons: 400, maneuverDrive: "B" } }, b: { vector: at(0, 1) } });
    const { legs } = courseFor(view(table.state, "a"), "a", { kind: "stop", to: "b" });
    for (const { cell, facing } of legs) table.goOf("a", "move").do(move(cell, { facing }));
    const { a, b } = table.until(({ phase }) => phase === "fire").state.vessels;
    expect([a.cell, a.vector]).toEqual([b.cell, at(0, 1)]);
  });
});

describe("planets", () => {
  /** Gravity adds 1 to the speed, and the ship comes down on the planet. */
  const falling = (speed, a = {}, world = {}) =>
    flying({
      a: { vector: at(0, speed - 1), ...a },
      b: { cell: at(30, 0) },
      map: { planets: [planet(at(0, speed), world)] },
    });

  test("a ship lands at a speed that its drive can take off, and stays put", () => {
    const table = falling(2).do(move());
    expect(table.event("landed")).toBeDefined();
    expect(table.until(({ turn }) => turn === 3).state.vessels.a).toMatchObject({ cell: at(0, 2), vector: at(0, 0) });
  });

  test("an atmosphere brakes a streamlined ship", () => {
    expect(falling(3, {}, { atmosphere: true }).do(move()).event("landed")).toBeDefined();
  });

  test("faster is a crash: 1D + 3 for each cell too many, against the hull", () => {
    expect(falling(3).do(move(), [3]).state.sheets.a.damage.hull.level).toBe("severe");
    expect(falling(5).do(move(), [3]).state.sheets.a.damage.hull.level).toBe("destroyed");
  });

  test("a crash that would end a player's ship waits for the GM", () => {
    const { state } = falling(6, { protected: true }).do(move());
    expect([state.pending[0].kind, state.sheets.a.damage.hull.level]).toEqual(["fatal", "none"]);
  });

  test("a GM who confirms damage is asked about a crash too", () => {
    const crashed = (speed, a) => {
      const table = falling(speed, a);
      table.state = { ...table.state, switches: { ...table.state.switches, confirmDamage: true } };
      return table.do(move(), [3]);
    };
    const answer = (table, option) => table.do({ type: "decide", decision: table.state.pending[0].id, option });
    const hull = ({ state }) => state.sheets.a.damage.hull.level;
    expect(hull(crashed(3))).toBe("none");
    expect(hull(answer(crashed(3), "apply"))).toBe("severe");
    expect(hull(answer(crashed(3), "discard"))).toBe("none");
    expect(answer(crashed(6, { protected: true }), "apply").state.pending).toMatchObject([{ kind: "fatal" }]);
  });

  test("the preview warns of a crash turns ahead", () => {
    const { state } = flying({ map: { planets: [planet(at(0, 7))] } });
    // 1, then 1 + 1 to 3, then 2 + 1 to 6, and over the planet.
    expect(previewMove(state, "a", { cell: at(0, 1) }, 2)).toMatchObject({
      course: [at(0, 3), at(0, 6)],
      touchdown: null,
    });
    const lower = flying({ map: { planets: [planet(at(0, 6))] } }).state;
    expect(previewMove(lower, "a", {}).touchdown).toMatchObject({ turns: 2, speed: 3, safeSpeed: 2, crash: true });
  });

  test("lifting off takes thrust to match the gravity, on any heading", () => {
    const grounded = (gravity) => ({
      a: { sheet: { overrides: { size: 13 } } },
      b: { cell: at(40, 0) },
      map: { planets: [planet(at(0, 0), { gravity })] },
    });
    expect(
      flying(grounded(2))
        .do(move(at(0, -2)))
        .event("tookOff"),
    ).toBeDefined();
    expect(moveLimits(duel(grounded(2.5)).state, "a").refused.code).toBe("tooHeavy");
  });
});

describe("fire follows from flight", () => {
  const shot = (state, mounts) => planFire(state, { ship: "a", target: "b", mounts });

  test("a planet, the sun or the ship's own exhaust blocks a shot", () => {
    expect(shot(flying({ map: { planets: [planet(at(6, 0))] } }).state).code).toBe("sightBlocked.planet");
    expect(shot(flying({ map: { sun: 2 } }).state).code).toBe("sightBlocked.sun");
    const table = flying();
    expect(sightBlock(afterMove(table.state, "a", previewMove(table.state, "a", { cell: at(-1, 0) })), "a", "b")).toBe(
      "aft",
    );
    expect(shot(table.do(move(at(-1, 0))).state).code).toBe("sightBlocked.aft");
    expect(sightBlock(table.state, "b", "a")).toBeNull();
  });

  test("only the mounts that bear fire, and a roll brings the other side round", () => {
    const mounts = ["forward", "port", "starboard"].map((arc) => newMount(arc, { arc }));
    const table = flying({ a: { sheet: { mounts } } });
    const firing = () => shot(table.state).batteries.flatMap((battery) => battery.mounts.map(({ id }) => id));
    expect([firing(), shot(table.state, ["forward"]).code]).toEqual([["starboard"], "outOfArc"]);
    table.do(move(undefined, { roll: true }));
    expect(firing()).toEqual(["port"]);
  });

  test("a beam strikes the side that the target shows", () => {
    const side = (facing) => shot(flying({ b: { facing } }).state).batteries[0].attack.facing;
    expect([6, 0, 2, 4].map(side)).toEqual(["fore", "port", "aft", "starboard"]);
  });
});

describe("the range track", () => {
  /** The range after each of a's orders, against a ship that drifts. */
  function ranges(orders, b = {}) {
    const table = flying({ map: { grid: "line" }, b });
    return orders.map((order) => {
      table.goOf("a", "move").do({ type: "changeRange", ship: "a", order });
      return rangeBetween(table.until(({ phase }) => phase === "fire").state, "a", "b");
    });
  }

  test("closing brakes in time, and stays alongside", () => {
    expect(ranges(Array(6).fill("close"))).toEqual([10, 6, 2, 0, 0, 0]);
  });

  test("opening burns away, and holding matches the enemy's speed", () => {
    expect(ranges(["open", "open", "hold", "hold", "hold"])).toEqual([14, 18, 20, 20, 20]);
    expect(ranges(["hold", "hold"], { vector: at(-2, 0) })).toEqual([12, 12]);
  });

  test("a ship that runs can still fire", () => {
    const table = flying({ map: { grid: "line" } }).do({ type: "changeRange", ship: "a", order: "open" });
    expect(planFire(table.state, { ship: "a", target: "b" }).code).toBeUndefined();
  });
});

describe("the GM", () => {
  const summary = ({ vessels: { a, b } }) => [a.cell, a.vector, b.cell, b.vector];

  test.each([
    "place",
    "addShip",
    "removeShip",
    "setPlanet",
    "removePlanet",
    "setSun",
    "recenter",
    "cancelVelocity",
    "setGrid",
  ])("alone may %s", (type) =>
    expect(authorityFor(flying().state, { type, ship: "a", planet: "p", sun: 0, grid: "hex" })).toEqual({ of: "gm" }),
  );

  test("places a ship, which still has its move", () => {
    const table = flying().do({ type: "place", ship: "a", cell: at(5, 5), vector: at(1, 0), facing: 7 });
    expect(table.do(move()).state.vessels.a).toMatchObject({ cell: at(6, 5), facing: 7 });
    expect(flying({ map: { grid: "line" } }).refusal({ type: "place", ship: "a", cell: at(0, 1) })).toBe("offTheTrack");
  });

  test("adds a ship, which moves from the next turn", () => {
    const table = flying();
    const add = { type: "addShip", ship: "c", side: "b", cell: at(3, 3), vector: at(1, 0) };
    expect(table.refusal(add)).toBe("noSuchShip");
    table.state = { ...table.state, sheets: { ...table.state.sheets, c: newShip("c") } };
    expect(table.do(add).refusal(add)).toBe("shipTwice");
    expect(table.goOf("c", "move").state).toMatchObject({ turn: 2, vessels: { c: { cell: at(3, 3) } } });
  });

  test("removes the ship that is awaited, and the battle goes on", () => {
    const { state } = flying({ b: { target: "a" } }).do({ type: "removeShip", ship: "a" });
    expect([state.order, Object.keys(state.sheets), state.vessels.b.target]).toEqual([["b"], ["b"], null]);
    expect(awaited(state)).toMatchObject([{ ship: "b" }]);
  });

  test("adds, moves and removes a planet, and sets the sun", () => {
    const table = flying().do({ type: "setPlanet", planet: "p", name: "P", cell: at(0, 4) });
    expect(driftOf(table.state, "a").cell).toEqual(at(0, 1));
    expect(driftOf(table.do({ type: "setPlanet", planet: "p", cell: at(4, 0) }).state, "a").cell).toEqual(at(1, 0));
    table.do({ type: "removePlanet", planet: "p" }).do({ type: "setSun", sun: 2 });
    expect(sightBlock(table.state, "a", "b")).toBe("sun");
    expect(table.refusal({ type: "removePlanet", planet: "p" })).toBe("noSuchPlanet");
  });

  test("recenters everything together", () => {
    const { state } = flying({ map: { planets: [planet(at(20, 20))] } }).do({ type: "recenter" });
    expect([...summary(state), state.map.planets[0].cell]).toEqual([
      at(-6, 0),
      at(0, 0),
      at(6, 0),
      at(0, 0),
      at(14, 20),
    ]);
  });

  test("cancels the common velocity, but not near a planet or in mid-movement", () => {
    const fast = { a: { vector: at(9, 1) }, b: { vector: at(11, 1) } };
    const cancel = { type: "cancelVelocity" };
    expect(summary(flying(fast).do(cancel).state)).toEqual([at(0, 0), at(-1, 0), at(12, 0), at(1, 0)]);
    expect(flying({ ...fast, map: { planets: [planet(at(0, 15))] } }).refusal(cancel)).toBe("tooNearPlanet");
    expect(flying(fast).do(move()).refusal(cancel)).toBe("midMovement");
  });

  test("changes the grid, and the battle goes on at the same range", () => {
    const table = flying({ a: { vector: at(0, 2), facing: 7 }, b: { cell: at(0, 12) }, map: { sun: 7 } });
    for (const grid of ["hex", "line", "square", "line", "hex"]) {
      const { state } = table.do({ type: "setGrid", grid });
      const [drift] = legalMoves(state, "a");
      expect([rangeBetween(state, "a", "b"), rangeBetween(afterMove(state, "a", drift), "a", "b")]).toEqual([12, 10]);
    }
    expect(table.until(({ turn }) => turn === 2).state.map.grid).toBe("hex");
  });
});
