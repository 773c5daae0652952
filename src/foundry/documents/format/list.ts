import type { FormatSteps } from "../../../exchange/foundry-data/format.ts";
import type { Migration } from "./migration.ts";

/** The first leads from format 1 to 2. Only ever add to the end: see docs/releasing.md. */
export const MIGRATIONS: FormatSteps<Migration> = [
  // Format 2 only adds fields and types. Its number keeps a release that would drop them from writing.
  {},
];
