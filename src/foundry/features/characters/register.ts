import { register } from "../../platform/definition.ts";
import { CHARACTER_PANELS } from "../../surfaces/sheets/slots.ts";
import { askApplyDamage, askAttack, askReload } from "../rolls/attack-requests.ts";
import { registerDown } from "./down.ts";
import { registerFight } from "./fight.ts";
import { registerLinking } from "./linking.ts";
import { characteristicsPanel, gearPanel, skillsPanel, tokenPanel, woundsPanel } from "./panels.ts";
import { registerWounding } from "./wounding.ts";

export function registerCharacters(): void {
  CHARACTER_PANELS.add(10, characteristicsPanel);
  CHARACTER_PANELS.add(30, skillsPanel, gearPanel, woundsPanel, tokenPanel);
  register(askAttack, askReload, askApplyDamage);
  registerWounding();
  registerDown();
  registerFight();
  registerLinking();
}
