// What Foundry's core and other packages do unasked.
import { cards, hitsOn, HULL_HIT, inStep, launch, notice, placeShips, revisionOf } from "../support/battle.ts";
import { fight, newSpaceScene, placeToken, vesselOf } from "../support/map.ts";
import {
  clickToken,
  closeWindows,
  expect,
  loadDice,
  openSheet,
  screenshot,
  sidebar,
  targetToken,
  test,
  whenStarted,
} from "../support/table.ts";
import { caughtUp, press, tracker, trackerPanel } from "../support/tracker.ts";

const DUEL = [
  { name: "Kestrel", design: "courier", side: "a", cell: { x: 0, y: 0 } },
  { name: "Raider", design: "courier", side: "b", cell: { x: 4, y: 0 } },
];

/** A module whose `init` hook runs before the system's, and extends each class that CONFIG holds. */
function earlyModule() {
  const extend = () => {
    const slots = ["Combat", "Token", "User", "ChatMessage"].map((name) => [CONFIG[name], "documentClass"]);
    slots.push([CONFIG.Token, "objectClass"], [CONFIG.ui, "combat"]);
    for (const [config, key] of slots) config[key] = class Modded extends config[key] {};
    const made = slots.map(([config, key]) => config[key]);
    window.lostClasses = () =>
      slots.flatMap(([config, key], at) => (config[key].prototype instanceof made[at] ? [] : [config[key].name]));
  };
  Object.defineProperty(window, "Hooks", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "Hooks", { value });
      value.once("init", extend);
    },
  });
}

async function expectMinimizes(window) {
  const whole = await window.boundingBox();
  await window.locator(".window-title").dblclick();
  await expect.soft(window.locator(".window-content")).toBeHidden({ timeout: 2000 });
  const { width, height } = await window.boundingBox();
  expect.soft(width).toBeLessThan(300);
  expect.soft(height).toBeLessThan(40);
  await window.locator(".window-title").dblclick();
  expect(await window.boundingBox()).toEqual(whole);
}

test("the sidebar, a module's classes, core's keys and minimizing", async ({ table, context }) => {
  await context.addInitScript(earlyModule);
  const gm = await table.openCollapsed("gm");
  const welcome = gm.locator("#chat .vb-welcome");
  await expect.soft(welcome).toBeInViewport();
  await gm.reload();
  await whenStarted(gm);
  await expect.soft(welcome).toBeInViewport();
  expect.soft(await gm.evaluate(() => lostClasses())).toEqual([]);

  // Space presses a button of ours wherever it is, and elsewhere is still core's.
  const paused = () => gm.evaluate(() => game.paused);
  await (await sidebar(gm, "scenes")).getByRole("button", { name: "New space scene" }).press("Space");
  expect.soft(await paused()).toBe(false);
  await closeWindows(gm);
  await newSpaceScene(gm, "Squares");

  const elevations = () => gm.evaluate(() => canvas.scene.tokens.map(({ elevation }) => elevation));
  /** The server answers in order, so after this any write that a key began has been made. */
  const flush = () => gm.evaluate(async () => void (await game.user.update({ "flags.test.at": Date.now() })));
  const hulk = await placeToken(gm, { name: "Hulk", type: "ship" }, { x: 0, y: 2 });
  await clickToken(gm, "Hulk");
  await gm.keyboard.press("q");
  await flush();
  expect.soft(await elevations(), "before a battle").toEqual([0]);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ elevation: -10_000 })), hulk.token);
  await gm.keyboard.press("e");
  await expect.poll(elevations, "a sunken ship can be raised").toEqual([0]);
  await gm.keyboard.press("Space");
  expect.soft(await paused()).toBe(true);
  await gm.keyboard.press("Space");

  await fight(gm, DUEL);
  await caughtUp(gm);
  const [mover] = await gm.evaluate(() => game.system.api.battle.view().queue[0]);
  const revision = await revisionOf(gm);
  await clickToken(gm, mover);
  await trackerPanel(gm, "log");
  await gm.keyboard.press("Space");
  await expect.soft(tracker(gm).locator("[data-panel=log]")).toBeHidden({ timeout: 2000 });
  expect.soft(await paused()).toBe(false);

  // North and back from the tracker; then west from a window whose keys go to core, and north from the map.
  const start = (await vesselOf(gm, mover)).cell;
  await gm.keyboard.press("ArrowUp");
  await tracker(gm).locator('[data-key="panel:log"]').click();
  await gm.keyboard.press("s");
  await gm.locator("[data-tool=vbEncounter]").click();
  await gm.locator("#vb-encounter .vb-button").first().focus();
  for (const key of ["q", "e", "e", "a"]) await gm.keyboard.press(key);
  await flush();
  await inStep(gm);
  expect.soft(await elevations(), "in a battle").toEqual([0, 0, 0]);
  expect(await revisionOf(gm), "no move is made").toBe(revision);
  await expectMinimizes(gm.locator("#vb-encounter"));
  await gm.locator("#vb-encounter").getByRole("button", { name: "Close window" }).click();
  await gm.keyboard.press("w");
  await gm.keyboard.press("Enter");
  await expect.poll(async () => (await vesselOf(gm, mover)).cell).toEqual({ x: start.x - 1, y: start.y + 1 });

  await expectMinimizes(tracker(gm));
  const sheet = await openSheet(gm, hulk.actor);
  await expectMinimizes(sheet);
  await sheet.locator(".window-title").dblclick();
  await screenshot(gm, "minimized");
});

