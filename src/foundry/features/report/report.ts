// The report of a finished battle, in the journal. Everybody may read it, so it holds only what was public.
import { recapOf } from "../../../battle/reports/recap.ts";
import { isEnding } from "../../../battle/state/event.ts";
import { vesselOf } from "../../../battle/state/roster.ts";
import { eventsFor, view as viewOf } from "../../../battle/view.ts";
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { createDocument, updateDocument } from "../../platform/casts.ts";
import { inBackground, isWriter } from "../../platform/relay/this-tab.ts";
import { eventText, pastResults } from "../../platform/words/events.ts";
import { renderContent } from "../../platform/words/templates.ts";
import { verdictText } from "../../platform/words/verdict.ts";
import { notify, t } from "../../platform/words/words.ts";
import {
  battleById,
  battleLog,
  battles,
  onBattleChanged,
  onBattleEvents,
  type TableBattle,
} from "../../session/battle/client.ts";
import { conditionText } from "../../surfaces/tracker/tabs/recap.ts";

function reportOf({ id }: TableBattle): JournalEntry.Implementation | undefined {
  return game.journal.find(({ flags }) => foundry.utils.getProperty(flags, `${SYSTEM_ID}.report.battle`) === id);
}

function reportHtml(battle: TableBattle): Promise<string> {
  const view = viewOf(battle.view, null);
  const { ships, highlights } = recapOf(view, eventsFor(view, null, battleLog(battle)));
  return renderContent("tracker/report", {
    verdict: verdictText(view),
    ships: ships.map((ship) => ({
      name: ship.name,
      side: view.sides.find(({ id }) => id === vesselOf(view, ship.id).side)?.name,
      condition: conditionText(ship),
    })),
    story: highlights.map((event) => ({
      text: t("tracker.inTurn", { turn: event.turn, what: eventText(event) }),
      results: pastResults(event).join(" "),
    })),
  });
}

async function writeReport(battle: TableBattle): Promise<void> {
  const content = await reportHtml(battle);
  const name = t("tracker.reportName", { name: battle.stage.name });
  await createDocument(JournalEntry.implementation, {
    name,
    pages: [{ name, type: "text", text: { content } }],
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    flags: { [SYSTEM_ID]: { report: { format: FORMAT, battle: battle.id } } },
  });
}

/** A battle has a report only while it is over. One to which somebody has added pages stays, as theirs. */
async function keepReportTrue(battleId: string, hasJustEnded: boolean): Promise<void> {
  const battle = battleById(battleId);
  if (!battle || battle.isReplay) return;
  const entry = reportOf(battle);
  if (battle.view.ended) return !entry && hasJustEnded ? writeReport(battle) : undefined;
  if (!entry) return;
  if (entry.pages.size <= 1) return void (await entry.delete());
  const name = t("tracker.reportUndone", { name: entry.name });
  await updateDocument(entry, { name, [`flags.${SYSTEM_ID}.report.battle`]: "" });
}

export function followEndings(): void {
  onBattleEvents((events, battleId) => {
    if (events.some(isEnding)) inBackground(() => keepReportTrue(battleId, true));
  });
  onBattleChanged(() => {
    for (const battle of isWriter() ? battles() : []) {
      if (!battle.view.ended && reportOf(battle)) inBackground(() => keepReportTrue(battle.id, false));
    }
  });
}

export async function openReport(battle: TableBattle): Promise<void> {
  if (!reportOf(battle) && game.user.isGM) await writeReport(battle);
  const sheet = reportOf(battle)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  else notify("warn", t("tracker.noReport"));
}
