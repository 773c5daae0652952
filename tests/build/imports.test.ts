import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

/** Runs the real check on a small tree. Each file imports the ones that it lists; "type" marks a type-only import. */
function check(files: Record<string, string[]>) {
  const root = mkdtempSync(join(tmpdir(), "broadside-imports-"));
  cpSync(".dependency-cruiser.js", join(root, ".dependency-cruiser.js"));
  writeFileSync(join(root, "package.json"), '{"type": "module"}');
  for (const [file, imports] of Object.entries(files)) {
    const lines = imports.map((each, index) =>
      each.startsWith("type ")
        ? `import type { It as It${index} } from "${each.slice(5)}"; export type Used${index} = It${index};`
        : `import { it as it${index} } from "${each}"; export const used${index} = it${index};`,
    );
    mkdirSync(dirname(join(root, "src", file)), { recursive: true });
    writeFileSync(join(root, "src", file), [...lines, "export const it = 1; export type It = 1;"].join("\n"));
  }
  const script = [resolve("node_modules/tsx/dist/cli.mjs"), resolve("scripts/check-imports.ts")];
  const { status, stderr } = spawnSync(process.execPath, script, { cwd: root, encoding: "utf8" });
  rmSync(root, { recursive: true });
  return { status, lines: stderr.trim().split("\n").filter(Boolean) };
}

test("a ring of folders in which no file is, and an import from a higher floor, fail the check", () => {
  const { status, lines } = check({
    "battle/fire/plan.ts": ["../flight/sky.ts"],
    "battle/fire/damage.ts": [],
    "battle/flight/sky.ts": [],
    "battle/flight/crash.ts": ["../fire/damage.ts"],
    "foundry/session/send.ts": ["type ../features/hunt.ts"],
    "foundry/features/hunt.ts": [],
  });
  expect(status).toBe(1);
  expect(lines).toEqual([
    "floor-session: src/foundry/session/send.ts may not import src/foundry/features/hunt.ts",
    "A ring of imports:",
    "  src/battle/fire/plan.ts -> src/battle/flight/sky.ts",
    "  src/battle/flight/crash.ts -> src/battle/fire/damage.ts",
  ]);
});

test("a ring that only types close passes", () => {
  expect(check({ "battle/a.ts": ["./b/b.ts"], "battle/b/b.ts": ["type ../a.ts"] })).toEqual({ status: 0, lines: [] });
});
