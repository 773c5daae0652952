import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { refuse } from "../../../src/battle/state/refused.ts";
import type { CardPost } from "../../../src/foundry/documents/cards/post.ts";
import { NoLongerWriter } from "../../../src/foundry/platform/relay/election.ts";
import type { Sender } from "../../../src/foundry/platform/relay/requests.ts";
import { StateStore, type Commit, type StoreHost } from "../../../src/foundry/session/storage/state-store.ts";
import { tableOf, watch, type Tab } from "./table.ts";

interface State {
  readonly shots: number;
}

const from = (requestId: string) => ({ requestId }) as Sender;

/** One Combat and one ship. As in Foundry, a write is skipped if what it would change is already so. */
class World {
  readonly system = { revision: 0, settled: 0, cast: [], data: "" };
  readonly combat = { id: "c", type: "battle", _source: { system: this.system } } as unknown as Combat.Implementation;
  combats: Combat.Implementation[] = [];
  hull = 10;
  x = 0;
  readonly cards: string[] = [];
  readonly record: unknown[] = [];
  /** Every write that was asked for, skipped or not. */
  log: string[] = [];

  /** `send` is given each write to make, and decides when and whether it reaches the world. */
  store(overrides: Partial<StoreHost> = {}, send = async (write: () => void) => write()): StateStore<State> {
    const write = (name: string, change: () => unknown) =>
      send(() => {
        this.log.push(name);
        change();
      });
    const host: StoreHost = {
      combats: () => this.combats,
      createCombat: ({ system }) =>
        write("create", () => {
          Object.assign(this.system, system);
          this.combats.push(this.combat);
        }),
      updateCombat: (_, { system, "system.settled": settled }) =>
        write(system ? "commit" : "settled", () => Object.assign(this.system, system ?? { settled })),
      assertWriter: () => undefined,
      yieldToBrowser: async () => undefined,
      keyForSeal: () => undefined,
      refuseNewer: () => undefined,
      applyWrites: (writes) =>
        write("ship", () => writes.forEach(({ before, after }) => this.hull === before && (this.hull = Number(after)))),
      writeRecord: (_, { index, step }) => write("record", () => (this.record[index] = step)),
      activateScene: async () => undefined,
      updateTokens: (updates) => write("token", () => updates.forEach(({ look }) => (this.x = look.x!))),
      postCard: ({ id }) => write("card", () => this.cards.includes(id) || this.cards.push(id)),
      ...overrides,
    };
    return new StateStore(host, "battle");
  }

  /** A shot takes 3 from the hull, moves the token, and leaves a card and a step. */
  shot({ shots }: State, cardId = "card"): Commit<State> {
    const pendingWrites = {
      writes: [{ uuid: "Actor.fox", path: "system.hull", before: this.hull, after: this.hull - 3 }],
      tokens: [{ uuid: "Token.fox", look: { x: this.x + 100 } }],
      cards: [{ id: cardId } as CardPost],
      record: { name: "Battle", index: shots, step: "shot" },
    };
    return { state: { shots: shots + 1 }, pendingWrites, actors: ["Actor.fox"] };
  }
}

async function worldAtStart(): Promise<World> {
  const world = new World();
  await world.store().create(from("c"), { state: { shots: 0 }, actors: [] });
  await world.store().settle(world.combat);
  world.log = [];
  return world;
}

async function worldAfterCommit(): Promise<World> {
  const world = await worldAtStart();
  await world.store().commit(world.combat, from("first"), world.shot({ shots: 0 }));
  return world;
}

const WRITES = ["commit", "ship", "record", "token", "card", "settled"];
const withCode = (code: string) => ({ refusal: { code } });

test("a commit is one update, which stores the pending writes under the key `chores` and makes none", async () => {
  const { log, system, hull } = await worldAfterCommit();
  expect([log, hull]).toEqual([["commit"], 10]);
  expect(system).toMatchObject({ revision: 2, settled: 1, cast: ["Actor.fox"] });
  expect(JSON.parse(system.data).value).toEqual({
    state: { shots: 1 },
    chores: new World().shot({ shots: 0 }).pendingWrites,
    requests: ["c", "first"],
  });
});

test("settling publishes once ships and record are written, and a second time only publishes", async () => {
  const world = await worldAfterCommit();
  const publish = () => void world.log.push("publish");
  await world.store().settle(world.combat, publish);
  await world.store().settle(world.combat, publish);
  expect(world.log).toEqual(["commit", "ship", "record", "publish", "token", "card", "settled", "publish"]);
});

