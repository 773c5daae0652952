import fc from "fast-check";
import { expect, test } from "vitest";
import { GM, view } from "../../src/battle/view.ts";
import { shipSteering } from "../../src/foundry/surfaces/canvas/helm/steering.ts";
import { cellsWithin, plus, sameCell } from "../../src/rules/flight/cell.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";
import { speakEnglish } from "../support/english.ts";

speakEnglish();

const planet = { id: "p", name: "Verdance", cell: { x: 0, y: 0 }, gravity: 1, atmosphere: false, large: false };

function toMove(grid, a) {
  const table = duel({ a, map: { grid, planets: [planet] }, switches: { initiative: "sizeTable" } });
  return table.goOf("a", "move");
}

test("a click is accepted on each lit cell, and on no other", () => {
  const part = fc.integer({ min: -3, max: 3 });
  const helm = fc.record({ facing: fc.nat(5), roll: fc.boolean() }, { requiredKeys: [] });
  const start = fc.record({ vector: fc.record({ x: part, y: part }), facing: fc.nat(5) });
  fc.assert(
    fc.property(fc.constantFrom("square", "hex"), start, helm, (grid, start, helm) => {
      const table = toMove(grid, { cell: { x: -4, y: 1 }, ...start });
      const steering = shipSteering(view(table.state, GM), "a", helm);
      for (const cell of cellsWithin(grid, steering.thrust + 1).map((thrust) => plus(steering.drift, thrust))) {
        const isLit = steering.cells.some((lit) => sameCell(lit.cell, cell));
        expect(table.refusal(steering.command(cell)) === undefined).toBe(isLit);
        expect("code" in steering.previewAt(cell)).toBe(!isLit);
      }
    }),
    { numRuns: 12 },
  );
});

test("a crash is marked on its cell, and warned of a turn ahead", () => {
  const falling = (x, speed) => {
    const { state } = toMove("square", { cell: { x, y: 0 }, vector: { x: speed, y: 0 } });
    return shipSteering(view(state, GM), "a", {});
  };
  // Gravity adds 1 to a speed of 5, and carries the ship the 6 cells to the ground.
  const now = falling(-6, 5);
  expect(now.cells.filter(({ outcome }) => outcome)).toEqual([{ cell: planet.cell, g: 0, outcome: "crash" }]);
  expect(now.previewAt(planet.cell).lines.at(-1)).toMatch(/^CRASH into Verdance at speed 6/);
  expect(falling(-11, 5).previewAt({ x: -6, y: 0 })).toMatchObject({
    crashes: true,
    course: [planet.cell],
    lines: expect.arrayContaining([expect.stringMatching(/^CRASH into Verdance next turn/)]),
  });
});

/** Ship a has 6 G and lies three cells behind ship b. Both point east, and b has yet to move. */
function tailChase(dogfighting, b = {}) {
  const armed = { mounts: [newMount("m1", { weapons: { beamLaser: 1 } })] };
  const table = duel({
    a: { facing: 2, sheet: { ...armed, overrides: { thrust: 6 }, tons: 10 } },
    b: { cell: { x: 3, y: 0 }, facing: 2, sheet: { ...armed, tons: 1000 }, ...b },
    switches: { initiative: "sizeTable", dogfighting },
  }).goOf("a", "move");
  return (helm = {}) => shipSteering(view(table.state, "a"), "a", helm);
}

const worthAt = (steering, x, y) => steering.cells.find(({ cell }) => sameCell(cell, { x, y })).worth;

test("in a dogfight each lit cell has its jink, and says whose stern is shown", () => {
  const steering = tailChase(true)();
  expect([0, 1, 2].map((x) => worthAt(steering, x, 0))).toEqual(
    [0, -1, -2].map((jink) => ({ jink, gain: 3, risk: 0 })),
  );
  expect(worthAt(steering, 5, 0)).toEqual({ jink: -4, gain: 0, risk: 3 });
  expect(steering.previewAt({ x: 1, y: 0 }).lines).toEqual(
    expect.arrayContaining(["Jinking: -1 to all fire at you", "Astern of b: +3 to your beams"]),
  );
});

test("a cell abeam of the enemy has both flanks' worth", () => {
  const steering = tailChase(true)({ facing: 2 });
  expect(worthAt(steering, 3, 3)).toEqual({ jink: -3, gain: 1, risk: 1 });
  expect(steering.previewAt({ x: 3, y: 3 }).lines).toEqual(
    expect.arrayContaining(["Abeam of b: +1 to your beams", "Flank to b: +1 to its beams"]),
  );
});

test("once the enemy has burned, the readout says what each ship's burn wins back", () => {
  const armed = { mounts: [newMount("m1", { weapons: { beamLaser: 1 } })], overrides: { thrust: 6 } };
  const table = duel({
    a: { facing: 2, sheet: { ...armed, tons: 10 } },
    b: { cell: { x: 8, y: 0 }, facing: 6, sheet: { ...armed, tons: 1000 } },
    switches: { initiative: "sizeTable", dogfighting: true },
  }).goOf("a", "move");
  const { b } = table.state.vessels;
  const state = {
    ...table.state,
    vessels: { ...table.state.vessels, b: { ...b, thisTurn: { ...b.thisTurn, moved: true, burn: 3 } } },
  };
  const linesAt = (x) => shipSteering(view(state, "a"), "a", {}).previewAt({ x, y: 0 }).lines;
  expect(linesAt(4)).toEqual(
    expect.arrayContaining([
      "Jinking: -4 to all fire at you",
      "b matches your jink: +1 to its beams",
      "b is jinking: -3 to your fire",
      "Matching its jink: +2 to your beams",
    ]),
  );
  expect(linesAt(0).join()).not.toMatch(/match/i);
});

test("a final facing that hides the stern leaves only the risk of a flank", () => {
  expect(worthAt(tailChase(true)({ facing: 4 }), 5, 0).risk).toBe(1);
});

test("a stern is no gain without a shot, and no risk before an unarmed ship", () => {
  // Burning straight away from b, ship a has it behind its own exhaust.
  expect(worthAt(tailChase(true)(), -1, 0)).toMatchObject({ gain: 0, risk: 3 });
  expect(worthAt(tailChase(true, { sheet: { mounts: [], tons: 1000 } })(), 5, 0).risk).toBe(0);
});

test("with dogfighting off the cells and the readout say nothing of it", () => {
  const steering = tailChase(false)();
  expect(steering.cells.filter(({ worth }) => worth)).toEqual([]);
  expect(steering.previewAt({ x: 1, y: 0 }).lines).toHaveLength(3);
});
