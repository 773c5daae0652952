import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function compile(...args) {
  return spawnSync(process.execPath, ["node_modules/typescript-native/bin/tsc", ...args], { encoding: "utf8" });
}

/** Each is a line of code and a key that fits it. */
const USES = [
  ['refusal("KEY");', "noTarget"],
  ['() => refuse("KEY");', "encounter.notNow"],
  ['word("KEY");', "phase.move"],
  ['draft.emit("KEY", {});', "turn"],
  ['draft.tell("a", "KEY", {});', "placed"],
  ['({ code: "KEY", values: {} }) satisfies Line;', "harm.hits"],
  ['modifier("KEY", "attack", 1);', "predict"],
  ['"KEY" satisfies Throw["label"];', "crash"],
  ['"KEY" satisfies Throw["outcome"];', "miss"],
  ['"KEY" satisfies PluralKey;', "counted.days"],
];

test("a code compiles only if the language file has it", () => {
  const folder = mkdtempSync(join(tmpdir(), "broadside-keys-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const from = (path) => JSON.stringify(resolve("src", path));
  const head = [
    `import { refusal, word } from ${from("rules/words.ts")};`,
    `import { modifier } from ${from("rules/modifier.ts")};`,
    `import { refuse } from ${from("battle/state/refused.ts")};`,
    `import type { PluralKey } from ${from("rules/text-keys.ts")};`,
    `import type { Throw } from ${from("rules/dice/dice.ts")};`,
    `import type { Line } from ${from("battle/state/event.ts")};`,
    `declare const draft: import(${from("battle/state/draft.ts")}).Draft;`,
  ];
  const spelled = (ending) => USES.map(([code, key]) => code.replace("KEY", key + ending));
  const right = [...head, ...spelled("")];
  writeFileSync(join(folder, "probe.ts"), [...right, ...spelled("x")].join("\n"));
  const config = {
    extends: resolve("tsconfig.base.json"),
    compilerOptions: { lib: ["es2023"], types: [] },
    files: ["probe.ts", resolve("src/rules/english.d.ts")],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));

  const errors = [...compile("-p", folder).stdout.matchAll(/([\w.-]+)\((\d+),\d+\): error/g)];
  expect(errors.map(([, file, line]) => `${file}:${line}`)).toEqual(
    USES.map((_, index) => `probe.ts:${right.length + index + 1}`),
  );
});

test("the published rules compile without the language file", () => {
  const { status, stdout } = compile(
    "-p",
    "tsconfig.lib.json",
    "--noEmit",
    "--emitDeclarationOnly",
    "false",
    "--listFiles",
  );
  expect(status).toBe(0);
  expect(stdout).toContain("rules/index.ts");
  expect(stdout).not.toContain("en.json");
});
