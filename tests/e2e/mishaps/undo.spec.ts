import { cards, launch, notice, placeShips, revisionOf, send, viewOf } from "../support/battle.ts";
import { button, showTab, update } from "../support/sheets.ts";
import { closeWindows, expect, openSheet, screenshot, test } from "../support/table.ts";
import { caughtUp, press, tracker, trackerButton } from "../support/tracker.ts";

const HOSTILE_NAME = "[[1d6]] @UUID[Actor.abc]{x}";
const reports = (gm) => gm.evaluate(() => game.journal.filter(({ name }) => name.includes("report")).length);

test("after an undo, only Play on sets the autopilot off again", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await launch(
    gm,
    await placeShips(gm, [
      { name: "Kestrel", owner: "player1" },
      { name: "Raider", x: 4 },
    ]),
    { stationJobs: true },
  );
  expect(await send(gm, { type: "setAutopilot", ship: "s2", on: true })).toBe("ok");
  const lastStep = () => gm.evaluate(() => game.system.api.battle.current().undoable.code);
  await expect(async () => {
    if ((await lastStep()) !== "step.autopilot" && (await viewOf(gm)).queue[0].includes("s1"))
      await send(gm, { type: "pushOn" });
    expect(await lastStep()).toBe("step.autopilot");
  }).toPass();

  await caughtUp(gm, player);
  await press(trackerButton(gm, "Undo"));
  await caughtUp(gm, player);
  const undone = await revisionOf(gm);
  await press(trackerButton(player, /^Inspire/));
  // The writer does one thing at a time, so a step of the autopilot's would come before this one.
  expect(await send(gm, { type: "setSun", sun: 2 })).toBe("ok");
  await caughtUp(gm);
  expect(await revisionOf(gm)).toBe(undone + 2);
  await press(trackerButton(gm, "Play on"));
  expect(await lastStep()).toBe("step.autopilot");
});

test("an ending, its question and its report stay true, and a ship's name stays text", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [
    { name: HOSTILE_NAME, side: "Friends", system: { ledger: { account: 1e6 }, damage: { hull: { hits: 1 } } } },
    { name: "Raider", x: 4 },
  ]);
  await launch(gm, ships);
  expect(await send(gm, { type: "surrender", ship: "s2" })).toBe("ok");
  await expect(tracker(gm)).toContainText("Friends");
  const verdict = async () => (await viewOf(gm)).pending[0]?.verdict;
  expect(await verdict()).toEqual({ winner: "Friends" });
  await update(gm, ships[0].actor, { "system.crippled": true });
  await expect.poll(verdict).toEqual({ winner: null });
  await update(gm, ships[0].actor, { "system.crippled": false });
  await expect.poll(verdict).toEqual({ winner: "Friends" });

  await caughtUp(gm);
  await press(trackerButton(gm, "End the battle"));
  await expect.poll(() => reports(gm)).toBe(1);
  await press(trackerButton(gm, "Undo"));
  await expect.poll(() => reports(gm)).toBe(0);
  await press(trackerButton(gm, "End the battle"));
  await expect.poll(() => reports(gm)).toBe(1);
  await trackerButton(gm, "Open the report").click();
  const report = gm.locator(".application", { hasText: "report" }).locator("table");
  await expect(report).toContainText(HOSTILE_NAME);
  await expect(report.locator("a")).toHaveCount(0);
  await screenshot(gm, "report");

  await closeWindows(gm);
  const sheet = await openSheet(gm, ships[0].actor);
  await showTab(sheet, "Port");
  await button(sheet, "Pay and restore").click();
  await expect(gm.locator("#chat .message-content").last()).toContainText(HOSTILE_NAME);
  await expect(gm.locator("#chat .message-content").locator("a.inline-roll, a.content-link")).toHaveCount(0);
  await closeWindows(gm);

  await launch(gm, ships);
  await button((await cards(gm)).filter({ hasText: "Victory" }).last(), "Undo").click();
  await expect(notice(gm, /has gone into another battle/)).toBeVisible();
  expect(await gm.evaluate(() => game.combats.filter(({ system }) => system.cast.length > 0).length)).toBe(1);
});
