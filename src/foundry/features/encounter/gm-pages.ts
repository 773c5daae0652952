// The GM's pages: who takes part, and what the crew is up against.
import { MOST_LETTERS, MOST_POINTS } from "../../../encounter/commands.ts";
import { LEVELS } from "../../../rules/pools/ladder.ts";
import { selectOf, type Control } from "../../platform/windows/control-window.ts";
import type { Lineup } from "../start/lineup.ts";
import { levelName, encounterText } from "./describe.ts";
import { PARTS, type EncounterParts } from "./launch.ts";
import { refuseTyped, wholeField, type EncounterContext, type Section } from "./page.ts";
import { sendToEncounter as send } from "./writer.ts";

export function castingSection({ ships }: Lineup, parts: EncounterParts): Section {
  const rows = ships.map(({ id, name }) => {
    const change = (part: (typeof PARTS)[number]): void => {
      // When the crew moves to an ally, the ship that it leaves stays on its side.
      const left = parts.get(id) === "ally" ? "ally" : "hostile";
      if (part === "own") for (const [other, was] of parts) if (was === "own") parts.set(other, left);
      parts.set(id, part);
    };
    const select = {
      key: `part:${id}`,
      label: encounterText("partOf", { name }),
      bare: true,
      value: parts.get(id) ?? "leftOut",
    };
    return { title: name, controls: [selectOf({ ...select, change }, PARTS, (part) => encounterText(`part.${part}`))] };
  });
  return { title: encounterText("casting"), note: ships.length < 2 ? encounterText("tooFewShips") : undefined, rows };
}

/** A field for each value, by its type. `levels` names the numbers that are difficulty levels. */
function fieldsFor(id: string, values: object, levels: readonly string[], set: (change: object) => unknown): Control[] {
  return Object.entries(values).map(([name, value]: [string, unknown]): Control => {
    const words = {
      key: `${id}:${name}`,
      label: encounterText(`setting.${name}.name`),
      hint: encounterText(`setting.${name}.hint`),
    };
    const change = (next: unknown): unknown => set({ [name]: next });
    if (typeof value === "boolean") return { ...words, checked: value, toggle: change };
    const write = (text: string): unknown =>
      text.length > MOST_LETTERS
        ? refuseTyped(encounterText("tooLong", { label: words.label, most: MOST_LETTERS }))
        : change(text);
    if (typeof value !== "number") return { ...words, type: "text", value: String(value), change: write };
    if (!levels.includes(name)) return { ...wholeField(words.key, words.label, value, MOST_POINTS, change), ...words };
    const options = LEVELS.map((_, level) => ({ value: String(level), label: levelName(level) }));
    return { ...words, options, value: String(value), change: (level) => change(Number(level)) };
  });
}

export function settingSections({ view: { gm, level, needed, short } }: EncounterContext): Section[] {
  if (!gm) return [];
  const general = short ? { level, needed } : { level, needed, advice: gm.advice };
  const contacts = gm.contacts.map((each, contact) => {
    const { number, name, hostile, allied, hidden, coasting } = each;
    const { filed, secrecy, bargain, opposing, tanks, origin, dossier } = each;
    const long = { filed, secrecy, bargain, opposing, tanks, origin, dossier };
    const values = { hostile, allied, ...(!allied && { hidden, coasting, ...(short ? { origin } : long) }) };
    const set = (change: object): unknown => send({ type: "setContact", contact, change });
    const levels = ["secrecy", "bargain", "opposing"];
    const title = encounterText(allied ? "namedAlly" : "named", { number, name });
    return { title, fields: fieldsFor(`contact${contact}`, values, levels, set) };
  });
  const fields = fieldsFor("encounter", general, ["level"], (change) => send({ type: "set", change }));
  return [{ title: encounterText("title"), fields }, ...contacts];
}
