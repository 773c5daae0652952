// Every cast around Foundry's types is here, each with what the types get wrong or leave out.

type AnyDocument = foundry.abstract.Document.Any;
export type Data = Readonly<Record<string, unknown>>;

// Extending the real mixin's type exhausts the compiler, so these declare the part of it that we use.
export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export declare class HandlebarsWindow extends foundry.applications.api.ApplicationV2<object> {
  static PARTS: Parts;
  protected _preparePartContext(partId: string, context: object, options: object): Promise<object>;
}

export function handlebarsWindow(): typeof HandlebarsWindow {
  return withHandlebars(foundry.applications.api.ApplicationV2) as typeof HandlebarsWindow;
}

export type SheetDocument = Actor.Implementation | Item.Implementation;
export declare class HandlebarsSheet extends HandlebarsWindow {
  get document(): SheetDocument;
  get isEditable(): boolean;
  protected _toggleDisabled(disabled: boolean): void;
  // Foundry calls these five on an actor's sheet only.
  protected _canDragDrop(selector: string): boolean;
  protected _canDragStart(selector: string): boolean;
  protected _onDragStart(event: DragEvent): Promise<void>;
  protected _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export function handlebarsSheet(documentName: "Actor" | "Item"): typeof HandlebarsSheet {
  return withHandlebars(foundry.applications.sheets[`${documentName}SheetV2`]) as typeof HandlebarsSheet;
}

export declare class CombatTracker {
  get viewed(): Combat.Implementation | null;
  protected _onRender(context: object, options: Data): Promise<void>;
}

/** The types leave out the render options that say what was updated. */
export function combatTrackerClass(): typeof CombatTracker {
  return CONFIG.ui.combat as never;
}

export function registerSheet(documentName: "Actor" | "Item", scope: string, sheet: unknown, options: Data): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet((documentName === "Actor" ? Actor : Item) as never, scope, sheet as never, options);
}

/** The types allow for the old kind of sheet, which none of ours is. */
export function openSheet(document: SheetDocument | JournalEntry.Implementation, options: Data = {}): void {
  void (document.sheet as { render(options: Data): unknown } | null)?.render({ force: true, ...options });
}

/** What a data model says of the field at a path under `system`. */
export interface FieldSpec {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  readonly nullable?: boolean;
  readonly choices?: readonly string[];
}

export function fieldSpec(document: SheetDocument, path: string): FieldSpec {
  const { schema } = document.system as unknown as { schema: { getField(path: string): FieldSpec | undefined } };
  return schema.getField(path.replace(/^system\./, "")) ?? {};
}

function withHandlebars(base: unknown): unknown {
  const mixin = foundry.applications.api.HandlebarsApplicationMixin as unknown as (base: unknown) => new () => object;
  return class Attached extends mixin(base) {
    /** In a browser window of its own (v14) an element may fail `instanceof`, and an edit would be lost unnoticed. */
    _canDetach(): boolean {
      return false;
    }
  };
}

/** The types reject dotted keys, which Foundry takes. */
export async function updateDocument(document: AnyDocument, changes: Data, options: Data = {}): Promise<void> {
  await (document as unknown as { update(changes: Data, options: Data): Promise<unknown> }).update(changes, options);
}

/** Like `updateDocument`. Foundry says nothing when it rejects an update, or when a hook does; this does. */
export async function isUpdated(document: AnyDocument, changes: Data, options: Data): Promise<boolean> {
  const untyped = document as unknown as { update(changes: Data, options: Data): Promise<unknown> };
  return Boolean(await untyped.update(changes, options));
}

/** The types describe v13, which lacks this global. */
export function forcedReplacement(value: unknown): unknown {
  return (globalThis as unknown as { _replace(value: unknown): unknown })._replace(value);
}

/** The documents that Foundry has set aside because they fail validation. The types make them a class apart. */
export function invalidIn(collection: { invalidDocumentIds: Set<string> }): SheetDocument[] {
  const untyped = collection as unknown as { getInvalid(id: string): SheetDocument };
  return [...collection.invalidDocumentIds].map((id) => untyped.getInvalid(id));
}

