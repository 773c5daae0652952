import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { refuse } from "../../../src/battle/state/refused.ts";
import { requireGm, type Sender } from "../../../src/foundry/platform/relay/requests.ts";
import { tableOf, watch, type Packet, type Tab } from "./table.ts";

const FIRE = v.looseObject({ shots: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9)) });

/** Two GMs, of whom the first is the writer, and two players. Every tab knows the request `fire`. */
async function setUp(work: (sender: Sender, writer: Tab) => unknown = () => undefined) {
  const [table, gm, gm2, ann, bob] = await tableOf("gm", "gm2", "ann", "bob");
  const done: { by: string; user: string | null; rollMode: string }[] = [];
  const define = (tab: Tab, options = {}) =>
    tab.relay.defineRequest(
      "fire",
      FIRE,
      async ({ shots }, sender) => {
        await work(sender, tab);
        tab.relay.election.assertWriter();
        done.push({ by: tab.id, user: sender.user.id, rollMode: sender.rollMode });
        return shots * 10;
      },
      options,
    );
  for (const tab of table.tabs) define(tab).register();
  const fire = (tab: Tab, body: unknown = { shots: 1 }, options = {}) => watch(define(tab, options)(body as never));
  /** A request as a tab would put it on the socket, with some fields changed. */
  const packet = (fields: Record<string, unknown> = {}): Packet => {
    const request = { id: "a".repeat(16), to: gm.id, again: false, rollMode: "public", name: "fire" };
    return { kind: "request", tab: "other", to: ["gm"], body: { ...request, json: '{"shots":1}', ...fields } };
  };
  return { table, clock: table.clock, gm, gm2, ann, bob, done, define, fire, packet };
}

const TEN = 10;
const refused = (code: string, values = {}) => ({ code, values });
/** The same outcomes as the socket carries them. */
const TEN_ANSWER = { ok: true, result: TEN };
const refusedAnswer = (code: string, values = {}) => ({ ok: false, refusal: refused(code, values) });

describe("a request is carried out once", () => {
  test.each([false, true])("by the writer, whoever asks (server ignores recipients: %s)", async (ignores) => {
    const { table, clock, gm, gm2, ann, done, fire } = await setUp();
    table.ignoresRecipients = ignores;
    const asked = [fire(ann), fire(gm2), fire(gm)];
    await clock.advance(60_000);
    expect(asked.map(({ value }) => value)).toEqual([TEN, TEN, TEN]);
    expect(done).toHaveLength(3);
    for (const user of ["ann", "gm2", "gm"]) expect(done).toContainEqual({ by: gm.id, user, rollMode: "blind" });
    expect(table.sentOf("request")).toHaveLength(3);
  });

  test.each(["request", "answer"])("when its %s is lost twice", async (lost) => {
    const { table, clock, ann, done, fire } = await setUp();
    table.loses = ({ kind }) => kind === lost && table.sentOf(lost).length <= 2;
    const asked = fire(ann);
    await clock.advance(2999);
    expect(asked).toEqual({});
    await clock.advance(1);
    expect(asked.value).toEqual(TEN);
    expect(done).toHaveLength(1);
  });

  test("when the writer takes longer than a sender would wait in silence", async () => {
    const { clock, ann, done, fire } = await setUp(() => clock.sleep(50_000));
    const asked = fire(ann);
    await clock.advance(200_000);
    expect(asked.value).toEqual(TEN);
    expect(done).toHaveLength(1);
  });

  test("on a double click, whether or not the first click has been answered, and again on a later click", async () => {
    const { clock, ann, done, fire } = await setUp();
    const clicks = [fire(ann), fire(ann)];
    await clock.advance(100);
    ann.isDoubleClick = true;
    clicks.push(fire(ann));
    await clock.advance(100);
    expect(clicks.map(({ value }) => value)).toEqual([TEN, TEN, TEN]);
    expect(done).toHaveLength(1);
    ann.isDoubleClick = false;
    fire(ann);
    await clock.advance(0);
    expect(done).toHaveLength(2);
  });

  test("for each gist, however the rest of the body differs", async () => {
    const { clock, ann, fire } = await setUp();
    const options = { gist: ({ target }: { target: string }) => target };
    const asked = ["fox", "fox", "hen"].map((target, index) => fire(ann, { target, shots: index + 1 }, options));
    await clock.advance(0);
    expect(asked.map(({ value }) => value)).toEqual([TEN, TEN, 30]);
  });

  test("by the next writer, when another takes over in the middle of it", async () => {
    const { clock, gm, gm2, ann, done, fire } = await setUp(() => clock.sleep(100));
    const asked = fire(ann);
    await clock.advance(50);
    void gm2.relay.election.takeOver();
    await clock.advance(250 + 100);
    expect(asked.value).toEqual(TEN);
    await clock.advance(60_000);
    expect(done.map(({ by }) => by)).toEqual([gm2.id]);
    expect([gm.errorsShown, ann.refusalsShown]).toEqual([[], []]);
  });

  test("by a writer that was interrupted and has taken over again", async () => {
    const { table, clock, gm, gm2, ann, done, fire } = await setUp(() => clock.sleep(100));
    const asked = fire(ann);
    void gm2.relay.election.takeOver();
    await clock.advance(200);
    table.close(gm2);
    await clock.advance(60_000);
    expect(asked.value).toEqual(TEN);
    expect(done.map(({ by }) => by)).toEqual([gm.id]);
  });

  test("across the only GM's reload", async () => {
    const { table, clock, gm, gm2, ann, done, define, fire } = await setUp();
    table.close(gm2);
    const asked = fire(ann);
    table.close(gm);
    await clock.advance(10_000);
    const reloaded = table.open("gm");
    define(reloaded).register();
    await clock.advance(250);
    expect(asked.value).toEqual(TEN);
    expect(done.map(({ by }) => by)).toEqual([reloaded.id]);
  });
});

