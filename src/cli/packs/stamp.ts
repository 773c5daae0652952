import manifest from "../../../system.json" with { type: "json" };

/** A document as a compendium stores it. */
export interface PackDocument {
  readonly _id: string;
  readonly _key: string;
  readonly name?: string;
}

// An older or missing version makes Foundry migrate the pack, and one newer than the server's is an error.
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

/** `ids` runs from the top document down, as `collection` does ("actors.items"). */
export function stamped<Data extends object>(collection: string, ids: string[], data: Data): Data & PackDocument {
  return { ...data, _id: ids.at(-1) ?? "", _key: `!${collection}!${ids.join(".")}`, _stats: STATS };
}
