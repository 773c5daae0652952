import { addDirectoryButtons } from "../../platform/directory-buttons.ts";
import { t } from "../../platform/words/words.ts";
import { START_RULE_BUTTONS, type OpenRules } from "../start/slots.ts";

async function open(setup?: OpenRules): Promise<void> {
  await (await import("./window.ts")).openHouseRulesWindow(setup);
}

export function registerHouseRules(): void {
  START_RULE_BUTTONS.add(10, (setup) => ({
    key: "houseRules",
    label: t("houseRules.title"),
    hint: t("houseRules.openHint"),
    icon: "fa-scroll",
    press: () => open(setup),
  }));
  addDirectoryButtons("Item", () => (game.user.isGM ? [{ words: "houseRules.title", icon: "fa-scroll", open }] : []));
}
