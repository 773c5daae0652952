import { CHARACTER_PANELS } from "../../surfaces/sheets/slots.ts";
import { characteristicsPanel, gearPanel, skillsPanel, woundsPanel } from "./panels.ts";
import { registerWounding } from "./wounding.ts";

export function registerCharacters(): void {
  CHARACTER_PANELS.add(10, characteristicsPanel);
  CHARACTER_PANELS.add(30, skillsPanel, gearPanel, woundsPanel);
  registerWounding();
}
