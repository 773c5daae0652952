import { catalogShipData } from "../../../src/exchange/foundry-data/catalog-documents.ts";
import { cards, hitsOn, HULL_HIT, launch, logged, notice, placeShips, pushOnTo, send } from "../support/battle.ts";
import { placePlanet } from "../support/map.ts";
import {
  button,
  enter,
  expectReadable,
  moveAside,
  panel,
  sidebarEntry,
  stored,
  toggleEdit,
  update,
} from "../support/sheets.ts";
import {
  clickToken,
  closeWindows,
  expect,
  loadDice,
  openSheet,
  reload,
  screenshot,
  targetToken,
  test,
  USER,
} from "../support/table.ts";
import { openStart, press, pressStart, tracker, trackerButton } from "../support/tracker.ts";

const FIRE = /^Fire Turret/;
const WARDEN = "Warden Patrol Cutter";

function placeCopies(gm, count: number): Promise<{ pattern: string; copies: string[] }> {
  return gm.evaluate(
    async ([data, count]) => {
      const actor = await Actor.create(data);
      const copies = [];
      for (let copy = 0; copy < count; copy++) {
        const place = (await actor.getTokenDocument({ x: 1800, y: 1000 + 100 * copy })).toObject();
        copies.push((await game.scenes.active.createEmbeddedDocuments("Token", [place]))[0].actor.uuid);
      }
      return { pattern: actor.uuid, copies };
    },
    [catalogShipData("cutter"), count],
  );
}

async function giveToPlayer(gm, name: string) {
  await (await sidebarEntry(gm, "actors", name)).getByRole("button", { name: `Ownership of ${name}` }).click();
  await gm.locator(`select[name="${USER.player1}"]`).selectOption("3");
  await button(gm, "Save").click();
}

async function openFromActorsTab(page, name: string) {
  await button(await sidebarEntry(page, "actors", name), name).click();
  return page.locator(".vb-ship").last();
}

test("a ship that is given to a player becomes one of a kind, and its tokens follow its name", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  const [raider] = await placeShips(gm, [{ name: "Raider", x: -2 }]);
  const { pattern, copies } = await placeCopies(gm, 1);

  await gm.evaluate(
    (uuid) => void fromUuidSync(uuid).itemTypes.mount[0].update({ "system.damage.hits": 1 }),
    copies[0],
  );
  await loadDice(gm, HULL_HIT);
  await gm.evaluate(
    ([ship, target]) => game.system.api.act(fromUuidSync(ship), { type: "fire" }, { ship, target, range: 1, sand: 0 }),
    [raider.actor, copies[0]],
  );
  await expect.poll(() => hitsOn(gm, copies[0])).toBe(2);

  await giveToPlayer(gm, WARDEN);
  await expect(notice(gm, /now one of a kind/)).toBeVisible();
  expect(await hitsOn(gm, pattern)).toBe(2);
  await button((await cards(gm)).last(), "Undo").click();
  await expect.poll(() => hitsOn(gm, pattern)).toBe(1);
  const sheet = await openFromActorsTab(player, WARDEN);
  await toggleEdit(sheet);
  await enter(sheet, "Name", "Vigil");
  await expect.poll(() => stored(gm, pattern, "prototypeToken.name")).toBe("Vigil");
  await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.map(({ name }) => name))).toEqual(["Raider", "Vigil"]);
  await toggleEdit(sheet);

  await openStart(gm);
  await pressStart(gm);
  await expect(sheet.locator(".vb-sheet-header")).toContainText("Turn 1");
  await expect(button(sheet, /^Fire .*urret/).last()).toBeDisabled();
});

