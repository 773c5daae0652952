import { launch, notice, placeShips } from "./support/battle.ts";
import { expect, expectAccessible, screenshot, sidebar, test } from "./support/table.ts";

test.describe.configure({ timeout: 240_000 });

async function openSelfCheck(gm) {
  await (await sidebar(gm, "settings")).getByRole("button", { name: "Game settings" }).click();
  await gm.getByRole("button", { name: "Open the self-check" }).click();
  await gm.evaluate(() => foundry.applications.instances.get("settings-config").close());
  return gm.locator("#vb-self-check");
}

async function runSelfCheck(gm) {
  const window = await openSelfCheck(gm);
  await window.getByRole("button", { name: "Run" }).click();
  await window.getByLabel("Report").waitFor({ timeout: 200_000 });
  const report = await window.getByLabel("Report").inputValue();
  return { window, report, notPassed: report.match(/^(failed|skipped) \w+/gm) ?? [] };
}

/** Every document and compendium of the world, and what the GM is looking at. */
function worldOf(gm) {
  return gm.evaluate(() => ({
    documents: [...game.collections.values()]
      .flatMap(({ contents }) => contents.map((each) => each.toObject()))
      // A setting has no document until it is first set, so these two are compared by their values.
      .filter(({ key }) => !["core.time", "vector-broadside.pendingTask"].includes(key)),
    time: game.time.worldTime,
    pendingTask: game.settings.get("vector-broadside", "pendingTask"),
    packs: game.packs.map(({ collection }) => collection),
    viewed: game.scenes.viewed?.id,
  }));
}

/** The tests' canvas fills no pixels unless asked, and the self-check looks at one. */
function fillSmallPictures(gm) {
  return gm.evaluate(() => {
    const { create } = PIXI.RenderTexture;
    PIXI.RenderTexture.create = (options) => {
      window.wantsPixels = true;
      queueMicrotask(() => (window.wantsPixels = false));
      return create(options);
    };
  });
}

async function openWorld(table) {
  const gm = await table.open("gm");
  await gm.waitForFunction(() => game.messages.size === 1 && game.settings.get("vector-broadside", "format") > 1);
  return gm;
}

for (const generation of [13, 14]) {
  test.describe(`profile ${generation}`, () => {
    test.use({ generation });

    test("the self-check passes, and leaves the world as it was", async ({ table }) => {
      const gm = await openWorld(table);
      // One profile has a player and a scene to return to, and the other has neither.
      if (generation === 14) {
        await table.open("player1");
        await gm.evaluate(async () => {
          await Actor.create({ name: "Self-check", type: "ship" });
          await (await Scene.create({ name: "Home", active: false })).view();
        });
        await gm.bringToFront();
      }
      await fillSmallPictures(gm);
      const before = await worldOf(gm);
      const { window, report, notPassed } = await runSelfCheck(gm);
      expect(notPassed, report).toEqual(generation === 14 ? [] : ["skipped socket"]);
      expect(report).toContain(`Foundry ${generation}.`);
      expect(await worldOf(gm)).toEqual(before);
      await expect(gm.locator(".application:has(> .window-header)")).toHaveCount(1);
      await expect(window.getByRole("status")).toContainText("0 failed");
      await screenshot(gm, `self-check-${generation}`);
    });
  });
}

test("broken assumptions are reported as failed, and still nothing is left behind", async ({ table }) => {
  const gm = await openWorld(table);
  await table.open("player1");
  await gm.bringToFront();
  await gm.evaluate(() => {
    // Besides these faults, this canvas fills no pixels.
    const { emit } = Object.getPrototypeOf(game.socket);
    game.socket.emit = (channel, packet) => emit.call(game.socket, channel, packet);
    Hooks.on("renderActorDirectory", (_, html) => html.querySelector(".directory-footer")?.remove());
    Hooks.on(
      "preCreateChatMessage",
      (message) => void (message.type === "card" && message.updateSource({ rolls: [] })),
    );
    Hooks.on("preUpdateToken", (_, changes) => void delete changes.rotation);
    Hooks.once("renderPlanetSheet", () => console.error("A module tripped"));
    // The battle is then still running, on its scene, when the cleaning begins.
    Hooks.once("createCombat", () => Hooks.once("preDeleteScene", () => false));
  });
  const before = await worldOf(gm);
  const { window, report, notPassed } = await runSelfCheck(gm);
  await table.expectError(/A module tripped/);
  expect(notPassed, report).toEqual(
    ["editing", "sidebar", "socket", "fireCards", "canvas", "moves", "ending"].map((id) => `failed ${id}`),
  );
  expect(report).toContain("error: A module tripped");
  await expect(window.locator("[data-key=socket]")).toContainText(/Failed\s+expected a packet to reach only/);
  expect(await worldOf(gm)).toEqual(before);
  await expectAccessible(gm, "#vb-self-check");
  await screenshot(gm, "self-check-failed");
});

test("the self-check does not run during a battle", async ({ table }) => {
  const gm = await openWorld(table);
  await launch(gm, await placeShips(gm, [{ name: "Kestrel" }, { name: "Raider", x: 2 }]));
  await (await openSelfCheck(gm)).getByRole("button", { name: "Run" }).click();
  await expect(notice(gm, "End the battle before")).toBeVisible();
  expect(await gm.evaluate(() => game.actors.size)).toBe(2);
});
