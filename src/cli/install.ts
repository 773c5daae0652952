import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { SYSTEM_ID } from "../exchange/system-id.ts";
import type { Subcommand } from "./subcommand.ts";

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Where the system belongs, given Foundry's user data folder, its `Data` folder or the `systems` folder. */
export function systemFolderIn(dir: string): string {
  const root = resolve(dir);
  if (!isFolder(root)) throw new Error(`${root} is not a folder.`);
  if (basename(root) === "systems") return join(root, SYSTEM_ID);
  const data = [join(root, "Data"), root].find(
    (path) => isFolder(join(path, "systems")) || (basename(path) === "Data" && isFolder(path)),
  );
  if (!data) throw new Error(`${root} is not a Foundry data folder: it holds neither Data nor systems.`);
  return join(data, "systems", SYSTEM_ID);
}

function isOursOrEmpty(folder: string): boolean {
  try {
    if (readdirSync(folder).length === 0) return true;
    return (JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as { id?: unknown }).id === SYSTEM_ID;
  } catch {
    return false;
  }
}

/** Copies the built system into a Foundry data folder. Files that a user added beside ours are kept. */
export function installSystem(built: string, dir: string, { withPacks = true } = {}): string {
  const target = systemFolderIn(dir);
  if (existsSync(target) && !isOursOrEmpty(target)) {
    throw new Error(`${target} exists and is not Vector Broadside. Nothing was changed.`);
  }
  if (existsSync(join(target, ".git"))) throw new Error(`${target} is a git checkout. Nothing was changed.`);
  // A pack is a set of files that belong together, so each is swapped whole, and only once its copy is complete.
  const packs = join(built, "packs");
  cpSync(built, target, { recursive: true, filter: (path) => resolve(path) !== resolve(packs) });
  for (const name of withPacks && isFolder(packs) ? readdirSync(packs) : []) {
    const staged = mkdtempSync(join(target, ".pack-"));
    const pack = join(target, "packs", name);
    cpSync(join(packs, name), join(staged, name), { recursive: true });
    rmSync(pack, { recursive: true, force: true });
    mkdirSync(dirname(pack), { recursive: true });
    renameSync(join(staged, name), pack);
    rmSync(staged, { recursive: true });
  }
  return target;
}

export const install: Subcommand = {
  usage: "DIR",
  summary: "Copy the system into a Foundry data folder. Close any world that uses it first.",
  run(args) {
    const [dir, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
    if (!dir || extra.length > 0) throw new Error("Give one folder: broadside install DIR");
    const target = installSystem(fileURLToPath(new URL(`../${SYSTEM_ID}`, import.meta.url)), dir);
    console.log(`Installed Vector Broadside in ${target}. Restart Foundry to see it.`);
  },
};
