import { asData, deepClone, type Data } from "../../shared/data.ts";
import { refusal } from "../../shared/permissions.ts";
import { LEVELS, type Operation } from "../../shared/protocol.ts";
import { EMBEDDED, update, uuidOf } from "../../shared/store.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { configOf, game, table } from "../core/state.ts";
import { escapeHTML, getProperty, normalizeChanges } from "../core/utils.ts";
import { DataModel, TypeDataModel, type ModelOptions } from "../data/model.ts";
import type { Pack } from "./compendium.ts";
import { subtypesOf, type EmbeddedCollection } from "./fields.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./operations.ts";
import type { User } from "./others.ts";
import { fromUuid } from "./uuid.ts";

function flagScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** Foundry's `Document` and `ClientDocumentMixin` in one (types: `common/abstract/document.d.mts`, `client-document.d.mts`). */
export class Document extends DataModel {
  static documentName = "";
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system?: unknown;
  declare flags: Data;
  declare ownership?: Record<string, number>;
  declare folder?: Document | null;
  declare protected _sheet: ApplicationV2 | null;

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }
  static get TYPES(): string[] {
    return subtypesOf(this.documentName);
  }
  static get metadata(): Data {
    return { name: this.documentName, embedded: EMBEDDED[this.documentName] ?? {} };
  }
  static override migrateData(source: Data): Data {
    Reflect.deleteProperty(source, "_key");
    return source;
  }

  static createDocuments(data: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, options);
  }
  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }
  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }
  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }
  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`What was dropped is no ${this.documentName}.`);
    return document;
  }

  protected override _configure({ pack = null }: ModelOptions): void {
    const hidden = { pack, apps: {}, collections: {}, _sheet: null };
    for (const [key, value] of Object.entries(hidden)) Object.defineProperty(this, key, { value, writable: true });
  }

  override _initialize(options: ModelOptions = {}): void {
    super._initialize(options);
    this._linkTo("folder", "Folder");
    if (!options.nested && table.documentsReady) this.prepareData();
  }

  /** A foreign key reads as the document that it names, or null (types: `ForeignDocumentField`). */
  protected _linkTo(key: string, documentName: string): void {
    if (!this.schema.has(key)) return;
    const get = (): Document | null => {
      // The folder of a compendium's document is one of that compendium's (types: `CompendiumCollection#folders`).
      const among = this.pack && key === "folder" ? this.compendium?.folders : game.collections.get(documentName);
      return among?.get(this._source[key] as string) ?? null;
    };
    Object.defineProperty(this, key, { get, configurable: true });
  }

  /** Takes on what the server holds. */
  _adopt(source: Data): void {
    this._source = this.modelClass.cleanData(deepClone(source));
    this._initialize();
  }

  protected override changedSource(changes: Data): Data {
    return this.modelClass.cleanData(update(deepClone(this._source), changes, this.documentName));
  }

  get #class(): typeof Document {
    return this.constructor as typeof Document;
  }
  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }
  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get id(): string | null {
    return this._id;
  }
  get uuid(): string {
    return uuidOf({ type: this.documentName, parentUuid: this.parent?.uuid ?? null, pack: this.pack }, this.id ?? "");
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get compendium(): Pack | null {
    return game.packs.get(this.pack) ?? null;
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((document) => document.prepareData());
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return LEVELS.OBSERVER;
    if (this.parent && (this.documentName === "Item" || !this.ownership)) return this.parent.getUserLevel(user);
    const level = this.ownership?.[user.id ?? ""] ?? this.ownership?.default ?? LEVELS.NONE;
    return level === LEVELS.INHERIT ? (this.parent?.getUserLevel(user) ?? LEVELS.NONE) : level;
  }
  testUserPermission(user: User, wanted: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const target = typeof wanted === "number" ? wanted : LEVELS[wanted];
    return exact ? level === target : level >= target;
  }
  canUserModify(user: User, action: Operation["action"], data: Data = {}): boolean {
    const entries = [{ ...(action === "create" ? this._source : normalizeChanges(data)), _id: this.id ?? "" }];
    const place = { type: this.documentName, parentUuid: this.parent?.uuid ?? null, pack: this.pack };
    return !refusal(table.store, { ...user._source, _id: user.id ?? "" }, { ...place, action, entries, options: {} });
  }
  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.permission === LEVELS.LIMITED;
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    const entries = Object.values(configOf(this.documentName).sheetClasses[this.type ?? "base"] ?? {});
    const entry = entries.findLast((sheet) => sheet.default) ?? entries.at(-1);
    return (this._sheet ??= entry ? new entry.cls({ document: this }) : null);
  }
  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await this.#class.updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }
  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    return (
      await this.#class.deleteDocuments([this.id ?? ""], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }
  override clone(changes: Data = {}, options: ModelOptions & WriteOptions = {}): DataModel | Promise<unknown> {
    const copy = super.clone({ ...changes, ...(!options.keepId && { _id: null }) }, { pack: this.pack, ...options });
    return options.save ? this.#class.create((copy as Document).toObject(), { parent: this.parent, ...options }) : copy;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(asData(this.flags[flagScope(scope)]), key);
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [flagScope(scope)]: { [key]: value } } });
  }
  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    return this.update({ [`flags.${flagScope(scope)}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection) throw new Error(`${name} is not embedded in a ${this.documentName} at the practice table.`);
    return collection;
  }
  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }
  #embedded(name: string): typeof Document {
    this.getEmbeddedCollection(name);
    return configOf(name).documentClass;
  }
  async createEmbeddedDocuments(name: string, data: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return this.#embedded(name).createDocuments(data, { ...options, parent: this });
  }
  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return this.#embedded(name).updateDocuments(updates, { ...options, parent: this });
  }
  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return this.#embedded(name).deleteDocuments(ids, { ...options, parent: this });
  }

  async deleteDialog(): Promise<unknown> {
    const content = `<p>Delete <strong>${escapeHTML(this.name)}</strong>? This cannot be undone.</p>`;
    return (await DialogV2.confirm({ window: { title: `Delete ${this.documentName}` }, content })) && this.delete();
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) {
      void this.sheet?.render({ force: true, renderContext: `create${this.documentName}`, renderData: data });
    }
    this.typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.typeModel?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    const children = Object.values(this.collections).flatMap((collection) => collection.contents);
    for (const { apps } of [this, ...children]) for (const app of Object.values(apps)) void app.close();
    this.typeModel?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}
}
