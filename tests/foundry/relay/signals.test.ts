import * as v from "valibot";
import { expect, test } from "vitest";
import { deflated } from "../../../src/foundry/platform/compression.ts";
import { tableOf, type Tab } from "./table.ts";

const LONG = Array.from({ length: 2000 }, (_, index) => ({ ship: `Étoile 星 ${index}` }));

function listen(tab: Tab) {
  const heard: unknown[] = [];
  const send = tab.relay.signals.defineSignal("news", v.array(v.unknown()), (body) => void heard.push(body));
  send.register();
  return { heard, send };
}

test("a GM's long message travels compressed and arrives whole, in the GM's own tab too", async () => {
  const [table, ...tabs] = await tableOf("gm", "ann", "bob");
  const [gm, ann, bob] = tabs.map(listen);
  gm.send(["gm", "ann"], LONG);
  await table.clock.advance(1);
  expect([gm.heard, ann.heard, bob.heard]).toEqual([[LONG], [LONG], []]);
  expect(JSON.stringify(table.sentOf("news")).length).toBeLessThan(JSON.stringify(LONG).length / 3);
});

test("a player's long message travels as it is, and a compressed one from a player is dropped", async () => {
  const [table, ...tabs] = await tableOf("gm", "ann");
  const [gm, ann] = tabs.map(listen);
  ann.send(["gm"], LONG);
  table.emit("ann", { kind: "news", tab: tabs[1].id, to: ["gm"], deflated: deflated(JSON.stringify(LONG)) } as never);
  await table.clock.advance(1);
  expect(gm.heard).toEqual([LONG]);
});
