import {
  clickCanvas,
  clickToken,
  dragOnCanvas,
  expect,
  expectAccessible,
  loadDice,
  screenshot,
  setTheme,
  sidebar,
  targetToken,
  test,
  tokenCentre,
  USER,
  whenReady,
} from "./support/table.ts";

/** A scene with two unlinked copies of a ship that the first player owns. */
function twoCopies(page) {
  return page.evaluate(async (player) => {
    const ship = await Actor.create({ name: "Dart", type: "ship", ownership: { [player]: 3 } });
    const scene = await Scene.create({ name: "Deep", width: 2000, height: 1200, padding: 0 });
    const copy = (name, x) => ship.getTokenDocument({ name, x, y: 500, actorLink: false });
    await scene.createEmbeddedDocuments("Token", [await copy("One", 500), await copy("Two", 900)]);
  }, USER.player1);
}

test("unlinked copies stay apart, reach every seat and survive a restart", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await twoCopies(gm);
  await tokenCentre(player, "One");
  await player.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("One");
    await actor.update({ name: "Scarred", "flags.world.hits": 2 });
    await actor.deleteEmbeddedDocuments("Item", [actor.itemTypes.mount[0].id]);
    await actor.createEmbeddedDocuments("Item", [{ name: "Spanner", type: "gear" }]);
    await game.actors.getName("Dart").update({ name: "Arrow", "flags.world.paint": "red" });
  });
  const copies = () =>
    game.scenes.active.tokens.map(({ actor }) => [
      actor.name,
      actor.flags.world,
      actor.itemTypes.mount.length,
      actor.itemTypes.gear.length,
    ]);
  const expected = [
    ["Scarred", { paint: "red", hits: 2 }, 0, 1],
    ["Arrow", { paint: "red" }, 1, 0],
  ];
  await expect.poll(() => gm.evaluate(copies)).toEqual(expected);
  await player.evaluate(() => localStorage.setItem("secret", "mine"));
  await table.restart({ generation: 13 });
  expect(await player.evaluate(copies)).toEqual(expected);
  expect(await gm.evaluate(() => [localStorage.getItem("secret"), game.release.generation])).toEqual([null, 13]);
});

test("the table refuses what Foundry would get wrong in silence", async ({ table }) => {
  const player = await table.open("player1");
  const failures = await player.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    window.fetch = async () => new Response("<p></p><p></p>");
    class TwoRoots extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: "systems/two-roots.hbs" } };
    }
    const attempts = [
      () => foundry.utils.nonsense,
      () => Hooks.on("renderChatMessage", () => {}),
      () => game.i18n.localize("VB.nonsense"),
      () => Handlebars.compile("{{add 1 2}}")({}),
      () => new TwoRoots().render({ force: true }),
      () => Actor.create({ name: "Mine", type: "ship" }),
      () => new Actor({ name: "", type: "ship" }),
      () => crypto.randomUUID(),
      () => new Roll("2d6").evaluateSync(),
    ];
    return Promise.all(attempts.map(async (attempt) => attempt()).map((result) => result.then(() => "", String)));
  });
  const causes = [
    "has no foundry.utils.nonsense",
    'has no hook "renderChatMessage"',
    "Missing translation",
    "Missing helper",
    "single HTML element",
    "lacks permission",
    "name: may not be a blank",
    "not a function",
    "synchronously",
  ];
  expect(failures).toEqual(causes.map((cause) => expect.stringContaining(cause)));

  await player.evaluate(() => new Scene({ name: "Deep" }).updateSource({ padding: 2, colour: "red" }));
  await table.expectError(/padding was given 2/);
  expect(table.errors).toEqual([expect.stringContaining("colour is in no schema")]);
  await table.expectError(/colour/);
});

test("tokens are selected, targeted, dragged and hidden, and a still canvas paints nothing", async ({ table }) => {
  const gm = await table.open("gm");
  await twoCopies(gm);
  const player = await table.open("player1");
  const selected = () => player.evaluate(() => canvas.tokens.controlled.map(({ name }) => name));

  await dragOnCanvas(player, { x: 450, y: 450 }, { x: 1050, y: 650 });
  expect(await selected()).toEqual(["One", "Two"]);
  await clickCanvas(player, { x: 750, y: 250 });
  await player.keyboard.press("Escape");
  await clickToken(player, "One");
  await targetToken(player, "Two");
  expect(await selected()).toEqual(["One"]);
  const targets = (id) => [...game.users.get(id).targets].map(({ name }) => name);
  await expect.poll(() => gm.evaluate(targets, USER.player1)).toEqual(["Two"]);
  await screenshot(player, "table-canvas");

  await dragOnCanvas(player, await tokenCentre(player, "One"), { x: 760, y: 740 });
  await expect.poll(() => tokenCentre(gm, "One")).toEqual({ x: 750, y: 750 });

  await gm.evaluate(() => void game.scenes.active.tokens.getName("Two").update({ hidden: true }));
  await expect.poll(() => player.evaluate(targets, USER.player1)).toEqual([]);

  const paints = await player.evaluate(async () => {
    const { renderer, ticker } = canvas.app;
    const ticks = async (count) => {
      while (count--) await new Promise((done) => ticker.addOnce(done, undefined, PIXI.UPDATE_PRIORITY.UTILITY));
    };
    await ticks(2);
    let frames = 0;
    renderer.on("postrender", () => frames++);
    await ticks(5);
    const still = frames;
    canvas.interface.addChild(new PIXI.Graphics().beginFill(0xff0000).drawCircle(0, 0, 9));
    await ticks(3);
    return [still, frames];
  });
  expect(paints).toEqual([0, 1]);
});

