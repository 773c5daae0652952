import { readFile } from "node:fs/promises";
import { notice, placeShips, pushOnTo, viewOf } from "./support/battle.ts";
import { labels } from "./support/map.ts";
import { expect, expectAccessible, loadDice, screenshot, setTheme, sidebar, test } from "./support/table.ts";
import { caughtUp, openStart, press, pressStart, tracker, trackerButton, trackerPanel } from "./support/tracker.ts";

const HOSTILE_NAME = '<img src=x onerror="throw 1">';

test("the welcome card leads to a first battle, and the tracker runs it", async ({ table }) => {
  const gm = await table.open("gm");
  await loadDice(gm, [], 3);
  await (await sidebar(gm, "chat")).getByRole("button", { name: "Play the first duel" }).click();
  await pressStart(gm);
  const pilot = await table.open("player2");
  await setTheme(pilot, "light");
  const status = tracker(pilot).getByRole("status");

  await test.step("Escape leaves the tracker, and a player who has put it away is told of their go", async () => {
    await expect(status).toContainText("Waiting for Jackal Raider");
    await pilot.keyboard.press("Escape");
    await caughtUp(pilot);
    await pilot.keyboard.press("b");
    await expect(tracker(pilot)).toBeHidden();
    await press(trackerButton(gm, /^Drift/));
    await expect(notice(pilot, "Your go: Move")).toBeVisible();
    await (await sidebar(pilot, "combat")).getByRole("button", { name: "Battle tracker" }).click();
    await expect(status).toContainText("Your go: Move");
    await expect(tracker(gm).getByRole("status")).toHaveText("Waiting for The Pilot (Player 2)");
    await screenshot(pilot, "tracker-player-move");
  });

  await test.step("the GM pushes on, and takes it back", async () => {
    await press(trackerButton(gm, "Push on"));
    await expect(tracker(pilot).getByRole("heading", { level: 2 })).toContainText("Launch");
    await press(trackerButton(gm, "Undo"));
    await press(trackerButton(pilot, /^Drift/));
  });

  await test.step("one click lends an absent player's station", async () => {
    await expect(tracker(gm)).toContainText("Player 3 is away. Lend their stations to:");
    await screenshot(gm, "tracker-gm-lend");
    await trackerButton(gm, "Player 2").click();
    await expect(trackerButton(pilot, /^Launch from Ventral turret/)).toContainText("%");
    await (await trackerPanel(pilot, "standing")).getByLabel("Missiles").selectOption("never");
    await expect(tracker(pilot).getByRole("heading", { level: 2 })).toContainText("Fire");
    await screenshot(pilot, "tracker-player-standing");
  });

  await test.step("and one click gives it back", async () => {
    const gunner = await table.open("player3");
    await pushOnTo(gm, "fire", Object.values((await viewOf(gm)).vessels).find((each) => each.protected).id);
    await trackerButton(gm, "Give them back").click();
    await expect(tracker(gunner).getByRole("status")).toContainText("Your go");
    await expect(trackerButton(gm, "Give them back")).toBeHidden();
    await gunner.close();
  });

  await test.step("both themes are readable", async () => {
    await trackerPanel(gm, "crew");
    await screenshot(gm, "tracker-gm-crew");
    await trackerPanel(pilot, "log");
    await screenshot(pilot, "tracker-player-log");
    for (const page of [gm, pilot]) await expectAccessible(page, "#vb-tracker");
  });

  await test.step("a ship cannot slip away from under the guns, but it can surrender", async () => {
    const endings = await trackerPanel(pilot, "endings");
    await expect(endings.getByRole("button", { name: "Break off" })).toBeDisabled();
    await expect(endings).toContainText("Jackal Raider could follow");
    await screenshot(pilot, "tracker-player-endings");
    await endings.getByRole("button", { name: "Surrender" }).click();
    await pilot.getByRole("button", { name: "Yes" }).click();
    await press(trackerButton(gm, "End the battle"));
  });

  await test.step("a finished battle leaves its scene while another runs, and can be cleared away", async () => {
    const isDrawn = async () => (await labels(gm)).some((label) => label.startsWith("Jackal Raider"));
    await expect.poll(isDrawn).toBe(true);
    await gm.evaluate(async () => void (await game.system.api.startBattle({ noMap: true })));
    await expect.poll(isDrawn).toBe(false);
    await gm.evaluate(async () => void (await game.system.api.battle.dismiss()));
    await trackerButton(gm, "Clear away").click();
    await expect(tracker(pilot)).toBeHidden();
  });
});

test("copies of a ship are numbered, and the tracker offers a side to one that comes late", async ({ table }) => {
  const gm = await table.open("gm");
  await placeShips(gm, [
    { name: "Mule", x: -2, owner: "player1" },
    { name: "Wolf", x: 2, y: -2, copies: 3 },
  ]);
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 4);
  const select = (from, to) =>
    gm.evaluate(
      ([from, to]) => {
        canvas.tokens.placeables
          .slice(from, to)
          .forEach((token, index) => token.control({ releaseOthers: index === 0 }));
      },
      [from, to],
    );
  const names = async () =>
    Object.values((await viewOf(gm)).sheets)
      .map(({ name }) => name)
      .sort();
  await select(0, 3);
  await openStart(gm);
  await pressStart(gm);
  expect(await names()).toEqual(["Mule", "Wolf", "Wolf 2"]);
  await select(3, 4);
  await press(trackerButton(gm, "Join Hostile"));
  expect(await names()).toEqual(["Mule", "Wolf", "Wolf 2", "Wolf 3"]);
  await expect(tracker(gm)).not.toContainText("Not in the battle");
});

