import { readFileSync } from "node:fs";
import { writeFile } from "../../src/cli/files.ts";
import { packageZip } from "../../src/cli/packs/zip.ts";
import { SYSTEM_DIR } from "./files.ts";

/** Zips the built system. A release gives a manifest of its own. */
export function buildZip(output = `${SYSTEM_DIR}.zip`, manifest = `${SYSTEM_DIR}/system.json`): void {
  writeFile(output, packageZip(SYSTEM_DIR, { "system.json": readFileSync(manifest) }));
}
