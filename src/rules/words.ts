/** A term that the table translates when it shows it. Plain strings are users' text and stay as they are. */
export interface Word {
  readonly word: string;
  /** For its own placeholders. */
  readonly values?: Values;
}
export type Value = string | number | Word;
export type Values = Readonly<Record<string, Value>>;

/** `key` is a path under `VB.` in the language file. */
export function word(key: string): Word {
  return { word: key };
}

/** Why something cannot be done. Shown as `VB.refusal.<code>`. */
export interface Refusal {
  readonly code: string;
  readonly values: Values;
}

export function refusal(code: string, values: Values = {}): Refusal {
  return { code, values };
}

/** A DM as players write it: +2, 0, -1. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}
