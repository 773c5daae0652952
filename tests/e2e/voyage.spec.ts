// A trader's month, by clicks. Every credit is worked out here from the usual rates, apart from the system's code.
import type { Page } from "@playwright/test";
import { cards, hitsOn, send, viewOf } from "./support/battle.ts";
import { accountIn, booksPage, booksWindow, ledgerRows, payBill, storedLines } from "./support/books.ts";
import { contactWindow, jumpTo, playContact } from "./support/jump.ts";
import { button, createActor, enter, showTab, stored } from "./support/sheets.ts";
import { placeShip, showStarMap, useOurSubsector } from "./support/star-map.ts";
import { closeWindows, expect, loadDice, openSheet, screenshot, test, USER } from "./support/table.ts";
import { buyFuel, buyGood, fillShip, keyed, pickStop, sellCargo } from "./support/trade.ts";

const FARES = { high: 10_000, middle: 8000, low: 1000 };
/** Cr100 for six days, and Cr100 for the seventh. */
const BERTH_FOR_A_WEEK = 200;
const [CAPTAIN, PILOT] = [6000, 6000];
/** The trader costs Cr50,000,000, and has 10 staterooms, 20 low berths and two turrets. */
const BILL = {
  mortgage: Math.round(50e6 / 240),
  maintenance: Math.round(50e6 / 1000 / 12),
  lifeSupport: 10 * 2000 + 20 * 100,
  characters: CAPTAIN + PILOT,
  // A navigator, an engineer, a medic, a steward and two gunners.
  ownCrew: 5000 + 4000 + 2000 + 3000 + 2 * 1000,
};
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function crewedTrader(gm: Page) {
  const hand = (name, seat) => createActor(gm, { name, type: "character", ownership: { [USER[seat]]: 3 } });
  const stations = { captain: await hand("Captain", "player1"), pilot: await hand("Pilot", "player2") };
  const ship = await gm.evaluate(async (stations) => {
    const ships = await game.packs.get("vector-broadside.ships").getDocuments();
    const data = game.actors.fromCompendium(ships.find(({ name }) => name === "Marigold Trader"));
    const more = { system: { stations }, ownership: { default: 2 }, prototypeToken: { actorLink: true } };
    return (await Actor.create(foundry.utils.mergeObject(data, more))).uuid;
  }, stations);
  return { ship, ...stations };
}

async function openBooks(page: Page, ship: string) {
  await closeWindows(page);
  await button(await openSheet(page, ship), "Books and voyage").click();
  await page.evaluate((ship) => fromUuidSync(ship).sheet.close(), ship);
  return booksWindow(page);
}

/** The tons of freight in the hold, and what those aboard have paid. */
async function aboard(page: Page, ship: string) {
  const { items, system } = await page.evaluate((ship) => fromUuidSync(ship).toObject(), ship);
  const freight = items.filter(({ type, system }) => type === "cargo" && system.fee > 0);
  const fares = Object.entries(FARES).map(([passage, fare]) => fare * system.ledger.passengers[passage]);
  return { freight: sum(freight.map(({ system }) => system.tons)), fares: sum(fares) };
}

async function sandAboard(page: Page, ship: string) {
  const { items, system } = await page.evaluate((ship) => fromUuidSync(ship).toObject(), ship);
  return system.stores.sand + sum(items.map((item) => item.system.ready?.sand ?? 0));
}

async function setPrice(window, key: string, credits: number) {
  await booksPage(window.page(), "Market");
  await keyed(window, "setsPrices").check();
  await window.locator(`[data-key^='price:${key}']`).fill(String(credits));
  await window.page().keyboard.press("Enter");
}

