// Compendium packs on disk, written and read by Foundry's own CLI.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type * as FoundryCli from "@foundryvtt/foundryvtt-cli";
import type { PackDocument } from "./stamp.ts";

/** LevelDB makes these again when it opens a pack. */
export const PACK_LITTER = ["LOCK", "LOG", "LOG.old"];

/** It needs LevelDB's native part, so it is loaded only when a pack is opened. */
async function foundryCli(): Promise<typeof FoundryCli> {
  try {
    return await import("@foundryvtt/foundryvtt-cli");
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Error(`Packs need the package @foundryvtt/foundryvtt-cli, which did not load: ${reason}`, { cause });
  }
}

async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "broadside-pack-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A pack's top-level documents. LevelDB writes to whatever it opens, so a copy is read. */
export async function readPack(pack: string): Promise<PackDocument[]> {
  const { extractPack } = await foundryCli();
  const documents: PackDocument[] = [];
  await inScratchFolder((scratch) => {
    cpSync(pack, join(scratch, "pack"), { recursive: true, dereference: true });
    return extractPack<PackDocument>(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry: (document) => (documents.push(document), false),
    });
  });
  return documents;
}

/** Whether all that was written is in what was read, to which the compiler adds empty lists such as `effects`. */
function isKept(written: unknown, read: unknown): boolean {
  if (!written || !read || typeof written !== "object" || typeof read !== "object") return written === read;
  return Object.entries(written).every(([key, value]) => isKept(value, Reflect.get(read, key)));
}

/** Compiles documents into a LevelDB pack, and returns what reading that pack gives back. */
export async function compileAndRead(documents: readonly PackDocument[], pack: string): Promise<PackDocument[]> {
  if (documents.length === 0) throw new Error(`${pack} has no documents.`);
  // The compiler skips a document without a key, and lets a malformed id through.
  const malformed = documents.find(({ _id, _key }) => !/^[a-zA-Z0-9]{16}$/.test(_id) || !_key?.endsWith(`!${_id}`));
  if (malformed) throw new Error(`${pack}: "${malformed.name}" needs a 16-character _id and a _key that ends in it.`);
  const { compilePack } = await foundryCli();
  await inScratchFolder((sources) => {
    documents.forEach((document, index) => writeFileSync(join(sources, `${index}.json`), JSON.stringify(document)));
    rmSync(pack, { recursive: true, force: true });
    return compilePack(sources, pack);
  });
  const read = await readPack(pack);
  const byKey = new Map(read.map((document) => [document._key, document]));
  const lost = documents.find((document) => !isKept(JSON.parse(JSON.stringify(document)), byKey.get(document._key)));
  if (lost) throw new Error(`${pack}: "${lost.name}" did not read back as it was written.`);
  return read;
}
