import type { WebSocket } from "ws";
import { asData, isId, type Source } from "../shared/data.ts";
import { packRefusal } from "../shared/pack-rules.ts";
import { isGM, refusal } from "../shared/permissions.ts";
import type { Generation, Notice, Operation, PackInfo, Request } from "../shared/protocol.ts";
import { shelfOf, uuidOf } from "../shared/store.ts";
import type { World } from "./world.ts";

export interface HubOptions {
  generation: Generation;
  /** Milliseconds that every message spends on its way to a client. */
  latency: number;
  scenario?: string;
  /** Sees each write before it is made. Returning false drops the write and its sender's connection. */
  beforeWrite?: (operation: Operation, userId: string) => boolean;
}

interface Tab {
  socket: WebSocket;
  userId: string;
}

const SAVE_DELAY = 100;
const WORLD_TYPES = [
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "ChatMessage",
  "JournalEntry",
  "Folder",
  "Macro",
  "User",
  "Setting",
];

/** Carries messages between the tabs at a table, and is the only thing that changes its world. */
export class Hub {
  readonly #tabs = new Set<Tab>();
  readonly #queries = new Map<number, { userId: string; settle: (result: unknown, error?: string) => void }>();
  #lastQuery = 0;
  #furnisher?: Tab;
  #saving?: NodeJS.Timeout;

  constructor(
    readonly world: World,
    readonly options: HubOptions,
  ) {}

