import type { Locator } from "@playwright/test";
import { inStep, notice, placeShips, send, viewOf } from "../support/battle.ts";
import { clickCell, fight, helm, newSpaceScene, vesselOf } from "../support/map.ts";
import { button, createActor, enter, panel, showTab, stored, toggleEdit, update } from "../support/sheets.ts";
import { closeWindows, expect, openSheet, reload, screenshot, test } from "../support/table.ts";
import { openStart, tracker, trackerButton, trackerPanel } from "../support/tracker.ts";

const box = (within: Locator, label: string) => within.getByLabel(label, { exact: true });

/** As a hand does: it does not wait for the button to be enabled, and it is slower than a redraw. */
const clickAtOnce = (target: Locator) => target.click({ force: true, delay: 80 });

test.describe("on a slow line", () => {
  test.use({ latency: 200 });

  test("a sheet's buttons act on what was just typed, once", async ({ table }) => {
    const gm = await table.open("gm");
    await gm.evaluate(() => game.settings.set("vector-broadside", "computerPoints", true));
    const system = { damage: { hull: { hits: 1 } }, ledger: { account: 100_000 }, computer: { model: 4 } };
    const ship = await createActor(gm, { name: "Kestrel", type: "ship", system });
    const has = (path: string, uuid = ship) => expect.poll(() => stored(gm, uuid, `system.${path}`));
    const sheet = await openSheet(gm, ship);
    const [account, pay] = [box(sheet, "Account (Cr)"), button(sheet, "Pay and restore")];

    await test.step("paying", async () => {
      await showTab(sheet, "Port");
      await account.fill("900000");
      await pay.dblclick();
      await has("damage.hull.hits").toBe(0);
      await has("ledger.account").toBe(880_000);

      await enter(sheet, "Account (Cr)", "0");
      await enter(sheet, "Fuel (tons)", "20.1");
      await expect(sheet).toContainText("The account is Cr9,950 short");
      await account.fill("1.5");
      await clickAtOnce(pay);
      await expect(notice(gm, "Account (Cr) must be a whole number, such as 45,000")).toBeVisible();
      await expect(account).toHaveValue("0");
      await account.fill("10000");
      await clickAtOnce(pay);
      await has("stores.fuel").toBe(40);
      await has("ledger.account").toBe(50);
    });

    await test.step("patches and clearing", async () => {
      const turret = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Turret").uuid, ship);
      await update(gm, turret, { "system.burntOut": 1 });
      await showTab(sheet, "Damage");
      await enter(sheet, "Hull: Hits", "3");
      await enter(sheet, "Hull: Patched", "3");
      await enter(sheet, "Hull: Hits", "1");
      await enter(sheet, "Hull: Patched", "5");
      await expect(notice(gm, "Hull: Patched must be a whole number from 0 to 1.")).toBeVisible();
      await expect(box(sheet, "Hull: Patched")).toHaveValue("1");
      await has("damage.hull").toMatchObject({ hits: 1, patched: 1 });
      await button(sheet, "Clear all damage").dblclick();
      await button(gm, "Yes").click();
      await has("burntOut", turret).toBe(0);
      await has("damage.hull").toMatchObject({ hits: 0, patched: 0 });
    });

    await test.step("adding", async () => {
      const programs = () => gm.evaluate((uuid) => fromUuidSync(uuid).itemTypes.program.length, ship);
      const before = await programs();
      await toggleEdit(sheet);
      await showTab(sheet, "Programs");
      await sheet.locator("[data-action=addProgram]").dblclick();
      await showTab(sheet, "Fight");
      expect(await programs()).toBe(before + 1);
    });

    await test.step("points", async () => {
      const points = panel(sheet, "points");
      await enter(points, "Points for Turret", "0");
      await box(points, "Points for Evasion").fill("0");
      // A +1 costs 3 points, and a +2 costs 6.
      await button(points, "More points for Turret").dblclick();
      await has("pointsPlan").toEqual(
        expect.arrayContaining([
          { task: "evasion", points: 0 },
          { task: expect.stringMatching(/^mount/), points: 6 },
        ]),
      );
    });

    await test.step("a button in another window", async () => {
      await closeWindows(gm);
      const vest = { name: "Vest", type: "gear", system: { armor: 1 } };
      const person = await createActor(gm, { name: "Ana", type: "character", items: [vest] });
      const wounds = panel(await openSheet(gm, person), "wounds");
      await box(wounds, "Damage rolled").fill("7");
      const gear = await openSheet(gm, await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, person));
      await gear.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ top: 0, left: 0 }));
      await toggleEdit(gear);
      await gear.locator('[name="system.armor"]').fill("5");
      await wounds.locator("[data-action=takeDamage]").click();
      await has("characteristics.end.damage", person).toBe(2);
    });
  });

  test("the start window refuses a range by name, and starts with the one just typed", async ({ table }) => {
    const gm = await table.open("gm");
    await placeShips(gm, [
      { name: "Kestrel", owner: "player1" },
      { name: "Raider", x: 4 },
    ]);
    await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 2);
    const start = await openStart(gm);
    await start.locator("[data-key=noMap]").check();
    const range = box(start, "Opening range");
    const usual = await range.inputValue();
    await range.fill("-3");
    await button(start, "Start").click();
    await expect(notice(gm, "Opening range must be a whole number from 0 to 1,000,000.")).toBeVisible();
    await expect(range).toHaveValue(usual);
    await range.fill("17");
    await button(start, "Start").click();
    const [a, b] = Object.values((await viewOf(gm)).vessels);
    expect(Math.abs(a.cell.x - b.cell.x)).toBe(17);
  });
});

