import { cards, placeShips, revisionOf, viewOf } from "./support/battle.ts";
import { expect, expectAccessible, loadDice, screenshot, setTheme, sidebar, test } from "./support/table.ts";
import { caughtUp, openStart, press, pressStart, tracker, trackerButton, trackerPanel } from "./support/tracker.ts";

async function inBothThemes(page, name: string, selector: string) {
  for (const theme of ["light", "dark"] as const) {
    await setTheme(page, theme);
    await screenshot(page, `${name}-${theme}`);
    await expectAccessible(page, selector);
  }
}

test("one player finishes a battle against three NPC ships", async ({ table }) => {
  const gm = await table.open("gm");
  await loadDice(gm, [], 5);
  await placeShips(gm, [
    { name: "Hero", x: -2, owner: "player1" },
    ...["Ash", "Birch", "Cedar"].map((name, y) => ({ name, x: 3, y: y - 1 })),
  ]);
  const player = await table.open("player1");
  const start = await openStart(gm);
  // Slow and unarmored, they are taken for merchants.
  for (const name of ["Ash", "Birch", "Cedar"]) {
    await expect(start.getByLabel(`Stance of ${name}`)).toHaveValue("keepRange");
    await start.getByLabel(`Stance of ${name}`).selectOption("attack");
  }
  await pressStart(gm);
  // Every shot misses for now, so that the battle lasts.
  await loadDice(gm, Array(400).fill(1));
  const yourGo = tracker(player).locator(".vb-yours");

  await test.step("Suggest explains without acting, and one click does it", async () => {
    await caughtUp(gm, player);
    if (!(await yourGo.isVisible())) await press(trackerButton(gm, "Play all NPC ships"));
    await caughtUp(gm, player);
    const before = await revisionOf(player);
    await trackerButton(player, "Suggest").click();
    await expect(tracker(player)).toContainText(/Close on (Ash|Birch|Cedar)/);
    await inBothThemes(player, "autopilot-suggest", "#vb-tracker");
    expect(await revisionOf(player)).toBe(before);
    const hero = Object.values((await viewOf(player)).vessels).find((vessel) => vessel.protected).id;
    const { command } = await player.evaluate((ship) => game.system.api.autopilot.suggest(ship), hero);
    await press(trackerButton(player, "Do it"));
    expect((await viewOf(player)).vessels[hero].cell).toEqual(command.cell);
    expect(await player.evaluate(async () => (await game.system.api.autopilot.playNpcs()).refusal.code)).toBe("gmOnly");
  });

  await test.step("one click plays all NPC ships, with one card", async () => {
    await caughtUp(gm, player);
    while (await yourGo.isVisible()) {
      await trackerButton(player, "Suggest").click();
      await press(trackerButton(player, "Do it"));
    }
    await caughtUp(gm, player);
    const [revision, count] = [await revisionOf(gm), await (await cards(gm)).count()];
    await press(trackerButton(gm, "Play all NPC ships"));
    expect(await revisionOf(gm)).toBe(revision + 1);
    await expect(await cards(gm)).toHaveCount(count + 1);
    await expect((await cards(gm)).last()).toContainText("Autopilot, turn");
    await press(trackerButton(gm, "Undo"));
  });

  await test.step("on autopilot they act by themselves, but not over an undo", async () => {
    const revision = await revisionOf(gm);
    await (await trackerPanel(gm, "autopilot")).getByRole("button", { name: "All NPC ships" }).click();
    await expect.poll(() => revisionOf(gm)).toBe(revision + 2);
    await caughtUp(gm, player);
    await expect(tracker(gm).getByText("Auto: Attack")).toHaveCount(3);
    await expect(tracker(player).getByText("Auto: Attack")).toHaveCount(0);
    await press(trackerButton(gm, "Undo"));
    await expect(tracker(gm)).toContainText("The autopilot waits after the undo.");
    await inBothThemes(gm, "autopilot-gm", "#vb-tracker");
    expect(await revisionOf(gm)).toBe(revision + 3);
    await press(trackerButton(gm, "Play on"));
  });

  await test.step("the player hands over a station, then the ship, which plays a turn at a time", async () => {
    const panel = await trackerPanel(player, "autopilot");
    await panel.getByRole("button", { name: "Pilot", exact: true }).click();
    await expect(tracker(player)).toContainText("Auto: Pilot");
    await panel.getByLabel("Stance").selectOption("escort");
    await expect(panel.getByLabel("Escorts")).toBeVisible();
    await inBothThemes(player, "autopilot-player", "#vb-tracker");
    await panel.getByLabel("Stance").selectOption("attack");
    await panel.getByRole("button", { name: "Whole ship" }).click();
    await expect(tracker(player)).toContainText("The autopilot has played to the end of the turn.");
    await screenshot(player, "autopilot-paused");
    await loadDice(gm, [], 5);
    const next = tracker(gm).locator("[data-key=playOn], [data-key^='decide:'], [data-key=report]").first();
    for (let step = 0; step < 60; step++) {
      await expect(next).toBeVisible();
      await caughtUp(gm, player);
      const { ended, pending, turn } = await viewOf(gm);
      if (ended) break;
      await press(pending.length > 0 ? next : trackerButton(player, "Play on"));
      if (pending.length === 0) expect((await viewOf(player)).turn).toBeLessThanOrEqual(turn + 1);
    }
    await expect(tracker(player).getByRole("status")).toContainText("Victory for");
    await sidebar(player, "chat");
    await screenshot(player, "autopilot-ended");
  });
});

