import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../practice/server/table.ts";
import { SEATS } from "../../practice/shared/protocol.ts";
import { scratchFolder } from "../support/scratch.ts";

const [GM, PLAYER] = SEATS.map(({ _id }) => _id);
const SHIP = "Ship000000000001";
const CHANNEL = "system.vector-broadside";

async function open(world = scratchFolder(), options = {}) {
  const dist = scratchFolder({
    "vector-broadside/system.json": JSON.stringify({ id: "vector-broadside", socket: true, packs: [] }),
    "practice/packs.json": "{}",
    "outside.txt": "not served",
  });
  const table = await startTable({ dist, world, latency: 0, ...options });
  onTestFinished(() => table.close());
  return table;
}

async function sit(table, seat) {
  const socket = new WebSocket(`ws://127.0.0.1:${table.port}/socket?seat=${seat}`);
  const heard = [];
  socket.on("message", (text) => heard.push(JSON.parse(String(text))));
  await once(socket, "message");
  let lastId = 0;
  const ask = async (request) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ ...request, id }));
    while (!heard.some((notice) => notice.id === id)) await once(socket, "message");
    return heard.find((notice) => notice.id === id);
  };
  return {
    socket,
    ask,
    welcome: heard[0].welcome,
    write: (action, type, entry) =>
      ask({
        kind: "operate",
        operation: { action, type, parentUuid: null, pack: null, entries: [entry], options: {} },
      }),
    /** A reply comes after everything sent before it. */
    heard: async (kind) => (await ask({ kind: "activity", activity: {} }), heard.filter((one) => one.kind === kind)),
  };
}

async function status(table, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: table.port, path, headers }), "response");
  return response.resume().statusCode;
}

describe("the table's door", () => {
  const manifest = "/systems/vector-broadside/system.json";

  test("answers its own pages, and no other host name or origin", async () => {
    const table = await open();
    expect(await status(table, manifest)).toBe(200);
    expect(await status(table, manifest, { host: `example.org:${table.port}` })).toBe(403);
    expect(await status(table, manifest, { origin: "http://example.org" })).toBe(403);
    const socket = new WebSocket(`ws://127.0.0.1:${table.port}/socket?seat=gm`, { origin: "http://example.org" });
    expect((await once(socket, "error"))[0].message).toContain("403");
  });

  test.each(["/systems/vector-broadside/../outside.txt", "/vendor/..%2f..%2foutside.txt", "/%zz"])(
    "has nothing at %s",
    async (path) => expect(await status(await open(), path)).toBe(404),
  );

  test("carries on after a request for an impossible range", async () => {
    const table = await open();
    await expect(status(table, manifest, { range: "bytes=5-2" })).rejects.toThrow("socket hang up");
    expect(await status(table, manifest)).toBe(200);
  });

  test("answers a malformed request with an error and carries on", async () => {
    const gm = await sit(await open(), "gm");
    gm.socket.send("{");
    expect((await gm.write("create", "Actor", { _id: "short" })).error).toContain("malformed");
    expect((await gm.write("create", "Actor", { _id: SHIP })).error).toBeUndefined();
  });
});

describe("messages", () => {
  test("a write reaches a player who may not see it, and one without permission reaches nobody", async () => {
    const table = await open();
    const [gm, player] = [await sit(table, "gm"), await sit(table, "player1")];
    await gm.write("create", "Actor", { _id: SHIP, ownership: { default: 0 } });
    expect((await player.write("update", "Actor", { _id: SHIP, name: "Mine" })).error).toContain("lacks permission");
    expect(await player.heard("operated")).toMatchObject([{ userId: GM, operation: { action: "create" } }]);
    expect(await gm.heard("operated")).toHaveLength(1);
  });

  test("the server names the sender, and only the recipients' tabs hear", async () => {
    const table = await open();
    const tabs = await Promise.all(["player1", "gm", "gm", "player2"].map((seat) => sit(table, seat)));
    await tabs[0].ask({ kind: "emit", channel: CHANNEL, payload: 1, userId: GM, recipients: [GM, PLAYER] });
    const senders = await Promise.all(
      tabs.map(async (tab) => (await tab.heard("emitted")).map(({ userId }) => userId)),
    );
    expect(senders).toEqual([[PLAYER], [PLAYER], [PLAYER], []]);
  });

  test("a user is active until their last tab closes", async () => {
    const table = await open();
    const [first, second, player] = [await sit(table, "gm"), await sit(table, "gm"), await sit(table, "player1")];
    first.socket.close();
    await once(first.socket, "close");
    expect(await player.heard("presence")).toEqual([]);
    second.socket.close();
    await expect.poll(() => player.heard("presence")).toMatchObject([{ userId: GM, active: false }]);
  });
});

describe("the saved world", () => {
  test("survives a restart, and a reset sets it aside", async () => {
    const world = scratchFolder();
    const first = await open(world);
    await (await sit(first, "gm")).write("create", "Actor", { _id: SHIP, name: "Dart" });
    await first.close();
    const second = await open(world);
    expect((await sit(second, "player1")).welcome.shelves.Actor).toMatchObject([{ name: "Dart" }]);
    await second.close();
    expect((await sit(await open(world, { reset: true }), "gm")).welcome.shelves.Actor).toBeUndefined();
    const aside = readdirSync(world).find((name) => name.startsWith("world-"));
    expect(readFileSync(join(world, aside), "utf8")).toContain("Dart");
  });

  test.each(["{broken", '{"format": 2, "shelves": {}}'])("%s is refused and left as it is", async (text) => {
    const world = scratchFolder({ "world.json": text });
    await expect(open(world)).rejects.toThrow("world.json");
    expect(readFileSync(join(world, "world.json"), "utf8")).toBe(text);
  });

  test("cannot be opened by two tables", async () => {
    const world = scratchFolder({ "world.json.lock": String(process.ppid) });
    await expect(open(world)).rejects.toThrow("has this world open");
  });

  test("that began empty stays empty, and one that began with a scenario waits for its GM", async () => {
    for (const scenario of [undefined, "duel"]) {
      const world = scratchFolder();
      await (await open(world, { scenario })).close();
      expect((await sit(await open(world, { scenario: "duel" }), "gm")).welcome.scenario).toBe(scenario);
    }
  });

  test("that has been played in is never furnished", async () => {
    const shelves = { User: [{ _id: GM, role: 4 }], Actor: [{ _id: SHIP }] };
    const saved = { format: 1, id: "played", furnished: false, packs: [], shelves };
    const table = await open(scratchFolder({ "world.json": JSON.stringify(saved) }), { scenario: "duel" });
    expect((await sit(table, "gm")).welcome.scenario).toBeUndefined();
  });

  test("is furnished by one GM tab, once", async () => {
    const table = await open(undefined, { scenario: "duel" });
    const tabs = [await sit(table, "player1"), await sit(table, "gm"), await sit(table, "gm2")];
    expect(tabs.map(({ welcome }) => welcome.scenario)).toEqual([undefined, "duel", undefined]);
    await tabs[1].ask({ kind: "furnished" });
    tabs[1].socket.close();
    await once(tabs[1].socket, "close");
    expect((await sit(table, "gm")).welcome.scenario).toBeUndefined();
  });
});