describe.each(["crashes", "is replaced"])("a writer that %s", (fate) => {
  test.each(["nothing", ...WRITES])("after writing %s leaves one whole shot to the next", async (last) => {
    const [table, gm, gm2, ann] = await tableOf("gm", "gm2", "ann");
    const world = await worldAtStart();
    const { combat } = world;
    const isCutOff = () => (world.log.at(-1) ?? "nothing") === last;
    let writtenAtCut: string[] | undefined;

    function cutOffIfDue(): void {
      if (writtenAtCut || !isCutOff()) return;
      writtenAtCut = [...world.log];
      if (fate === "crashes") table.crash(gm);
      else void gm2.relay.election.takeOver();
    }

    function defineFire(tab: Tab) {
      const store = world.store({ assertWriter: tab.relay.election.assertWriter }, async (write) => {
        cutOffIfDue();
        await table.clock.sleep(10);
        if (!tab.isSilent) write();
        cutOffIfDue();
        await (tab.isSilent ? new Promise(() => undefined) : table.clock.sleep(10));
      });
      tab.relay.queue.onTakeover(() => store.settle(combat));
      const fire = tab.relay.defineRequest("fire", v.null(), async (_, sender) => {
        if (store.hasTakenIn(combat, sender)) return;
        await store.commit(combat, sender, world.shot(store.read(combat), sender.requestId));
        await store.settle(combat);
      });
      fire.register();
      return fire;
    }

    [gm, gm2].forEach(defineFire);
    const asked = watch(defineFire(ann)(null));
    await table.clock.advance(60_000);

    expect(writtenAtCut).toEqual(WRITES.slice(0, WRITES.indexOf(last) + 1));
    expect(table.writers()).toEqual([gm2.id]);
    expect(asked).toStrictEqual({ value: undefined });
    expect(world.store().read(combat)).toEqual({ shots: 1 });
    expect(world).toMatchObject({ hull: 7, x: 100, record: ["shot"], system: { revision: 2, settled: 2 } });
    expect(world.cards).toHaveLength(1);
    expect(world.log.filter((name) => name === "commit" || name === "settled")).toEqual(["commit", "settled"]);
    expect([gm.errorsShown, gm2.errorsShown]).toEqual([[], []]);
  });
});

test.each(["commit", "record", "card"])("a tab that is no longer the writer after the %s stops there", async (last) => {
  const world = await worldAtStart();
  const store = world.store({
    assertWriter() {
      if (world.log.includes(last)) throw new NoLongerWriter();
    },
  });
  const shot = store.commit(world.combat, from("first"), world.shot({ shots: 0 }));
  await expect(shot.then(() => store.settle(world.combat))).rejects.toBeInstanceOf(NoLongerWriter);
  expect(world.log.at(-1)).toBe(last);
});

test.each([1, 2, 3])("a tab that is replaced during pause %i of settling writes no more", async (pause) => {
  const world = await worldAfterCommit();
  let pauses = 0;
  const store = world.store({
    yieldToBrowser: async () => void (++pauses === pause && world.log.push("replaced")),
    assertWriter() {
      if (pauses >= pause) throw new NoLongerWriter();
    },
  });
  await expect(store.settle(world.combat)).rejects.toBeInstanceOf(NoLongerWriter);
  expect([world.log.at(-1), store.isSettled(world.combat)]).toEqual(["replaced", false]);
});

test("a vetoed update is refused as notStored, and the request can be made again", async () => {
  const world = await worldAtStart();
  const store = world.store({ updateCombat: async () => undefined });
  const commit = store.commit(world.combat, from("first"), world.shot({ shots: 0 }));
  await expect(commit).rejects.toMatchObject(withCode("notStored"));
  await store.settle(world.combat);
  expect([store.read(world.combat), world.log]).toEqual([{ shots: 0 }, []]);
  expect(store.hasTakenIn(world.combat, from("first"))).toBe(false);
});

test("a write to a newer release's ship is refused before anything is stored", async () => {
  const world = await worldAtStart();
  const store = world.store({ refuseNewer: (writes) => writes.forEach(() => refuse("newerFormat")) });
  const commit = store.commit(world.combat, from("first"), world.shot({ shots: 0 }));
  await expect(commit).rejects.toMatchObject(withCode("newerFormat"));
  expect(world.log).toEqual([]);
});

test("a write that fails is reported, and holds up neither the others nor the next command", async () => {
  const world = await worldAfterCommit();
  const store = world.store({ applyWrites: () => Promise.reject(new Error("invalid")) });
  await expect(store.settle(world.combat)).rejects.toThrow("invalid");
  await store.settle(world.combat);
  expect(world.log).toEqual(["commit", "record", "token", "card", "settled"]);
});

test("a Combat that is deleted while it is settled is not updated", async () => {
  const world = await worldAfterCommit();
  await world.store().settle(world.combat, () => (world.combats = []));
  expect(world.log).toEqual(WRITES.slice(0, -1));
});

test("the latest 40 requests are remembered", async () => {
  const world = await worldAtStart();
  const store = world.store();
  for (let shots = 1; shots <= 41; shots++) {
    await store.commit(world.combat, from(`r${shots}`), { state: { shots }, actors: [] });
  }
  expect(["r1", "r2", "r41"].map((id) => store.hasTakenIn(world.combat, from(id)))).toEqual([false, true, true]);
});

test("a sealed state and its pending writes wait for a writer who has the key", async () => {
  const world = await worldAtStart();
  const keyForSeal = () => btoa("k".repeat(32));
  const commit = { ...world.shot({ shots: 0 }), sealing: { seal: "seal" } };
  await world.store({ keyForSeal }).commit(world.combat, from("first"), commit);
  expect(world.system.data).not.toContain("system.hull");
  await expect(world.store().settle(world.combat)).rejects.toMatchObject(withCode("sealed"));
  expect(world.log).toEqual(["commit"]);
  await world.store({ keyForSeal }).settle(world.combat);
  expect(world.log).toEqual(WRITES);
});
