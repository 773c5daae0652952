import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The built command, where the package says that it is. */
export const BIN = JSON.parse(readFileSync("package.json", "utf8")).bin.broadside;

export function broadside(...args: string[]) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8" });
}
