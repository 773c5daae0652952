import type { BattleEvent } from "../../../../battle/state/event.ts";
import { presentEvent } from "../../../platform/words/events.ts";
import { listText, t } from "../../../platform/words/words.ts";
import { battleLog } from "../../../session/battle/client.ts";
import type { Row, TrackerTab } from "../context.ts";

const LATEST = 60;
const MOST_THROWS = 40;

function rowOf(event: BattleEvent): Row {
  const { heading, verdict, results, throws, modifiers } = presentEvent(event);
  const dice = throws
    .slice(0, MOST_THROWS)
    .map(({ faces, dm, ...words }) => t("tracker.throw", { ...words, dice: [...faces, dm].join(" ").trim() }));
  const reasons = modifiers.map(({ applies, list }) =>
    t("card.digest", {
      label: applies,
      outcome: listText(
        list.flatMap(({ name, value, off }) => (off ? [] : `${name} ${value}`.trim())),
        "unit",
      ),
    }),
  );
  const notes = verdict && !event.quiet ? [verdict.text, ...results] : results;
  return { text: heading, notes, details: [...dice, ...reasons], tone: event.quiet ? "dim" : undefined };
}

/** What happens as the battle starts counts to its first turn. */
function turnOf({ turn }: BattleEvent): number {
  return Math.max(1, turn);
}

/** Newest first. Events that only this side knows of never reach the chat, so the log lists the dice too. */
export const logTab: TrackerTab = {
  id: "log",
  icon: "fa-list",
  shows: () => true,
  rows({ battle }) {
    const events = battleLog(battle)
      .filter(({ code }) => code !== "turn")
      .slice(-LATEST)
      .toReversed();
    return events.map((event, index): Row => {
      const later = events[index - 1];
      const isFirst = !later || turnOf(later) !== turnOf(event);
      return { ...rowOf(event), label: isFirst ? t("event.turn", { turn: turnOf(event) }) : undefined };
    });
  },
};
