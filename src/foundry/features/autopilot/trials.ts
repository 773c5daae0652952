// A forecast's battles, fought in slices of time so that the window goes on answering.
import * as v from "valibot";
import { battleSeed, simulation, type BattleResult } from "../../../autopilot/simulate.ts";
import { underWay } from "../../../battle/opening/opening.ts";
import { scenarioId } from "../../../battle/scenario/setup.ts";
import type { BattleSetup } from "../../../battle/setup.ts";
import { wholeNumber } from "../../../battle/state/command.ts";
import { refuseIf } from "../../../battle/state/refused.ts";
import { startSlices } from "../../platform/slices.ts";
import { lineupRefusal, lineupPositions } from "../start/launch.ts";
import type { Lineup } from "../start/lineup.ts";

export const TrialOptions = v.strictObject({
  battles: v.optional(wholeNumber(1, 100_000), 300),
  /** As in `broadside simulate`. With the same dice, two forecasts differ only by what the GM changed. */
  seed: v.optional(wholeNumber(0, 2 ** 31 - 1), 1),
});
export type TrialOptions = v.InferInput<typeof TrialOptions>;
export type Trials = v.InferOutput<typeof TrialOptions>;

export function setupFrom(lineup: Lineup): BattleSetup {
  refuseIf(lineupRefusal(lineup));
  return underWay(lineupPositions(lineup));
}

/** The last tie-break is by id, so ships fight under a scenario's ids, as they do in `broadside simulate`. */
function underScenarioIds(setup: BattleSetup): BattleSetup {
  const ids = new Map(setup.ships.map(({ id }, index) => [id, scenarioId(index)]));
  const ships = setup.ships.map((ship, index) => ({
    ...ship,
    id: scenarioId(index),
    target: ids.get(ship.target ?? "") ?? null,
  }));
  return { ...setup, ships };
}

/** Ends early when the signal is aborted. A slice may end in the middle of a battle. */
export async function* runTrials(
  setup: BattleSetup,
  { battles, seed }: Trials,
  signal?: AbortSignal,
): AsyncGenerator<BattleResult> {
  const fought = underScenarioIds(setup);
  const slices = startSlices();
  for (let battle = 0; battle < battles; battle++) {
    const run = simulation(fought, battleSeed(seed, battle), slices.isOver);
    let step = run.next();
    for (; !step.done; step = run.next()) {
      await slices.next();
      if (signal?.aborted) return;
    }
    const { fates } = step.value;
    const own = setup.ships.map(({ id }, index) => [id, fates[scenarioId(index)]]);
    yield { ...step.value, fates: Object.fromEntries(own) };
  }
}
