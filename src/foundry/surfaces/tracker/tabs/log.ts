import type { BattleEvent } from "../../../../battle/state/event.ts";
import { memo } from "../../../../rules/memo.ts";
import { presentEvent } from "../../../platform/words/events.ts";
import { listText, t } from "../../../platform/words/words.ts";
import { battleLog } from "../../../session/battle/client.ts";
import type { Row, TrackerTab } from "../context.ts";

const MOST_THROWS = 40;

const rowOf = memo((event: BattleEvent): Row => {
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
});

/** What happens as the battle starts counts to its first turn. */
function turnOf({ turn }: BattleEvent): number {
  return Math.max(1, turn);
}

/** Newest first. Events that only this side knows of never reach the chat, so the log lists the dice too. */
export const logTab: TrackerTab = {
  id: "log",
  icon: "fa-list",
  shows: () => true,
  *rows({ battle }) {
    let turn: number | undefined;
    for (const event of battleLog(battle).toReversed()) {
      if (event.code === "turn") continue;
      const isFirst = turn !== turnOf(event);
      turn = turnOf(event);
      yield { ...rowOf(event), label: isFirst ? t("event.turn", { turn }) : undefined };
    }
  },
};
