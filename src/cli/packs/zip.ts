import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";
import { filesUnder, pathWithin } from "../files.ts";
import { PACK_LITTER } from "./leveldb.ts";

/** A system or a module as Foundry installs it, with its manifest at the root. `instead` replaces files by path. */
export function packageZip(folder: string, instead: Record<string, Uint8Array> = {}): Uint8Array {
  const entries = filesUnder(folder)
    .filter((file) => !PACK_LITTER.includes(basename(file)))
    .map((file) => [pathWithin(folder, file), readFileSync(file)] as const);
  return zipSync({ ...Object.fromEntries(entries), ...instead });
}