test("a hunt's terms, deploying, a lost crew's order and a reload with no GM", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await newSpaceScene(gm, "Squares");
  const ships = [
    { name: "Hound", design: "raider", side: "blue", cell: { x: -5, y: 0 }, owner: "player1" as const },
    { name: "Fox", design: "raider", side: "red", cell: { x: 7, y: 2 } },
  ];
  const launched = fight(gm, ships, { hiddenMovement: true, sailingOrders: true });
  await button(gm.locator(".vb-passphrase"), "Play unsealed").click();
  await launched;
  await inStep(gm, player);

  await test.step("terms", async () => {
    const terms = await trackerPanel(gm, "hunt");
    const refused = "Boundary must be a whole number from 1 to 1,000,000.";
    await box(terms, "Boundary").fill("0");
    await box(terms, "Boundary").press("Enter");
    await expect(notice(gm, refused)).toBeVisible();
    await expect(box(terms, "Boundary")).toHaveValue("30");
    await screenshot(gm, "refused-term");
    await enter(terms, "Boundary", "25");
    await enter(terms, "Last turn", "12");
    await expect.poll(async () => (await viewOf(player)).hunt).toMatchObject({ radius: 25, lastTurn: 12 });
    expect(await send(gm, { type: "setHunt", sunFactor: 21 })).toBe("malformedCommand");
    await expect(notice(gm, "Sun factor must be a whole number from 0 to 20.")).toBeVisible();
  });

  await test.step("deploying", async () => {
    await trackerButton(player, "Deploy").click();
    await clickCell(player, { x: 5, y: 0 });
    await expect(notice(player, "Deploy within 8 cells")).toBeVisible();
    await expect(helm(player)).toContainText("Click where the ship really starts");
    await clickCell(player, { x: -2, y: 3 });
    await expect.poll(async () => (await vesselOf(player, "Hound")).cell).toEqual({ x: -2, y: 3 });
  });

  await test.step("a lost crew", async () => {
    expect(await send(gm, { type: "giveOrders", ship: "Fox", orders: [{ order: "evasiveAction" }] })).toBe("ok");
    await expect(tracker(gm)).toContainText("Evasive");
    const fox = await gm.evaluate(() => game.actors.getName("Fox").uuid);
    const coming = tracker(gm).locator(".vb-pill:has(.fa-lock)");
    await expect(coming).toHaveCount(1);
    await update(gm, fox, { "system.damage.crew.level": "destroyed" });
    await expect(coming).toHaveCount(0);
  });

  await test.step("no GM", async () => {
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await reload(player);
    await expect(tracker(player)).toContainText("A battle is under way, but no GM is online.");
    await screenshot(player, "no-gm");
    await table.open("gm");
    await expect(tracker(player).getByRole("heading", { level: 2 })).toContainText("Turn 1");
  });
});