test("a battle from the selected tokens, saved as a scenario and set up again", async ({ table }) => {
  const gm = await table.open("gm");
  await placeShips(gm, [
    { name: "Mule", x: -4, owner: "player1" },
    { name: HOSTILE_NAME, x: 4 },
    { name: "Lurker", x: 6, y: 3 },
    { name: "Onlooker", y: -5 },
  ]);
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 4);
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Lurker").update({ hidden: true });
    for (const token of canvas.tokens.placeables)
      if (token.name !== "Onlooker") token.control({ releaseOthers: false });
  });
  const start = await openStart(gm);

  await test.step("the players' ship takes the friendly side, and a battle needs two", async () => {
    await expect(start).toContainText(HOSTILE_NAME);
    await expect(start).not.toContainText("Onlooker");
    await expect(start.getByLabel("Side of Mule")).toHaveValue("friendly");
    await start.getByLabel("Side of Mule").selectOption("hostile");
    await expect(start).toContainText("A battle needs ships on two sides.");
    await start.getByLabel("Side of Mule").selectOption("friendly");
    await start.getByLabel("Surprised").first().check();
    await start.getByLabel("Opening of Hostile").selectOption("inbound");
    await start.getByRole("button", { name: "Advanced" }).click();
    await start.getByLabel("Fire model").selectOption("margin");
    await expectAccessible(gm, "#vb-start");
  });

  await test.step("it is saved, exported and imported; a bad file is refused", async () => {
    await start.getByRole("button", { name: "Save as scenario" }).click();
    await start.getByRole("button", { name: "Scenarios" }).click();
    const saved = start.locator(".vb-panel").filter({ has: gm.getByRole("heading", { name: "Space" }) });
    const [download] = await Promise.all([
      gm.waitForEvent("download"),
      saved.getByRole("button", { name: "Save to a file" }).click(),
    ]);
    const text = await readFile(await download.path(), "utf8");
    for (const content of ["{", text.replace('"inbound"', '"sideways"'), text]) {
      const [chooser] = await Promise.all([
        gm.waitForEvent("filechooser"),
        start.getByRole("button", { name: "Import a file" }).click(),
      ]);
      await chooser.setFiles({ name: "scenario.json", mimeType: "application/json", buffer: Buffer.from(content) });
      if (content !== text)
        await expect(notice(gm, content === "{" ? "not valid JSON at line 1" : /ships\.\d\.opening/)).toBeVisible();
    }
    await expect(saved).toHaveCount(2);
    await screenshot(gm, "start-scenarios");
    await saved.last().getByRole("button", { name: "Set up" }).click();
    await pressStart(gm);
  });

  await test.step("the copy opens as the original would have, with the players' own ship", async () => {
    const { vessels, sheets, switches } = await viewOf(gm);
    const byName = Object.fromEntries(Object.values(vessels).map((vessel) => [sheets[vessel.id].name, vessel]));
    expect(switches.fireModel).toBe("margin");
    expect(byName).toMatchObject({
      Mule: { surprised: true, protected: true, cell: { x: -4, y: 0 } },
      [HOSTILE_NAME]: { surprised: false, vector: { x: -2, y: 0 } },
      Lurker: { status: "reserve" },
    });
    expect(await gm.evaluate(() => game.actors.filter(({ name }) => name === "Mule").length)).toBe(1);
    await expect(tracker(gm)).toContainText(HOSTILE_NAME);
    await press(trackerButton(gm, "Bring in"));
    await gm.waitForFunction(() => !canvas.scene.tokens.getName("Lurker").hidden);
  });
});

test("macros set up a battle with no map, and are told of a wrong option", async ({ table }) => {
  const gm = await table.open("gm");
  const setUp = (...args) => gm.evaluate((args) => game.system.api.setUpScenario(...args), args);
  expect((await setUp("nowhere")).refusal.code).toBe("noSuchScenario");
  expect((await setUp("mirror", { preset: "brawl" })).refusal).toEqual({
    code: "badOption",
    values: { field: "preset" },
  });
  const ships = [
    { ship: "scout", side: "a", cell: { x: 0, y: 0 } },
    { ship: "raider", side: "b", cell: { x: 25, y: 0 } },
  ];
  const sides = [{ id: "a", goal: { take: 1 } }, { id: "b" }];
  expect((await setUp({ format: 1, name: "Mutiny", sides, ships })).refusal.code).toBe("goalTakesAlly");
  const { result } = await setUp({ format: 1, name: "Line", grid: "line", sides: [{ id: "a" }, { id: "b" }], ships });
  expect(result).toEqual({ scene: null, battle: expect.any(String) });
  await expect(tracker(gm).locator("[data-key^=target]")).toContainText("25 ");
  expect(await gm.evaluate(() => [game.scenes.size, game.actors.size])).toEqual([0, 2]);
});

test("with no scene, the combat tab starts the world's ships on the range track", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.evaluate(async () => {
    for (const name of ["Ant", "Bee"]) await Actor.create({ name, type: "ship" });
  });
  await (await sidebar(gm, "combat")).getByRole("button", { name: "Start a battle" }).click();
  await pressStart(gm);
  await expect(tracker(gm).getByRole("region", { name: "Range track" })).toContainText(/Ant.*Bee|Bee.*Ant/s);
  await expect(tracker(gm).locator("[data-key^=target]")).toContainText("12 ");
});
