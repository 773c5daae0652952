import type { RefusalCode, TextKey } from "./text-keys.ts";

/** A term that the table translates when it shows it. Plain strings are users' text and stay as they are. */
export interface Word {
  readonly word: TextKey;
  /** For its own placeholders. */
  readonly values?: Values;
}
export type Value = string | number | Word;
export type Values = Readonly<Record<string, Value>>;

/** `key` is a path under `VB.` in the language file. */
export function word(key: TextKey): Word {
  return { word: key };
}

/** Why something cannot be done. Shown as `VB.refusal.<code>`. */
export interface Refusal<Code extends RefusalCode = RefusalCode> {
  readonly code: Code;
  readonly values: Values;
}

export function refusal<Code extends RefusalCode>(code: Code, values: Values = {}): Refusal<Code> {
  return { code, values };
}

/** A DM as players write it: +2, 0, -1. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** The return type of anything that can be refused. Only `game.system.api` puts it in another shape. */
export type Result<Success = void> = Success | Refusal;

export function isRefusal(result: unknown): result is Refusal {
  return typeof result === "object" && result !== null && "code" in result && "values" in result;
}

/** In a text, `{name}` stands for a value, and `{name:tons}` for a number with the right form of `VB.counted.tons`. */
export const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
