import { describe, expect, test } from "vitest";
import { battleSeed, simulateBattle, simulation } from "../../src/autopilot/simulate.ts";
import { hasGo, playUntilChoice, switchedOn } from "../../src/autopilot/until-choice.ts";
import { apply } from "../../src/battle/apply.ts";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../src/battle/scenario/library.ts";
import { setupOf } from "../../src/battle/scenario/setup.ts";
import { startBattle } from "../../src/battle/setup.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { scenarioShip } from "../../src/exchange/scenario-ships.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";

const mirror = setupOf(readScenario(SCENARIO_FILES.get("mirror")), scenarioShip);

/** Too far apart to settle anything in the first turns. */
function farApart() {
  const dice = seededDice(1);
  const ships = mirror.ships.map((ship, at) => ({ ...ship, cell: { x: at * 400, y: 0 } }));
  return { dice, state: startBattle({ ...mirror, ships }, dice).state };
}

describe("a stretch of play", () => {
  test("stops where somebody else is waited for", async () => {
    const { dice, state } = farApart();
    const on = apply(state, { type: "setAutopilot", ship: state.queue[0][0], on: true }, dice).state;
    expect(hasGo(state, switchedOn(state))).toBe(false);
    expect(hasGo(on, switchedOn(on))).toBe(true);
    const after = (await playUntilChoice(on, dice, switchedOn(on))).state;
    expect(hasGo(after, switchedOn(after))).toBe(false);
    expect(awaited(after)).toMatchObject([{ ship: state.order.find((ship) => ship !== state.queue[0][0]) }]);
  });

  test("ends with the turn when nobody is at a station", async () => {
    const { dice, state } = farApart();
    expect((await playUntilChoice(state, dice, () => true)).state.turn).toBe(2);
  });

  test("gives somebody who is never waited for one more turn, and then a turn at a time", async () => {
    const { dice, state } = farApart();
    const plays = (_, station) => station !== "medic";
    const first = (await playUntilChoice(state, dice, plays)).state;
    expect(first.turn).toBe(3);
    expect((await playUntilChoice(first, dice, plays, true)).state.turn).toBe(4);
  });

  test("comes out the same when it is played in slices", async () => {
    let [asked, pauses] = [0, 0];
    const slices = { isOver: () => asked++ % 2 === 0, next: async () => void pauses++ };
    const play = ({ state, dice }, slices?) => playUntilChoice(state, dice, (_, at) => at !== "medic", false, slices);
    expect(await play(farApart(), slices)).toEqual(await play(farApart()));
    expect(pauses).toBeGreaterThan(2);
  });
});

test("a battle that pauses all the time ends as one that never does", () => {
  let asked = 0;
  const run = simulation(mirror, battleSeed(1, 0), () => asked++ % 2 === 0);
  let [step, pauses] = [run.next(), 0];
  for (; !step.done; step = run.next()) pauses++;
  expect(pauses).toBeGreaterThan(5);
  expect(step.value).toEqual(simulateBattle(mirror, battleSeed(1, 0)));
});
