import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, createActor, enter, expectReadable, panel, stored, toggleEdit } from "../support/sheets.ts";
import { chosenPanel, clickWorld, findWorld, placeShip, showStarMap, useOurSubsector } from "../support/star-map.ts";
import { expect, openSheet, test } from "../support/table.ts";

const SKERRY = readFileSync("tests/fixtures/sectors/tabs.tab", "utf8");

function newTrader(gm: Page): Promise<string> {
  return gm.evaluate(async () => {
    const ships = await game.packs.get("vector-broadside.ships").getDocuments();
    const data = ships.find((each) => each.name === "Marigold Trader").toObject();
    const prototypeToken = { ...data.prototypeToken, actorLink: true };
    return (await Actor.create({ ...data, folder: null, prototypeToken, ownership: { default: 3 } })).uuid;
  });
}

async function openMap(page: Page, ship: string) {
  await button(await openSheet(page, ship), "Books and voyage").click();
  await page.evaluate((ship) => fromUuidSync(ship).sheet.close(), ship);
  const window = page.locator(".vb-voyage-window");
  await showStarMap(window);
  return window;
}

test("the GM puts a ship in our subsector, and a player plots its course", async ({ table }) => {
  const gm = await table.open("gm");
  const ship = await newTrader(gm);
  const player = await table.open("player1");
  const [gmMap, map] = [await openMap(gm, ship), await openMap(player, ship)];
  await expect(map).toContainText("The GM adds a sector here");
  await useOurSubsector(gmMap);
  await placeShip(gmMap, "Candlewick");

  await clickWorld(map, "Sallow Bay");
  await expect(chosenPanel(map)).toContainText("4 jumps, 4 parsecs, 4 weeks");
  await expect(chosenPanel(map)).toContainText("Greywether, 1 pc Buy fuel");
  await expect(chosenPanel(map)).toContainText("Hundreds of thousands");
  await expect(button(map, /Put the ship here|Edit map/)).toHaveCount(0);
  await expectReadable(map, "star-map");
  await button(map, "Set course").click();
  await expect.poll(() => stored(gm, ship, "system.voyage.route")).toHaveLength(4);
  await expect(chosenPanel(gmMap)).toContainText("4 jumps");
  await expect(map.locator(".vb-map-side section").first()).toContainText("Jump to Shingle Belt");

  await findWorld(map, "Kittiwake");
  await expect(chosenPanel(map)).toContainText("needs jump-2, and Marigold Trader has jump-1");
  for (const key of ["Home", "ArrowLeft", "Enter"]) await player.keyboard.press(key);
  await expect(map.locator('[data-key="jump"]')).toContainText("Pellam");

  const label = map.locator(".vb-chart-name", { hasText: "Candlewick" });
  const before = await label.boundingBox();
  await player.mouse.move(before.x, before.y);
  await player.mouse.down();
  await player.mouse.move(before.x + 60, before.y, { steps: 3 });
  await player.mouse.up();
  await gm.evaluate((ship) => fromUuidSync(ship).update({ "system.stores.fuel": 0 }), ship);
  await expect(map).toContainText("Fuel for 0 parsecs");
  expect((await label.boundingBox()).x).toBeCloseTo(before.x + 60, 0);
  await expect(chosenPanel(map).locator("h2")).toHaveText("Pellam");
  await player.mouse.wheel(0, 400);
  await expect(label).toHaveCount(0);
});

