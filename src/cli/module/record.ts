// The record that a module keeps of its own publishing. By it, the next publishing knows what it may replace.
import { lstatSync, readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import * as v from "valibot";
import { filesUnder, pathWithin } from "../files.ts";
import { readPack } from "../packs/leveldb.ts";
import type { ModuleContents } from "./contents.ts";
import { MANIFEST_FILE, PACK_PATH } from "./manifest.ts";

export const RECORD_FILE = "broadside.json";

const PublishRecord = v.object({
  format: v.literal(1),
  actors: v.array(v.object({ id: v.string(), name: v.string(), fingerprint: v.string() })),
  pictures: v.array(v.string()),
});
export type PublishRecord = v.InferOutput<typeof PublishRecord>;

/** LevelDB renames and adds its files whenever Foundry opens a pack. */
const LEVELDB_FILE = /^(?:CURRENT|LOCK|LOG(?:\.old)?|MANIFEST-\d+|\d+\.(?:ldb|log))$/;
const DESKTOP_LITTER = [".DS_Store", "Thumbs.db", "desktop.ini"];

export function recordText({ actors, pictures }: ModuleContents): string {
  const record: PublishRecord = { format: 1, actors: [...actors], pictures: [...pictures.keys()] };
  return `${JSON.stringify(record, null, 2)}\n`;
}

function refuse(path: string, reason: string): never {
  throw new Error(`${path} ${reason}. Nothing was changed. Move it away, or choose another --out or --id.`);
}

/** The record of a folder or a zip, which must hold nothing but what was published. */
function checkedRecord(path: string, read: () => { text: string; files: string[] }): PublishRecord {
  let found: { record: PublishRecord; files: string[] };
  try {
    const { text, files } = read();
    found = { record: v.parse(PublishRecord, JSON.parse(text)), files };
  } catch {
    return refuse(path, "exists, and is not a module that this command published");
  }
  const own = new Set([MANIFEST_FILE, RECORD_FILE, ...found.record.pictures]);
  const isInPack = (file: string): boolean => posix.dirname(file) === PACK_PATH && LEVELDB_FILE.test(basename(file));
  const added = found.files.find(
    (file) => !own.has(file) && !isInPack(file) && !DESKTOP_LITTER.includes(basename(file)),
  );
  return added ? refuse(path, `holds ${added}, which this command did not put there`) : found.record;
}

/** Nothing if the folder is missing or empty. Throws if replacing it would lose something. */
export async function recordInFolder(folder: string): Promise<PublishRecord | undefined> {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) refuse(folder, "is a file or a link, where the module's folder would go");
  const files = filesUnder(folder).map((file) => pathWithin(folder, file));
  if (files.every((file) => DESKTOP_LITTER.includes(file))) return undefined;
  const record = checkedRecord(folder, () => ({ text: readFileSync(join(folder, RECORD_FILE), "utf8"), files }));
  // In Foundry's own modules folder, a GM can unlock the compendium and add to it. A broken pack has nothing to lose.
  const documents = await readPack(join(folder, PACK_PATH)).catch(() => []);
  const own = new Set(record.actors.map(({ id }) => id));
  const added = documents.find(({ _id, _key }) => _key.startsWith("!actors!") && !own.has(_id));
  return added
    ? refuse(folder, `has "${added.name}" in its compendium, which was added since it was published`)
    : record;
}

/** Nothing if there is no such file. Throws if replacing it would lose something. */
export function recordInZip(zip: string): PublishRecord | undefined {
  if (!lstatSync(zip, { throwIfNoEntry: false })) return undefined;
  return checkedRecord(zip, () => {
    const files: string[] = [];
    const unzipped = unzipSync(readFileSync(zip), { filter: ({ name }) => (files.push(name), name === RECORD_FILE) });
    return { text: strFromU8(unzipped[RECORD_FILE] ?? new Uint8Array()), files };
  });
}
