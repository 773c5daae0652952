import { CHARACTER_PANELS, SHIP_FIGHT_PANELS } from "../../surfaces/sheets/slots.ts";
import { TRACKER_ACTIONS } from "../../surfaces/tracker/slots.ts";
import { postingsPanel } from "./character-panel.ts";
import { mountsPanel } from "./mounts-panel.ts";
import { fireActions } from "./tracker-beams.ts";
import { ordnanceActions } from "./tracker-missiles.ts";

export function registerFire(): void {
  TRACKER_ACTIONS.add(40, ordnanceActions);
  TRACKER_ACTIONS.add(60, fireActions);
  SHIP_FIGHT_PANELS.add(20, mountsPanel);
  CHARACTER_PANELS.add(20, postingsPanel);
}
