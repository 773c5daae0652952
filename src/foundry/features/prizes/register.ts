import { CARD_BUTTONS } from "../../surfaces/chat/slots.ts";
import { SHIP_FIGHT_PANELS, SHIP_GM_PANELS } from "../../surfaces/sheets/slots.ts";
import { AFTER_BATTLE_BUTTONS } from "../../surfaces/tracker/slots.ts";
import { cardButtons, prizesButtons } from "./buttons.ts";
import { heldPanel, prizePanel } from "./panel.ts";
import { keepPrizesSafe } from "./safekeeping.ts";

export function registerPrizes(): void {
  CARD_BUTTONS.add(10, cardButtons);
  AFTER_BATTLE_BUTTONS.add(15, ({ battle }) => prizesButtons(battle.id));
  SHIP_FIGHT_PANELS.add(1, heldPanel);
  SHIP_GM_PANELS.add(10, prizePanel);
  keepPrizesSafe();
}
