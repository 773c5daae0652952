import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The id that a compendium gives to the document of that path, and that serves any document which must be made only once. */
export function stableId(path: string): string {
  return bytesToHex(sha256(utf8ToBytes(path))).slice(0, 16);
}
