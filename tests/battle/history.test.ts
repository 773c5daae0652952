import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { apply } from "../../src/battle/apply.ts";
import { afterStep, afterUndo, changesBetween, replay, revert } from "../../src/battle/storage/journal.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { duel } from "../support/battle.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));

/** Plays a duel in which each choice fires, launches or pushes on. Returns the state after every step. */
function played(seed, choices) {
  const dice = seededDice(seed);
  const states = [duel({ b: { cell: { x: 2, y: 0 }, vector: { x: 0, y: 1 } }, switches: { readiness: true } }).state];
  for (const acts of choices) {
    const state = states.at(-1);
    const [wait] = awaited(state);
    const own = wait && acts && { type: wait.action, ship: wait.ship, target: wait.ship === "a" ? "b" : "a" };
    const outcome = [own, { type: "pushOn" }].filter(Boolean).map((command) => apply(state, command, dice));
    const next = outcome.find((each) => each.state)?.state;
    if (next) states.push(next);
  }
  return states;
}

describe("undo", () => {
  test("restores every earlier state of a battle, through storage", () => {
    let hurt = 0;
    fc.assert(
      fc.property(fc.integer(), fc.array(fc.boolean(), { minLength: 20, maxLength: 40 }), (seed, choices) => {
        const states = played(seed, choices);
        const steps = stored(states.slice(1).map((after, at) => changesBetween(states[at], after)));
        expect(replay(stored(states.at(-1)), steps)).toEqual(stored(states));
        if (states.at(-1).lastAction > 0) hurt++;
      }),
      { numRuns: 10 },
    );
    expect(hurt).toBeGreaterThan(0);
  });

  test("restores any JSON from any other", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
        const [before, after] = [stored({ value: a }), stored({ value: b })];
        expect(stored(revert(after, stored(changesBetween(before, after))))).toEqual(before);
      }),
    );
  });

  test("keeps only what changed", () => {
    const before = { ships: { a: { cell: 1, facing: 0 }, b: { cell: 5 } }, order: ["a", "b"] };
    const after = { ships: { a: { cell: 2, facing: 0 }, c: { cell: 9 } }, order: ["a", "b"] };
    expect(changesBetween(before, after)).toEqual([
      { path: ["ships", "a", "cell"], before: 1 },
      { path: ["ships", "b"], before: { cell: 5 } },
      { path: ["ships", "c"] },
    ]);
  });

  test("reaches back twenty steps, and never past the start", () => {
    let progress = afterStep({ steps: 0, undoable: 0 });
    expect(progress).toEqual({ steps: 1, undoable: 0 });
    for (let step = 0; step < 30; step++) progress = afterStep(progress);
    expect(progress).toEqual({ steps: 31, undoable: 20 });
    expect(afterStep(afterUndo(afterUndo(progress)))).toEqual({ steps: 30, undoable: 19 });
  });
});
