import { readFileSync, statSync } from "node:fs";
import type { Source } from "../exchange/read/read.ts";
import { MAX_BYTES, MAX_MEGABYTES } from "../exchange/read/reading.ts";
import { say } from "./words.ts";

/** A file of ships that the user named. */
export function sourceAt(path: string): Source {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${path}: There is no such file.`);
  if (stats.isDirectory()) throw new Error(`${path}: This is a folder. Name the files in it.`);
  if (stats.size > MAX_BYTES) throw new Error(`${path}: ${say("notice.tooLarge", { most: MAX_MEGABYTES })}`);
  return { name: path, content: readFileSync(path) };
}
