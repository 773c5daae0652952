import { expect, test } from "vitest";
import { stanceOf } from "../../src/autopilot/stance.ts";
import { at, hurt, staged } from "../support/staging.ts";

/** The stances of `a`, which has lost some fuel, and of `b`, which is sound. */
function stancesIn(turn, lastAction, setup = {}) {
  const { state } = hurt(staged(setup), "a", { system: "fuel", hits: 1 });
  return ["a", "b"].map((id) => stanceOf({ ...state, turn, lastAction }, id));
}

const handsOver = (...stations) => ({ a: { autopilot: { stations, stance: "attack", ward: null } } });

test.each([
  ["a short lull", 14, 1, {}, ["attack", "attack"]],
  ["a lull of 14 turns", 15, 1, {}, ["flee", "attack"]],
  ["a long approach", 15, 1, { b: { cell: at(40) } }, ["attack", "attack"]],
  ["turn 29", 29, 29, {}, ["attack", "attack"]],
  ["turn 30", 30, 30, {}, ["flee", "attack"]],
  ["turn 45", 45, 45, {}, ["flee", "flee"]],
  ["a players' ship", 30, 30, { a: { protected: true } }, ["attack", "attack"]],
  ["a captain who handed over the helm", 30, 30, handsOver("pilot"), ["attack", "attack"]],
  ["a captain on autopilot", 30, 30, handsOver("pilot", "captain"), ["flee", "attack"]],
  ["a wait for the enemy's last turn", 30, 30, { goals: { b: { lastUntil: 40 } } }, ["attack", "keepRange"]],
])("who leaves a fight that goes nowhere: %s", (_name, turn, lastAction, setup, stances) => {
  expect(stancesIn(turn, lastAction, setup)).toEqual(stances);
});
