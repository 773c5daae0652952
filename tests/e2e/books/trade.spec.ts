import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { cards } from "../support/battle.ts";
import { jumpTo } from "../support/jump.ts";
import { button, createActor, expectReadable, stored, update } from "../support/sheets.ts";
import { expect, loadDice, openSheet, reload, test, USER } from "../support/table.ts";
import { buyFuel, buyGood, fillShip, keyed, pickStop, sellCargo, sellLot } from "../support/trade.ts";

const HOME = "vbTernShoals0001/0304";

async function openWindow(page: Page, ship: string) {
  await button(await openSheet(page, ship), "Books and voyage").click();
  await page.evaluate((ship) => fromUuidSync(ship).sheet.close(), ship);
  return page.locator(".vb-voyage-window");
}

/** The compendium's trader, whose captain is the first player's Broker. */
async function trader(gm: Page) {
  const { name, worlds } = JSON.parse(readFileSync("packs/subsector.json", "utf8"));
  const captain = await createActor(gm, {
    name: "Ana",
    type: "character",
    ownership: { default: 0, [USER.player1]: 3 },
    items: [{ name: "Broker", type: "skill", system: { kind: "broker", level: 2 } }],
  });
  const ship = await gm.evaluate(
    async ({ name, worlds }) => {
      const coded = worlds.map((world) => ({ ...world, codes: game.system.api.rules.tradeCodes(world.uwp) }));
      const flags = { "vector-broadside": { sector: JSON.stringify({ x: 0, y: 0, worlds: coded }) } };
      await JournalEntry.create({ _id: "vbTernShoals0001", name, flags, ownership: { default: 2 } }, { keepId: true });
      const ships = await game.packs.get("vector-broadside.ships").getDocuments();
      const data = ships.find((each) => each.name === "Marigold Trader").toObject();
      const prototypeToken = { ...data.prototypeToken, actorLink: true };
      return (await Actor.create({ ...data, folder: null, prototypeToken, ownership: { default: 2 } })).uuid;
    },
    { name, worlds },
  );
  await update(gm, ship, {
    "system.stations.captain": captain,
    "system.ledger.account": 900_000,
    "system.stores.cargo": 0,
  });
  return ship;
}

test("a player haggles, buys and loads, and the next port call takes six clicks", async ({ table }) => {
  const gm = await table.open("gm");
  const ship = await trader(gm);
  const player = await table.open("player1");
  const window = await openWindow(player, ship);
  await expect(window).toContainText("is not on the star map");
  await update(gm, ship, { "system.voyage.at": HOME, "system.ledger.nextBill": 10 * 86_400 });
  await expect(keyed(window, "world")).toContainText("Candlewick");

  await keyed(window, "page:market").click();
  await expect(keyed(window, "broker")).toContainText("Ana: 2D, Broker-2 +2");
  await expect(keyed(window, "broker")).toContainText("Prices 6% better: 28%");
  await expect(keyed(window, "setsPrices")).toHaveCount(0);
  await buyGood(window, "caskBrandy", 2);
  await expect(keyed(window, "readout:hold")).toContainText("2 of 82");
  await expectReadable(window, "trade-market");
  await loadDice(gm, [5, 4]);
  await keyed(window, "haggle").click();
  await expect(keyed(window, "broker")).toContainText("Prices 6% better.");
  await sellLot(window, "Cask brandy", 0.5);
  await expect(keyed(window, "readout:hold")).toContainText("1.5 of 82");

  await keyed(window, "page:port").click();
  const row = keyed(window, "stops").locator("tr", { hasText: "Barleymow" });
  await row.click({ position: { x: 300, y: 10 } });
  await expect(keyed(window, "loading")).toContainText("Loading for Barleymow");
  const offers = () => keyed(window, "loading").locator("[data-key^='freight:']").allInnerTexts();
  const offered = await offers();
  await fillShip(window);
  expect((await offers()).length).toBeLessThan(offered.length);
  const gmWindow = await openWindow(gm, ship);
  await keyed(gmWindow, "undo").click();
  await expect.poll(offers).toEqual(offered);
  await keyed(window, "freight:0").click();
  await expect.poll(offers).toEqual(offered.slice(1));
  await reload(player);
  await openWindow(player, ship);
  await expect.poll(offers).toEqual(offered.slice(1));
  await fillShip(window);
  await jumpTo(player, gm, "Barleymow");
  expect(await stored(gm, ship, "system.ledger.passengers")).toEqual({ high: 0, middle: 0, low: 0 });

  await keyed(gmWindow, "page:market").click();
  await keyed(gmWindow, "setsPrices").check();
  const price = gmWindow.locator("[data-key^='price:sell:']");
  await price.fill("40000");
  await price.press("Enter");
  await expect(keyed(window, "sellCargo")).toContainText("Cr60,000");
  await update(gm, ship, { "system.damage.hold.hits": 1 });
  await keyed(gmWindow, "page:port").click();

  await player.evaluate(() =>
    document.addEventListener("pointerdown", () => (globalThis.clicks = (globalThis.clicks ?? 0) + 1), true),
  );
  await pickStop(window, "Anvilhead");
  await expectReadable(gmWindow, "trade-port");
  const body = keyed(gmWindow, "body:port");
  expect(await body.evaluate((page) => page.scrollHeight - page.clientHeight), "it fits without scrolling").toBe(0);
  await sellCargo(window);
  await fillShip(window);
  await buyFuel(window);
  await keyed(window, "payBill").click();
  await expect(keyed(window, "payBill")).toHaveCount(0);
  await jumpTo(player, gm, "Anvilhead");
  expect(await player.evaluate(() => globalThis.clicks)).toBe(6);
  await expect((await cards(player)).last().getByText(/lands \d+ passengers/), "no fold hides it").toBeVisible();

  await keyed(window, "toRepairs").click();
  await expect(player.locator(".vb-sheet")).toContainText("repair 1 hit");
  await update(gm, ship, { "system.voyage.at": "vbTernShoals0001/0303" });
  await expect(gmWindow).toContainText("is in empty space, at 0303");
});
