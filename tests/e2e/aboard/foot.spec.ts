// Fighting on foot: two clicks to a wound, range and ammunition, and who is one of a kind.
import type { Page } from "@playwright/test";
import { aimAt, attackOnFoot, isMarkedDown, weaponBar, woundsOf } from "../support/foot.ts";
import { button, createActor, expectReadable, moveAside, sidebarEntry, stored, update } from "../support/sheets.ts";
import {
  clickToken,
  closeWindows,
  expect,
  expectAccessible,
  loadDice,
  openSheet,
  reload,
  screenshot,
  setTheme,
  sidebar,
  test,
  USER,
} from "../support/table.ts";

/** A player's gunner, with one pirate 6 m off and another at 45 m. Gives the gunner's UUID. */
function setScene(gm: Page): Promise<string> {
  return gm.evaluate(async (player) => {
    const from = async (pack, name, data = {}) => {
      const packed = (await game.packs.get(`vector-broadside.${pack}`).getDocuments()).find(
        (each) => each.name === name,
      );
      return Actor.create({ ...game.actors.fromCompendium(packed), ...data });
    };
    const gunner = await from("crew", "The Gunner", { ownership: { [player]: 3 } });
    const pirate = await from("opponents", "Pirate");
    const scene = await Scene.create({ name: "Hold", width: 3600, height: 1200, grid: { distance: 1.5, units: "m" } });
    for (const [actor, x] of [
      [gunner, 1000],
      [pirate, 1400],
      [pirate, 4000],
    ])
      await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x, y: 700 })]);
    return gunner.uuid;
  }, USER.player1);
}

const lastCard = (page: Page) => page.locator("#chat .chat-message").last();

test("a target and one click wound one pirate, and Undo gives back the wound and the round", async ({ table }) => {
  const gm = await table.open("gm");
  const gunner = await setScene(gm);
  const player = await table.open("player1");
  await expect(weaponBar(gm)).toHaveCount(0);
  const tracker = await sidebar(gm, "combat");
  for (const name of ["The Gunner", "Pirate", "Pirate 2"]) await clickToken(gm, name, { shift: true });
  await button(tracker, "Toggle combat state").click();
  await expect(tracker.locator(".combatant")).toHaveCount(3);
  await loadDice(gm, [6, 6, 4, 4, 1, 1]);
  await button(tracker, "Roll all").click();
  await expect(tracker.locator(".token-initiative")).toHaveText(["13", "8", "2"]);
  await button(tracker, "Begin combat").click();

  const bar = weaponBar(player);
  await aimAt(player, "Pirate");
  await expect(bar).toContainText("Pirate is 6 m away, and Knife reaches 2 m.");
  await expect(button(bar, "Attack with Knife")).toBeDisabled();
  await expect(button(bar, "Attack with Carbine")).toContainText("83%");
  const card = await attackOnFoot(player, gm, "Carbine", "Pirate", [4, 5, 6, 6, 6]);
  await expect(card).toContainText("The Gunner attacks Pirate with Carbine, at 6 m");
  await expect(card).toContainText(
    /Pirate is down: Unconscious.*Pirate takes 21 \(22 less armor 1\)\. Carbine has 19 rounds left/s,
  );
  await expect(card).toContainText(/Gun Combat \+2.*Dexterity \+1.*Effective range \+0.*Effect \+4/s);
  expect([await woundsOf(player, "Pirate"), await woundsOf(player, "Pirate 2")]).toEqual([21, 0]);
  expect([await isMarkedDown(player, "Pirate"), await isMarkedDown(player, "Pirate 2")]).toEqual([true, false]);
  await expect(tracker.locator(".defeated .token-name")).toHaveText("Pirate");
  await expect(bar).toContainText("Target: Pirate, 6 m away, down");
  await expect(button(bar, "Attack with Carbine")).not.toHaveClass(/vb-primary/);
  for (const theme of ["light", "dark"] as const) {
    await setTheme(player, theme);
    await screenshot(player, `foot-${theme}`);
    await expectAccessible(player, "#vb-weapon-bar");
  }

  await button(bar, "End turn").click();
  await expect(tracker.locator(".active .token-name")).toHaveText("Pirate 2");
  await aimAt(gm, "The Gunner");
  await expect(weaponBar(gm)).toContainText(/Pirate 2.*The Gunner is 45 m away, and Pistol reaches 36 m/s);

  await reload(gm);
  await button(lastCard(gm), "Undo").click();
  await expect(bar).toContainText("20/20 rounds");
  await expect.poll(() => woundsOf(player, "Pirate")).toBe(0);
  expect(await isMarkedDown(player, "Pirate")).toBe(false);
  await expect((await sidebar(gm, "combat")).locator(".defeated")).toHaveCount(0);

  // An unlinked token spends rounds of its own.
  await clickToken(gm, "Pirate");
  await attackOnFoot(gm, gm, "Pistol", "The Gunner", [1, 1]);
  await expect(weaponBar(gm)).toContainText("11/12 rounds");
  await clickToken(gm, "Pirate 2");
  await expect(weaponBar(gm)).toContainText("12/12 rounds");

  const carbine = await gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Carbine").uuid, gunner);
  await update(gm, carbine, { "system.weapon.rounds": 1 });
  await aimAt(player, "Pirate 2");
  await button(bar, "Cover and other DMs for Carbine").click();
  const dialog = player.locator(".vb-task");
  await dialog.getByLabel("Target's cover").selectOption("good");
  await expect(dialog.locator("label", { hasText: "Average" })).toContainText("42%");
  await expectReadable(dialog, "foot-dialog");
  await loadDice(gm, [3, 4]);
  await button(dialog, "Roll").click();
  await expect(lastCard(player)).toContainText(/Miss.*Carbine is now empty.*Long range -1.*Good cover -2/s);
  await expect(bar).toContainText("Carbine is empty. Reload it first.");
  await button(bar, "Reload Carbine").click();
  await expect(bar).toContainText("20/20 rounds");

  await player.evaluate((uuid) => game.system.api.roll(uuid), carbine);
  await expect(lastCard(player)).toContainText("The Gunner attacks Pirate 2 with Carbine, at 45 m");
  const sheet = await openSheet(player, gunner);
  await expect(sheet).toContainText("3D damage · Range 30 m · 19/20 rounds · 480 credits");
  await expectReadable(sheet, "foot-sheet");
  await gm.evaluate(() => void game.combat.delete());
  await expect(bar).toHaveCount(0);
});

