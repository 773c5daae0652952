// Fails the build on an import that points the wrong way. `scripts/check-imports.ts` runs it, and looks for rings too.

/** What each layer may import besides itself. */
const LAYERS = {
  rules: [],
  battle: ["rules"],
  encounter: ["rules", "battle"],
  autopilot: ["rules", "battle"],
  voyage: ["rules", "battle"],
  exchange: ["rules", "voyage"],
  opposition: ["rules", "battle", "autopilot", "exchange"],
  foundry: ["rules", "battle", "encounter", "autopilot", "voyage", "exchange", "opposition"],
  cli: ["rules", "battle", "autopilot", "voyage", "exchange"],
};
/** Of `src/foundry`, from the lowest up. */
const FLOORS = ["platform", "documents", "session", "surfaces", "features"];

const layers = Object.entries(LAYERS).map(([layer, allowed]) => ({
  name: `layer-${layer}`,
  from: { path: `^src/${layer}/` },
  to: { path: "^src/", pathNot: `^src/(${[layer, ...allowed].join("|")})/` },
}));

const floors = FLOORS.map((floor, index) => ({
  name: `floor-${floor}`,
  from: { path: `^src/foundry/${floor}/` },
  to: { path: "^src/foundry/", pathNot: `^src/foundry/(${FLOORS.slice(0, index + 1).join("|")})/` },
}));

export default {
  forbidden: [...layers, ...floors].map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: "specify", includeOnly: "^src/" },
};
