import { logged, viewOf } from "./support/battle.ts";
import { centerOf, labels, newSpaceScene } from "./support/map.ts";
import { dragOnCanvas, expect, expectAccessible, loadDice, screenshot, test } from "./support/table.ts";
import { caughtUp, press, tracker, trackerButton } from "./support/tracker.ts";

const [TRADER, PIRATE, STATION, PATROL] = [
  "Marigold Trader",
  "Jackal Raider",
  "Highwatch Station",
  "Warden Patrol Cutter",
];

test("a pirate ambush is staged from an empty scene in 15 clicks and drags, and the trader gets away", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await newSpaceScene(gm, "Squares");
  const start = gm.locator("#vb-start");
  // The page itself counts every press of the pointer. Choosing from a list makes none here, and takes two by hand.
  await gm.evaluate(() => {
    window.presses = 0;
    addEventListener("pointerdown", () => window.presses++, { capture: true });
    addEventListener("change", ({ target }) => (window.presses += target.matches("select") ? 2 : 0), { capture: true });
  });
  const add = async (part: string, name: string) => {
    await start.getByRole("button", { name: part, exact: true }).click();
    const choice = start.getByRole("button", { name });
    await expect(choice).toBeInViewport({ ratio: 1 });
    await screenshot(gm, `ambush-add-${part}`);
    await choice.click();
    await gm.waitForFunction((name) => canvas.scene.tokens.getName(name), name);
  };

  await test.step("the GM stages it", async () => {
    await gm.locator("[data-tool=vbStart]").click();
    await expect(start).toContainText("There are no ships yet");
    await screenshot(gm, "ambush-empty");
    await add("World", "Gas Giant");
    await add("Players' ship", TRADER);
    await add("Opposition", PIRATE);
    await add("Bystander", STATION);
    await add("Reinforcement", PATROL);
    await start.getByLabel("Goal of Friendly").selectOption(`Get ${TRADER} to the jump point`);
    await expect
      .poll(() => labels(gm))
      .toEqual(expect.arrayContaining(["Jump point (Friendly)", `${PATROL} (turn 4)`]));
    // The giant is in the middle, the trader 5 cells east of it, and the jump point 12 farther.
    await dragOnCanvas(gm, await centerOf(gm, { x: 17, y: 0 }), await centerOf(gm, { x: 16, y: -1 }));
    await expect(start.getByLabel("Cells away")).toHaveValue("11");
    await screenshot(gm, "ambush-staged");
    await expectAccessible(gm, "#vb-start");
    for (const button of await start.locator("footer button").all()) await expect(button).toBeInViewport({ ratio: 1 });
  });

  await test.step("nothing is under the window, and the player cannot see the patrol", async () => {
    const covered = await gm.evaluate(() =>
      canvas.tokens.placeables
        .filter(({ center }) => {
          const { x, y } = canvas.clientCoordinatesFromCanvas(center);
          return document.elementFromPoint(x, y)?.id !== "board";
        })
        .map(({ name }) => name),
    );
    expect(covered).toEqual([]);
    const seen = () =>
      player.evaluate(() =>
        canvas.tokens.placeables
          .filter(({ visible }) => visible)
          .map(({ name }) => name)
          .sort(),
      );
    await expect.poll(seen).toEqual(["Gas Giant", STATION, PIRATE, TRADER]);
  });

  await test.step("it starts as it was staged", async () => {
    // Every shot misses, so that only the flying decides. Readiness would throw ones again without end.
    await loadDice(gm, Array(5000).fill(2));
    await start.getByRole("button", { name: "Start", exact: true }).click();
    await expect(tracker(player).getByRole("heading", { level: 2 })).toContainText("Turn 1");
    expect(await gm.evaluate(() => window.presses)).toBe(15);
    const { sides, vessels, sheets } = await viewOf(gm);
    const byName = Object.fromEntries(Object.values(vessels).map((vessel) => [sheets[vessel.id].name, vessel]));
    expect(sides).toMatchObject([
      { id: "friendly", goal: { reach: { x: 16, y: -1 }, ship: byName[TRADER].id } },
      { id: "hostile" },
      { id: "neutral", bystander: true },
    ]);
    expect(byName).toMatchObject({
      [TRADER]: { protected: true, autopilot: { stations: [] }, morale: { level: "off" } },
      [PIRATE]: { side: "hostile", autopilot: { stations: "all", stance: "board" }, morale: { level: "steady" } },
      [STATION]: { side: "neutral", target: null },
      [PATROL]: { side: "friendly", status: "reserve", arrives: 4, protected: false, autopilot: { stations: "all" } },
    });
    await expect(tracker(player)).not.toContainText(PATROL);
    const isLatecomers = (name) =>
      game.actors.getName(name).testUserPermission(game.users.getName("Player 4"), "OWNER");
    expect(await gm.evaluate(isLatecomers, TRADER)).toBe(true);
  });

  await test.step("the trader reaches the jump point, and wins", async () => {
    const [end, run] = [trackerButton(gm, "End the battle"), trackerButton(player, "Make for the jump point")];
    const waiting = tracker(player).locator(".vb-yours");
    await screenshot(player, "ambush-player");
    await expect(tracker(player).getByText(/^Goal of Friendly/)).toBeInViewport({ ratio: 1 });
    for (let step = 0; step < 60; step++) {
      await expect.poll(async () => (await waiting.isVisible()) || (await end.isVisible())).toBe(true);
      await caughtUp(gm, player);
      if (await end.isVisible()) break;
      await press((await run.isVisible()) ? run : trackerButton(gm, "Push on"));
      await caughtUp(gm, player);
    }
    await press(end);
    await caughtUp(gm, player);
    const { ended, vessels, sheets, turn } = await viewOf(player);
    expect(ended).toEqual({ winner: "friendly" });
    const { cell } = Object.values(vessels).find(({ id }) => sheets[id].name === TRADER);
    expect(Math.max(Math.abs(cell.x - 16), Math.abs(cell.y + 1))).toBeLessThanOrEqual(2);
    expect(turn).toBeGreaterThanOrEqual(4);
    await expect(tracker(player)).toContainText(PATROL);
    expect(await logged(player, "goalMet")).toHaveLength(1);
    await screenshot(gm, "ambush-won");
  });
});
