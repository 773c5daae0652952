import type { Page } from "@playwright/test";
import { cards, inStep, launch, notice, placeShips, send } from "../support/battle.ts";
import { choosePrize, dealWithPrize, openPrizes, prizesPage, searchBody } from "../support/prizes.ts";
import { button, createActor, expectReadable, panel, showTab, stored, update } from "../support/sheets.ts";
import {
  clickToken,
  closeWindows,
  expect,
  loadDice,
  openSheet,
  reload,
  test,
  USER,
  whenReady,
} from "../support/table.ts";

function itemsOf(page: Page, uuid: string, type: string): Promise<string[]> {
  return page.evaluate(
    ([uuid, type]) =>
      fromUuidSync(uuid)
        .itemTypes[type].map(({ name }) => name)
        .sort(),
    [uuid, type],
  );
}

async function undoLast(gm: Page) {
  await (await cards(gm)).locator(".vb-card-undo").last().click();
}

test("the winners plunder, crew, sell and keep unlinked prizes, which outlive their battle and their scene", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.open("gm"), table.open("player1")]);
  const ships = await placeShips(gm, [
    { name: "Heron", gunner: "player1" },
    { name: "Corsair", x: 3, copies: 3, system: { capacity: { cargo: 100 } } },
  ]);
  const [heron, first, second] = ships.map(({ actor }) => actor);
  await gm.evaluate(
    async (tokens) => {
      for (const [at, uuid] of tokens.entries())
        await fromUuidSync(uuid).update({ name: ["Adder", "Boa", "Cobra"][at] });
    },
    ships.slice(1).map(({ token }) => token),
  );
  const lot = { name: "Mail", type: "cargo", system: { tons: 70, fee: 1000 } };
  await gm.evaluate(
    async ([uuid, lot]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [lot])),
    [second, lot],
  );
  await launch(gm, ships);
  for (const ship of ["s2", "s3", "s4"]) expect(await send(gm, { type: "surrender", ship })).toBe("ok");
  expect(await stored(gm, second, "system.voyage.prize.by")).toEqual([]);

  await test.step("the claim follows the battle's end and its undo", async () => {
    await send(gm, { type: "end" });
    await expect.poll(() => stored(gm, first, "system.voyage.prize.by")).toEqual([heron]);
    await inStep(gm);
    await gm.evaluate(() => game.system.api.battle.undo());
    await expect.poll(() => stored(gm, first, "system.voyage.prize.of")).toBe("");
    await send(gm, { type: "end" });
  });

  const window = await openPrizes(player);
  await test.step("a bare ship is stocked, and a stocked one keeps what it has", async () => {
    await expect(window.getByLabel("Cash")).toBeVisible();
    expect((await itemsOf(gm, first, "gear")).length).toBeGreaterThan(0);
    await expectReadable(window, "prizes");
    await window.getByLabel("Cash").check();
    const cash = await stored(gm, first, "system.ledger.account");
    await dealWithPrize(window, "takeTicked");
    expect(await stored(gm, heron, "system.ledger.account")).toBe(cash);
    await choosePrize(window, "Boa");
    await dealWithPrize(window, "takeAll");
    const holds = await gm.evaluate(
      (uuids) =>
        uuids.map((uuid) => fromUuidSync(uuid).itemTypes.cargo.map(({ system: { tons, fee } }) => [tons, fee])),
      [heron, second],
    );
    expect(holds).toEqual([[[60, 0]], [[10, 1000]]]);
    expect(await gm.evaluate(async () => (await game.system.api.battle.undo()).refusal.code)).toBe("prize.undoFirst");
  });

  await test.step("a prize that is kept is the player's own, until that is undone", async () => {
    await choosePrize(window, "Cobra");
    await dealWithPrize(window, "keepPrize");
    const isOwner = () => player.evaluate(() => game.actors.getName("Cobra")?.isOwner);
    await expect.poll(isOwner).toBe(true);
    await undoLast(gm);
    await expect.poll(isOwner).toBe(false);
    await choosePrize(window, "Boa");
  });

  await test.step("a prize crew makes her an actor of the world, and the other is saved from her scene", async () => {
    await dealWithPrize(window, "crewPrize");
    await expect.poll(() => player.evaluate(() => game.actors.getName("Boa")?.system.voyage.prize.fate)).toBe("crewed");
    expect(await stored(gm, heron, "system.losses.crew")).toBe(1);
    await gm.evaluate(async () => {
      await game.system.api.battle.dismiss();
      await game.scenes.active.delete();
    });
    await expect(notice(gm, "now in the Actors tab: Adder")).toBeVisible();
    await reload(gm);
  });

  await test.step("a sale and a bounty are paid once, and can be undone", async () => {
    const before = await stored(gm, heron, "system.ledger.account");
    await expect(window.locator("[data-key=hull] h3")).toHaveText("Boa");
    await dealWithPrize(window, "sellPrize");
    expect(await stored(gm, heron, "system.losses.crew")).toBe(0);
    expect(await stored(gm, heron, "system.ledger.account")).toBeGreaterThan(before + 1_000_000);
    await expect(window.locator("[data-key=sellPrize]")).toHaveCount(0);
    await undoLast(gm);
    await expect.poll(() => stored(gm, heron, "system.ledger.account")).toBe(before);
    await choosePrize(window, "Adder");
    await dealWithPrize(window, "collectBounty");
    expect(await stored(gm, heron, "system.ledger.account")).toBe(before + 50_000);
  });

  await test.step("the GM names a prize by hand, and sets her value", async () => {
    const hulk = await createActor(gm, { name: "Hulk", type: "ship" });
    const sheet = await openSheet(gm, hulk);
    await showTab(sheet, "Damage");
    await panel(sheet, "prize").getByLabel("Prize of").selectOption({ label: "Heron" });
    await showTab(sheet, "Fight");
    await expect(sheet).toContainText("Hulk is the prize of Heron.");
    await showTab(sheet, "Damage");
    await button(panel(sheet, "prize"), "Prizes").click();
    await choosePrize(prizesPage(gm), "Hulk");
    await prizesPage(gm).getByLabel("Value, Cr").fill("5000");
    await gm.keyboard.press("Tab");
    await expect(prizesPage(gm).locator("[data-key=sellPrize]")).toContainText("Cr500");
    await expectReadable(prizesPage(gm), "prizes-gm");
  });

  await test.step("a lot is moved to another ship by a drag", async () => {
    await button(prizesPage(gm), "Hold").click();
    const tender = await createActor(gm, { name: "Tender", type: "ship" });
    const sheet = await openSheet(gm, tender);
    await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ top: 400, left: 0 }));
    await gm.locator(".vb-grip").dragTo(sheet.locator(".vb-sheet-header"), { targetPosition: { x: 10, y: 10 } });
    await expect.poll(() => itemsOf(gm, tender, "cargo")).toEqual(["Mail"]);
    await expect.poll(() => itemsOf(gm, heron, "cargo")).toEqual([]);
  });
});

