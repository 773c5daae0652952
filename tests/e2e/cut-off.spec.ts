// The GM's tab is cut off between two writes of one click.
import type { Page } from "@playwright/test";
import type { Operation } from "../../practice/shared/protocol.ts";
import { launch, placeShips, send } from "./support/battle.ts";
import { deckPanel, expectOnScene } from "./support/deck.ts";
import { button as encounterButton } from "./support/encounter.ts";
import { contactWindow } from "./support/jump.ts";
import { button, stored, update } from "./support/sheets.ts";
import { expect, sidebar, test, whenReady, type TestTable } from "./support/table.ts";
import { trackerButton } from "./support/tracker.ts";

const write = (action: Operation["action"], type: string) => (operation: Operation) =>
  operation.action === action && operation.type === type;

/** Waits until the GM's tab is back from that cut. */
async function cutOff(table: TestTable, gm: Page, at: (operation: Operation) => boolean, act: () => Promise<unknown>) {
  table.cutGmOffAt(at);
  await Promise.all([gm.waitForEvent("load"), act()]);
  await whenReady(gm);
}

test("the starter campaign is made once, and meets its raider once", async ({ table }) => {
  const gm = await table.open("gm");
  const guide = gm.locator(".vb-starter");
  const encounter = () => gm.evaluate(() => game.system.api.encounter.current()?.view);

  const play = button(await sidebar(gm, "chat"), "Play the starter campaign");
  await cutOff(table, gm, write("update", "User"), () => play.click());
  await expect(guide).toBeVisible();
  expect(await gm.evaluate(() => [game.actors.size, game.folders.size])).toEqual([6, 1]);
  const ship = await gm.evaluate(() => game.actors.getName("Patient Margin").uuid);
  await update(gm, ship, { "flags.vector-broadside.starter.skipped": ["load", "fuel", "jump"] });

  await cutOff(table, gm, write("update", "Actor"), () => button(guide, "Begin the encounter").click());
  await expect.poll(() => stored(gm, ship, "flags.vector-broadside.starter.metAt")).toBe(0);
  const told = expect.stringMatching(/\w/);
  await expect.poll(encounter).toMatchObject({ gm: { advice: told, contacts: [{ dossier: told }] } });

  await gm.evaluate(async () => {
    const { current, send } = game.system.api.encounter;
    while (current().view.phase !== "battle") {
      if (current().view.phase === "decision") await send({ type: "choose", choice: "fight" });
      const answer = await send({ type: "next" });
      if (!answer.ok) throw new Error(answer.refusal.code);
    }
  });
  await cutOff(table, gm, write("create", "JournalEntry"), () => encounterButton(gm, "Open the battle").click());
  await expect.poll(encounter).toMatchObject({ battle: told });
  await expectOnScene([gm], "Contact at Candlewick");
});

test("a contact that has become a battle waits no longer, and leaves nothing lying about", async ({ table }) => {
  const gm = await table.open("gm");
  const ship = await gm.evaluate(async () => {
    const worlds = [{ name: "Alder", hex: "0101", uwp: "A867656-9" }];
    const flags = { "vector-broadside": { sector: JSON.stringify({ x: 0, y: 0, worlds }) } };
    const { id } = await JournalEntry.create({ name: "Grove", flags });
    return (await Actor.create({ name: "Wren", type: "ship", system: { voyage: { at: `${id}/0101` } } })).uuid;
  });
  await update(gm, ship, { "system.voyage.contact": { kind: "traders", number: 1 } });
  const press = () => contactWindow(gm).getByRole("button", { name: "Battle", exact: true }).click();

  await cutOff(table, gm, write("update", "Scene"), press);
  await cutOff(table, gm, write("create", "JournalEntry"), press);
  await expectOnScene([gm], "Contact at Alder");
  expect(await stored(gm, ship, "system.voyage.contactsSeen")).toBe(1);
  await expect(contactWindow(gm)).toHaveCount(0);
  const world = await gm.evaluate(() => ({
    battles: game.combats.size,
    loose: game.actors.filter(({ folder }) => !folder).map(({ name }) => name),
    actors: game.actors.size,
  }));
  expect(world).toEqual({ battles: 1, loose: ["Wren"], actors: 3 });
});

test("the table gets to a deck and back, and its fight is ended", async ({ table }) => {
  const gm = await table.open("gm");
  const fights = () =>
    gm.evaluate(() => game.combats.filter(({ type }) => type === "base").map(({ active }) => active));
  await launch(gm, await placeShips(gm, [{ name: "Kestrel" }, { name: "Mule" }]));
  expect(await send(gm, { type: "dock", ship: "s1", target: "s2" })).toBe("ok");

  await cutOff(table, gm, write("create", "Combat"), () => trackerButton(gm, "Play it out").click());
  await expectOnScene([gm], "Kestrel boards Mule");
  await expect.poll(fights).toEqual([true]);

  await cutOff(table, gm, write("delete", "Combat"), () => button(deckPanel(gm), "Boarders win").click());
  await expectOnScene([gm], "Space");
  await expect.poll(fights).toEqual([]);
});