describe("the sender is whom the server names", () => {
  test("whatever the packet, the request or its body says", async () => {
    const { table, clock, gm, done, packet } = await setUp();
    const claims = { user: "gm", userId: "gm", senderId: "gm", from: "gm" };
    const json = JSON.stringify({ shots: 1, ...claims });
    table.emit("ann", { ...packet({ ...claims, json }), ...claims });
    table.emit("nobody", packet({ ...claims, id: "b".repeat(16) }));
    await clock.advance(0);
    expect(done).toEqual([{ by: gm.id, user: "ann", rollMode: "public" }]);
    expect(table.sentOf("answer").map(({ to }) => to)).toEqual([["ann"]]);
  });

  test("so a player who repeats a GM's request id does not get the GM's answer", async () => {
    const { table, clock, packet } = await setUp(requireGm);
    for (const user of ["gm2", "ann"]) {
      table.emit(user, packet());
      await clock.advance(0);
    }
    expect(table.sentOf("answer")).toMatchObject([
      { to: ["gm2"], body: { answer: TEN_ANSWER } },
      { to: ["ann"], body: { answer: refusedAnswer("gmOnly") } },
    ]);
  });

  test("so an answer from a player does not count", async () => {
    const { table, clock, ann, fire } = await setUp(() => clock.sleep(100));
    const asked = fire(ann);
    const { id } = table.sentOf("request")[0].body as { id: string };
    table.emit("bob", { kind: "answer", tab: "other", to: ["ann"], body: { id, answer: refusedAnswer("stale") } });
    await clock.advance(100);
    expect(asked.value).toEqual(TEN);
  });
});

describe("refusals", () => {
  test("noGm, with nothing sent", async () => {
    const { table, clock, gm, gm2, ann, fire } = await setUp();
    [gm, gm2].forEach((tab) => table.crash(tab));
    const asked = fire(ann);
    await clock.advance(0);
    expect(asked.value).toEqual(refused("noGm"));
    expect([table.sent, ann.refusalsShown]).toEqual([[], [{ code: "noGm", values: {} }]]);
  });

  test("noAnswer, 1.5 s after the twentieth resend", async () => {
    const { table, clock, ann, fire } = await setUp();
    table.loses = () => true;
    const asked = fire(ann);
    await clock.advance(31_499);
    expect(asked).toEqual({});
    await clock.advance(1);
    expect(asked.value).toEqual(refused("noAnswer"));
    await clock.advance(60_000);
    expect(table.sentOf("request")).toHaveLength(21);
  });

  test("tooLarge, with nothing sent, for one character over 500,000", async () => {
    const { table, clock, ann, fire } = await setUp();
    const ofSize = (size: number) => ({ shots: 1, pad: "x".repeat(size - '{"shots":1,"pad":""}'.length) });
    const asked = [fire(ann, ofSize(500_000)), fire(ann, ofSize(500_001))];
    await clock.advance(0);
    expect(asked.map(({ value }) => value)).toEqual([TEN, refused("tooLarge", { most: 500_000 })]);
    expect(table.sentOf("request")).toHaveLength(1);
  });

  test.each([
    ["tooLarge", { most: 500_000 }, { json: `"${"x".repeat(500_000)}"` }],
    ["malformedCommand", { field: "json" }, { json: "{" }],
    ["malformedCommand", { field: "fire" }, { json: "7" }],
    ["malformedCommand", { field: "shots", least: 1, most: 9, whole: 1 }, { json: '{"shots":10}' }],
    ["unknownCommand", { type: "constructor" }, { name: "constructor" }],
    ["unknownCommand", { type: "x".repeat(40) }, { name: "x".repeat(99) }],
  ])("%s %j, from the writer", async (code, values, fields) => {
    const { table, clock, done, packet } = await setUp();
    table.emit("ann", packet(fields));
    await clock.advance(0);
    expect(table.sentOf("answer").map(({ body }) => body)).toEqual([
      { id: "a".repeat(16), answer: refusedAnswer(code, values) },
    ]);
    expect(done).toEqual([]);
  });

  test("a packet that is no request, or is for another user, is dropped", async () => {
    const { table, clock, done, packet } = await setUp();
    const packets = [packet({ id: "short" }), packet({ rollMode: "loud" }), { ...packet(), to: ["gm2"] }, {}];
    for (const each of packets) table.emit("ann", each as Packet, ["gm"]);
    await clock.advance(0);
    expect([done, table.sentOf("answer")]).toEqual([[], []]);
  });

  test("a handler's refusal is shown once for a double click, and not at all for a quiet request", async () => {
    const { clock, gm, ann, bob, fire } = await setUp(() => refuse("stale"));
    const asked = [fire(ann), fire(ann), fire(bob, { shots: 1 }, { quiet: true })];
    await clock.advance(0);
    expect(asked.map(({ value }) => value)).toEqual(Array(3).fill(refused("stale")));
    expect([ann, bob, gm].map(({ refusalsShown }) => refusalsShown.length)).toEqual([1, 0, 0]);
    expect(gm.errorsShown).toEqual([]);
  });

  test("writerFault, when the handler throws, and the GM is shown the error", async () => {
    const error = new Error("disk full");
    const { clock, gm, ann, fire } = await setUp(() => Promise.reject(error));
    const asked = fire(ann);
    await clock.advance(0);
    expect(asked.value).toEqual(refused("writerFault", { reason: "Error: disk full" }));
    expect(gm.errorsShown).toEqual([error]);
  });
});
