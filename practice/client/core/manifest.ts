import type { Generation, Manifest } from "../../shared/protocol.ts";

/** Types: `BasePackage.Schema`, `System.Schema`. */
const KEYS = `id title description authors url license readme bugs changelog flags media version compatibility scripts
  esmodules styles languages packs packFolders relationships socket manifest download protected exclusive
  persistentStorage documentTypes background initiative grid primaryTokenAttribute secondaryTokenAttribute`.split(
  /\s+/,
);

/** v13 warns of unknown keys (rayners/fvtt-seasons-and-stars#544). Systems for v14 alone have a `type`. */
export function manifestWarnings(manifest: Manifest, generation: Generation): string[] {
  const unknown = Object.keys(manifest).filter((key) => !KEYS.includes(key) && (key !== "type" || generation < 14));
  return unknown.length > 0
    ? [`The system's manifest contained the following unknown keys: ${unknown.join(", ")}`]
    : [];
}
