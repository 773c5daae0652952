import { join } from "node:path";
import { writeFile } from "../../src/cli/files.ts";
import { compileAndRead } from "../../src/cli/packs/leveldb.ts";
import type { PackDocument } from "../../src/cli/packs/stamp.ts";
import { readJson, remove, SYSTEM_DIR } from "./files.ts";

export async function buildPacks(): Promise<void> {
  const { packDocuments } = await import("../pack-documents.ts");
  const sources: Record<string, PackDocument[]> = packDocuments();
  const { packs } = readJson<{ packs: { name: string; path: string }[] }>("system.json");
  const undeclared = Object.keys(sources).filter((name) => !packs.some((pack) => pack.name === name));
  if (undeclared.length > 0) throw new Error(`system.json does not declare the packs: ${undeclared.join(", ")}.`);
  remove(`${SYSTEM_DIR}/packs`);
  const read: Record<string, PackDocument[]> = {};
  for (const { name, path } of packs) read[name] = await compileAndRead(sources[name] ?? [], join(SYSTEM_DIR, path));
  // The practice table serves what was read back, so that it needs LevelDB only for modules.
  writeFile("dist/practice/packs.json", JSON.stringify(read));
}
