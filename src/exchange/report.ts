// A reading in words, for the preview and the command alike.
import type { TextKey } from "../rules/text-keys.ts";
import type { Values } from "../rules/words.ts";
import type { Problem } from "./read/read.ts";
import type { Notice } from "./read/reading.ts";

/** Translates a key under `VB.`. */
export type Say = (key: TextKey, values?: Values) => string;

export function noticeText(say: Say, { code, values }: Notice): string {
  return say(`notice.${code}`, values);
}

export function problemText(say: Say, { source, place, cause }: Problem): string {
  const where = [source, place && noticeText(say, place)].filter(Boolean).join(", ");
  return where ? `${where}: ${noticeText(say, cause)}` : noticeText(say, cause);
}
