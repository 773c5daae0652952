import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { asData, isId, type Source } from "../shared/data.ts";
import { packRefusal } from "../shared/pack-rules.ts";
import type { PackInfo } from "../shared/protocol.ts";
import { isNewerVersion } from "../shared/versions.ts";
import { checkedManifest, type Host, type ModuleManifest } from "./module-manifest.ts";

/** A compendium of the system's or a module's, with its documents as Foundry's CLI reads them. */
export interface PackContents {
  info: PackInfo;
  documents: Source[];
}

export interface Module {
  folder: string;
  manifest: ModuleManifest;
  packs: PackContents[];
}

/** A key begins with the collection that its document is in, as `!folders!<id>` does. */
const COLLECTIONS: Record<string, string> = {
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  macros: "Macro",
  scenes: "Scene",
  folders: "Folder",
};

export function documentNameOf({ _key }: Source): string {
  const collection = String(_key).split("!")[1] ?? "";
  return COLLECTIONS[collection] ?? collection;
}

/** LevelDB writes to whatever it opens, so a copy is read. */
async function readPack(path: string): Promise<Source[]> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = mkdtempSync(join(tmpdir(), "broadside-module-"));
  const documents: Source[] = [];
  try {
    cpSync(path, join(scratch, "pack"), { recursive: true, dereference: true });
    await extractPack<Source>(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry: (document) => (documents.push(document), false),
    });
    return documents;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function checkDocuments({ info, documents }: PackContents, coreVersion: string): void {
  const folders = documents.filter((source) => documentNameOf(source) === "Folder");
  for (const source of documents) {
    const named = `"${String(source.name)}" in ${info.id}`;
    if (!isId(source._id)) throw new Error(`${named} has a malformed id.`);
    // Foundry cannot open a document from a later version of itself (foundryvtt/dnd5e#5731).
    const made = String(asData(source._stats).coreVersion ?? 0);
    if (isNewerVersion(made, coreVersion)) throw new Error(`${named} was made by Foundry ${made}, which is newer.`);
    const refused = packRefusal(info, folders, documentNameOf(source), source);
    if (refused) throw new Error(refused);
  }
}

async function loadModule(folder: string, host: Host): Promise<Module> {
  const file = join(folder, "module.json");
  if (!existsSync(file)) throw new Error("There is no module.json in it.");
  const manifest = checkedManifest(JSON.parse(readFileSync(file, "utf8")), basename(folder), host);
  const packs: PackContents[] = [];
  for (const { name, label, type, path = `packs/${name}` } of manifest.packs) {
    const place = resolve(folder, path);
    if (!place.startsWith(folder + sep) || !existsSync(join(place, "CURRENT"))) {
      throw new Error(`It holds no LevelDB pack at ${path}.`);
    }
    const packageName = manifest.id;
    const id = `${packageName}.${name}`;
    const info: PackInfo = { id, name, label, type, packageType: "module", packageName, locked: true };
    const pack = { info, documents: await readPack(place) };
    checkDocuments(pack, host.coreVersion);
    packs.push(pack);
  }
  return { folder, manifest, packs };
}

/** Reads each module's manifest and packs, and leaves its folder as it was. */
export async function loadModules(folders: string[], host: Host): Promise<Module[]> {
  const modules: Module[] = [];
  const isLoaded = (id: string): boolean => modules.some(({ manifest }) => manifest.id === id);
  for (const folder of folders.map((path) => resolve(path))) {
    const module = await loadModule(folder, host).catch((cause: Error) => {
      throw new Error(`The module ${folder} cannot be loaded. ${cause.message}`, { cause });
    });
    if (isLoaded(module.manifest.id)) throw new Error(`Two modules have the id "${module.manifest.id}".`);
    modules.push(module);
  }
  for (const { manifest } of modules) {
    const missing = manifest.relationships.requires.find(({ id }) => id !== host.system.id && !isLoaded(id));
    if (missing) throw new Error(`The module ${manifest.id} requires ${missing.id}, which is not loaded.`);
  }
  return modules;
}
