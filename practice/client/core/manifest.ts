import type { Generation } from "../../shared/protocol.ts";

/** Types: `BasePackage.Schema`, `System.Schema`, `Module.Schema`. */
const SHARED = `id title description authors url license readme bugs changelog flags media version compatibility scripts
  esmodules styles languages packs packFolders relationships socket manifest download protected exclusive
  persistentStorage documentTypes`.split(/\s+/);
const KEYS = {
  system: [...SHARED, "background", "initiative", "grid", "primaryTokenAttribute", "secondaryTokenAttribute"],
  module: [...SHARED, "coreTranslation", "library"],
};

/** v13 warns of unknown keys (rayners/fvtt-seasons-and-stars#544). Packages for v14 alone have a `type`. */
export function manifestWarnings(type: keyof typeof KEYS, manifest: { id: string }, generation: Generation): string[] {
  const isKnown = (key: string): boolean => KEYS[type].includes(key) || (key === "type" && generation >= 14);
  const unknown = Object.keys(manifest).filter((key) => !isKnown(key));
  return unknown.length > 0
    ? [`The ${type}'s manifest contained the following unknown keys: ${unknown.join(", ")}`]
    : [];
}
