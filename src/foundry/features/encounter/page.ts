// What the encounter's window is made of.
import type { OpenCheck } from "../../../encounter/tasks.ts";
import type { EncounterView } from "../../../encounter/view.ts";
import type { Control, Input } from "../../platform/windows/control-window.ts";
import { notify } from "../../platform/words/words.ts";
import type { BattleRules } from "./launch.ts";

export interface EncounterRow {
  /** Stands before the words. */
  readonly lead?: Control;
  readonly title?: string;
  readonly verdict?: string | undefined;
  readonly tone?: string;
  readonly lines?: readonly string[];
  readonly controls?: readonly Control[];
}

export interface Section {
  readonly title: string;
  readonly note?: string | undefined;
  readonly rows?: readonly EncounterRow[];
  /** A grid of fields, above the rows. */
  readonly fields?: readonly Control[];
}

/** What this user has chosen and not yet sent. */
export interface EncounterChoices {
  /** The crew member who makes the checks that several could. Empty for whoever has the best chance. */
  roller: string;
  point: boolean;
  secret: boolean;
  burn: number;
  /** As typed. */
  readonly offers: Map<string, string>;
  /** Each check that has been open in this phase, with everyone who could make it. */
  readonly listed: Map<string, readonly OpenCheck[]>;
  editing: boolean;
  rules: BattleRules;
}

export interface EncounterContext {
  readonly view: EncounterView;
  readonly choices: EncounterChoices;
}

export function isWhole(text: string, max: number): boolean {
  return /^\d+$/.test(text) && Number(text) <= max;
}

/** What a field's `change` gives for a value that it does not take. */
export function refuseTyped(reason: string): false {
  notify("warn", reason);
  return false;
}

export function wholeField(
  key: string,
  label: string,
  value: number,
  max: number,
  set: (value: number) => unknown,
): Input {
  const range = { least: 0, most: max, whole: true };
  return { key, label, type: "number", value: String(value), range, change: (text) => set(Number(text)) };
}
