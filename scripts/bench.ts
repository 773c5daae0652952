// npm run bench [-- engine [PART...] | layer | large | spectacle | size | sectors | ledger]
// npm run bench -- balance [PART...] [--battles N] [--fire MODEL] [--order ID]
// npm run bench -- plotter [PART...] | opposition [PART...] [--parties N] [--from N] [--battles N]
// npm run bench -- economy [PART...] [--years N] [--seeds N]
// With no name it runs engine, size, layer, sectors, ledger, large and spectacle.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { report, reportRatio } from "../bench/measure.ts";
import { bundle } from "./build/bundles.ts";
import { systemSize } from "./build/size.ts";
import { runSteps, SYSTEM_STEPS, TABLE_STEPS } from "./build/steps.ts";

const MOST_KILOBYTES = 300;
const LAYER_GOAL = 2;
const [wanted, ...args] = process.argv.slice(2);

function node(...words: string[]): void {
  if (spawnSync(process.execPath, words, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

/** Bundled as the command is: run from source, the loader's name-keeping makes every closure several times dearer. */
async function bundled(name: string): Promise<void> {
  await bundle(`bench/${name}.ts`, `dist/bench/${name}.js`, "node");
  node("--expose-gc", `dist/bench/${name}.js`, ...args);
}

const BENCHMARKS = new Map<string, () => void | Promise<void>>(
  Object.entries({
    engine: () => bundled("engine"),
    async size() {
      const { atStart, onDemand } = await systemSize();
      const figure = `${atStart.toFixed(0)} KB (goal ${MOST_KILOBYTES} KB), and ${onDemand.toFixed(0)} KB on demand`;
      report("Scripts and styles loaded at start-up, gzipped", figure, atStart <= MOST_KILOBYTES);
    },
    async layer() {
      const { measureLayer } = await import("../bench/layer.ts");
      const { layer, bare } = await measureLayer();
      reportRatio("Layer redraw, 100 ships and 100 salvos, against bare PIXI", [layer, bare], "ms", LAYER_GOAL);
    },
    sectors: async () => (await import("../bench/sectors.ts")).benchSectors(),
    async large() {
      await runSteps([...SYSTEM_STEPS, ...TABLE_STEPS]);
      await (await import("../bench/large/large.ts")).benchLarge(resolve("dist"));
    },
    async spectacle() {
      await runSteps([...SYSTEM_STEPS, ...TABLE_STEPS]);
      await (await import("../bench/spectacle.ts")).benchSpectacle(resolve("dist"));
    },
    async ledger() {
      await runSteps([...SYSTEM_STEPS, ...TABLE_STEPS]);
      await (await import("../bench/ledger.ts")).benchLedger(resolve("dist"));
    },
    balance: () => bundled("balance"),
    economy: () => bundled("economy"),
    opposition: () => bundled("opposition"),
    plotter: () => bundled("plotter"),
  }),
);

for (const name of wanted ? [wanted] : ["engine", "size", "layer", "sectors", "ledger", "large", "spectacle"]) {
  const benchmark = BENCHMARKS.get(name);
  if (!benchmark) throw new Error(`There is no benchmark "${name}". Try: ${[...BENCHMARKS.keys()].join(", ")}.`);
  await benchmark();
}
