import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The same in every release, so that links into a compendium hold and a repeated request finds what it has made. */
export function stableId(path: string): string {
  return bytesToHex(sha256(utf8ToBytes(path))).slice(0, 16);
}
