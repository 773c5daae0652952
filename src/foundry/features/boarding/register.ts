// Reaching a boarding and settling it quickly, in the tracker, and the complement on the ship's sheet.
import { SHIP_DESIGN_PANELS } from "../../surfaces/sheets/slots.ts";
import { DECISION_ROWS, TRACKER_ACTIONS, TRACKER_BADGES, TRACKER_NOTICES } from "../../surfaces/tracker/slots.ts";
import { approachActions, takenBadges, withPrizes } from "./approach.ts";
import { complementPanel } from "./complement-panel.ts";
import { fightNotices, withOdds } from "./fight-rows.ts";

export function registerBoarding(): void {
  SHIP_DESIGN_PANELS.add(12, complementPanel);
  TRACKER_ACTIONS.add(32, approachActions);
  TRACKER_BADGES.add(12, takenBadges);
  TRACKER_NOTICES.add(18, fightNotices);
  DECISION_ROWS.add(10, withOdds, withPrizes);
}
