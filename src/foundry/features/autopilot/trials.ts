// A forecast's battles, fought in slices of time so that the window goes on answering.
import * as v from "valibot";
import { battleSeed, simulation, type BattleResult } from "../../../autopilot/simulate.ts";
import { underWay } from "../../../battle/opening/opening.ts";
import { scenarioId } from "../../../battle/scenario/setup.ts";
import { renamedShips, type BattleSetup } from "../../../battle/setup.ts";
import { wholeNumber } from "../../../battle/state/command.ts";
import { refuseIf } from "../../../battle/state/refused.ts";
import { inSlices } from "../../platform/slices.ts";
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
  return renamedShips(setup, (id) => ids.get(id) ?? id);
}

/** Ends early when the signal is aborted. A slice may end in the middle of a battle. */
export async function* runTrials(
  setup: BattleSetup,
  { battles, seed }: Trials,
  signal?: AbortSignal,
): AsyncGenerator<BattleResult> {
  const fought = underScenarioIds(setup);
  for (let battle = 0; battle < battles; battle++) {
    const result = await inSlices((pauses) => simulation(fought, battleSeed(seed, battle), pauses), signal);
    if (!result) return;
    const own = setup.ships.map(({ id }, index) => [id, result.fates[scenarioId(index)]]);
    yield { ...result, fates: Object.fromEntries(own) };
  }
}
