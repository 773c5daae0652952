import { gzipSync } from "node:zlib";
import { build } from "vite";
import { sum } from "../../src/rules/numbers.ts";

/** In gzipped kilobytes. The styles, the entry module and whatever that imports statically load at start-up. */
export async function systemSize(): Promise<{ atStart: number; onDemand: number }> {
  const built = await build({ configFile: "vite.config.ts", configLoader: "native", build: { write: false } });
  const files = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  const scripts = files.filter((file) => file.type === "chunk");
  const styles = files.filter((file) => file.type === "asset").filter(({ fileName }) => fileName.endsWith(".css"));
  const atStart = new Set(scripts.filter(({ isEntry }) => isEntry));
  for (const { imports } of atStart)
    for (const script of scripts) if (imports.includes(script.fileName)) atStart.add(script);
  const kilobytes = (contents: (string | Uint8Array)[]): number =>
    sum(contents.map((content) => gzipSync(content).length)) / 1000;
  return {
    atStart: kilobytes([...[...atStart].map(({ code }) => code), ...styles.map(({ source }) => source)]),
    onDemand: kilobytes(scripts.filter((script) => !atStart.has(script)).map(({ code }) => code)),
  };
}
