import { readFile } from "node:fs/promises";
import { cards, launch, notice, placeShips, pushOnTo, send } from "../support/battle.ts";
import {
  accountIn,
  addLine,
  addLot,
  booksPage,
  booksWindow,
  ledgerRows,
  payBill,
  storedLines,
} from "../support/books.ts";
import { actionsAt, windowOf } from "../support/encounter.ts";
import { button, createActor, enter, expectReadable, panel, showTab, stored, update } from "../support/sheets.ts";
import { closeWindows, expect, loadDice, openSheet, sidebar, test } from "../support/table.ts";

const DAY = 86_400;
/** Hits, gets through, and lands in the hold. */
const HOLD_HIT = [6, 6, 3, 3, 4, 4];
const particulars = { price: 24_000_000, staterooms: 4, lowBerths: 2 };
const itemsOn = (page, uuid: string, type: string) =>
  page.evaluate(
    ([uuid, type]) =>
      fromUuidSync(uuid)
        .itemTypes[type].map(({ name, system }) => `${name} ${system.tons ?? system.quantity}`)
        .sort(),
    [uuid, type],
  );

test("a gunner keeps the books and the hold of a ship that is not theirs", async ({ table }) => {
  const gm = await table.open("gm");
  const system = { particulars, namedCrewOnly: true, ledger: { account: 50_000, manifest: "Old <b>notes</b>" } };
  const [{ actor: ship, character }] = await placeShips(gm, [{ name: "Kestrel", gunner: "player1", system }]);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [{ name: "Flare", type: "gear", system: { quantity: 3 } }])
        .then(() => null),
    character,
  );
  const player = await table.open("player1");
  const sheet = await openSheet(player, character);
  await enter(sheet, "Credits", "+1,500");
  await expect(sheet.getByLabel("Credits", { exact: true })).toHaveValue("1500");
  await button(sheet, "Books and voyage").click();
  const books = await booksPage(player, "Ledger");
  await expect(button(books, "Rates")).toHaveCount(0);

  await test.step("lines are added, reversed and exported", async () => {
    await expect(ledgerRows(books)).toHaveText([/Opening balance\s+\+50,000/]);
    await addLine(books, "+45,000", "=Salvage");
    await addLine(books, "-300", "Fine");
    await button(books, "Reverse: Fine").dblclick();
    await expect(ledgerRows(books)).toHaveText([/Reversed: Fine/, /Fine\s+Reversed/, /Salvage/, /Opening/]);
    await expect(accountIn(books)).toHaveText("95,000");
    const [download] = await Promise.all([player.waitForEvent("download"), button(books, "Export CSV").click()]);
    expect(await readFile(await download.path(), "utf8")).toContain(
      `2,1,1,"'=Salvage",45000,95000,\r\n3,1,1,Fine,-300,`,
    );
  });

  await test.step("a short account pays what it can of the bill", async () => {
    await button(books, "Open the books").click();
    await button(books, "Standard mortgage").click();
    await expect(books.getByLabel("Months of mortgage left")).toHaveValue("480");
    await enter(books, "Wages of Gunner", "1,800");
    await expect(books.locator("[data-key=monthly]")).toContainText("112,000");
    await gm.evaluate((seconds) => game.time.advance(seconds), 28 * DAY);
    await button(books, "Pay Cr95,000 of Cr112,000 owed").click();
    await expect(books.locator("[data-key=owed]")).toContainText(/Mortgage\s*17,000/);
    expect(await stored(gm, character, "system.credits")).toBe(3300);
    await addLine(books, "20000", "Charter");
    await payBill(books);
    await expect((await cards(player)).last().locator(".vb-card-items > span")).toHaveText(["Mortgage: Cr17,000."]);
    await enter(books, "Amount, Cr", "300");
    await button(books, "Take").click();
    await expect(accountIn(books)).toHaveText("3,300");
    await expectReadable(books, "ledger");
    await button(books, "Older lines").click();
    await expect(ledgerRows(books).last()).toContainText("Opening balance");
  });

  await test.step("lots and gear are stowed", async () => {
    await booksPage(player, "Hold");
    await expect(books.getByLabel("Cargo manifest")).toHaveValue("Old <b>notes</b>");
    await addLot(books, "Ore", 40);
    await addLot(books, "Silk", 5);
    await enter(books, "Bound for: Ore", "Far Tortuga");
    await enter(books, "Goods: Ore", "Iron ore");
    await enter(books, "Tons: Silk", "25");
    await expect(notice(player, "5 tons short of room")).toBeVisible();
    await button(books, "Stow 1").click();
    await expect(button(panel(books, "locker"), "Take")).toBeVisible();
    await enter(books, "Cargo manifest", "New notes");
    await expect.poll(() => stored(gm, ship, "system.ledger.manifest")).toBe("New notes");
    await expect(books.getByLabel("Bound for: Iron ore")).toHaveValue("Far Tortuga");
    await expectReadable(books, "hold");
    await button(books, "Jettison Silk").click();
    await button(player.locator("dialog"), "Yes").click();
    await expect.poll(() => itemsOn(gm, ship, "cargo")).toEqual(["Iron ore 40"]);
    expect(await itemsOn(gm, ship, "gear")).toEqual(["Flare 1"]);
  });

  await test.step("the GM undoes, and edits the rates", async () => {
    const shipSheet = await openSheet(gm, ship);
    await showTab(shipSheet, "Port");
    await expect(panel(shipSheet, "stores")).toContainText(/Cargo \(tons\)\s+40/);
    await expectReadable(shipSheet, "port-with-lots");
    await button(shipSheet, "Hold").click();
    const window = await booksPage(gm, "Hold");
    await button(window, "Undo").click();
    await booksPage(gm, "Rates");
    await expect(button(window, "Undo"), "it would not undo a rate").toHaveCount(0);
    await expect(books.getByLabel("Tons: Silk")).toHaveValue("5");
    await enter(window, "Days from one bill to the next", "0");
    await expect(notice(gm, "must be a whole number from 1 to 1,000")).toBeVisible();
    await enter(window, "Life support for a stateroom, Cr a month", "1000");
    await booksPage(player, "Ledger");
    await expect(books.getByLabel("Life support")).toHaveValue("4,200");
    await expectReadable(window, "rates");
    await button(window, "Back to 2,000").click();
    await expect(books.getByLabel("Life support")).toHaveValue("8,200");
    await booksPage(gm, "Hold");
    await button(window, "Throw away Flare").click();
    await button(gm.locator("dialog"), "Yes").click();
    await expect(panel(window, "locker")).toContainText("The locker is empty");
  });
});