test("a pattern says so and leads to its copies, and nothing outside a battle hits a ship in it", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  const [raider, bystander] = await placeShips(gm, [
    { name: "Raider", x: -2 },
    { name: "Bystander", x: 0, y: 2, owner: "player1" },
  ]);
  const { pattern, copies } = await placeCopies(gm, 2);
  await giveToPlayer(gm, WARDEN);
  await expect(notice(gm, /own every copy/)).toBeVisible();

  // A hit that waits for the GM from before the battle.
  await gm.evaluate(() => game.settings.set("vector-broadside", "confirmDamage", true).then(() => {}));
  await loadDice(gm, HULL_HIT);
  await targetToken(player, "Raider");
  await button(await openSheet(player, bystander.actor), FIRE).click();
  await expect(button(await cards(gm), "Apply")).toBeVisible();
  const fighters = copies.map((actor, at) => ({
    id: `w${at}`,
    side: "Law",
    name: WARDEN,
    actor,
    token: actor.split(".Actor")[0],
    cell: { x: 3, y: -at },
  }));
  await launch(gm, [raider, ...fighters]);
  await button(await cards(gm), "Apply").click();
  await expect(notice(gm, /Raider is in a battle/)).toBeVisible();
  await expect(button(await openSheet(player, bystander.actor), FIRE)).toBeDisabled();
  const fire = (uuid) => player.evaluate((uuid) => game.system.api.act(fromUuidSync(uuid), { type: "fire" }), uuid);
  expect((await fire(bystander.actor)).refusal.code).toBe("targetInBattle");
  expect((await fire(pattern)).refusal.code).toBe("isPattern");
  expect(await hitsOn(gm, raider.actor)).toBe(0);

  await closeWindows(player);
  const sheet = await openFromActorsTab(player, WARDEN);
  await expect(panel(sheet, "pattern")).toContainText("This is the pattern");
  await expect(sheet.locator(".vb-fire, .vb-target, .vb-odds")).toHaveCount(0);
  await expectReadable(sheet, "pattern");
  await button(sheet, `Open ${WARDEN} 2`).click();
  await expect(player.locator(".vb-ship").last().locator(".vb-sheet-header")).toContainText("Turn 1");

  expect(await send(gm, { type: "end" })).toBe("ok");
  await update(gm, copies[1], { "system.damage.hull.hits": 2 });
  await button(await openSheet(gm, pattern), "Make it one of a kind")
    .last()
    .click();
  const hulls = () =>
    game.actors.filter(({ name }) => name.startsWith("Warden")).map(({ system }) => system.damage.hull.hits);
  await expect.poll(() => gm.evaluate(hulls)).toEqual([0, 2]);
  await expect(button(await openSheet(gm, pattern), "Make it one of a kind")).toHaveCount(1);

  // With the end undone, the ship that was a copy is in the battle under its new actor.
  await closeWindows(gm);
  await gm.locator("[data-tool=vbTracker]").click();
  await press(trackerButton(gm, "Undo"));
  const unique = await gm.evaluate((name) => game.actors.getName(name).uuid, `${WARDEN} 2`);
  await expect((await openSheet(gm, unique)).locator(".vb-sheet-header")).toContainText("Turn 1");
  const parties = { ship: bystander.actor, target: unique, range: 1, sand: 0 };
  const shot = (parties) => game.system.api.act(fromUuidSync(parties.ship), { type: "fire" }, parties);
  expect((await gm.evaluate(shot, parties)).refusal.code).toBe("targetInBattle");
  expect(await send(gm, { type: "end" })).toBe("ok");
  expect((await gm.evaluate(shot, { ...parties, target: pattern })).refusal.code).toBe("isPattern");

  // A ship against an unlinked twin of itself: the twin does not share its wounds.
  const [original] = await placeShips(gm, [{ name: "Twin" }]);
  const twin = await gm.evaluate(async (uuid) => {
    const data = (await fromUuidSync(uuid).getTokenDocument({ x: 1900, y: 1000, actorLink: false })).toObject();
    const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [data]);
    return { id: "s2", side: "Other", name: "Twin", actor: token.actor.uuid, token: token.uuid, cell: { x: 4, y: 0 } };
  }, original.actor);
  await launch(gm, [original, twin]);
  await update(gm, original.actor, { "system.damage.hull.hits": 1 });
  await update(gm, `${original.actor}.Item.${original.mount}`, { "system.damage.hits": 1 });
  expect([await hitsOn(gm, original.actor), await hitsOn(gm, twin.actor)]).toEqual([2, 0]);
});

