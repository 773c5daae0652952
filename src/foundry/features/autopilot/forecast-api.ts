// Forecasts, for macros.
import { forecastOf, type Forecast } from "../../../autopilot/forecast.ts";
import type { BattleResult } from "../../../autopilot/simulate.ts";
import type { Result } from "../../../rules/words.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import { readOptions } from "../start/api.ts";
import { macroLineup } from "../start/staging/macro-lineup.ts";
import { runTrials, setupFrom, TrialOptions } from "./trials.ts";

/** Of what the start window would offer. An aborted forecast counts the battles fought so far. */
export function forecast(options: TrialOptions = {}, signal?: AbortSignal): Promise<Result<Forecast>> {
  return asGm(async () => {
    const setup = setupFrom(await macroLineup());
    const results: BattleResult[] = [];
    for await (const result of runTrials(setup, readOptions(TrialOptions, options), signal)) results.push(result);
    return forecastOf(setup, results);
  });
}
