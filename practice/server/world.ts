import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import system from "../../system.json" with { type: "json" };
import { isPlain, randomID, type Source } from "../shared/data.ts";
import { SEATS, type Manifest, type PackInfo, type Shelves } from "../shared/protocol.ts";
import { shelfOf, Store } from "../shared/store.ts";
import { documentNameOf, type Module, type PackContents } from "./modules.ts";
import { Uploads } from "./uploads.ts";

const FORMAT = 1;

interface Saved {
  format: number;
  id: string;
  furnished: boolean;
  packs: PackInfo[];
  shelves: Shelves;
}

function newWorld(furnished: boolean): Saved {
  const users = SEATS.map(({ seat: _seat, ...user }) => user);
  return { format: FORMAT, id: `practice-${randomID(8)}`, furnished, packs: [], shelves: { User: users } };
}

function readWorld(file: string): Saved {
  let saved: unknown;
  try {
    saved = JSON.parse(readFileSync(file, "utf8"));
  } catch (cause) {
    throw new Error(`${file} cannot be read (${(cause as Error).message}). --reset sets it aside.`, { cause });
  }
  if (!isPlain(saved) || saved.format !== FORMAT || !isPlain(saved.shelves)) {
    throw new Error(`${file} is not a practice world of format ${FORMAT}. It was left untouched.`);
  }
  return saved as unknown as Saved;
}

/** Two tables on one world would overwrite each other's saves. */
function lock(file: string): void {
  const holder = existsSync(file) ? Number(readFileSync(file, "utf8")) : 0;
  if (holder > 0 && isRunning(holder)) {
    throw new Error(`Another practice table (process ${holder}) has this world open. If none has, delete ${file}.`);
  }
  writeFileSync(file, String(process.pid));
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, "utf8")) as T;
}

export function systemManifest(dist: string): Manifest {
  return readJson(join(dist, system.id, "system.json"));
}

/** A world and the file that keeps it. The packs of the system and of modules are read afresh at each start. */
export class World {
  readonly store: Store;
  readonly manifest: Manifest;
  readonly id: string;
  readonly uploads: Uploads;
  packs: PackInfo[];
  furnished: boolean;
  readonly #file: string;

  constructor(
    folder: string,
    dist: string,
    readonly modules: Module[],
    { reset = false, scenario }: { reset?: boolean; scenario?: string },
  ) {
    this.manifest = systemManifest(dist);
    mkdirSync(folder, { recursive: true });
    this.#file = join(folder, "world.json");
    lock(`${this.#file}.lock`);
    if (reset && existsSync(this.#file)) renameSync(this.#file, join(folder, `world-${Date.now()}.json`));
    const isNew = !existsSync(this.#file);
    const saved = isNew ? newWorld(scenario === undefined) : readWorld(this.#file);
    this.id = saved.id;
    this.uploads = new Uploads(folder, saved.id);
    // Whatever the flags are today, a scenario is only for a world that holds nothing but its users.
    this.furnished =
      saved.furnished || Object.entries(saved.shelves).some(([key, all]) => key !== "User" && all.length > 0);
    this.packs = saved.packs;
    this.store = new Store(saved.shelves);
    const documents = readJson<Record<string, Source[]>>(join(dist, "practice/packs.json"));
    const packageName = this.manifest.id;
    for (const { name, label, type } of this.manifest.packs) {
      const id = `${packageName}.${name}`;
      const info: PackInfo = { id, name, label, type, packageType: "system", packageName, locked: true };
      this.#addPack({ info, documents: documents[name] ?? [] });
    }
    for (const pack of modules.flatMap(({ packs }) => packs)) this.#addPack(pack);
    if (isNew) this.save();
  }

  #addPack({ info, documents }: PackContents): void {
    const isFolder = (source: Source): boolean => documentNameOf(source) === "Folder";
    this.packs.push(info);
    this.store.shelves[info.id] = documents.filter((source) => !isFolder(source));
    this.store.shelves[shelfOf(info.id, "Folder")] = documents.filter(isFolder);
  }

  release(): void {
    rmSync(`${this.#file}.lock`, { force: true });
  }

  /** Written beside the file and renamed, so that a crash leaves the last whole world. */
  save(): void {
    const packages = [this.manifest, ...this.modules.map(({ manifest }) => manifest)];
    const shelves = Object.entries(this.store.shelves).filter(
      ([key]) => !packages.some(({ id }) => key.startsWith(`${id}.`)),
    );
    const saved: Saved = {
      format: FORMAT,
      id: this.id,
      furnished: this.furnished,
      packs: this.packs.filter(({ packageType }) => packageType === "world"),
      shelves: Object.fromEntries(shelves),
    };
    writeFileSync(`${this.#file}.new`, JSON.stringify(saved));
    renameSync(`${this.#file}.new`, this.#file);
  }
}