test("a GM imports a ship, gives it to a player and places it, by clicks", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await (await sidebar(gm, "scenes")).getByRole("button", { name: "Create Scene" }).click();
  await gm.getByLabel("Name").fill("<b>Deep</b>");
  await gm.getByLabel("Grid").selectOption("Hex columns, odd");
  await gm.getByLabel("Name").press("Enter");
  await expect(gm.locator("#scenes .entry-name")).toHaveText("<b>Deep</b>");

  await (await sidebar(gm, "compendium")).locator('[data-pack$=".ships"] button').click();
  const entry = gm.locator(".application .directory-item").first();
  const name = await entry.locator(".entry-name").innerText();
  await entry.dragTo(gm.locator("#board"));
  await tokenCentre(player, name);

  await (await sidebar(gm, "actors")).getByLabel(`Ownership of ${name}`).click();
  await gm.getByLabel("Player 1").selectOption("Owner");
  await setTheme(gm, "light");
  await screenshot(gm, "table-light");
  await expectAccessible(gm, "body");
  await gm.getByRole("button", { name: "Save" }).click();
  await expect((await sidebar(player, "actors")).locator(".entry-name")).toHaveText(name);
});

test("a blind roll shows its total to the GM alone", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await loadDice(player, [6, 2, 5]);
  await player.getByLabel("Roll mode").selectOption("Blind to GM");
  await player.getByLabel("Chat message").fill("/roll 3d6kh2 - 2 * 2");
  await player.keyboard.press("Enter");
  await expect(gm.locator(".dice-total")).toHaveText("7");
  await expect(player.locator(".dice-total")).toHaveText("?");
});

test("settings, world packs and journal links work across seats", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      const onChange = (value) => (window.heard = value);
      game.settings.register("world", "tempo", {
        name: "Tempo",
        scope: "world",
        config: true,
        type: Number,
        default: 1,
        onChange,
      });
    });
  }
  await (await sidebar(gm, "settings")).getByRole("button", { name: "Game settings" }).click();
  await gm.getByLabel("Tempo").fill("3");
  await screenshot(gm, "table-settings");
  await gm.getByRole("button", { name: "Save changes" }).click();
  await expect.poll(() => player.evaluate(() => window.heard)).toBe(3);
  await expect(player.evaluate(() => game.settings.set("world", "tempo", 9))).rejects.toThrow("lacks permission");

  const afterLocking = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Lore", type: "JournalEntry" });
    const pages = ["First", "Second"].map((name) => ({ name, text: { content: `<p>${name} words</p>` } }));
    const entry = await JournalEntry.create({ name: "Log", pages }, { pack: pack.collection });
    await ChatMessage.create({ content: entry.pages.getName("Second").link });
    await pack.configure({ locked: true });
    return entry.update({ name: "Diary" }).catch(String);
  });
  expect(afterLocking).toContain("is locked");
  await table.restart();
  await player.getByRole("link", { name: "Second", exact: true }).click();
  await expect(player.locator(".journal-page-content")).toContainText("Second words");
});

test("a GM who is cut off loses that write, and comes back", async ({ table }) => {
  const gm = await table.open("gm");
  const second = await table.open("gm2");
  await second.evaluate(() => {
    window.writers = [];
    Hooks.on("userConnected", () => writers.push(game.users.activeGM.name));
  });
  table.beforeWrite = ({ entries }) => entries[0].name !== "Lost";
  await gm.evaluate(async () => {
    await Folder.create({ name: "Kept", type: "Actor" });
    void Folder.create({ name: "Lost", type: "Actor" });
  });
  await expect.poll(() => second.evaluate(() => [writers[0], writers.at(-1)])).toEqual(["Second GM", "Gamemaster"]);
  await whenReady(gm);
  expect(await gm.evaluate(() => game.folders.map(({ name }) => name))).toEqual(["Kept"]);
});
