import { register } from "../../platform/definition.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { TRACKER_ACTIONS, TRACKER_BADGES, TRACKER_NOTICES, TRACKER_TABS } from "../../surfaces/tracker/slots.ts";
import type { Lineup } from "../start/lineup.ts";
import { START_FOOTER_BUTTONS, START_LISTENERS } from "../start/slots.ts";
import { askPlay, playWhenDue } from "./playing.ts";
import { suggestActions, suggestJobActions } from "./suggest.ts";
import { autopilotBadges, autopilotNotices, autopilotTab } from "./tracker.ts";

function forecastButton(lineup: () => Lineup): Button {
  const [label, hint] = [t("forecast.title"), t("forecast.hint")];
  const press = async (): Promise<unknown> => (await import("./forecast-window.ts")).openForecast(lineup);
  return { key: "forecast", label, icon: "fa-chart-simple", hint, press };
}

function refreshForecast(): void {
  void foundry.applications.instances.get("vb-forecast")?.render();
}

async function closeForecast(): Promise<void> {
  await foundry.applications.instances.get("vb-forecast")?.close();
}

export function registerAutopilot(): void {
  register(askPlay);
  playWhenDue();
  TRACKER_ACTIONS.add(80, suggestActions);
  TRACKER_ACTIONS.add(100, suggestJobActions);
  TRACKER_BADGES.add(50, autopilotBadges);
  TRACKER_TABS.add(50, autopilotTab);
  TRACKER_NOTICES.add(40, autopilotNotices);
  START_FOOTER_BUTTONS.add(10, forecastButton);
  START_LISTENERS.add(10, { onChange: refreshForecast, onStart: closeForecast });
}
