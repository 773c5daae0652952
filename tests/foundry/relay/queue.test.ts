import { expect, test } from "vitest";
import { NoLongerWriter } from "../../../src/foundry/platform/relay/election.ts";
import { refusal } from "../../../src/rules/words.ts";
import { Table, tableOf, watch } from "./table.ts";

test("a new writer waits 250 ms, prepares, recovers, and only then does other work", async () => {
  const table = new Table();
  const { queue } = table.open("gm").relay;
  const done: string[] = [];
  queue.onTakeover(async () => void done.push("recover"));
  queue.beforeAnyWork(async () => void done.push("prepare"));
  await table.clock.advance(0);
  queue.inBackground(async () => void done.push("work"));
  await table.clock.advance(249);
  expect(done).toEqual([]);
  await table.clock.advance(1);
  expect(done).toEqual(["prepare", "recover", "work"]);
});

test("work waits for the work before it, and goes on after an error, which is shown", async () => {
  const [table, gm] = await tableOf("gm");
  const error = new Error("broken");
  gm.relay.queue.inBackground(() => table.clock.sleep(500).then(() => Promise.reject(error)));
  const next = watch(gm.relay.queue.enqueue(async () => "done"));
  await table.clock.advance(499);
  expect(next).toEqual({});
  await table.clock.advance(1);
  expect([next.value, gm.errorsShown]).toEqual(["done", [error]]);
});

test("work that is still queued when another tab takes over is not done, and no error is shown", async () => {
  const [table, gm, gm2] = await tableOf("gm", "gm2");
  const done: string[] = [];
  gm.relay.queue.inBackground(() => table.clock.sleep(500));
  gm.relay.queue.inBackground(async () => void done.push("background"));
  const queued = watch(gm.relay.queue.enqueue(async () => done.push("queued")));
  void gm2.relay.election.takeOver();
  await table.clock.advance(1000);
  expect(queued.error).toBeInstanceOf(NoLongerWriter);
  expect([done, gm.errorsShown]).toEqual([[], []]);
});

test("a guard refuses work and skips recovery, but not preparation", async () => {
  const table = new Table();
  const { queue } = table.open("gm").relay;
  const done: string[] = [];
  queue.guardWork(() => refusal("newerFormat"));
  queue.beforeAnyWork(async () => void done.push("prepare"));
  queue.onTakeover(async () => void done.push("recover"));
  await table.clock.advance(250);
  await expect(queue.enqueue(async () => done.push("work"))).rejects.toMatchObject({
    refusal: { code: "newerFormat" },
  });
  expect(done).toEqual(["prepare"]);
});
