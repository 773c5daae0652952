import { SHIP_FIGHT_PANELS } from "../../surfaces/sheets/slots.ts";
import { pointsPanel } from "./panel.ts";

export function registerPoints(): void {
  SHIP_FIGHT_PANELS.add(30, pointsPanel);
}
