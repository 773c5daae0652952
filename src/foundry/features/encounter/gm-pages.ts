// The GM's pages: who takes part, and what the crew is up against.
import { MOST_LETTERS, MOST_POINTS, type EncounterCommand } from "../../../encounter/commands.ts";
import { LEVELS } from "../../../rules/pools/ladder.ts";
import { selectOf, type Control } from "../../platform/windows/control-window.ts";
import type { Lineup } from "../start/lineup.ts";
import { encounterText, levelName } from "./describe.ts";
import { PARTS, type EncounterParts } from "./launch.ts";
import { refuseTyped, wholeField, type EncounterContext, type Section } from "./page.ts";
import { sendToEncounter as send } from "./writer.ts";

export function chooseShipsSection({ ships }: Lineup, parts: EncounterParts): Section {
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
  return {
    title: encounterText("chooseShips"),
    note: ships.length < 2 ? encounterText("tooFewShips") : undefined,
    rows,
  };
}

type SettingName = keyof Extract<EncounterCommand, { type: "set" }>["change"] | ContactSetting;
type ContactSetting = keyof Extract<EncounterCommand, { type: "setContact" }>["change"];

/** The numbers that are difficulty levels. */
const LEVEL_SETTINGS: readonly SettingName[] = ["level", "secrecy", "bargain", "opposing"];

/** A field for each of the named values, by its type. */
function fieldsFor<Name extends SettingName>(
  id: string,
  values: Readonly<Record<NoInfer<Name>, string | number | boolean>>,
  names: readonly Name[],
  set: (change: object) => unknown,
): Control[] {
  return names.map((each): Control => {
    const name: SettingName = each;
    const value: string | number | boolean = values[each];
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
    if (typeof value !== "number") return { ...words, type: "text", value, change: write };
    if (!LEVEL_SETTINGS.includes(name))
      return { ...wholeField(words.key, words.label, value, MOST_POINTS, change), ...words };
    const options = LEVELS.map((_, level) => ({ value: String(level), label: levelName(level) }));
    return { ...words, options, value: String(value), change: (level) => change(Number(level)) };
  });
}

export function settingSections({ view: { gm, level, needed, short, plainRolls, log } }: EncounterContext): Section[] {
  if (!gm) return [];
  const general: ("level" | "needed" | "advice" | "plainRolls")[] = short
    ? ["level", "needed"]
    : ["level", "needed", "advice"];
  if (log.length === 0) general.push("plainRolls");
  const details: ContactSetting[] = short
    ? ["origin"]
    : ["filed", "secrecy", "bargain", "opposing", "tanks", "origin", "dossier"];
  const contacts = gm.contacts.map((each, contact) => {
    const { number, name, allied } = each;
    const names: ContactSetting[] = allied
      ? ["hostile", "allied"]
      : ["hostile", "allied", "hidden", "coasting", ...details];
    const set = (change: object): unknown => send({ type: "setContact", contact, change });
    const title = encounterText(allied ? "namedAlly" : "named", { number, name });
    return { title, fields: fieldsFor(`contact${contact}`, each, names, set) };
  });
  const fields = fieldsFor("encounter", { level, needed, plainRolls, advice: gm.advice }, general, (change) =>
    send({ type: "set", change }),
  );
  return [{ title: encounterText("title"), fields }, ...contacts];
}
