import { encounterViewOf } from "../../../encounter/view.ts";
import { createDocument, idOf } from "../../platform/casts.ts";
import { renderContent } from "../../platform/words/templates.ts";
import {
  adviceText,
  alliesText,
  arrivalText,
  awardsText,
  chaseText,
  entryText,
  encounterText,
  sightingText,
  checkResultText,
} from "./describe.ts";
import { participantOf, withCrew, type SavedEncounter } from "./stored.ts";

/** The log is the crew's to read, so it holds only what all of them know. Its id is the encounter's. */
export async function writeLog(id: string, saved: SavedEncounter): Promise<void> {
  if (game.journal.has(id) || saved.encounter.phase === "setup") return;
  const state = withCrew(saved);
  const seen = encounterViewOf(state, { gm: false, crew: [] });
  const { route, log, choice, undecided, battle, sightings } = seen;
  const summaries: Partial<Record<string, (string | null | undefined)[]>> = {
    decision: [adviceText(seen), choice && encounterText(`chosen.${undecided ? "nothing" : choice}`)],
    engagement: [chaseText(seen)],
    battle: [battle && encounterText("fought"), checkResultText(seen)],
  };
  const ending = [arrivalText(seen) ?? encounterText("endedEarly"), ...awardsText(seen)];
  const phases = route
    .map((phase) => ({
      title: encounterText(`phase.${phase}`),
      entries: log.filter((entry) => entry.phase === phase).map(entryText),
      summary: [...(summaries[phase] ?? []), ...(phase === seen.phase ? ending : [])].filter(Boolean),
    }))
    .filter(({ entries, summary }) => entries.length + summary.length > 0);
  const contacts = sightings.map(sightingText);
  const content = await renderContent("encounter/log", { allies: alliesText(seen), contacts, phases });
  const name = encounterText("logName", { ship: seen.name });
  const crew = game.users.filter((user) => !user.isGM && participantOf(user, state).crew.length > 0);
  const ownership = Object.fromEntries(crew.map((user) => [idOf(user), CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER]));
  const pages = [{ name, type: "text", text: { content } }];
  await createDocument(JournalEntry.implementation, { _id: id, name, ownership, pages }, { keepId: true });
}
