import js from "@eslint/js";
import ts from "typescript-eslint";

/** What each layer may import besides itself. */
const LAYERS = {
  rules: [],
  battle: ["rules"],
  encounter: ["rules", "battle"],
  autopilot: ["rules", "battle"],
  exchange: ["rules"],
  foundry: ["rules", "battle", "encounter", "autopilot", "exchange"],
  cli: ["rules", "battle", "autopilot", "exchange"],
};
const HOST_GLOBALS = ["game", "foundry", "canvas", "ui", "CONFIG", "CONST", "Hooks", "PIXI", "document", "window"];

function layerConfig([layer, allowed]) {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  // A layer's own folders may share a name with another layer, so only paths that climb out of it count.
  const importsAt = (depth) => ({
    files: [`src/${layer}/${"*/".repeat(depth)}*.ts`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          paths: [{ name: "pixi.js", message: "Use Foundry's own PIXI global." }],
          patterns: [
            {
              regex: `^(\\.\\./){${depth + 1}}(${barred.join("|")})/`,
              message: `${layer}/ may import only: ${allowed.join(", ") || "itself"}.`,
            },
          ],
        },
      ],
      "no-restricted-globals": ["error", ...(layer === "foundry" ? [] : HOST_GLOBALS)],
    },
  });
  return [0, 1, 2, 3, 4].map(importsAt);
}

export default ts.config(
  { ignores: ["dist", "coverage", "test-results", "playwright-report", ".practice"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    files: ["src/**/*.ts", "practice/**/*.ts", "scripts/**/*.ts", "bench/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  Object.entries(LAYERS).flatMap(layerConfig),
  {
    files: ["practice/**/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "(^|/)src/", message: "The practice table loads only the built system." }] },
      ],
    },
  },
  { files: ["tests/**/*.ts"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
