import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { conditionAreas } from "../../surfaces/canvas/overlays/condition-areas.ts";
import { GROUND_OVERLAYS } from "../../surfaces/canvas/slots.ts";
import { addOverlay } from "../../surfaces/canvas/toggles.ts";
import { CHARACTER_PANELS, SHIP_FIGHT_PANELS } from "../../surfaces/sheets/slots.ts";
import { TRACKER_BADGES, TRACKER_NOTICES, TRACKER_TOOLS } from "../../surfaces/tracker/slots.ts";
import { conditionsInForce } from "../start/conditions.ts";
import { START_MAP_BUTTONS, type OpenSetup } from "../start/slots.ts";
import { CONDITION_ICON } from "./describe.ts";
import { shipConditionsPanel, talentsPanel } from "./panels.ts";
import { conditionBadges, conditionNotices, conditionTools } from "./tracker.ts";

function startButtons(setup: OpenSetup): Button[] {
  const lineup = setup.lineup();
  if (!lineup || lineup.tutorial) return [];
  const { length } = conditionsInForce(lineup);
  const press = async (): Promise<void> => (await import("./open.ts")).openForSetup(setup);
  const figure = length > 0 ? String(length) : undefined;
  return [{ key: "conditions", label: t("conditions.title"), icon: CONDITION_ICON, figure, press }];
}

export function registerConditions(): void {
  addOverlay(GROUND_OVERLAYS, 5, conditionAreas);
  TRACKER_BADGES.add(35, conditionBadges);
  TRACKER_NOTICES.add(45, conditionNotices);
  TRACKER_TOOLS.add(5, conditionTools);
  SHIP_FIGHT_PANELS.add(45, shipConditionsPanel);
  CHARACTER_PANELS.add(40, talentsPanel);
  START_MAP_BUTTONS.add(10, startButtons);
}
