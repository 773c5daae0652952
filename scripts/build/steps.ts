import { existsSync } from "node:fs";
import { writeFile } from "../../src/cli/files.ts";
import { SYSTEM_ID } from "../../src/exchange/system-id.ts";
import { bundle, bundleCommand, bundleSystem, emitDeclarations } from "./bundles.ts";
import { fingerprint, mirror, readJson, SYSTEM_DIR } from "./files.ts";

interface Step {
  inputs: string[];
  output: string;
  run: () => void | Promise<void>;
}

const STAMPS = "dist/.stamps.json";
const BUILD_ITSELF = ["scripts/build", "package-lock.json", "system.json"];

const VENDOR = {
  "pixi.js/dist/pixi.min.js": "pixi.js",
  "pixi.js/LICENSE": "pixi.LICENSE",
  "handlebars/dist/handlebars.min.js": "handlebars.js",
  "@fortawesome/fontawesome-free/css/all.min.css": "fontawesome/css/all.css",
  "@fortawesome/fontawesome-free/webfonts": "fontawesome/webfonts",
  "@fortawesome/fontawesome-free/LICENSE.txt": "fontawesome/LICENSE.txt",
};

/** What Foundry loads. */
export const SYSTEM_STEPS: Step[] = [
  {
    inputs: ["system.json", "LICENSE", "templates", "assets", "lang"],
    output: `${SYSTEM_DIR}/system.json`,
    run() {
      for (const path of this.inputs) mirror(path, `${SYSTEM_DIR}/${path}`);
    },
  },
  {
    inputs: ["scripts/sounds"],
    output: `${SYSTEM_DIR}/sounds`,
    async run() {
      (await import("../sounds/files.ts")).writeSounds(this.output);
    },
  },
  { inputs: ["src", "packs", "styles", "vite.config.ts"], output: `${SYSTEM_DIR}/${SYSTEM_ID}.js`, run: bundleSystem },
  {
    inputs: ["packs", "docs", "lang", "scripts", "src/rules", "src/exchange", "src/cli/packs"],
    output: "dist/practice/packs.json",
    run: async () => (await import("./packs.ts")).buildPacks(),
  },
];

/** What a browser needs of the practice table. */
export const TABLE_STEPS: Step[] = [
  {
    inputs: ["practice/client", "practice/shared"],
    output: "dist/practice/client.js",
    run: () => bundle("practice/client/main.ts", "dist/practice/client.js", "browser"),
  },
  {
    inputs: ["practice/public"],
    output: "dist/practice/public",
    run: () => mirror("practice/public", "dist/practice/public"),
  },
  {
    inputs: [],
    output: "dist/practice/vendor",
    run() {
      for (const [from, to] of Object.entries(VENDOR)) mirror(`node_modules/${from}`, `${this.output}/${to}`);
    },
  },
];

export const COMMAND_STEPS: Step[] = [
  {
    inputs: ["practice/server", "practice/shared"],
    output: "dist/practice/server.js",
    run: () => bundle("practice/server/table.ts", "dist/practice/server.js", "node"),
  },
  { inputs: ["src", "packs", "lang", "package.json"], output: "dist/cli/broadside.js", run: bundleCommand },
];

export const RELEASE_STEPS: Step[] = [
  {
    inputs: ["src/rules"],
    output: "dist/lib/rules.js",
    run: () => bundle("src/rules/index.ts", "dist/lib/rules.js", "browser"),
  },
  { inputs: ["src/rules", "tsconfig.lib.json"], output: "dist/types/rules/index.d.ts", run: emitDeclarations },
  { inputs: [SYSTEM_DIR], output: `${SYSTEM_DIR}.zip`, run: async () => (await import("./zip.ts")).buildZip() },
];

/** Runs the steps whose inputs changed since they last ran, and returns what they made. */
export async function runSteps(steps: Step[]): Promise<string[]> {
  const stamps = existsSync(STAMPS) ? readJson<Record<string, string>>(STAMPS) : {};
  const made: string[] = [];
  for (const step of steps) {
    const stamp = fingerprint([...step.inputs, ...BUILD_ITSELF]);
    if (stamps[step.output] === stamp && existsSync(step.output)) continue;
    await step.run();
    stamps[step.output] = stamp;
    writeFile(STAMPS, JSON.stringify(stamps));
    made.push(step.output);
  }
  return made;
}
