import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { legalMoves } from "../../src/battle/flight/moves.ts";
import { changesBetween, revert } from "../../src/battle/storage/journal.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { GRID_KINDS } from "../../src/rules/flight/cell.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));
const sheet = { mounts: [newMount("mixed", { weapons: { beamLaser: 1, missileRack: 1 } })] };
const planet = { id: "p", name: "P", cell: { x: 5, y: 4 }, gravity: 1, atmosphere: true, large: false };

/** A pilot's move for most numbers, and for the rest something that a GM might do at any moment. */
function commandFor(state, number) {
  const meddling = [
    { type: "recenter" },
    { type: "setGrid", grid: GRID_KINDS[number % 3] },
    { type: "place", ship: "a", vector: { x: number % 4, y: 0 } },
    { type: "setPlanet", planet: "q", cell: { x: number % 7, y: -2 }, gravity: 0.5 },
    { type: "removeShip", ship: "c" },
    { type: "cancelVelocity" },
    { type: "setGoal", side: "a", goal: [null, { reach: { x: 30, y: 0 } }, { take: "c" }][number % 3] },
    { type: "changeSide", ship: "c", side: ["a", "new"][number % 3] ?? "b", name: "New", bystander: number > 500 },
    { type: "setMorale", ship: "b", morale: "shaky" },
    { type: "hail", ship: "a", target: "c" },
  ][number % 28];
  const [wait] = awaited(state);
  if (meddling || wait?.action !== "move") return meddling ?? { type: "pushOn" };
  const moves = legalMoves(state, wait.ship);
  return { type: "move", ship: wait.ship, cell: moves[number % moves.length].cell };
}

test("undo restores the state before each step, through moves, missiles, crashes and the GM's changes", () => {
  const numbers = fc.array(fc.nat(999), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(fc.constantFrom(...GRID_KINDS), numbers, (grid, numbers) => {
      const more = [{ id: "c", side: "b", sheet: newShip("c", sheet), cell: { x: 20, y: 0 } }];
      const table = duel({ a: { sheet }, b: { sheet }, more, map: { grid, planets: [planet] } });
      const steps = [];
      for (const number of numbers) {
        const before = table.state;
        const command = commandFor(before, number);
        if (table.refusal(command)) continue;
        steps.push({ before: stored(before), changes: stored(changesBetween(before, table.do(command).state)) });
      }
      expect(steps.length).toBeGreaterThan(3);
      let state = stored(table.state);
      for (const { before, changes } of steps.toReversed()) deepStrictEqual((state = revert(state, changes)), before);
    }),
    { numRuns: 10 },
  );
});