test("the GM imports, edits, updates, rolls and deletes sectors", async ({ table }) => {
  const gm = await table.open("gm");
  const ship = await newTrader(gm);
  const map = await openMap(gm, ship);
  const importer = gm.locator("#vb-import");
  const sectors = () => gm.evaluate(() => game.journal.contents.map(({ name }) => name));
  await button(map, "Import a file").click();
  await importer.locator("textarea").fill(SKERRY.replace("0710", "0751").replace("Dépôt 9", "<b>[[1d6]]</b>"));
  await expect(importer).toContainText("line 5: Hex 0751 is outside a sector");
  await expect(importer).toContainText("3 worlds");
  await expectReadable(importer, "sector-import");
  await button(importer, "Import 1").click();
  await expect(importer).toHaveCount(0);
  await placeShip(map, "Saint Odile");
  await expect(map.locator(".vb-chart-name", { hasText: "<b>[[1d6]]</b>" })).toBeVisible();
  const listed = await gm.evaluate(() => game.journal.contents[0].pages.contents[0].text.content);
  expect(listed).toContain("Class A port, Garden, Rich, Cp, 2 gas giants");
  expect(listed).not.toMatch(/<b>|\[\[/);
  expect(await gm.evaluate(() => game.actors.size)).toBe(1);

  await button(map, "Edit map").click();
  await enter(map, "Profile", "A86");
  await expect(gm.getByText("“A86” is not a profile")).toBeVisible();
  await enter(map, "Profile", "b200100-7");
  await expect(map.getByLabel("Trade codes")).toHaveValue("Lo Va Cp");
  await map.locator(".vb-chart").press("ArrowUp");
  await button(map, "Add a world").click();
  await enter(map, "Name", "Newfound");
  await expect(map.locator(".vb-chart-name", { hasText: "Newfound" })).toBeVisible();
  await enter(map, "Seed", "7");
  await button(map, "Roll a subsector").click();
  await expect.poll(sectors).toHaveLength(2);
  await expectReadable(map, "star-map-edit");
  const skerry = map.getByRole("group", { name: "Skerry" });
  await enter(skerry, "Across", "1");
  await expect(panel(map, "map:sectors").getByLabel("Across").last()).toHaveValue("0");

  await button(map, "Import a file").click();
  await importer.locator("textarea").fill(SKERRY.replace("Saint Odile", "Port Odile"));
  await expect(importer).toContainText("Not in this file, and so removed: Newfound.");
  await button(importer, "Import 1").click();
  await expect(map.locator('[data-key="readout:at"] dd')).toHaveText("Port Odile");
  await expect(skerry.getByLabel("Across")).toHaveValue("1");

  await button(skerry, "Delete the sector").click();
  await button(gm, "Yes").click();
  await expect(map).toContainText("Marigold Trader is not on the star map");
  await button(map, "Import a file").click();
  await importer.locator("textarea").fill(SKERRY);
  await button(importer, "Import 1").click();
  await expect(map.locator('[data-key="readout:at"] dd'), "the ship is back").toHaveText("Saint Odile");
  await expect(button(map, "Undo"), "it would not undo an edit of the map").toHaveCount(0);
  const whispers = await gm.evaluate(() => game.messages.contents.at(-1).whisper);
  expect(whispers, "a player's ship is placed in the open").toEqual([]);
  await gm.evaluate(() => game.journal.getName("Skerry").delete());
  await gm.evaluate(() => JournalEntry.create({ name: "Torn", flags: { "vector-broadside": { sector: '{"x":' } } }));
  await map.locator('[data-key="page:port"]').click();
  await expect(map).toContainText("is not on the star map");
  await expect(map.locator('[data-key="readout:at"]')).toHaveCount(0);
});

test("a planet's sheet spells out its profile", async ({ table }) => {
  const gm = await table.open("gm");
  const sheet = await openSheet(gm, await createActor(gm, { name: "Odile", type: "planet" }));
  await expect(sheet).not.toContainText("Profile");
  await toggleEdit(sheet);
  await enter(sheet, "Profile", "B5646");
  await expect(sheet).toContainText("“B5646” is not a profile");
  await enter(sheet, "Profile", "b564612-9");
  await sheet.getByLabel("Zone", { exact: true }).last().selectOption("amber");
  await expect(panel(sheet, "world")).toContainText("Amber: take care");
  await expect(panel(sheet, "world")).toContainText("Agricultural");
  await expectReadable(sheet, "planet");
});
