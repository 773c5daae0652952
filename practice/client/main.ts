import type { Data } from "../shared/data.ts";
import { AudioHelper } from "./core/audio.ts";
import { SEATS, type Manifest, type Welcome } from "../shared/protocol.ts";
import { Store } from "../shared/store.ts";
import { BUILDS, coreVersionOf } from "../shared/versions.ts";
import { exposeApi } from "./api.ts";
import { registerHelpers } from "./apps/templates.ts";
import { Canvas } from "./canvas/canvas.ts";
import { removeSecureContext, separateStorage } from "./core/browser.ts";
import { clipboard } from "./core/clipboard.ts";
import { Collection } from "./core/collection.ts";
import { Connection } from "./core/connection.ts";
import { byId, h } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import { Localization } from "./core/i18n.ts";
import { Keybindings } from "./core/keybindings.ts";
import { manifestWarnings } from "./core/manifest.ts";
import { extendPrimitives } from "./core/primitives.ts";
import { Settings } from "./core/settings.ts";
import { documentConfigs, game, isV14, table, ui } from "./core/state.ts";
import { complain } from "./core/strict.ts";
import { GameTime } from "./core/time.ts";
import { modeSetting } from "./documents/chat-message.ts";
import { Combats, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import { subtypesOf } from "./documents/fields.ts";
import { handleNotice, setPacks, Socket } from "./notices.ts";
import { applyTheme, Hotbar, Players } from "./shell/bars.ts";
import { SceneControls } from "./shell/controls.ts";
import { followContentLink } from "./shell/journal.ts";
import { registerCoreKeys } from "./shell/keys.ts";
import { Notifications } from "./shell/notifications.ts";
import { Sidebar } from "./shell/sidebar.ts";
import { Tooltips } from "./shell/tooltips.ts";

const socket = new Socket();

function createGame({ userId, worldId, generation, manifest, modules, shelves }: Welcome): void {
  const version = coreVersionOf(generation);
  Object.assign(table, { store: new Store(shelves), canvas: new Canvas() });
  Object.assign(game, {
    ...{ userId, version, socket, system: manifest, ready: false, paused: false, view: "game", canvas: table.canvas },
    world: { id: worldId, title: "Practice table" },
    release: { generation, build: BUILDS[generation], version },
    i18n: Object.assign(new Localization(), { takesData: generation >= 14 }),
    settings: new Settings(),
    keybindings: new Keybindings(),
    tooltip: new Tooltips(),
    audio: new AudioHelper(),
    clipboard,
    // Types: `Module#active`. A module that is named at the start is also enabled.
    modules: new Collection(modules.map((module) => [module.id, { ...module, active: true }])),
    collections: new Collection(),
    packs: new Collection(),
  });
  const warning = manifestWarnings("system", manifest, generation);
  const ofModules = modules.flatMap((module) => manifestWarnings("module", module, generation));
  for (const text of [...warning, ...ofModules]) complain(text);
  const issues = { packageCompatibilityIssues: { [manifest.id]: { warning, error: [] } } };
  Object.assign(game, { keyboard: game.keybindings, issues, time: new GameTime() });
  ui.notifications = new Notifications();
  game.settings.register("core", modeSetting(), { default: isV14() ? "public" : "publicroll" });
  game.settings.register("core", "noCanvas", { default: false });
  game.settings.register("core", "photosensitiveMode", { default: false });
  game.settings.register("core", "colorScheme", { default: "dark", onChange: applyTheme });
  applyTheme(game.settings.get("core", "colorScheme"));
}

async function loadSystem({ id, styles, esmodules, languages }: Manifest): Promise<Data[]> {
  const url = (path: string): string => new URL(`systems/${id}/${path}`, location.href).href;
  const imports = styles.map(({ src, layer = "system" }) => `@import url("${url(src)}") layer(${layer});`);
  const styled = new Promise((load) => document.head.append(h("style", { load, error: load }, imports.join("\n"))));
  const words = languages
    .filter(({ lang }) => lang === "en")
    .map(async ({ path }) => (await fetch(url(path))).json() as Promise<Data>);
  for (const path of esmodules) await import(/* @vite-ignore */ url(path));
  await styled;
  return Promise.all(words);
}

function localizeModels(): void {
  for (const [name, { dataModels, typeLabels }] of Object.entries(documentConfigs)) {
    for (const [type, model] of Object.entries(dataModels)) {
      if (!subtypesOf(name).includes(type))
        complain(`The ${name} type "${type}" is not in the manifest's documentTypes.`);
      else if (type !== "base") game.i18n.localize(typeLabels[type] ?? "");
      game.i18n.localizeModel(model);
    }
  }
}

/** Every document is made before any is prepared, since preparing one may read another. */
function loadDocuments({ packs, active, userId }: Welcome): void {
  const collections = [
    ["users", "User", Users],
    ["", "Setting", WorldCollection],
    ["folders", "Folder", WorldCollection],
    ["actors", "Actor", WorldCollection],
    ["items", "Item", WorldCollection],
    ["scenes", "Scene", Scenes],
    ["combats", "Combat", Combats],
    ["journal", "JournalEntry", WorldCollection],
    ["macros", "Macro", WorldCollection],
    ["messages", "ChatMessage", WorldCollection],
  ] as const;
  for (const [key, name, Class] of collections) {
    const collection = new Class(name) as WorldCollection;
    game.collections.set(name, collection);
    if (key) Object.assign(game, { [key]: collection });
  }
  Object.assign(game, { user: game.users.get(userId) });
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  for (const user of game.users) user.active = active.includes(user.id ?? "");
  setPacks(packs);
  table.documentsReady = true;
  for (const document of game.collections.contents.flatMap(({ contents }) => contents)) {
    try {
      document.prepareData();
    } catch (error) {
      console.error(`${document.uuid} could not be prepared.`, error);
    }
  }
}

async function showShell(): Promise<void> {
  const [hotbar, players] = [new Hotbar(), new Players()];
  Object.assign(ui, { hotbar, players, controls: new SceneControls(), sidebar: new Sidebar() });
  game.users.apps.push(hotbar, players);
  game.macros.apps.push(hotbar);
  document.title = `${game.user.name} · ${game.system.title}`;
  addEventListener("click", (event) => void followContentLink(event));
  await Promise.all([ui.sidebar.render(), ...[hotbar, players, ui.controls].map((app) => app.render({ force: true }))]);
}

/** A client that was cut off has missed writes, so it starts afresh once the server is back. */
function onStatus(connected: boolean): void {
  if (connected) return location.reload();
  if (document.body.dataset.state !== "ready") return;
  document.body.dataset.state = "offline";
  ui.notifications.warn("The table has closed. This seat reloads when it opens again.", { permanent: true });
  socket.hear("disconnect");
}

/** Foundry's order: init, i18nInit, documents, setup, interface, canvasReady, ready (types: `client/game.d.mts`). */
async function start(): Promise<void> {
  const seat = new URLSearchParams(location.search).get("seat") ?? "gm";
  if (!SEATS.some((known) => known.seat === seat)) throw new Error(`There is no seat "${seat}".`);
  separateStorage(seat);
  removeSecureContext();
  extendPrimitives();
  registerHelpers();
  table.connection = Object.assign(new Connection(seat), { onStatus });
  const welcome = await table.connection.welcome;
  createGame(welcome);
  exposeApi();
  const words = await loadSystem(welcome.manifest);

  registerCoreKeys();
  Hooks.callAll("init");
  game.i18n.load(words);
  localizeModels();
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");
  game.keybindings.initialize();
  table.canvas.initialize();
  await showShell();
  if (!game.settings.get("core", "noCanvas")) await game.scenes.active?.view();
  game.ready = true;
  Hooks.callAll("ready");
  table.connection.listen((notice) => handleNotice(notice, socket));

  const players = game.users.players.map(({ id }) => id);
  const { api } = game.system;
  if (welcome.scenario && api?.setUpScenario) {
    await table.connection.request({ kind: "furnished" });
    await api.setUpScenario(welcome.scenario, { players });
  }
  document.body.dataset.state = "ready";
}

start().catch((error: Error) => {
  document.body.dataset.state = "failed";
  byId("notifications").append(h("li.notification.error", {}, `The table could not start. ${error.message}`));
  console.error(error);
});
