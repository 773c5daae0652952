import { asData, deepClone, type Data } from "../../shared/data.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { Collection } from "../core/collection.ts";
import { configOf, game, table } from "../core/state.ts";
import { mergeObject } from "../core/utils.ts";
import type { Combat } from "./combat.ts";
import type { Pack } from "./compendium.ts";
import type { Document } from "./document.ts";
import type { WriteOptions } from "./operations.ts";
import type { User } from "./others.ts";
import type { Scene } from "./scene.ts";

export class WorldCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly apps: ApplicationV2[] = [];

  constructor(readonly documentName: string) {
    super();
    for (const { _id } of table.store.shelves[documentName] ?? []) this.refresh(_id);
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  /** A document that fails validation is left out and listed (types: `DocumentCollection#invalidDocumentIds`). */
  refresh(id: string): void {
    const source = table.store.get(`${this.documentName}.${id}`);
    const held = this.get(id);
    this.invalidDocumentIds.delete(id);
    try {
      if (!source) this.delete(id);
      else if (held) held._adopt(source);
      else this.set(id, new this.documentClass(deepClone(source)) as T);
    } catch (error) {
      if (!held) this.invalidDocumentIds.add(id);
      console.error(`${this.documentName} ${id} could not be initialized.`, error);
    }
  }

  getInvalid(id: string): Document {
    const source = this.invalidDocumentIds.has(id) && table.store.get(`${this.documentName}.${id}`);
    if (!source) throw new Error(`${this.documentName} ${id} is not among the invalid documents.`);
    return new this.documentClass(deepClone(source), { strict: false });
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) void app.render({ ...options, force });
  }

  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = document.toObject();
    return { ...data, ...(keepId && { _id }), _stats: { ...asData(data._stats), compendiumSource: document.uuid } };
  }

  async importFromCompendium(pack: Pack, id: string, changes: Data = {}, options: WriteOptions = {}): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document ${id}.`);
    const data = this.fromCompendium(document, { keepId: Boolean(options.keepId) });
    return this.documentClass.create(mergeObject(data, changes), options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  /** The highest role wins (types: `Users#getDesignatedUser`); then the lowest id, so that all clients agree. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id ?? "").localeCompare(b.id ?? ""))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return table.canvas.scene ?? undefined;
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  /** Those of the viewed scene, and those of no scene. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}
