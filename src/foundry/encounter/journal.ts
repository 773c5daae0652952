import { view } from "../../encounter/view.ts";
import { createDocument, idOf } from "../casts.ts";
import { renderContent } from "../templates.ts";
import {
  adviceText,
  alliesText,
  arrivalText,
  awardsText,
  chaseText,
  entryText,
  say,
  sightingText,
  verdictText,
} from "./describe.ts";
import { seatOf, withCrew, type KeptEncounter } from "./stored.ts";

/** The log is the crew's to read, so it holds only what all of them know. Its id is the encounter's. */
export async function writeLog(id: string, kept: KeptEncounter): Promise<void> {
  if (game.journal.has(id) || kept.encounter.phase === "setup") return;
  const state = withCrew(kept);
  const seen = view(state, { gm: false, hands: [] });
  const { route, log, choice, undecided, battle, sightings } = seen;
  const summaries: Partial<Record<string, (string | null | undefined)[]>> = {
    decision: [adviceText(seen), choice && say(`chosen.${undecided ? "nothing" : choice}`)],
    engagement: [chaseText(seen)],
    battle: [battle && say("fought"), verdictText(seen)],
  };
  const ending = [arrivalText(seen) ?? say("endedEarly"), ...awardsText(seen)];
  const phases = route
    .map((phase) => ({
      title: say(`phase.${phase}`),
      entries: log.filter((entry) => entry.phase === phase).map(entryText),
      summary: [...(summaries[phase] ?? []), ...(phase === seen.phase ? ending : [])].filter(Boolean),
    }))
    .filter(({ entries, summary }) => entries.length + summary.length > 0);
  const contacts = sightings.map(sightingText);
  const content = await renderContent("encounter/log", { allies: alliesText(seen), contacts, phases });
  const name = say("logName", { ship: seen.name });
  const crew = game.users.filter((user) => !user.isGM && seatOf(user, state).hands.length > 0);
  const ownership = Object.fromEntries(crew.map((user) => [idOf(user), CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER]));
  const pages = [{ name, type: "text", text: { content } }];
  await createDocument(JournalEntry.implementation, { _id: id, name, ownership, pages }, { keepId: true });
}