test("a Self card, and a fight on foot beside a battle", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [
    { name: "Kestrel", owner: "player1" },
    { name: "Raider", x: 2 },
  ]);
  const player = await table.openCollapsed("player1");
  await expect(player.locator("#chat")).toBeHidden();

  // The GM is asked about the damage, but sees no dice.
  await gm.evaluate(async () => void (await game.settings.set("vector-broadside", "confirmDamage", true)));
  await (await sidebar(player, "chat")).getByLabel("Roll mode").selectOption({ index: 3 });
  await loadDice(gm, [...HULL_HIT, ...HULL_HIT]);
  await targetToken(player, "Raider");
  const sheet = await openSheet(player, ships[0].actor);
  await sheet.getByRole("button", { name: /^Fire Turret/ }).click();
  await expect((await cards(player)).last().locator(".vb-card-die").first()).toBeVisible();
  const card = (await cards(gm)).last();
  await expect(card.getByRole("button", { name: "Apply" })).toBeVisible();
  await expect.soft(card.locator(".vb-card-event")).toHaveCount(0, { timeout: 2000 });
  await screenshot(gm.locator("#chat"), "self-card");
  await card.getByRole("button", { name: "Apply" }).click();
  await expect.poll(() => hitsOn(player, ships[1].actor)).toBe(1);
  await closeWindows(player);

  await launch(gm, ships);
  await caughtUp(gm, player);
  const revision = await revisionOf(gm);
  await gm.evaluate(async () => {
    const deck = await Scene.create({ name: "Deck", width: 2000, height: 1200 });
    for (const [at, name] of ["Marine", "Pirate"].entries()) {
      const ownership = { [game.users.players[0].id]: name === "Marine" ? 3 : 0 };
      const actor = await Actor.create({ name, type: "character", ownership });
      await deck.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x: 1400 + 200 * at, y: 900 })]);
    }
    await deck.activate();
  });
  const enlist = async (page, name) => {
    await page.bringToFront();
    await clickToken(page, name);
    await (await sidebar(page, "combat")).getByRole("button", { name: "Toggle combat state" }).click();
  };
  const combats = () => gm.evaluate(() => game.combats.map(({ type, combatants }) => [type, combatants.size]));
  await enlist(player, "Marine");
  await expect.soft(notice(player, "The GM begins a fight on foot")).toBeVisible({ timeout: 5000 });
  await enlist(gm, "Pirate");
  await expect(player.locator("#combat .token-name")).toHaveText(["Pirate"]);
  await enlist(player, "Marine");
  await expect.poll(combats).toEqual([
    ["battle", 0],
    ["base", 2],
  ]);

  // Each tracker now shows one Combat while the other is updated.
  await player.evaluate(async () => void (await game.scenes.getName("Space").view()));
  const combat = await sidebar(gm, "combat");
  await combat.getByRole("button", { name: "Begin combat" }).click();
  await combat.getByRole("button", { name: "Next turn" }).click();
  await expect.poll(() => gm.evaluate(() => game.combat.turn)).toBe(1);
  expect(await revisionOf(gm)).toBe(revision);
  await screenshot(gm, "on-foot");
  await press(tracker(gm).locator(".vb-primary").first());

  await combat.getByRole("button", { name: "End combat" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => gm.evaluate(() => game.combats.active?.type)).toBe("battle");
  await press(combat.getByRole("button", { name: "Next turn" }));

  // The table enriches text as Foundry does: entities are no guard, and attributes are left alone.
  const content = '<p title="[[2]]">&#91;[1d6]] and @UUID[Actor.abc]{&lt;b&gt;} and [[2d6]]</p>';
  await gm.evaluate(async (content) => void (await ChatMessage.create({ content })), content);
  const said = (await sidebar(gm, "chat")).locator('p[title="[[2]]"]');
  await expect(said.locator("a.inline-roll")).toHaveText(["1d6", "2d6"]);
  await expect(said.locator("a.content-link")).toHaveText("<b>");
});
