import js from "@eslint/js";
import ts from "typescript-eslint";

const HOST_GLOBALS = ["game", "foundry", "canvas", "ui", "CONFIG", "CONST", "Hooks", "PIXI", "document", "window"];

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
  {
    files: ["src/**/*.ts"],
    rules: {
      "no-restricted-imports": ["error", { paths: [{ name: "pixi.js", message: "Use Foundry's own PIXI global." }] }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/foundry/**"],
    rules: { "no-restricted-globals": ["error", ...HOST_GLOBALS] },
  },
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
