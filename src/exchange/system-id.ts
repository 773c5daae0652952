import manifest from "../../system.json" with { type: "json" };

export const SYSTEM_ID = manifest.id;

/** Where Foundry serves the system's files, from its root. */
export const SYSTEM_PATH = `systems/${SYSTEM_ID}`;
