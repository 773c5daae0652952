import { t } from "../../platform/words/words.ts";
import { COMMAND_WARNINGS } from "../../session/battle/warnings.ts";
import { GROUND_OVERLAYS, NAME_NOTES } from "../../surfaces/canvas/slots.ts";
import { addOverlay } from "../../surfaces/canvas/toggles.ts";
import type { Row } from "../../surfaces/tracker/context.ts";
import { TRACKER_ACTIONS, TRACKER_BADGES, TRACKER_NOTICES } from "../../surfaces/tracker/slots.ts";
import { ENDING_ROWS } from "../../surfaces/tracker/tabs/endings.ts";
import { craftActions } from "./craft.ts";
import { hailActions, hailRows } from "./hail.ts";
import { goalMarks } from "./overlay.ts";
import { goalNotices, runActions } from "./progress.ts";
import { bystanderWarnings, roleBadges, roleNotes } from "./roles.ts";

function sidesRows(): Row[] {
  const press = async (): Promise<void> => (await import("./window.ts")).openSides();
  const open = { key: "sides", label: t("goals.title"), hint: t("goals.openHint"), icon: "fa-flag-checkered", press };
  return game.user.isGM ? [{ controls: [open] }] : [];
}

export function registerGoals(): void {
  addOverlay(GROUND_OVERLAYS, 35, goalMarks);
  NAME_NOTES.add(10, roleNotes);
  TRACKER_ACTIONS.add(25, runActions);
  TRACKER_ACTIONS.add(80, hailActions, craftActions);
  TRACKER_BADGES.add(15, roleBadges);
  TRACKER_NOTICES.add(40, goalNotices);
  ENDING_ROWS.add(10, sidesRows, hailRows);
  COMMAND_WARNINGS.add(10, bystanderWarnings);
}
