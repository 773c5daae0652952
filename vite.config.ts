import { defineConfig } from "vite";

import { CHUNKS, SYSTEM_DIR } from "./scripts/build/files.ts";
import { SYSTEM_ID } from "./src/exchange/system-id.ts";

const ENTRY = "src/foundry/main.ts";

/** The system's scripts and its style sheet. `scripts/build.ts` adds everything else. */
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  base: "./",
  build: {
    outDir: SYSTEM_DIR,
    emptyOutDir: false,
    target: "es2022",
    minify: false,
    cssMinify: true,
    reportCompressedSize: false,
    license: { fileName: "THIRD-PARTY.md" },
    lib: {
      entry: ENTRY,
      formats: ["es"],
      fileName: () => `${SYSTEM_ID}.js`,
      cssFileName: SYSTEM_ID,
    },
    rolldownOptions: {
      output: {
        // No hash in the names, so that installing over an older release leaves none of its scripts behind.
        chunkFileNames: ({ isDynamicEntry }) => `${CHUNKS}/${isDynamicEntry ? "" : "shared-"}[name].js`,
        // What on-demand scripts share with the entry stays in one file, which packs better and takes one request.
        codeSplitting: { groups: [{ name: "start-up", tags: ["$initial"], test: (id) => !id.endsWith(ENTRY) }] },
        comments: false,
        // Foundry stores sheet class names in the world and names hooks after them, so those must survive.
        minify: {
          mangle: { keepNames: { class: true, function: false } },
          compress: { keepNames: { class: true, function: false } },
          codegen: { removeWhitespace: true },
        },
      },
    },
  },
});
