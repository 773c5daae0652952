// Checks the imports of `src` against .dependency-cruiser.js, and for rings of value imports.
import { cruise } from "dependency-cruiser";
import readConfig from "dependency-cruiser/config-utl/extract-depcruise-options";
import { ringsIn } from "./rings.ts";

const { output } = await cruise(["src"], await readConfig("./.dependency-cruiser.js"));
if (typeof output === "string") throw new TypeError("dependency-cruiser gave a report in place of its graph.");

const valueImports = output.modules.flatMap(({ source, dependencies }) =>
  dependencies
    .filter(({ preCompilationOnly }) => !preCompilationOnly)
    .map(({ resolved }) => ({ from: source, to: resolved })),
);
const faults = [
  ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} may not import ${to}`),
  ...ringsIn(valueImports).map((ring) =>
    ["A ring of imports:", ...ring.map(({ from, to }) => `  ${from} -> ${to}`)].join("\n"),
  ),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
