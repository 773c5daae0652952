import * as rules from "../rules/index.ts";
import { AUTOPILOT_API, forecast } from "./features/autopilot/api.ts";
import { openForecast } from "./features/autopilot/forecast-window.ts";
import type { TrialOptions } from "./features/autopilot/trials.ts";
import { currentEncounter } from "./features/encounter/client.ts";
import { beginEncounter, joinCombat } from "./features/encounter/launch.ts";
import { openEncounter } from "./features/encounter/register.ts";
import { sendToEncounter } from "./features/encounter/writer.ts";
import { exportShips, importShips, openExport, openImport } from "./features/exchange/register.ts";
import { fire, fireStatus } from "./features/fire/actions.ts";
import { rollByUuid } from "./features/rolls/roll.ts";
import { listScenarios, setUpScenario, startBattle } from "./features/start/api.ts";
import { openStart } from "./features/start/window.ts";
import { openTutorial } from "./features/tutorial/window.ts";
import { isWriter } from "./platform/relay/this-tab.ts";
import { openRules } from "./platform/rule-links.ts";
import { act } from "./session/act.ts";
import { battleLog, currentBattle, currentView, placeOf } from "./session/battle/client.ts";
import { launchBattle } from "./session/battle/launch.ts";
import { dismissBattle, lend, send, sendAll, undo } from "./session/battle/send.ts";
import { openTracker } from "./surfaces/tracker/register.ts";

/** `game.system.api`, for macros and modules. What is offered here stays. */
const API = {
  rules,
  battle: Object.freeze({
    current: currentBattle,
    view: currentView,
    log: battleLog,
    placeOf,
    send,
    sendAll,
    undo,
    lend,
    launch: launchBattle,
    dismiss: dismissBattle,
    isWriter,
  }),
  encounter: Object.freeze({
    open: openEncounter,
    begin: beginEncounter,
    current: currentEncounter,
    send: sendToEncounter,
    openBattle: joinCombat,
  }),
  startBattle,
  setUpScenario,
  listScenarios,
  openStart: () => openStart(),
  openTracker,
  autopilot: AUTOPILOT_API,
  forecast,
  openForecast: (options?: TrialOptions) => openForecast(undefined, options),
  act,
  fire,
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
