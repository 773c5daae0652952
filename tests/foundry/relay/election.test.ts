import * as v from "valibot";
import { expect, test } from "vitest";
import { tableOf, type Tab } from "./table.ts";

function askSomething({ relay }: Tab): void {
  void relay.defineRequest("anything", v.null(), async () => undefined)(null);
}

test("the first GM becomes the writer, and neither a player nor a second GM takes over", async () => {
  const [table, ann] = await tableOf("ann");
  await ann.relay.election.takeOver();
  expect(table.writer).toBe("");
  const gm2 = table.open("gm2");
  await table.clock.advance(0);
  table.open("gm");
  await table.clock.advance(60_000);
  expect(table.writers()).toEqual([gm2.id]);
});

test("a player's tab is no writer even if the setting names it", async () => {
  const [table, ann] = await tableOf("ann");
  void table.setWriter(`ann/${ann.id}`);
  await table.clock.advance(0);
  expect(table.writers()).toEqual([]);
});

test("after a reload the GM's new tab is the writer at once", async () => {
  const [table, gm] = await tableOf("gm", "ann");
  table.close(gm);
  await table.clock.advance(0);
  const reloaded = table.open("gm");
  await table.clock.advance(0);
  expect(table.writers()).toEqual([reloaded.id]);
});

test("a GM's newer tab takes over from their older one, and hands back when it is closed", async () => {
  const [table, older, newer] = await tableOf("gm", "gm");
  expect(table.writers()).toEqual([newer.id]);
  table.close(newer);
  await table.clock.advance(0);
  expect(table.writers()).toEqual([older.id]);
});

test("when the writer's user goes without a farewell, another GM takes over at once", async () => {
  const [table, gm, gm2] = await tableOf("gm", "gm2");
  table.crash(gm);
  await table.clock.advance(0);
  expect(table.writers()).toEqual([gm2.id]);
});

test("nothing changes when another GM leaves, or when a farewell is not the writer's or comes from a player", async () => {
  const [table, gm, gm2] = await tableOf("gm", "gm2", "ann");
  table.emit("ann", { kind: "farewell", tab: "other", to: ["gm2"], body: gm.id });
  table.emit("gm", { kind: "farewell", tab: "other", to: ["gm2"], body: "other" });
  await table.clock.advance(0);
  expect(table.writers()).toEqual([gm.id]);
  table.close(gm2);
  await table.clock.advance(60_000);
  expect(table.writers()).toEqual([gm.id]);
});

test("a silent writer is replaced 3 s after a request: one resend, then one ping unanswered", async () => {
  const [table, gm, gm2, ann] = await tableOf("gm", "gm2", "ann");
  gm.isSilent = true;
  await table.clock.advance(60_000);
  expect(table.writers()).toEqual([]);
  askSomething(ann);
  await table.clock.advance(2999);
  expect(table.writers()).toEqual([]);
  await table.clock.advance(1);
  expect(table.writers()).toEqual([gm2.id]);
});

test("a writer that replies to pings stays, however often a request is resent", async () => {
  const [table, gm, , ann] = await tableOf("gm", "gm2", "ann");
  table.loses = ({ kind }) => kind === "answer";
  askSomething(ann);
  await table.clock.advance(60_000);
  expect(table.sentOf("ping").length).toBeGreaterThan(1);
  expect(table.writers()).toEqual([gm.id]);
});

test("a tab that is waiting for a ping's reply leaves a new writer alone", async () => {
  const [table, gm, gm2] = await tableOf("gm", "gm2");
  gm.isSilent = true;
  gm2.relay.election.pingWriter();
  await table.clock.advance(1000);
  const reloaded = table.open("gm");
  await table.clock.advance(60_000);
  expect(table.writers()).toEqual([reloaded.id]);
});

test("of rival claims the last to reach the server wins, and only that tab does any work", async () => {
  const [table, gm, gm2] = await tableOf("gm", "gm2", "gm");
  const rivals = [gm, gm2];
  const worked: string[] = [];
  for (const { id, relay } of rivals) relay.queue.onTakeover(async () => void worked.push(id));
  for (const { relay } of rivals) void relay.election.takeOver();
  await table.clock.advance(60_000);
  expect(table.writers()).toEqual([gm2.id]);
  expect(worked).toEqual([gm2.id]);
  expect(rivals.flatMap(({ errorsShown }) => errorsShown)).toEqual([]);
});