  join(socket: WebSocket, userId: string): void {
    const tab = { socket, userId };
    if (!this.#isActive(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#tabs.add(tab);
    const { store, manifest, packs, id: worldId, furnished } = this.world;
    if (!furnished && isGM(this.#user(tab))) this.#furnisher ??= tab;
    const active = [...this.#tabs].map((other) => other.userId);
    const scenario = this.#furnisher === tab ? this.options.scenario : undefined;
    const { generation } = this.options;
    const modules = this.world.modules.map((module) => module.manifest);
    // Every document goes to every client, whatever its ownership (foundryvtt.wiki, "Document").
    const welcome = { userId, worldId, generation, manifest, modules, shelves: store.shelves, packs, active, scenario };
    this.#send(tab, { kind: "welcome", welcome });
    socket.on("message", (raw) => this.#receive(tab, String(raw)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.#leave(tab));
  }

  close(): void {
    for (const { socket } of this.#tabs) socket.terminate();
    this.#tabs.clear();
    if (this.#saving) this.#save();
  }

  #leave(tab: Tab): void {
    if (!this.#tabs.delete(tab)) return;
    if (this.#furnisher === tab) this.#furnisher = undefined;
    if (this.#isActive(tab.userId)) return;
    this.#broadcast({ kind: "presence", userId: tab.userId, active: false });
    for (const query of this.#queries.values()) {
      if (query.userId === tab.userId) query.settle(undefined, "The user has disconnected.");
    }
  }

  #isActive(userId: string): boolean {
    return [...this.#tabs].some((tab) => tab.userId === userId);
  }

  #user({ userId }: Tab): Source {
    return this.world.store.get(`User.${userId}`) ?? { _id: userId };
  }

  #send({ socket }: Tab, notice: Notice): void {
    const text = JSON.stringify(notice);
    setTimeout(() => socket.readyState === socket.OPEN && socket.send(text), this.options.latency);
  }

  #broadcast(notice: Notice, hears: (tab: Tab) => boolean = () => true): void {
    for (const tab of this.#tabs) if (hears(tab)) this.#send(tab, notice);
  }

  #receive(tab: Tab, text: string): void {
    let id = 0;
    const reply = (result: unknown, error?: string): void => this.#send(tab, { kind: "reply", id, result, error });
    try {
      const request = JSON.parse(text) as Request & { id: number };
      id = request.id;
      if (!this.#tabs.has(tab)) return;
      if (request.kind === "query") return this.#query(tab, request, reply);
      this.#handle(tab, request);
      if (this.#tabs.has(tab)) reply(undefined);
    } catch (error) {
      reply(undefined, (error as Error).message);
    }
  }

  #handle(tab: Tab, request: Request): void {
    const { userId } = tab;
    switch (request.kind) {
      case "operate":
        return this.#operate(tab, request.operation);
      case "emit": {
        const { channel, payload, recipients } = request;
        const { id, socket } = this.world.manifest;
        if (!socket || channel !== `system.${id}`) throw new Error(`No package has the socket channel "${channel}".`);
        // The server names the sender. A broadcast has no echo (vttforge, sockets.spec.mjs), but a sender who is among
        // the recipients may hear itself (vttforge, sockets.ts).
        const hears = (other: Tab): boolean => recipients?.includes(other.userId) ?? other !== tab;
        return this.#broadcast({ kind: "emitted", channel, payload, userId }, hears);
      }
      case "answer": {
        const query = this.#queries.get(request.queryId);
        if (query?.userId === userId) query.settle(request.result, request.error);
        return;
      }
      case "activity":
        return this.#broadcast({ kind: "activity", userId, activity: request.activity }, (to) => to.userId !== userId);
      case "pack":
        return this.#setPack(tab, request.pack, request.remove ?? false);
      case "upload": {
        if (!isGM(this.#user(tab))) throw new Error("Only a GM may upload.");
        const { path, base64 } = request;
        return base64 === undefined ? this.world.uploads.makeFolder(path) : this.world.uploads.save(path, base64);
      }
      case "furnished":
        if (this.#furnisher === tab) this.world.furnished = true;
        return this.#saveSoon();
      default:
        throw new Error("The table does not know that request.");
    }
  }

  #query(tab: Tab, request: Request & { kind: "query" }, reply: (result: unknown, error?: string) => void): void {
    const { userId, name, payload } = request;
    if (!this.#isActive(userId)) throw new Error(`User ${userId} is not active.`);
    const queryId = ++this.#lastQuery;
    const settle = (result: unknown, error?: string): void => {
      this.#queries.delete(queryId);
      reply(result, error);
    };
    this.#queries.set(queryId, { userId, settle });
    this.#broadcast({ kind: "queried", queryId, name, payload, userId: tab.userId }, (to) => to.userId === userId);
  }

  #operate(tab: Tab, operation: Operation): void {
    const { store, packs, manifest } = this.world;
    const { action, type, parentUuid, pack, entries } = operation;
    const known = parentUuid ? true : WORLD_TYPES.includes(type);
    if (!known || !["create", "update", "delete"].includes(action) || !entries.every(({ _id }) => isId(_id))) {
      throw new Error("The operation is malformed.");
    }
    if (pack && packs.find(({ id }) => id === pack)?.locked !== false) throw new Error(`The pack ${pack} is locked.`);
    const refused = refusal(store, this.#user(tab), operation) ?? this.#packRefusal(operation);
    if (refused) throw new Error(refused);
    if (this.options.beforeWrite?.(operation, tab.userId) === false) {
      this.#leave(tab);
      return tab.socket.terminate();
    }
    const modifiedTime = Date.now();
    const stamp = { modifiedTime, lastModifiedBy: tab.userId, systemId: manifest.id, systemVersion: manifest.version };
    for (const entry of action === "delete" || parentUuid ? [] : entries) {
      entry._stats = { ...asData(entry._stats), ...stamp, ...(action === "create" && { createdTime: modifiedTime }) };
    }
    store.apply(operation);
    this.#saveSoon();
    this.#broadcast({ kind: "operated", operation, userId: tab.userId });
  }

  #packRefusal(operation: Operation): string | undefined {
    const { store, packs } = this.world;
    const { action, type, parentUuid, entries } = operation;
    const pack = packs.find(({ id }) => id === operation.pack);
    if (!pack || parentUuid || action === "delete") return undefined;
    // A folder is checked only when it is written, since the one that a document had may have been deleted.
    const written = entries.map((entry) => ({ ...store.get(uuidOf(operation, entry._id)), folder: null, ...entry }));
    const folders = [...(type === "Folder" ? written : []), ...(store.shelves[shelfOf(pack.id, "Folder")] ?? [])];
    return written.map((source) => packRefusal(pack, folders, type, source)).find(Boolean);
  }

  #setPack(tab: Tab, pack: PackInfo, remove: boolean): void {
    const { world } = this;
    if (!isGM(this.#user(tab))) throw new Error("Only a GM may configure a compendium.");
    const held = world.packs.find(({ id }) => id === pack.id);
    if ((remove || !held) && !pack.id.startsWith("world.")) throw new Error(`${pack.id} is not a world compendium.`);
    if (remove) {
      world.packs = world.packs.filter((other) => other !== held);
      for (const shelf of [pack.id, shelfOf(pack.id, "Folder")]) Reflect.deleteProperty(world.store.shelves, shelf);
    } else if (held) held.locked = pack.locked;
    else world.packs.push(pack);
    this.#saveSoon();
    this.#broadcast({ kind: "packs", packs: world.packs });
  }

  #saveSoon(): void {
    this.#saving ??= setTimeout(() => this.#save(), SAVE_DELAY);
  }

  #save(): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    try {
      this.world.save();
    } catch (error) {
      // The world is still whole in memory, and the next write tries again.
      console.error(`The world could not be saved: ${(error as Error).message}`);
    }
  }
}
