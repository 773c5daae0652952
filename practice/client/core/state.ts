import type { Data } from "../../shared/data.ts";
import type { Manifest, Generation } from "../../shared/protocol.ts";
import type { Store } from "../../shared/store.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { CanvasLayer } from "../canvas/layers.ts";
import type { Token } from "../canvas/token.ts";
import type { DataModel } from "../data/model.ts";
import type { Roll } from "../dice/roll.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Combats, Scenes, Users, WorldCollection } from "../documents/collections.ts";
import type { Combat } from "../documents/combat.ts";
import type { Pack } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Macro, User } from "../documents/others.ts";
import type { SceneControls } from "../shell/controls.ts";
import type { Notifications } from "../shell/notifications.ts";
import type { Sidebar } from "../shell/sidebar.ts";
import type { Collection } from "./collection.ts";
import type { Connection } from "./connection.ts";
import type { Localization } from "./i18n.ts";
import type { Keybindings } from "./keybindings.ts";
import type { Settings } from "./settings.ts";

export interface Game {
  ready: boolean;
  paused: boolean;
  userId: string;
  user: User;
  system: Manifest & { api?: { setUpScenario?: (name: string, options: Data) => Promise<unknown> } };
  world: { id: string; title: string };
  release: { generation: Generation; build: number; version: string };
  version: string;
  i18n: Localization;
  settings: Settings;
  keybindings: Keybindings;
  collections: Collection<WorldCollection>;
  packs: Collection<Pack>;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  readonly combat: Combat | null;
  messages: WorldCollection<ChatMessage>;
  macros: WorldCollection<Macro>;
}

export interface SheetEntry {
  id: string;
  cls: new (options: Data) => ApplicationV2;
  default: boolean;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Record<string, Record<string, SheetEntry>>;
}

export interface Config {
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number };
  Canvas: { layers: Record<string, { layerClass: new () => CanvasLayer; group: string }> };
  Token: DocumentConfig & { objectClass: typeof Token };
  queries: Record<string, (payload: unknown, options: Data) => unknown>;
  ui: Record<string, new (options?: Data) => ApplicationV2>;
}

/*
 * The host's singletons. They are filled in the order in which Foundry fills its own, so that a system which reads
 * one too early fails here too.
 */
export const game = {} as Game;
export const CONFIG = {} as Config;
export const ui = {} as {
  notifications: Notifications;
  controls: SceneControls;
  sidebar: Sidebar;
  compendium: ApplicationV2;
};

/** What only the table itself uses. */
export const table = {} as { store: Store; connection: Connection; canvas: Canvas; documentsReady: boolean };

export const documentConfigs: Record<string, DocumentConfig> = {};

export function configOf(documentName: string): DocumentConfig {
  const config = documentConfigs[documentName];
  if (!config) throw new Error(`The practice table has no ${documentName} documents.`);
  return config;
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}
