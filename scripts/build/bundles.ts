import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { BuildEnvironmentOptions } from "vite";
import manifest from "../../package.json" with { type: "json" };
import { CHUNKS, remove, SYSTEM_DIR } from "./files.ts";

export async function bundleSystem(): Promise<void> {
  const { build } = await import("vite");
  remove(`${SYSTEM_DIR}/${CHUNKS}`);
  await build({ configFile: "vite.config.ts", configLoader: "native" });
}

/** One ES module, with every library in it but the package's `dependencies`, which have native parts. */
export async function bundle(entry: string, output: string, platform: "browser" | "node"): Promise<void> {
  const { build } = await import("vite");
  const target: BuildEnvironmentOptions = platform === "node" ? { ssr: entry } : { lib: { entry, formats: ["es"] } };
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      ...target,
      outDir: dirname(output),
      emptyOutDir: false,
      target: "es2022",
      minify: false,
      reportCompressedSize: false,
      license: { fileName: `${basename(output)}.THIRD-PARTY.md` },
      rolldownOptions: { output: { codeSplitting: false, entryFileNames: basename(output) } },
    },
  });
}

export async function bundleCommand(): Promise<void> {
  await bundle("src/cli/main.ts", "dist/cli/broadside.js", "node");
  chmodSync("dist/cli/broadside.js", 0o755);
}

export function emitDeclarations(): void {
  remove("dist/types");
  execFileSync(process.execPath, ["node_modules/typescript-native/bin/tsc", "-p", "tsconfig.lib.json"], {
    stdio: "inherit",
  });
}
