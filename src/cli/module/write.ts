import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "../files.ts";
import { compileAndRead } from "../packs/leveldb.ts";
import { packageZip } from "../packs/zip.ts";
import { moduleContents, type Fleet, type ModuleContents } from "./contents.ts";
import { MANIFEST_FILE, manifestText, PACK_PATH, type ModuleDetails } from "./manifest.ts";
import { RECORD_FILE, recordInFolder, recordInZip, recordText } from "./record.ts";

async function fill(folder: string, manifest: string, contents: ModuleContents): Promise<void> {
  writeFile(join(folder, MANIFEST_FILE), manifest);
  writeFile(join(folder, RECORD_FILE), recordText(contents));
  for (const [path, bytes] of contents.pictures) writeFile(join(folder, path), bytes);
  if (contents.documents.length > 0) await compileAndRead(contents.documents, join(folder, PACK_PATH));
}

/** Makes all of these moves, or takes back those that it made. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  const [move, ...rest] = moves;
  if (!move) return;
  renameSync(move[0], move[1]);
  try {
    moveAll(rest);
  } catch (error) {
    renameSync(move[1], move[0]);
    throw error;
  }
}

/** Makes the module's folder and zip in `out`. Earlier ones are replaced only once the new ones are whole. */
export async function writeModule(
  out: string,
  details: ModuleDetails,
  fleet: Fleet,
): Promise<{ folder: string; zip: string; contents: ModuleContents }> {
  if (existsSync(out) && !statSync(out).isDirectory()) throw new Error(`--out takes a folder, and ${out} is a file.`);
  const [folder, zip] = [join(out, details.id), join(out, `${details.id}.zip`)];
  const [inFolder, inZip] = [await recordInFolder(folder), recordInZip(zip)];
  const contents = moduleContents(details.id, fleet, (inFolder ?? inZip)?.actors ?? []);
  mkdirSync(out, { recursive: true });
  const staging = mkdtempSync(join(out, ".publish-"));
  try {
    const [newFolder, newZip] = [join(staging, "new"), join(staging, "new.zip")];
    await fill(newFolder, manifestText(details, fleet.houseRules, contents.documents.length > 0), contents);
    writeFile(newZip, packageZip(newFolder));
    moveAll([
      ...(existsSync(folder) ? [[folder, join(staging, "old")] as const] : []),
      [newFolder, folder],
      [newZip, zip],
    ]);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return { folder, zip, contents };
}
