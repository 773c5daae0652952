import { addDirectoryButtons } from "../../platform/directory-buttons.ts";
import { t } from "../../platform/words/words.ts";
import { START_RULE_BUTTONS, type BattleRules } from "../start/slots.ts";

async function open(rules?: () => BattleRules): Promise<void> {
  await (await import("./window.ts")).openHouseRulesWindow(rules);
}

export function registerHouseRules(): void {
  START_RULE_BUTTONS.add(10, (rules) => ({
    key: "houseRules",
    label: t("houseRules.title"),
    hint: t("houseRules.openHint"),
    icon: "fa-scroll",
    press: () => open(rules),
  }));
  addDirectoryButtons("Item", () => (game.user.isGM ? [{ words: "houseRules.title", icon: "fa-scroll", open }] : []));
}