test("damage that was only rolled is applied once, with a GM or without", async ({ table }) => {
  const gm = await table.open("gm");
  const gunner = await setScene(gm);
  const player = await table.open("player1");
  const content = `<div class="vb vb-task-card"><button type="button" data-damage="6">Apply to selected tokens</button></div>`;
  await player.evaluate(async (content) => void (await ChatMessage.create({ content })), content);
  const old = (page: Page) => page.locator("#chat [data-damage='6']");
  await clickToken(gm, "Pirate");
  await old(gm).click();
  await expect(old(player)).toBeDisabled();
  await expect.poll(() => woundsOf(gm, "Pirate")).toBe(5);
  await button(lastCard(gm), "Undo").click();
  await expect(old(player)).toBeEnabled();
  await expect.poll(() => woundsOf(gm, "Pirate")).toBe(0);

  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await clickToken(player, "The Gunner");
  await old(player).click();
  await expect(old(player)).toHaveText("Applied");
  await expect.poll(() => woundsOf(player, "The Gunner")).toBe(2);
  await player.evaluate(() => canvas.scene.tokens.getName("Pirate").object.setTarget());
  await loadDice(player, [3, 3, 2, 2, 2]);
  await button(await openSheet(player, gunner), "Attack with Carbine").click();
  await expect(lastCard(player)).toContainText(/Target: Pirate, 6 m away.*7 damage/s);
  await expect(player.locator(".vb-character")).toContainText("19/20 rounds");
  await closeWindows(player);

  const back = await table.open("gm");
  await expect(old(back)).toBeDisabled();
  await button(player.locator("#chat"), "Apply to Pirate").click();
  await expect(player.getByText("Only the GM or an owner of Pirate can apply that damage.")).toBeVisible();
  await player.evaluate(() => {
    canvas.scene.tokens.getName("The Gunner").object.setTarget();
    return game.system.api.roll(canvas.scene.tokens.getName("Pirate").actor.items.getName("Pistol").uuid);
  });
  await expect(player.getByText("Only an owner of Pirate can use that weapon.")).toBeVisible();
  // A tab that still takes the pirate for its own is refused by the writer.
  await player.evaluate(() => {
    ui.notifications.clear();
    const { actor } = canvas.scene.tokens.getName("Pirate");
    Object.defineProperty(actor, "isOwner", { value: true, configurable: true });
    return game.system.api.roll(actor.items.getName("Pistol").uuid);
  });
  await expect(player.getByText("Only an owner of Pirate can use that weapon.")).toBeVisible();
  await player.evaluate(() => delete canvas.scene.tokens.getName("Pirate").actor.isOwner);
  expect(await woundsOf(back, "The Gunner")).toBe(2);
  await button(back.locator("#chat"), "Apply to Pirate").click();
  await expect(button(player.locator("#chat"), "Applied")).toHaveCount(2);
  await expect.poll(() => woundsOf(player, "Pirate")).toBe(6);
});

test("an NPC becomes one of a kind at a station, or when given to a player", async ({ table }) => {
  const gm = await table.open("gm");
  await setScene(gm);
  const ship = await createActor(gm, { name: "Kestrel", type: "ship" });
  const sheet = await moveAside(await openSheet(gm, ship));
  await (await sidebarEntry(gm, "actors", "Pirate")).dragTo(sheet.locator("[data-station=pilot]").first());
  await expect(sheet).toContainText("Pirate 2");
  const links = () =>
    gm.evaluate(() => ["Pirate", "Pirate 2"].map((name) => game.actors.getName(name).prototypeToken.actorLink));
  expect(await links()).toEqual([false, true]);

  const prototypeToken = { actorLink: false, texture: { src: "systems/vector-broadside/assets/crew/guard.svg" } };
  const guard = await createActor(gm, { name: "Guard", type: "character", prototypeToken });
  expect(await stored(gm, guard, "prototypeToken.actorLink")).toBe(false);
  await update(gm, guard, { ownership: { [USER.player2]: 3 } });
  await expect.poll(() => stored(gm, guard, "prototypeToken.actorLink")).toBe(true);
});