test("a bare prize is stocked in full, though the GM's tab is cut off halfway", async ({ table }) => {
  const [gm, player] = await Promise.all([table.open("gm"), table.open("player1")]);
  const ships = await placeShips(gm, [
    { name: "Heron", gunner: "player1" },
    { name: "Corsair", x: 3, copies: 2, system: { capacity: { cargo: 100 } } },
  ]);
  await launch(gm, ships);
  for (const ship of ["s2", "s3"]) await send(gm, { type: "surrender", ship });
  await send(gm, { type: "end" });
  const aboard = ({ actor }) =>
    player.evaluate((uuid) => {
      const { items, system } = fromUuidSync(uuid);
      const held = items.map(({ type, name, system }) => [type, name, system.tons ?? system.quantity].join(" "));
      return { credits: system.ledger.account, held: held.sort() };
    }, actor);

  await loadDice(gm, []);
  const window = await openPrizes(player);
  const undisturbed = await aboard(ships[1]);
  expect(undisturbed.held.join()).toMatch(/cargo.*gear.*ledgerPage/);

  // Her twin gets the same dice.
  await loadDice(gm, []);
  const cutsLeft = table.cutGmOffAt(({ type }) => type === "Item");
  await Promise.all([gm.waitForEvent("load"), window.locator("[data-key=prize]").selectOption({ index: 1 })]);
  await whenReady(gm);
  expect(cutsLeft).toEqual([]);
  await expect.poll(() => aboard(ships[2])).toEqual(undisturbed);
});

