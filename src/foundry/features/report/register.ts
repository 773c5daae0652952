import { t } from "../../platform/words/words.ts";
import { AFTER_BATTLE_BUTTONS } from "../../surfaces/tracker/slots.ts";
import { followEndings, openReport } from "./report.ts";

export function registerReport(): void {
  followEndings();
  AFTER_BATTLE_BUTTONS.add(10, ({ battle }) => [
    {
      key: "report",
      label: t("tracker.openReport"),
      icon: "fa-book-open",
      variant: "primary",
      press: () => openReport(battle),
    },
  ]);
}
