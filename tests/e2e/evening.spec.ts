import type { Page } from "@playwright/test";
import { viewOf } from "./support/battle.ts";
import { closeWindows, expect, loadDice, screenshot, test } from "./support/table.ts";
import {
  caughtUp,
  openStart,
  playUntil,
  press,
  pressStart,
  tracker,
  trackerButton,
  whoseGo,
} from "./support/tracker.ts";

test.use({ scenario: "pirate-ambush" });

/** What still hits with these strikes the jump drive, so the fight lasts. */
const LOW_DICE = Array(400).fill(2);

/** The browser's own count of every press of a mouse button or a key, anywhere in the tab. */
async function countClicks(page: Page): Promise<() => Promise<number>> {
  const tally = await page.evaluateHandle(() => {
    const tally = { clicks: 0 };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => tally.clicks++, { capture: true });
    return tally;
  });
  return () => tally.evaluate(({ clicks }) => clicks);
}

/** All that a tab knows of the battle. */
function knowledge(page: Page) {
  return page.evaluate(() => {
    const { view, log } = game.system.api.battle;
    return JSON.parse(JSON.stringify({ view: view(), log: log(), messages: game.messages.size }));
  });
}

test("four players and a GM get through a pirate ambush", async ({ table, context }) => {
  test.setTimeout(480_000);
  // Painting five maps in software takes most of the time, and the tracker needs none.
  await context.addInitScript(() => {
    for (const seat of ["player1", "player2", "player3", "player4"])
      localStorage.setItem(`${seat}:core.noCanvas`, "true");
  });
  const gm = await table.open("gm");
  const players: Page[] = [];
  for (const seat of ["player1", "player2", "player3", "player4"] as const) players.push(await table.open(seat));
  const [captain, pilot] = players;
  const seats = [gm, ...players];

  await test.step("two clicks start it, and every tracker opens by itself", async () => {
    await loadDice(gm, [], 5);
    await openStart(gm);
    await pressStart(gm);
    for (const player of players) await expect(tracker(player).getByRole("listitem")).toHaveCount(3);
  });

  await test.step("a routine turn takes at most 2 clicks a player and 6 from the GM", async () => {
    const counters = await Promise.all(seats.map(countClicks));
    await playUntil(seats, ({ turn }) => turn === 2);
    const [byGm, ...byPlayers] = await Promise.all(counters.map((count) => count()));
    console.log(`Clicks in turn 1: GM ${byGm}, players ${byPlayers.join(", ")}`);
    expect(byGm).toBeLessThanOrEqual(6);
    expect(Math.max(...byPlayers)).toBeLessThanOrEqual(2);
    expect(Math.min(...byPlayers), "every player had something to do").toBeGreaterThan(0);

    const { log } = await knowledge(gm);
    const shipsThat = (codes: RegExp) =>
      new Set(log.filter(({ code }) => codes.test(code)).map(({ ship }) => ship)).size;
    expect([shipsThat(/^(thrust|drifted)$/), shipsThat(/^(attack|returnFire)$/), shipsThat(/^tries\./)]).toEqual([
      3, 3, 1,
    ]);
  });

  await test.step("the host restarts in the middle of the fire phase, and nothing is lost", async () => {
    await loadDice(gm, LOW_DICE);
    const hasFired = ({ thisTurn }) => thisTurn.firedAt.length > 0;
    await playUntil(seats, ({ phase, vessels }) => phase === "fire" && Object.values(vessels).some(hasFired));
    const up = await whoseGo(seats);
    const before = await Promise.all(seats.map(knowledge));
    await screenshot(up, "evening-fire");
    await table.restart();
    await loadDice(gm, LOW_DICE);
    await caughtUp(...seats);
    expect(await Promise.all(seats.map(knowledge))).toEqual(before);
    await expect(tracker(captain).locator("[data-panel=recap]")).toContainText("Pirate ambush, so far");
    expect(await whoseGo(seats)).toBe(up);
    await screenshot(captain, "evening-recap");
    await press(trackerButton(up, /^Fire /));
  });

  await test.step("a pirate comes alongside and boards", async () => {
    // Sixes give the pilots the turn steps to brake with. Nobody fires, as the GM pushes on.
    await loadDice(gm, Array(400).fill(6));
    const [dock, close] = [trackerButton(gm, /^Dock and board/), trackerButton(gm, /^Close \d/)];
    for (let step = 0; step < 80 && !(await dock.isVisible()); step++) {
      await press((await close.isVisible()) ? close : trackerButton(gm, "Push on"));
    }
    await press(dock);
    await expect(tracker(pilot)).toContainText("How is the boarding settled?");
    await screenshot(gm, "evening-boarding");
    await press(trackerButton(gm, "The boarders win"));
    await press(trackerButton(gm, "End the battle"));
    await expect(tracker(captain).getByRole("status")).toContainText("Victory for Pirates");
    await captain.waitForFunction(() => game.journal.getName("Battle report: Pirate ambush"));
    await trackerButton(captain, "Open the report").click();
    await expect(captain.getByText("Marigold Trader is taken by boarding").last()).toBeVisible();
    await screenshot(captain, "evening-report");
    await closeWindows(captain);
  });

  await test.step("the same ships play a turn on the range track", async () => {
    await loadDice(gm, [], 7);
    const start = await openStart(gm);
    await start.getByLabel("No map").check();
    await start.getByLabel("Opening range").fill("20");
    await pressStart(gm);
    await expect(tracker(pilot).getByRole("region", { name: "Range track" })).toContainText("Red Jackal");
    const range = tracker(pilot).getByRole("listitem").filter({ hasText: "Red Jackal" }).locator("[data-key^=target]");
    await expect(range).toContainText(/^\s*20 /);
    await playUntil(seats, ({ turn }) => turn === 2);
    await caughtUp(pilot);
    await expect(range).toContainText(/^\s*1\d .*closing/s);
    expect((await viewOf(pilot)).map.grid).toBe("line");
    await screenshot(pilot, "evening-track");
  });
});
