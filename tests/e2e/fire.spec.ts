import { catalogShipData } from "../../src/exchange/foundry-data/catalog-documents.ts";
import { cards, hitsOn, HULL_HIT, launch, notice, placeShips } from "./support/battle.ts";
import { button, createActor, expectReadable, update } from "./support/sheets.ts";
import {
  closeWindows,
  expect,
  expectAccessible,
  loadDice,
  openSheet,
  screenshot,
  setTheme,
  targetToken,
  test,
  USER,
} from "./support/table.ts";

const FIRE = /^Fire Turret/;
const PAIR = [
  { name: "Kestrel", x: -1, gunner: "player1" },
  { name: "Raider", x: 1, copies: 1 },
];

function setting(page, key, value) {
  return page.evaluate(([key, value]) => void game.settings.set("vector-broadside", key, value), [key, value]);
}

test("with no battle, a gunner targets and fires, and the GM confirms and undoes", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  const [kestrel, raider] = await placeShips(gm, PAIR);
  await targetToken(player, "Raider");
  const sheet = await openSheet(player, kestrel.character);
  await loadDice(gm, [...HULL_HIT, ...HULL_HIT, ...HULL_HIT]);

  await button(sheet, FIRE).click();
  await expect.poll(() => hitsOn(player, raider.actor)).toBe(1);
  const card = (await cards(player)).first();
  await expect(card.locator(".vb-card-verdict")).toHaveText("Hit, damage done");
  await expect(card).toContainText("Short range (2) +2");
  await expect(button(card, "Undo")).toHaveCount(0);
  const rolls = await player.evaluate(() => game.messages.contents.at(-1).rolls.map(({ dice }) => dice[0].values));
  expect(rolls.flat()).toEqual(HULL_HIT);
  await button((await cards(gm)).first(), "Undo").click();
  await expect.poll(() => hitsOn(player, raider.actor)).toBe(0);
  await expect(card).toContainText("Undone by the GM");

  await setting(gm, "confirmDamage", true);
  await player.waitForFunction(() => game.settings.get("vector-broadside", "confirmDamage"));
  await button(sheet, FIRE).click();
  await expect((await cards(player)).nth(1)).toContainText("Waiting for an answer");
  expect(await hitsOn(gm, raider.actor)).toBe(0);
  await cards(gm);
  for (const theme of ["light", "dark"] as const) {
    await setTheme(gm, theme);
    await screenshot(gm.locator("#chat"), `cards-${theme}`);
    await expectAccessible(gm, ".vb-card");
  }
  await button((await cards(gm)).nth(1), "Apply").dblclick();
  await expect((await cards(gm)).nth(2)).toContainText("Hull hit ×1");
  await expect.poll(() => hitsOn(gm, raider.actor)).toBe(1);

  await update(gm, raider.actor, { "system.damage.hull.hits": 3 });
  await button((await cards(gm)).nth(2), "Undo").click();
  await expect(notice(gm, /edited since.*Raider \(damage hull hits\)/)).toBeVisible();
  expect(await hitsOn(gm, raider.actor)).toBe(3);
  await expect(await cards(gm)).toHaveCount(3);
});

test("with no battle, the target's token says which screen is struck, and the dialog may say otherwise", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const screens = { fore: 5, starboard: 0, aft: 0, port: 0 };
  const [kestrel] = await placeShips(gm, [
    { name: "Kestrel", x: -1 },
    { name: "Raider", x: 1, system: { screens } },
  ]);
  await targetToken(gm, "Raider");
  const sheet = await openSheet(gm, kestrel.actor);
  const options = sheet.locator("[data-action=fireOptions]").first();
  await options.click();
  const dialog = gm.locator(".vb-fire-dialog");
  // An unturned token faces south, so the west is on its right.
  await expect(dialog.getByLabel("Side struck")).toHaveValue("starboard");
  await expect(dialog).not.toContainText("Protection class");
  await dialog.getByLabel("Side struck").selectOption("fore");
  await screenshot(gm, "dialog-side");
  await loadDice(gm, [1, 1]);
  await button(dialog, "Fire").click();
  await expect((await cards(gm)).first()).toContainText("Protection class A +5");
  await expect(options).toBeFocused();
});

