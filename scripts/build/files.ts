import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { filesUnder } from "../../src/cli/files.ts";
import { SYSTEM_ID } from "../../src/exchange/system-id.ts";

export const SYSTEM_DIR = `dist/${SYSTEM_ID}`;
/** The scripts that the system's one entry module imports, at start-up or on demand. */
export const CHUNKS = "chunks";

/** Changes whenever a file under one of the paths is added, removed or edited. */
export function fingerprint(paths: string[]): string {
  const hash = createHash("sha1");
  for (const file of paths.flatMap(filesUnder)) {
    const { mtimeMs, size } = statSync(file);
    hash.update(`${file}:${mtimeMs}:${size}\n`);
  }
  return hash.digest("hex");
}

export function readJson<T>(path: string): T {
  try {
    return JSON.parse(readFileSync(path, "utf8")) as T;
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

/** Makes `to` a copy of `from`, leaving nothing of what it held. */
export function mirror(from: string, to: string): void {
  remove(to);
  if (existsSync(from)) cpSync(from, to, { recursive: true, dereference: true });
}