/** What each type of Actor and Item stores under `system`. The data models add their types to it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface StoredSystems {}

/** The stored `system` of an Actor or Item of that type, or `null` for anything else. Never mutate it. */
export function sourceOf<Type extends keyof StoredSystems>(document: unknown, type: Type): StoredSystems[Type] | null {
  const typed = document as { type?: string; _source: { system: StoredSystems[Type] } } | null | undefined;
  return typed?.type === type ? typed._source.system : null;
}

/** The types know only the settings that are declared to them, and neither v14's nor ours are. */
export function untypedSettings(): {
  register(namespace: string, key: string, config: Data): void;
  registerMenu(namespace: string, key: string, config: Data): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
} {
  return game.settings as never;
}

/** Foundry has checked the value against the type that the setting was registered with. */
export function settingValue<Value>(namespace: string, key: string, _like: Value): Value {
  return untypedSettings().get(namespace, key) as Value;
}

/** For our own hooks, and for those that the types lack. */
export function onHook<Args extends unknown[]>(name: string, listener: (...args: Args) => unknown): number {
  return (Hooks as unknown as { on(name: string, listener: (...args: Args) => unknown): number }).on(name, listener);
}

export function callHook(name: string, ...args: unknown[]): void {
  (Hooks as unknown as { callAll(name: string, ...args: unknown[]): void }).callAll(name, ...args);
}

/** The types describe v13 only. */
export function chatMessageClass(): Record<"applyMode" | "applyRollMode", (data: Data, mode: string) => Data> {
  return ChatMessage.implementation as never;
}

export function updateSource(document: AnyDocument, changes: Data): void {
  (document as unknown as { updateSource(changes: Data): unknown }).updateSource(changes);
}

/** The types ask for each document's exact data, which ours is only once a data model has cleaned it. */
export function createItems(actor: Actor.Implementation, items: readonly Data[]): Promise<Item.Implementation[]> {
  return actor.createEmbeddedDocuments("Item", items as never) as Promise<Item.Implementation[]>;
}

export function idOf(document: AnyDocument): string {
  return document.id ?? "";
}

export function offHook(name: string, id: number): void {
  (Hooks as unknown as { off(name: string, id: number): void }).off(name, id);
}

/** The stored `system` of a document of that subtype, or `null` for anything else. Never mutate it. */
export function systemOf(document: unknown, type: string): unknown {
  const typed = document as { type?: string; _source: { system: unknown } } | null | undefined;
  return typed?.type === type ? typed._source.system : null;
}

/** The types know only the subtypes that are declared to them. */
export async function createDocument(documentClass: unknown, data: Data, options: Data = {}): Promise<void> {
  await (documentClass as { create(data: Data, options: Data): Promise<unknown> }).create(data, options);
}

/** Like `createDocument`, for several at once or for a caller that needs what was made. */
export function createDocuments<Made = unknown>(
  documentClass: unknown,
  data: readonly Data[],
  options: Data = {},
): Promise<Made[]> {
  return (documentClass as { createDocuments(data: Data[], options: Data): Promise<Made[]> }).createDocuments(
    [...data],
    options,
  );
}

/** The types leave out the sender's id, which the server adds, and the choice of recipients. */
export function systemSocket(): {
  on(channel: string, listener: (packet: unknown, senderId: string) => void): void;
  emit(channel: string, packet: unknown, options: { recipients: string[] }): void;
} {
  return game.socket as never;
}

/** PIXI 7's buffers take typed arrays, but its types are older than the compiler's idea of one. */
export function bufferData(array: Float32Array | Uint16Array | Uint32Array): PIXI.IArrayBuffer {
  return array as never;
}

/** The v13 types leave this method out. */
export async function scrollChatToEnd(): Promise<void> {
  await (ui.chat as unknown as { scrollBottom(): unknown } | undefined)?.scrollBottom();
}
