import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { COMMAND_STEPS, runSteps, SYSTEM_STEPS, TABLE_STEPS } from "./build/steps.ts";
import { ensureChromium, PLAYWRIGHT } from "./chromium.ts";

/** Playwright matches a name anywhere in a path, so a name is narrowed to the spec and the folder that bear it. */
function narrowed(argument: string, index: number, all: string[]): string[] {
  const paths = [`tests/e2e/${argument}.spec.ts`, `tests/e2e/${argument}/`].filter((path) => existsSync(path));
  return paths.length === 0 || ["-g", "--grep"].includes(all[index - 1] ?? "") ? [argument] : paths;
}

await runSteps([...SYSTEM_STEPS, ...TABLE_STEPS, ...COMMAND_STEPS]);
ensureChromium();
const args = [PLAYWRIGHT, "test", ...process.argv.slice(2).flatMap(narrowed)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
