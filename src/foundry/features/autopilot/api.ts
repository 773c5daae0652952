// The autopilot and forecasts, for macros.
import type { Advice } from "../../../autopilot/advice.ts";
import { forecastOf, type Forecast } from "../../../autopilot/forecast.ts";
import type { Result } from "../../../autopilot/simulate.ts";
import type { CommandOf } from "../../../battle/commands.ts";
import type { ShipId } from "../../../battle/state.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import type { Answer } from "../../platform/relay/requests.ts";
import { currentBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { shipContextOf, trackerContextOf } from "../../surfaces/tracker/context.ts";
import { readOptions } from "../start/api.ts";
import { currentLineup } from "../start/lineup.ts";
import { playNpcs, playOnAfterPause } from "./playing.ts";
import { adviserFor, reasonText } from "./suggest.ts";
import { runTrials, setupFrom, TrialOptions } from "./trials.ts";

/** Of what the start window would offer. An aborted forecast counts the battles fought so far. */
export function forecast(options: TrialOptions = {}, signal?: AbortSignal): Promise<Answer<Forecast>> {
  return asGm(async () => {
    const setup = setupFrom(currentLineup());
    const results: Result[] = [];
    for await (const result of runTrials(setup, readOptions(TrialOptions, options), signal)) results.push(result);
    return forecastOf(setup, results);
  });
}

/** `null` unless the battle waits for a station of that ship at which this user may act. */
function suggest(ship: ShipId): (Advice & { text: string }) | null {
  const battle = currentBattle();
  const tracker = battle && trackerContextOf(battle, ship);
  const advice = tracker?.picked === ship ? adviserFor(shipContextOf(tracker, ship))?.() : undefined;
  return advice ? { ...advice, text: reasonText(advice) } : null;
}

function set(ship: ShipId, choices: Omit<CommandOf<"setAutopilot">, "type" | "ship">): Promise<Answer> {
  return send({ ...choices, type: "setAutopilot", ship });
}

export const AUTOPILOT_API = Object.freeze({ set, suggest, playNpcs, resume: playOnAfterPause });
