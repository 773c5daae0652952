import { visit } from "jsonc-parser";
import { withPlainLines } from "../text.ts";
import { decode } from "./decode.ts";
import { Unreadable } from "./reading.ts";

/** Counting from 1. Unknown if the text is nested more deeply than the parser can follow. */
function lineOfFirstError(text: string): number | undefined {
  let line: number | undefined;
  try {
    visit(text, { onError: (_code, _offset, _length, at) => void (line ??= at + 1) }, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return line;
}

/** One JSON value, or a list of the objects of a text that has one on each line. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const lines = text.split("\n").filter((line) => line.trim());
    if (lines.length > 1 && lines.every((line) => line.startsWith("{") && line.trimEnd().endsWith("}")))
      return lines.map(parsedJson);
    const cause = error instanceof Error ? error.message.replace(/\s+/g, " ") : "";
    const line = lineOfFirstError(text);
    throw line ? new Unreadable("notJsonAt", { line, cause }) : new Unreadable("notJson", { cause });
  }
}

/** What a JSON file holds, however it was saved. */
export function readJsonFile(bytes: Uint8Array): unknown {
  return parsedJson(withPlainLines(decode(bytes)));
}