test("an owner edits the account and pays for repairs with no GM online", async ({ table }) => {
  const gm = await table.open("gm");
  const system = { damage: { hull: { hits: 1 } } };
  const [{ actor: ship }] = await placeShips(gm, [{ name: "Kestrel", owner: "player1", system }]);
  await gm.close();
  const player = await table.open("player1");
  const sheet = await openSheet(player, ship);
  await showTab(sheet, "Port");
  const steps = [
    ["-300", "−300"],
    ["-300", "−600"],
    ["5,000", "5000"],
    ["+45000", "50000"],
  ];
  for (const [typed, shown] of steps) {
    await enter(sheet, "Account (Cr)", typed);
    await expect(sheet.getByLabel("Account (Cr)")).toHaveValue(shown);
  }
  await button(sheet, "Pay and restore").dblclick();
  await button(sheet, "Ledger").click();
  await expect(booksWindow(player)).toContainText("No GM is online");
  await expect((await cards(player)).last()).toContainText("The account stands at Cr30,000");
  expect((await storedLines(player, ship)).map(({ credits }) => credits)).toEqual([-300, -300, 5600, 45_000, -20_000]);
});

test("a dropped lot must fit, and a hit destroys it on one copy until that is undone", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [{ name: "Raider" }, { name: "Mule", x: 1, copies: 2 }]);
  const [, mule, twin] = ships;
  const items = await sidebar(gm, "items");
  await button(items, "Create Item").click();
  const dialog = gm.locator("dialog");
  await expect(dialog.locator("option", { hasText: "Ledger page" })).toHaveCount(0);
  await dialog.getByLabel("Name").fill("Silk");
  await dialog.getByLabel("Type").selectOption("cargo");
  await button(dialog, "Create Item").click();
  const lot = gm.locator(".vb-sheet");
  await enter(lot, "Tons", "61");
  await enter(lot, "Bound for", "Far Tortuga");
  await expectReadable(lot, "cargo");
  await closeWindows(gm);

  const sheet = await openSheet(gm, mule.actor);
  const drop = () => items.locator(".directory-item", { hasText: "Silk" }).dragTo(sheet.locator(".vb-tabs"));
  await drop();
  await expect(notice(gm, "1 ton short of room")).toBeVisible();
  await update(gm, await gm.evaluate(() => game.items.getName("Silk").uuid), { "system.tons": 8 });
  await drop();
  await drop();
  await expect.poll(() => itemsOn(gm, mule.actor, "cargo")).toEqual(["Silk 8", "Silk 8"]);
  await showTab(sheet, "Port");
  await enter(sheet, "Account (Cr)", "900");
  await expect.poll(() => storedLines(gm, mule.actor)).toMatchObject([{ credits: 900 }]);
  expect([await storedLines(gm, twin.actor), await itemsOn(gm, twin.actor, "cargo")]).toEqual([[], []]);
  await expect(await cards(gm), "an enemy's account is not for the chat").toHaveCount(0);
  await closeWindows(gm);

  await launch(gm, ships);
  await pushOnTo(gm, "fire", "s1");
  await loadDice(gm, HOLD_HIT);
  expect(await send(gm, { type: "fire", ship: "s1", target: "s2", mounts: [ships[0].mount] })).toBe("ok");
  const card = (await cards(gm)).filter({ hasText: "Destroyed in the hold: 8 tons of Silk" });
  await expect.poll(() => itemsOn(gm, mule.actor, "cargo")).toEqual(["Silk 6"]);
  await button(card, "Undo").click();
  await expect.poll(() => itemsOn(gm, mule.actor, "cargo")).toEqual(["Silk 8", "Silk 8"]);
});