test("gear is moved by a drag, and off a body that the player does not own", async ({ table }) => {
  const [gm, player] = await Promise.all([table.open("gm"), table.open("player1")]);
  const gear = (...names) => names.map((name) => ({ name, type: "gear" }));
  const ownership = { [USER.player1]: 3 };
  const ana = await createActor(gm, { name: "Ana", type: "character", ownership });
  const ben = await createActor(gm, { name: "Ben", type: "character", ownership });
  const thug = await createActor(gm, {
    name: "Thug",
    type: "character",
    system: { credits: 40 },
    items: gear("Knife", "Lamp", "Rope"),
  });
  const [fallen, standing] = await gm.evaluate(async (uuid) => {
    const scene = await Scene.create({ name: "Deck", width: 2000, height: 1000, padding: 0, active: true });
    const data = async (name, x) =>
      (await fromUuidSync(uuid).getTokenDocument({ name, x, y: 400, actorLink: false })).toObject();
    const tokens = await scene.createEmbeddedDocuments("Token", [
      await data("Fallen", 900),
      await data("Standing", 1100),
    ]);
    return tokens.map(({ actor }) => actor.uuid);
  }, thug);
  await update(gm, fallen, { "system.characteristics": { end: { damage: 7 }, str: { damage: 7 } } });

  await clickToken(player, "Standing", { clickCount: 2 });
  await expect(player.locator("#vb-bodies")).toHaveCount(0);
  const window = await searchBody(player, "Fallen");
  await expectReadable(window, "bodies");
  await button(window, "Take Knife").click();
  await expect.poll(() => itemsOf(player, ana, "gear")).toEqual(["Knife"]);

  const sheet = await openSheet(player, ana);
  await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ top: 0, left: 440 }));
  await window.getByText("Lamp").dragTo(sheet.locator(".vb-sheet-header"));
  await expect.poll(() => itemsOf(player, fallen, "gear")).toEqual(["Rope"]);
  await undoLast(gm);
  await expect.poll(() => itemsOf(player, ana, "gear")).toEqual(["Knife"]);
  await button(sheet, /Search the fallen/).click();
  await button(window, "Take all").click();
  await expect.poll(() => itemsOf(player, ana, "gear")).toEqual(["Knife", "Lamp", "Rope"]);
  expect([await stored(player, ana, "system.credits"), await stored(player, standing, "system.credits")]).toEqual([
    40, 40,
  ]);
  await expect(button(sheet, /Search the fallen/)).toHaveCount(0);
  expect(await player.evaluate(() => game.messages.contents.at(-1).speaker.alias)).toBe("Ana");
  expect(await itemsOf(player, standing, "gear")).toHaveLength(3);

  await update(gm, thug, { ownership: { default: 2 } });
  const guard = await openSheet(player, standing);
  await guard.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ top: 90, left: 0 }));
  await guard
    .locator("[data-item-id]", { hasText: "Knife" })
    .dragTo(sheet.locator(".vb-sheet-header"), { sourcePosition: { x: 2, y: 2 } });
  await expect(notice(player, "Standing cannot be searched")).toBeVisible();

  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await closeWindows(player);
  const [giver, taker] = [await openSheet(player, ana), await openSheet(player, ben)];
  for (const [each, left] of [
    [giver, 0],
    [taker, 660],
  ] as const)
    await each.evaluate(
      ({ id }, left) => void foundry.applications.instances.get(id).setPosition({ top: 0, left }),
      left,
    );
  await giver
    .locator("[data-item-id]", { hasText: "Rope" })
    .dragTo(taker.locator(".vb-sheet-header"), { sourcePosition: { x: 2, y: 2 } });
  await expect.poll(() => itemsOf(player, ben, "gear")).toEqual(["Rope"]);
  await expect.poll(() => itemsOf(player, ana, "gear")).toEqual(["Knife", "Lamp"]);
});
