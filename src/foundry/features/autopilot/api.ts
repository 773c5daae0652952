// The autopilot and forecasts, for macros.
import type { Advice } from "../../../autopilot/advice.ts";
import { forecastOf, type Forecast } from "../../../autopilot/forecast.ts";
import type { BattleResult } from "../../../autopilot/simulate.ts";
import type { CommandOf } from "../../../battle/commands.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { Result } from "../../../rules/words.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import { currentBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { shipContextOf, trackerContextOf } from "../../surfaces/tracker/context.ts";
import { readOptions } from "../start/api.ts";
import { currentLineup } from "../start/lineup.ts";
import { adviserFor, reasonText } from "./suggest.ts";
import { runTrials, setupFrom, TrialOptions } from "./trials.ts";

/** Of what the start window would offer. An aborted forecast counts the battles fought so far. */
export function forecast(options: TrialOptions = {}, signal?: AbortSignal): Promise<Result<Forecast>> {
  return asGm(async () => {
    const setup = setupFrom(currentLineup());
    const results: BattleResult[] = [];
    for await (const result of runTrials(setup, readOptions(TrialOptions, options), signal)) results.push(result);
    return forecastOf(setup, results);
  });
}

/** `null` unless the battle waits for a station of that ship at which this user may act. */
export function suggest(ship: ShipId): (Advice & { text: string }) | null {
  const battle = currentBattle();
  const tracker = battle && trackerContextOf(battle, ship);
  const advice = tracker?.picked === ship ? adviserFor(shipContextOf(tracker, ship))?.() : undefined;
  return advice ? { ...advice, text: reasonText(advice) } : null;
}

export function setAutopilotOf(
  ship: ShipId,
  choices: Omit<CommandOf<"setAutopilot">, "type" | "ship">,
): Promise<Result<unknown>> {
  return send({ ...choices, type: "setAutopilot", ship });
}