test("with no scene the dialog asks for the range, and the card follows its choices and the roll mode", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  const system = { readinessRolled: true };
  const ship = await createActor(gm, { name: "Kestrel", type: "ship", system, ownership: { [USER.player1]: 3 } });
  await player.waitForFunction((uuid) => fromUuidSync(uuid), ship);
  const sheet = await openSheet(player, ship);
  await button(sheet, FIRE).click();
  const dialog = player.locator(".vb-fire-dialog");
  await dialog.getByLabel("Range in cells").fill("91");
  await expect(dialog).toContainText("Range in cells must be a whole number from 0 to 90");
  await expect(button(dialog, "Fire")).toBeDisabled();
  await dialog.getByLabel("Range in cells").fill("1");
  await dialog.getByRole("group", { name: "To hit" }).getByLabel("Predict-1").uncheck();
  await dialog.getByLabel("Free DM").fill("-1");
  // Gunnery-2 gives 0, short range +2 and the free DM -1: 7 or more on two dice is 21 in 36.
  await expect(dialog.locator(".vb-fire-shots tbody tr").first().locator("td").nth(1)).toHaveText("58%");
  await expectReadable(dialog, "dialog");
  await loadDice(gm, [3, 3]);
  await button(dialog, "Fire").click();
  const card = (await cards(player)).first();
  await expect(card.locator(".vb-card-verdict")).toHaveText("Miss");
  await expect(card.locator("del")).toContainText("Predict-1 +1");
  expect(await player.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(7);

  await player.evaluate(() =>
    game.settings.set("core", ...(game.release.generation > 13 ? ["messageMode", "blind"] : ["rollMode", "blindroll"])),
  );
  await button(sheet, FIRE).click();
  await expect(dialog.getByLabel("Range in cells")).toHaveValue("1");
  await dialog.getByLabel("Range in cells").press("Enter");
  await expect(await cards(gm)).toHaveCount(2);
  await expect(player.locator("#chat .chat-message.blind")).toHaveCount(1);
  await expect(await cards(player)).toHaveCount(1);
});

test("with no GM online a player still rolls, and only the order and the dice are believed", async ({ table }) => {
  let gm = await table.open("gm");
  const [kestrel, raider] = await placeShips(gm, PAIR);
  await gm.close();
  const player = await table.open("player1");
  await targetToken(player, "Raider");
  await loadDice(player, HULL_HIT);
  await button(await openSheet(player, kestrel.character), FIRE).click();
  await closeWindows(player);
  await expect((await cards(player)).first()).toContainText("Nothing is applied until the GM accepts it");
  expect(await hitsOn(player, raider.actor)).toBe(0);

  await player.evaluate(async (uuid) => {
    const message = game.messages.contents.at(-1);
    const writes = [{ uuid, path: "system.damage.power.hits", before: 0, after: 9 }];
    const data = JSON.stringify({ ...JSON.parse(message.system.data), loose: { writes } });
    await message.update({ system: { data, settled: false } });
  }, raider.actor);
  gm = await table.open("gm");
  await button((await cards(gm)).first(), "Accept").click();
  await expect((await cards(player)).nth(1)).toContainText("Hull hit ×1");
  await expect((await cards(player)).first()).toContainText("The GM accepted this roll");
  expect(await hitsOn(player, raider.actor)).toBe(1);
});

test("a broadside and a fleet's readiness stay short on their cards, under every fire model", async ({ table }) => {
  const gm = await table.open("gm");
  const [ship, target] = await Promise.all(
    ["cruiser", "frigate"].map((slug) => createActor(gm, catalogShipData(slug))),
  );
  await update(gm, ship, { "system.readinessRolled": true });
  const all = await cards(gm);
  await loadDice(gm, [], 3);
  for (const model of ["gunnery", "salvo", "margin"]) {
    const rolls = await gm.evaluate(
      async ([model, parties]) => {
        await game.settings.set("vector-broadside", "fireModel", model);
        await game.system.api.act(fromUuidSync(parties.ship), { type: "fire" }, parties);
        const { rolls, system } = game.messages.contents.at(-1);
        const thrown = JSON.parse(system.data).events.flatMap(({ throws = [] }) =>
          throws.filter(({ faces }) => faces[0]),
        );
        const added = (roll) =>
          roll.terms[0].total + (roll.terms[2] ? Number(roll.terms[1].operator + roll.terms[2].total) : 0);
        return rolls.map((roll, at) => [roll.total, added(roll), thrown[at].total]);
      },
      [model, { ship, target, range: 3, sand: 0 }] as const,
    );
    expect(rolls.length).toBeGreaterThan(0);
    expect(rolls.filter((totals) => new Set(totals).size > 1)).toEqual([]);
    await expect(all.last()).toHaveAttribute("data-status", "open");
    await screenshot(all.last(), `broadside-${model}`);
    expect((await all.last().boundingBox()).height).toBeLessThan(600);
    await button(all.last(), "Undo").click();
    await expect(all.last()).toContainText("Undone");
  }

  await launch(gm, await placeShips(gm, [PAIR[0], { ...PAIR[1], y: -5, copies: 11 }]), { readiness: true });
  await expect(all.last()).toContainText("7 more");
  await screenshot(all.last(), "fleet");
  expect((await all.last().boundingBox()).height).toBeLessThan(450);
});
