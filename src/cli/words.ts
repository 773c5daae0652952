import english from "../../lang/en.json" with { type: "json" };
import { PLACEHOLDER, type Values } from "../rules/words.ts";

const PLURALS = new Intl.PluralRules("en");

function wordsAt(key: string): unknown {
  return key
    .split(".")
    .reduce<unknown>((branch, step) => (branch as Record<string, unknown> | undefined)?.[step], english.VB);
}

/** The command speaks English. `key` is a path under `VB.`. */
export function say(key: string, values: Values = {}): string {
  const found = wordsAt(key);
  if (typeof found !== "string") throw new Error(`There are no words for VB.${key}.`);
  return found.replace(PLACEHOLDER, (placeholder, name: string, noun?: string) => {
    const value = values[name] ?? placeholder;
    if (noun) return say(`counted.${noun}.${PLURALS.select(Number(value))}`, { count: value });
    return typeof value === "object" ? say(value.word, value.values) : String(value);
  });
}

/** A file's text must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}
