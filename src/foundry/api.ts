import * as rules from "../rules/index.ts";
import type { Result } from "../rules/words.ts";
import { setAutopilotOf, suggest } from "./features/autopilot/api.ts";
import { playNpcs, playOnAfterPause } from "./features/autopilot/playing.ts";
import type { TrialOptions } from "./features/autopilot/trials.ts";
import { currentEncounter } from "./features/encounter/client.ts";
import { beginEncounter, joinCombat } from "./features/encounter/launch.ts";
import { openEncounter } from "./features/encounter/open.ts";
import { sendToEncounter } from "./features/encounter/writer.ts";
import { openExport, openImport } from "./features/exchange/register.ts";
import { fire, fireStatus } from "./features/fire/actions.ts";
import { rollByUuid } from "./features/rolls/roll.ts";
import { listScenarios, setUpScenario, startFromOptions } from "./features/start/api.ts";
import { openStart } from "./features/start/open.ts";
import { openTutorial } from "./features/tutorial/window.ts";
import { booksSummary, undoLastDealing } from "./features/voyage/api.ts";
import { openVoyage } from "./features/voyage/open.ts";
import { answerOf, type Answer } from "./platform/relay/requests.ts";
import { isWriter } from "./platform/relay/this-tab.ts";
import { openRules } from "./platform/rule-links.ts";
import { act } from "./session/act.ts";
import { battleLog, currentBattle, currentView, placeOf } from "./session/battle/client.ts";
import { launchBattle, type LaunchSetup } from "./session/battle/launch.ts";
import { dismissBattle, lend, send, sendAll, undo } from "./session/battle/send.ts";
import type { Stage } from "./session/battle/stage.ts";
import { sendDealing } from "./session/dealings/send.ts";
import { openTracker } from "./surfaces/tracker/register.ts";

/** The public form of a function that can be refused: it resolves to `{ok, result}` or `{ok, refusal}`. */
function answering<Args extends unknown[], Success>(
  call: (...args: Args) => Promise<Result<Success>>,
): (...args: Args) => Promise<Answer<Success>> {
  return async (...args) => answerOf(await call(...args));
}

/** A function whose script is fetched at its first call. */
function onDemand<Args extends unknown[], Value>(
  load: () => Promise<(...args: Args) => Promise<Value>>,
): (...args: Args) => Promise<Value> {
  return async (...args) => (await load())(...args);
}

const forecast = onDemand(async () => (await import("./features/autopilot/forecast-api.ts")).forecast);
const openForecast = onDemand(async () => (await import("./features/autopilot/forecast-window.ts")).openForecast);
const importShips = onDemand(async () => (await import("./features/exchange/macros.ts")).importShips);
const exportShips = onDemand(async () => (await import("./features/exchange/macros.ts")).exportShips);

/** `null` while the dialog is open, which is neither done nor refused. */
async function fireOrAsk(...args: Parameters<typeof fire>): Promise<Answer | null> {
  const result = await fire(...args);
  return result === null ? null : answerOf(result);
}

/** `game.system.api`, for macros and modules. What is offered here stays. */
const API = {
  rules,
  battle: Object.freeze({
    current: currentBattle,
    view: currentView,
    log: battleLog,
    placeOf,
    send: answering(send),
    sendAll: answering(sendAll),
    undo: answering(undo),
    lend: answering(lend),
    launch: answering((setup: LaunchSetup, stage: Stage) => launchBattle(setup, stage)),
    dismiss: answering(dismissBattle),
    isWriter,
  }),
  encounter: Object.freeze({
    open: openEncounter,
    begin: answering(beginEncounter),
    current: currentEncounter,
    send: answering(sendToEncounter),
    openBattle: answering((rules?: Parameters<typeof joinCombat>[0]) => joinCombat(rules, "macro")),
  }),
  voyage: Object.freeze({
    open: (actor: Actor.Implementation) => openVoyage(actor),
    books: booksSummary,
    deal: answering(sendDealing),
    undo: answering(undoLastDealing),
  }),
  startBattle: answering(startFromOptions),
  setUpScenario: answering(setUpScenario),
  listScenarios,
  openStart: () => openStart(),
  openTracker,
  autopilot: Object.freeze({
    set: answering(setAutopilotOf),
    suggest,
    playNpcs: answering(playNpcs),
    resume: answering(playOnAfterPause),
  }),
  forecast: answering(forecast),
  openForecast: answering((options?: TrialOptions) => openForecast(undefined, options)),
  act: answering(act),
  fire: fireOrAsk,
  fireStatus,
  openTutorial,
  roll: rollByUuid,
  importShips,
  exportShips,
  openImport,
  openExport,
  openRules,
};

export function registerApi(): void {
  Object.assign(game.system, { api: Object.freeze(API) });
}
