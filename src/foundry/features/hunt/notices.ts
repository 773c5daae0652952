import type { BattleEvent } from "../../../battle/state/event.ts";
import { GM } from "../../../battle/view.ts";
import { toldInFull } from "../../platform/words/events.ts";
import { notify } from "../../platform/words/words.ts";
import { battleById } from "../../session/battle/client.ts";

const MOST_NOTICES = 3;
/** The log and the sheet have these, and they come every turn. */
const ROUTINE: ReadonlySet<string> = new Set(["readiness", "readinessDrift", "reloaded"]);

/** What only one side hears never reaches the chat. A GM who sees all is spared the scans that find nothing. */
export function announceSecrets(events: readonly BattleEvent[], id: string): void {
  const view = battleById(id)?.view;
  const isIdle = ({ code, results }: BattleEvent): boolean =>
    ROUTINE.has(code) || (view?.viewer === GM && results?.[0]?.code === "found.nothing");
  const news = events.filter((event) => view?.hunt && event.audience !== "all" && !event.quiet && !isIdle(event));
  for (const event of news.slice(-MOST_NOTICES)) notify("info", toldInFull(event));
}
