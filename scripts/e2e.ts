import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { runSteps, SYSTEM_STEPS, TABLE_STEPS } from "./build/steps.ts";
import { ensureChromium, PLAYWRIGHT } from "./chromium.ts";

/** Playwright matches a name anywhere in a path, so the name of a spec, or of a folder of them, is narrowed to that. */
function narrowed(argument: string): string {
  return [`tests/e2e/${argument}.spec.ts`, `tests/e2e/${argument}/`].find((path) => existsSync(path)) ?? argument;
}

await runSteps([...SYSTEM_STEPS, ...TABLE_STEPS]);
ensureChromium();
const args = [PLAYWRIGHT, "test", ...process.argv.slice(2).map(narrowed)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