test("a month: load, jump, be ambushed, repair, sell, jump and pay the bill", async ({ table }) => {
  const gm = await table.open("gm");
  const { ship, captain, pilot } = await crewedTrader(gm);
  const [first, second] = [await table.open("player1"), await table.open("player2")];
  const sandAtFirst = await sandAboard(gm, ship);
  const expected = [];
  const balances = async (page: Page) =>
    expect(accountIn(booksWindow(page))).toHaveText(sum(expected).toLocaleString("en"));

  await test.step("the GM puts a mortgaged trader on the map", async () => {
    const sheet = await openSheet(gm, ship);
    await showTab(sheet, "Port");
    await enter(sheet, "Account (Cr)", "+600000");
    expected.push(600_000);
    const window = await openBooks(gm, ship);
    await showStarMap(window);
    await useOurSubsector(window);
    await placeShip(window, "Candlewick");
    await booksPage(gm, "Ledger");
    await keyed(window, "standardMortgage").click();
    await booksPage(gm, "Rates");
    await keyed(window, "rate:contactChance").fill("100");
    await gm.keyboard.press("Enter");
    await setPrice(window, "buy:caskBrandy", 18_000);
    await balances(gm);
  });

  await test.step("the captain buys and loads, and the pilot jumps", async () => {
    const [window] = [await openBooks(first, ship), await openBooks(second, ship)];
    await booksPage(first, "Market");
    await buyGood(window, "caskBrandy", 2);
    await booksPage(first, "Port");
    await pickStop(window, "Barleymow");
    await fillShip(window);
    const { freight, fares } = await aboard(gm, ship);
    expect(Math.min(freight, fares)).toBeGreaterThan(0);
    await jumpTo(second, gm, "Barleymow");
    expected.push(-2 * 18_000, fares, -BERTH_FOR_A_WEEK, freight * 1000);
    await balances(first);
  });

  await test.step("pirates are waiting, and score a hit", async () => {
    await playContact(gm, "Battle", "Pirates");
    const { vessels } = await viewOf(gm);
    const [own, pirate] = ["friendly", "hostile"].map((id) => Object.values(vessels).find(({ side }) => side === id));
    await send(gm, { type: "setAutopilot", ship: pirate.id, on: false });
    const cell = { x: own.cell.x + 1, y: own.cell.y };
    expect(await send(gm, { type: "place", ship: pirate.id, cell, vector: own.vector })).toBe("ok");
    for (let step = 0; (await hitsOn(gm, ship)) === 0; step++) {
      expect(step, "steps until the pirate hits").toBeLessThan(40);
      await loadDice(gm, Array(200).fill(3));
      const { phase, queue } = await viewOf(gm);
      if (phase !== "fire" || !queue[0]?.includes(pirate.id)) await send(gm, { type: "pushOn" });
      else {
        await loadDice(gm, [6, 6, ...Array(200).fill(3)]);
        await send(gm, { type: "fire", ship: pirate.id, target: own.id });
      }
    }
    expect(await send(gm, { type: "end" })).toBe("ok");
    await setPrice(await openBooks(gm, ship), "sell:", 25_000);
  });

  await test.step("the port call takes six clicks, repairs included", async () => {
    const window = await openBooks(first, ship);
    const [hits, { fuel }] = [await hitsOn(gm, ship), await stored(gm, ship, "system.stores")];
    const sandCast = sandAtFirst - (await sandAboard(gm, ship));
    expect(fuel).toBeLessThanOrEqual(10);
    await screenshot(first, "voyage-port");
    await first.evaluate(() => {
      globalThis.clicks = 0;
      document.addEventListener("pointerdown", () => globalThis.clicks++, true);
    });
    await keyed(window, "repair").click();
    await expect(keyed(window, "repair")).toHaveCount(0);
    await sellCargo(window);
    await pickStop(window, "Anvilhead");
    await fillShip(window);
    await buyFuel(window);
    const { freight, fares } = await aboard(gm, ship);
    await jumpTo(first, gm, "Anvilhead");
    expect(await first.evaluate(() => globalThis.clicks)).toBe(6);
    expected.push(
      -hits * 20_000 - sandCast * 400,
      2 * 25_000,
      fares,
      -(30 - fuel) * 500,
      -BERTH_FOR_A_WEEK,
      freight * 1000,
    );
    await balances(first);
    await expect((await cards(first)).last().getByText(/delivers/)).toBeVisible();
    await button(contactWindow(gm), "Dismiss").click();
  });

  await test.step("the bill falls due after four weeks, and one click pays it", async () => {
    const window = await openBooks(second, ship);
    await expect(keyed(window, "readout:date")).toContainText("Day 29, year 1");
    await payBill(window);
    expected.push(-sum(Object.values(BILL)));
    await balances(second);
    expect([await stored(gm, captain, "system.credits"), await stored(gm, pilot, "system.credits")]).toEqual([
      CAPTAIN,
      PILOT,
    ]);
    const lines = await storedLines(gm, ship);
    expect(sum(lines.map(({ credits }) => credits))).toBe(sum(expected));
    await booksPage(second, "Ledger");
    await expect(ledgerRows(window).first()).toContainText(/Mortgage\s*-208,333/);
    await screenshot(second, "voyage-ledger");
  });
});
