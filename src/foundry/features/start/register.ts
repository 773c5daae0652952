import { FEATURE_MIGRATIONS } from "../../documents/migration/runner.ts";
import { register } from "../../platform/definition.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { NO_BATTLE_BUTTONS, OPENERS } from "../../surfaces/tracker/slots.ts";
import { migrateScenarios, saved } from "./saved-scenarios.ts";
import { registerWelcome } from "./welcome.ts";
import { openStart } from "./open.ts";
import { lastRules, trackSetup } from "./remembered.ts";

function startButtons(): Button[] {
  if (!game.user.isGM) return [];
  return [{ key: "start", label: t("start.title"), icon: "fa-flag", variant: "primary", press: () => openStart() }];
}

export function registerStart(): void {
  register(saved, lastRules, trackSetup);
  OPENERS.add(10, {
    name: "vbStart",
    title: "start.title",
    icon: "fa-solid fa-flag",
    gmOnly: true,
    open: () => openStart(),
  });
  NO_BATTLE_BUTTONS.add(10, startButtons);
  FEATURE_MIGRATIONS.add(10, { name: "migration.scenarios", run: migrateScenarios });
  registerWelcome();
}