test.describe("on a table with the duel set up", () => {
  test.use({ scenario: "duel" });

  test("a forecast runs and is cancelled, and a newcomer plays alone", async ({ table }) => {
    const gm = await table.open("gm");
    const start = await openStart(gm);
    const forecast = gm.locator("#vb-forecast");

    await test.step("cancelling keeps what has been fought", async () => {
      await start.getByRole("button", { name: "Forecast" }).click();
      await expect(forecast.getByRole("row", { name: /^Traders/ })).toContainText("%");
      await forecast.getByRole("button", { name: "Cancel" }).click();
      await expect(forecast.getByRole("status")).toHaveText(/Cancelled after \d+ of 300/);
    });

    await test.step("a whole run changes nothing and gives the figures that a macro gets, and then the battle starts", async () => {
      await gm.evaluate(() => game.system.api.openForecast({ battles: 40 }));
      await expect(forecast.getByRole("status")).toHaveText("From 40 battles");
      await expect(forecast).toContainText("assumes that the autopilot plays every ship");
      await inBothThemes(gm, "forecast", "#vb-forecast");
      const { result } = await gm.evaluate(() => game.system.api.forecast({ battles: 40 }));
      expect(result.wins.traders + result.wins.pirates + result.draws).toBe(40);
      const chance = forecast.getByRole("row", { name: /^Traders/ }).locator("b");
      await expect(chance).toHaveText(`${Math.round((result.wins.traders / 40) * 100)}%`);
      expect(await gm.evaluate(async () => (await game.system.api.forecast({ battles: 0 })).refusal.code)).toBe(
        "badOption",
      );
      expect(await gm.evaluate(() => game.combats.size)).toBe(0);
      await expect(start.getByLabel("Autopilot of Jackal Raider")).toBeChecked();
      await start.getByRole("button", { name: "Start", exact: true }).click();
      await expect(forecast).toBeHidden();
      await expect(tracker(gm).locator("li", { hasText: "Jackal Raider" })).toContainText("Auto: Attack");
      await expect(tracker(gm).getByRole("status")).toContainText("Your go: Move");
      await gm.evaluate(() => game.system.api.battle.dismiss());
      await expect(tracker(gm)).toBeHidden();
    });

    await test.step("the first card starts the duel that is there, with the raider on autopilot", async () => {
      await loadDice(gm, [], 3);
      await (await sidebar(gm, "chat")).getByRole("button", { name: "Play alone against the autopilot" }).click();
      await expect(tracker(gm).getByRole("status")).toContainText("Your go: Move");
      await expect(tracker(gm).locator("li", { hasText: "Jackal Raider" })).toContainText("Auto: Attack");
      expect(await gm.evaluate(() => game.scenes.size)).toBe(1);
      await screenshot(gm, "autopilot-alone");
    });
  });
});
