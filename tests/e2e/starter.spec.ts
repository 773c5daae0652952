import type { Page } from "@playwright/test";
import { boardBeaten, fightToTheEnd } from "./support/boarding.ts";
import { booksWindow, payBill } from "./support/books.ts";
import { actionsAt, button as encounterButton, windowOf } from "./support/encounter.ts";
import { contactWindow, jumpTo } from "./support/jump.ts";
import { dealWithPrize } from "./support/prizes.ts";
import { expectReadable, update } from "./support/sheets.ts";
import { expect, loadDice, reload, screenshot, sidebar, test, USER } from "./support/table.ts";
import { caughtUp, openStart, playUntil, press, tracker, trackerButton } from "./support/tracker.ts";

const guide = (page: Page) => page.locator(".vb-starter");
const pressInGuide = (page: Page, name: string) => guide(page).getByRole("button", { name }).click();
const ownedBy = (page: Page) =>
  page.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name));

async function expectStep(step: string, ...pages: Page[]) {
  for (const page of pages) await expect(guide(page).locator("[data-step]")).toHaveAttribute("data-step", step);
  for (const [at, page] of pages.entries()) await screenshot(page, `starter-${step}-${at}`);
}

test("the starter campaign leads a table from its first port to its first bill", async ({ table }) => {
  const [gm, first] = [await table.open("gm"), await table.open("player1")];
  const { click, roll } = actionsAt(gm);
  await gm.evaluate(() => game.settings.set("vector-broadside", "rates", JSON.stringify({ contactChance: 100 })));
  await (await sidebar(gm, "chat")).getByRole("button", { name: "Play the starter campaign" }).dblclick();
  await expectStep("load", gm, first);
  const second = await table.open("player2");

  await test.step("there is one campaign, and a player who comes late gets a share of its crew", async () => {
    await expectStep("load", second);
    expect(await gm.evaluate(() => [game.actors.size, game.folders.size])).toEqual([6, 1]);
    await expect.poll(() => ownedBy(second)).toEqual(["The Pilot", "The Engineer"]);
    for (const page of [gm, first, second]) await expect(booksWindow(page)).toContainText("Candlewick");
    await expect(guide(gm)).toContainText("For the GM only");
    await expect(guide(first)).not.toContainText("For the GM only");
    const [voyage, beside] = [await booksWindow(gm).boundingBox(), await guide(gm).boundingBox()];
    expect(voyage.x + voyage.width).toBeLessThanOrEqual(beside.x);
    await expectReadable(guide(gm), "starter-guide");
    await first.locator("#sidebar-tabs [data-tab=chat]").click();
    await (await sidebar(first, "actors")).getByText("The Captain").click({ trial: true });
  });

  await test.step("the crew loads, fuels and jumps, and an undo takes the guide back", async () => {
    await booksWindow(first).getByRole("button", { name: "Fill the ship" }).click();
    await expectStep("fuel", first);
    await booksWindow(first)
      .getByRole("button", { name: /^Refined/ })
      .click();
    await expectStep("jump", second);
    await expect(guide(second)).toContainText("yours to press");
    await jumpTo(second, gm, "Barleymow");
    await expectStep("contact", gm, first);
    await booksWindow(gm).getByRole("button", { name: "Undo" }).click();
    await expectStep("jump", second);
    await jumpTo(second, gm, "Barleymow");
    await expect(guide(first)).toContainText("you are her bait");
    await expect(first.locator("body")).not.toContainText("Gleaner");
    await expect(booksWindow(gm).getByRole("button", { name: "Call up a contact" })).toBeVisible();
    await expect(contactWindow(gm)).toHaveCount(0);
  });

  await test.step("the encounter leads to the battle", async () => {
    await pressInGuide(gm, "Begin the encounter");
    await expect(guide(gm).getByRole("button", { name: "Close the guide" })).toBeEnabled();
    await expectStep("setup", gm, first);
    await click(gm, "On to Detection");
    await expectStep("detection", first);
    await roll(first, /Avionics sweep/, [4, 4]);
    await expectStep("onward", first);
    await click(gm, "On to Determination");
    await expectStep("determination", second);
    await click(gm, "On to Decision");
    await expectStep("decision", first);
    await click(first, /^Fight/);
    await click(gm, "On to Preparation");
    await expectStep("preparation", first);
    await click(gm, "On to Battle");
    await expectStep("joining", gm);
    await loadDice(gm, []);
    await encounterButton(gm, "Open the battle").click();
    await expect(tracker(second)).toBeVisible();
    await expectStep("battle", second, gm);
  });

  await test.step("the beaten raider is boarded", async () => {
    await expect(booksWindow(second)).toHaveCount(0);
    await expect(windowOf(second)).toHaveCount(0);
    await screenshot(second, "starter-map");
    const raider = await gm.evaluate(() => game.scenes.active.tokens.getName("Gleaner").actor.uuid);
    await update(gm, raider, { "system.crippled": true });
    await playUntil([gm, first, second], ({ pending }) => pending.some(({ kind }) => kind === "ending"));
    await caughtUp(gm, first);
    await expectStep("board", first, gm);
    await boardBeaten(first, "Gleaner");
    await expectStep("docked", gm);
    await press(trackerButton(gm, "Settle it quickly"));
    await expectStep("melee", first);
    await loadDice(gm, [], 3);
    await fightToTheEnd([gm, first, second]);
    await expectStep("won", gm);
    await press(trackerButton(gm, "End the battle"));
    await expectStep("resolution", gm);
    await encounterButton(gm, "Finish and write the log").click();
    await expect(windowOf(first)).toHaveCount(0);
  });

  await test.step("she is plundered and sold, and the bank is paid", async () => {
    await expectStep("plunder", first);
    await dealWithPrize(booksWindow(first), "takeAll");
    await expectStep("bounty", first);
    await dealWithPrize(booksWindow(first), "collectBounty");
    await expectStep("sell", first);
    await dealWithPrize(booksWindow(first), "sellPrize");
    await expectStep("bill", first);
    await pressInGuide(first, "Open the Port page");
    await payBill(booksWindow(first));
    await expectStep("end", first, gm);
    await expect(guide(first)).toContainText("Harbor Clerk");
  });

  await test.step("a wrecked ship has a step of its own, which the GM can skip", async () => {
    const ship = await gm.evaluate(() => game.actors.getName("Patient Margin").uuid);
    await update(gm, ship, { "system.crippled": true });
    await expectStep("beaten", gm, first);
    await pressInGuide(gm, "Skip this step");
    await expectStep("end", first);
  });

  await test.step("a closed guide stays closed until the start window brings it back", async () => {
    await pressInGuide(gm, "Close the guide");
    await expect(guide(first)).toHaveCount(0);
    await second.close();
    await reload(gm);
    const start = await openStart(gm);
    await expect(guide(gm)).toHaveCount(0);
    await start.getByRole("button", { name: "Scenarios" }).click();
    await start.getByRole("button", { name: "Go back to it" }).click();
    await expectStep("end", gm, first);
    await expect(contactWindow(gm)).toHaveCount(0);
  });

  await test.step("a player who first comes after the battle gets a character too", async () => {
    // As every player is in a campaign that the GM began alone.
    const ship = await gm.evaluate(() => game.actors.getName("Patient Margin").uuid);
    await update(gm, ship, { ownership: { [USER.player3]: 2 } });
    const third = await table.open("player3");
    await expect.poll(() => ownedBy(third)).toEqual(["The Gunner"]);
    await expectStep("end", third);
  });

  await test.step("so does another, though the GM's tab is cut off halfway", async () => {
    const cutsLeft = table.cutGmOffAt(({ type }) => type === "User");
    const fourth = await table.open("player4");
    await expect.poll(() => ownedBy(fourth)).toHaveLength(1);
    const isSeated = () => !!game.user.character && game.actors.getName("Patient Margin").visible;
    await fourth.waitForFunction(isSeated);
    expect(cutsLeft).toEqual([]);
  });
});
