import { notice } from "./support/battle.ts";
import {
  button,
  createActor,
  enter,
  expectReadable,
  moveAside,
  panel,
  showTab,
  stored,
  toggleEdit,
  update,
} from "./support/sheets.ts";
import {
  clickToken,
  closeWindows,
  expect,
  loadDice,
  openSheet,
  screenshot,
  sidebar,
  test,
  USER,
} from "./support/table.ts";

const OWNED = { ownership: { [USER.player1]: 3 } };
const lastCard = (page) => page.locator("#chat .chat-message").last();

test("a player builds a character, rolls tasks, and puts a roll on the hotbar", async ({ table }) => {
  const gm = await table.open("gm");
  const hero = await createActor(gm, { name: "Hero", type: "character", ...OWNED });
  const player = await table.open("player1");
  const sheet = await openSheet(player, hero);
  await toggleEdit(sheet);
  await enter(sheet, "Dexterity", "12");
  await sheet.getByLabel("Skill to add").selectOption("pilot");
  await button(sheet, "Add skill").click();
  await enter(sheet, "Level of Pilot", "2");
  await enter(sheet, "Credits", "1500");
  await expect(sheet).toContainText("Profile 7C7777");
  await expectReadable(sheet, "character-edit");
  await toggleEdit(sheet);

  await button(sheet, "Pilot").click();
  const task = player.locator(".vb-task");
  await task.locator("select").selectOption("dex");
  // 8 or more on 2D + 2 + 2 - 2 is 26 throws of 36.
  await expect(task.locator("label", { hasText: /^\s*Difficult/ })).toContainText("72%");
  await task.getByLabel(/^\s*Difficult\s/).check();
  await expectReadable(task, "task");
  await loadDice(player, [4, 5]);
  await button(task, "Roll").click();
  await expect(lastCard(gm)).toContainText(
    /\+2 = 11.*Pilot\s*\+2.*Dexterity\s*\+2.*Difficult\s*-2.*Success · Effect \+3/s,
  );
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls.map(({ total }) => total))).toEqual([11]);

  await loadDice(player, [1, 2]);
  await button(sheet, "Untrained").click({ modifiers: ["Shift"] });
  await expect(lastCard(gm)).toContainText("Exceptional failure · Effect -8");

  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  await moveAside(sheet);
  await sheet.locator("[data-roll=dex]").dragTo(slot(1));
  await expect(slot(1)).toHaveAccessibleName("Hero: Dexterity");
  await panel(sheet, "skills").locator("li").dragTo(slot(2));
  await expect(slot(2)).toHaveAccessibleName("Hero: Pilot");
  await closeWindows(player);
  await loadDice(player, [3, 3]);
  await slot(1).click();
  await expect(button(task, "Roll")).toBeFocused();
  await player.keyboard.press("Enter");
  await expect(lastCard(gm)).toContainText("Success · Effect +0");

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).items.getName("Pilot").delete()), hero);
  await expect.poll(() => stored(player, hero, "items")).toEqual([]);
  await slot(2).click();
  await expect(notice(player, "There is nothing to roll")).toBeVisible();
});

test("a fight on foot has initiative, attacks, armor and wounds", async ({ table }) => {
  const gm = await table.open("gm");
  const pistol = {
    name: "<b>Pistol</b>",
    type: "gear",
    system: { weapon: { dice: 3, bonus: -3, skill: "gun combat" } },
  };
  const hero = await createActor(gm, {
    name: "Hero",
    type: "character",
    system: { characteristics: { dex: { value: 9 } } },
    items: [pistol, { name: "Gun Combat", type: "skill", system: { level: 1 } }],
  });
  const thug = await createActor(gm, {
    name: "Thug",
    type: "character",
    items: [{ name: "Vest", type: "gear", system: { armor: 3 } }],
  });
  await loadDice(gm, [2, 3]);
  await gm.evaluate(
    async (uuids) => {
      const scene = await Scene.create({ name: "Dock", width: 2000, height: 1200 });
      const tokens = await Promise.all(
        uuids.map((uuid, index) => fromUuidSync(uuid).getTokenDocument({ x: 700 + 300 * index, y: 600 })),
      );
      const [token] = await scene.createEmbeddedDocuments("Token", tokens);
      const combat = await Combat.create({ scene: scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: scene.id, actorId: token.actorId },
      ]);
    },
    [hero, thug],
  );
  const combat = await sidebar(gm, "combat");
  await button(combat, "Roll initiative for Hero").click();
  await expect(combat.locator(".token-initiative")).toHaveText("6");
  await sidebar(gm, "chat");

  const sheet = await openSheet(gm, hero);
  await loadDice(gm, [4, 4, 5, 5, 4]);
  await button(sheet, "Attack with <b>Pistol</b>").click();
  // 8 + 2 hits with effect 2, for 14 - 3 + 2.
  await expect(lastCard(gm)).toContainText(/<b>Pistol<\/b>.*Hit · Effect \+2.*13 damage/s);
  await screenshot(lastCard(gm), "attack");
  await closeWindows(gm);
  await clickToken(gm, "Thug");
  await button(lastCard(gm), "Apply to selected tokens").click();
  const wounds = await openSheet(gm, thug);
  await expect(wounds.locator(".vb-figure")).toHaveText(["5/7", "6/7", "0/7", "7", "7", "7"]);
  await expect(wounds).toContainText("Seriously wounded");
  await expectReadable(wounds, "character");
  await wounds.getByLabel("Damage rolled").fill("13");
  await button(wounds, "Take damage").click();
  await expect(wounds).toContainText("Unconscious");
  await button(wounds, "Heal all").click();
  await expect(wounds).toContainText("Unhurt");
});

test("in port one click pays for the ticked lines and restores them", async ({ table }) => {
  const gm = await table.open("gm");
  const system = { damage: { maneuver: { hits: 1, patched: 1 }, hull: { hits: 2 } }, stores: { fuel: 10 } };
  const ship = await createActor(gm, { name: "Kestrel", type: "ship", system });
  await update(gm, await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Turret").uuid, ship), {
    "system.damage.hits": 1,
  });
  const sheet = await openSheet(gm, ship);
  await showTab(sheet, "Port");
  const total = sheet.locator(".vb-total td");
  await expect(total).toHaveText(["95,000", "4"]);
  await enter(sheet, "Account (Cr)", "50000");
  await expect(sheet).toContainText("The account is Cr45,000 short");
  await expect(button(sheet, "Pay and restore")).toBeDisabled();

  await panel(sheet, "quote").getByLabel("Hull").uncheck();
  await enter(sheet, "Ton of fuel (Cr)", "100");
  await enter(sheet, "Cargo (tons)", "61");
  await enter(sheet, "Middle", "3");
  await expect(total).toHaveText(["43,000", "2"]);
  await expect(sheet).toContainText("more than the ship has room for");
  await expectReadable(sheet, "ship-port");
  await button(sheet, "Pay and restore").dblclick();

  await expect(lastCard(gm)).toContainText("Paid Cr43,000, 2 days in the yard. The account stands at Cr7,000.");
  await expect
    .poll(() => stored(gm, ship, "system"))
    .toMatchObject({
      ledger: { account: 7000, passengers: { middle: 3 } },
      stores: { fuel: 40 },
    });
  await showTab(sheet, "Fight");
  await expect(panel(sheet, "damage").locator("li strong")).toHaveText(["Hull"]);
});
