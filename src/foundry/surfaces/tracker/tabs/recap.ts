import { recapOf, type ShipRecap } from "../../../../battle/reports/recap.ts";
import { eventText, pastResults } from "../../../platform/words/events.ts";
import { listText, t, valueText } from "../../../platform/words/words.ts";
import { battleLog } from "../../../session/battle/client.ts";
import type { Row, TrackerTab } from "../context.ts";

const LATEST = 5;
/** More ships than this would push the story out of sight, so they come after it. */
const MOST_ABOVE = 8;

export function conditionText({ fate, damaged }: ShipRecap): string {
  return t(`fate.${fate}`) + (damaged.length > 0 ? ` (${listText(damaged.map(valueText), "unit")})` : "");
}

export const recapTab: TrackerTab = {
  id: "recap",
  icon: "fa-book-open",
  shows: () => true,
  *rows({ battle, view }) {
    const { ships, highlights } = recapOf(view, battleLog(battle));
    const story = highlights.slice(-LATEST).map((event): Row => ({
      text: t("tracker.inTurn", { turn: event.turn, what: eventText(event) }),
      notes: pastResults(event),
    }));
    const lineOf = (ship: ShipRecap): string => `${ship.name}: ${conditionText(ship)}`;
    const areFew = ships.length <= MOST_ABOVE;
    yield { label: t("tracker.soFar", { name: battle.stage.name }), notes: areFew ? ships.map(lineOf) : [] };
    yield* story.length > 0 ? story : [{ text: t("tracker.nothingYet") }];
    if (!areFew) for (const ship of ships) yield { notes: [lineOf(ship)] };
  },
};