test.describe("on a slow line", () => {
  test.use({ latency: 100 });

  test("the latest choice of target wins on the map, in the tracker, on the sheet and in the dialog", async ({
    table,
  }) => {
    const gm = await table.open("gm");
    const player = await table.open("player1");
    const ships = await placeShips(gm, [
      { name: "Kestrel", x: 0, owner: "player1" },
      { name: "Near", side: "Foes", x: 2 },
      { name: "Far", side: "Foes", x: 2, y: 3 },
    ]);
    await targetToken(player, "Far");
    await launch(gm, ships);
    const range = (page, ship) => tracker(page).locator(`[data-key="target:${ship}"]`);
    await expect(range(player, "s3")).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => gm.evaluate(() => game.system.api.battle.view().vessels.s1.target)).toBe("s3");
    await pushOnTo(gm, "fire", "s1");

    await press(range(player, "s2"));
    await expect.poll(() => player.evaluate(() => game.user.targets.size)).toBe(0);
    await player.evaluate((uuid) => game.system.api.fire(fromUuidSync(uuid), "all", { dialog: true }), ships[0].actor);
    const chosen = player.locator(".vb-fire-dialog [name=target]");
    await expect(chosen).toHaveValue("s2");
    await targetToken(player, "Far");
    await expect(chosen).toHaveValue("s3");
    await player.locator(".vb-fire-dialog [data-action=close]").click();

    const sheet = await openSheet(player, ships[0].actor);
    await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 460 }));
    await expect(sheet.locator(".vb-target")).toContainText("Far");
    await range(player, "s2").click();
    await button(sheet, FIRE).click();
    await expect.poll(async () => (await logged(player, "attack")).map(({ target }) => target)).toEqual(["s2"]);

    // A pick in the tracker comes after the token that is still selected, which must not be aimed at its friend.
    await clickToken(gm, "Far");
    await targetToken(gm, "Kestrel");
    await tracker(gm).locator("[data-action=pick][data-ship=s1]").click();
    await targetToken(gm, "Far");
    const targets = () => Object.values(game.system.api.battle.view().vessels).map(({ target }) => target);
    await expect.poll(() => gm.evaluate(targets)).toEqual(["s3", null, "s1"]);
  });
});

test("outside a battle a planet blocks the shot, the first shot rolls readiness, and undo tells the truth", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const [kestrel, raider] = await placeShips(gm, [
    { name: "Kestrel", x: -1, system: { readinessRolled: false } },
    { name: "Raider", x: 1, copies: 1 },
  ]);
  await placePlanet(gm, { x: 0, y: 0 });
  await targetToken(gm, "Raider");
  let sheet = await moveAside(await openSheet(gm, kestrel.actor));
  await expect(button(sheet, FIRE)).toBeDisabled();
  await expect(sheet).toContainText("Raider is hidden behind a planet.");
  await expect(panel(sheet, "readiness")).toContainText("The crew rolls it with the first shot.");

  await button(sheet, /^Shots and modifiers/).click();
  const dialog = gm.locator(".vb-fire-dialog");
  await screenshot(gm, "fire-behind-planet");
  await dialog.getByLabel("A planet is in the way").uncheck();
  await loadDice(gm, [3, 4, ...HULL_HIT, ...HULL_HIT]);
  await dialog.locator("[data-action=fire]").click();
  const card = async (at) => (await cards(gm)).nth(at);
  await expect((await card(0)).locator(".vb-card-verdict").first()).toHaveText("Hit, damage done");
  await expect(await card(0)).toContainText("eadiness");
  await screenshot(gm, "fire-first-shot");

  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Verdance")
      .delete()
      .then(() => {}),
  );
  await button(sheet, FIRE).click();
  await expect.poll(() => hitsOn(gm, raider.actor)).toBe(2);
  await expect(await card(1)).not.toContainText("eadiness");
  await button(await card(0), "Undo").click();
  await expect(notice(gm, /Undo that one first/)).toBeVisible();
  await button(await card(1), "Undo").click();
  await expect(await card(1)).toContainText("Undone by the GM");
  await button(await card(0), "Undo").click();
  await expect(await card(0)).toContainText("Undone by the GM");
  await expect.poll(() => hitsOn(gm, raider.actor)).toBe(0);

  await loadDice(gm, [3, 4, ...HULL_HIT]);
  await button(sheet, FIRE).click();
  await expect.poll(() => hitsOn(gm, raider.actor)).toBe(1);
  await update(gm, raider.actor, { "system.damage.hull.hits": 3 });
  await button(await card(2), "Undo").click();
  await expect(notice(gm, /Only partly undone/)).toBeVisible();
  await reload(gm);
  await expect(await card(2)).toContainText(/Only partly undone.*Raider \(damage hull hits\)/);
  sheet = await openSheet(gm, kestrel.actor);
  await expect(panel(sheet, "readiness")).toContainText("The crew rolls it with the first shot.");
});
