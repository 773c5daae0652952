import { deepClone, type Data, type Source } from "../../shared/data.ts";
import { MAX_PACK_FOLDER_DEPTH } from "../../shared/pack-rules.ts";
import type { PackInfo } from "../../shared/protocol.ts";
import { shelfOf } from "../../shared/store.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { Collection } from "../core/collection.ts";
import { configOf, game, table } from "../core/state.ts";
import { getProperty, setProperty } from "../core/utils.ts";
import type { Document } from "./document.ts";

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

/** Types: `CompendiumCollection`. Its documents come only from the asynchronous methods. */
export class Pack {
  readonly apps: ApplicationV2[] = [];
  readonly visible = true;
  readonly maxFolderDepth = MAX_PACK_FOLDER_DEPTH;
  /** Unlike its entries, a compendium's folders are always at hand (types: `CompendiumFolderCollection`). */
  readonly folders = new Collection<Document>();
  readonly #loaded = new Map<string, Document>();
  readonly #indexed = new Set(INDEXED);

  constructor(public metadata: PackInfo) {
    for (const { _id } of table.store.shelves[shelfOf(metadata.id, "Folder")] ?? []) this.refreshFolder(_id);
  }

  static async createCompendium({
    label,
    type,
    name,
  }: {
    label: string;
    type: string;
    name?: string;
  }): Promise<unknown> {
    const slug = name ?? label.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    const id = `world.${slug}`;
    if (game.packs.has(id)) throw new Error(`The compendium ${id} already exists.`);
    const pack: PackInfo = {
      id,
      name: slug,
      label,
      type,
      packageType: "world",
      packageName: game.world.id,
      locked: false,
    };
    await table.connection.request({ kind: "pack", pack });
    return game.packs.get(id);
  }

  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return game.i18n.localizeText(this.metadata.label);
  }
  get locked(): boolean {
    return this.metadata.locked;
  }
  get documentName(): string {
    return this.metadata.type;
  }
  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }
  get #sources(): Source[] {
    return table.store.shelves[this.collection] ?? [];
  }

  get index(): Collection<Data> {
    const entryOf = (source: Source): [string, Data] => {
      const entry: Data = { uuid: this.getUuid(source._id) };
      for (const path of this.#indexed) setProperty(entry, path, deepClone(getProperty(source, path)));
      return [source._id, entry];
    };
    return new Collection(this.#sources.map(entryOf));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const path of fields) this.#indexed.add(path);
    return this.index;
  }

  load(id: string): Document | undefined {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#loaded.has(id)) {
      this.#loaded.set(id, new this.documentClass(deepClone(source), { pack: this.collection }));
    }
    return this.#loaded.get(id);
  }

  refresh(id: string): void {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source) this.#loaded.get(id)?._adopt(source);
    else this.#loaded.delete(id);
  }

  refreshFolder(id: string): void {
    const source = table.store.get(`Compendium.${this.collection}.Folder.${id}`);
    const held = this.folders.get(id);
    const Folder = configOf("Folder").documentClass;
    if (!source) this.folders.delete(id);
    else if (held) held._adopt(source);
    else this.folders.set(id, new Folder(deepClone(source), { pack: this.collection }));
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.load(id);
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([path, wanted]) =>
        path.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, path.slice(0, -"__in".length)))
          : getProperty(source, path) === wanted,
      );
    return this.#sources.filter(matches).flatMap(({ _id }) => this.load(_id) ?? []);
  }

  importDocument(document: Document): Promise<unknown> {
    return this.documentClass.create({ ...document.toObject(), folder: null }, { pack: this.collection });
  }

  async configure({ locked = this.locked }): Promise<void> {
    await table.connection.request({ kind: "pack", pack: { ...this.metadata, locked } });
  }

  async deleteCompendium(): Promise<this> {
    await table.connection.request({ kind: "pack", pack: this.metadata, remove: true });
    return this;
  }

  render(force = false): void {
    for (const app of this.apps) void app.render({ force });
  }
}