test("a bribe from the ship's account is a line, and so is its refund", async ({ table }) => {
  const gm = await table.open("gm");
  const { click, roll } = actionsAt(gm);
  const ship = await createActor(gm, { name: "Lantern", type: "ship", system: { ledger: { account: 9000 } } });
  await createActor(gm, { name: "Dove", type: "ship" });
  await (await sidebar(gm, "combat")).getByRole("button", { name: "Encounter" }).click();
  await click(gm, "Full encounter");
  await click(gm, "On to Detection");
  await roll(gm, "Avionics sweep", [6, 5]);
  await click(gm, "On to Determination");
  await windowOf(gm).getByLabel("Offer").first().fill("700");
  await roll(gm, "Bribe an informant", [2, 2]);
  await windowOf(gm)
    .getByLabel(/Bribe an informant/)
    .selectOption("again");
  await expect
    .poll(() => storedLines(gm, ship))
    .toMatchObject([
      { balance: 9000 },
      { balance: 8300, reason: { word: "ledger.reason.bribe" } },
      { balance: 9000, reason: { word: "ledger.reason.bribeBack" } },
    ]);
  expect(await stored(gm, ship, "system.ledger.account")).toBe(9000);
});

test("wages and debts follow a crew out of a compendium", async ({ table }) => {
  const gm = await table.open("gm");
  const ship = await gm.evaluate(async () => {
    const { api } = game.system;
    const payee = (await Actor.create({ name: "Ana", type: "character" })).uuid;
    const ledger = {
      account: 900,
      wages: [{ payee, credits: 7000 }],
      arrears: [{ kind: "wages", payee, name: "Ana", credits: 300 }],
    };
    const first = await Actor.create({ name: "Tern", type: "ship", system: { stations: { pilot: payee }, ledger } });
    await api.voyage.deal({ type: "transfer", ship: first.uuid, character: payee, credits: 50 });
    const file = await api.exportShips([first], { crew: true, books: true });
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Yard", type: "Actor" });
    await api.importShips(file, { pack: pack.collection });
    return (await game.actors.importFromCompendium(pack, pack.index.find(({ type }) => type === "ship")._id)).uuid;
  });
  await expect.poll(() => stored(gm, ship, "system.stations.pilot")).toMatch(/^Actor\./);
  const payee = await stored(gm, ship, "system.stations.pilot");
  expect(await stored(gm, ship, "system.ledger")).toMatchObject({ wages: [{ payee }], arrears: [{ payee }] });
  expect((await storedLines(gm, ship)).at(-1).party).toBe(payee);
});
