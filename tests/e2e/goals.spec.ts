import { cards, placeShips, pushOnTo, send, viewOf } from "./support/battle.ts";
import { clickCell, labels, look } from "./support/map.ts";
import { expect, expectAccessible, loadDice, screenshot, test } from "./support/table.ts";
import { caughtUp, press, tracker, trackerButton, trackerPanel } from "./support/tracker.ts";

const SIDES = [
  { id: "a", name: "Traders" },
  { id: "b", name: "Pirates" },
  { id: "navy", name: "Navy", team: "a" },
  { id: "port", name: "Port", bystander: true },
];
const EXTRAS = {
  s2: { morale: "shaky", standing: { returnFire: "never" } },
  s3: { status: "reserve", arrives: 2 },
  s5: { carrier: "s1" },
};

function launchStaged(gm, ships) {
  return gm.evaluate(
    ([ships, sides, extras]) =>
      game.system.api.battle.launch(
        {
          switches: { readiness: false, stationJobs: false },
          sides,
          ships: ships.map(({ id, side, cell }) => ({ id, side, cell, facing: 6, ...extras[id] })),
        },
        {
          name: "Ambush",
          scene: game.scenes.active.id,
          ships: Object.fromEntries(ships.map(({ id, actor, token, name }) => [id, { actor, token, name }])),
        },
      ),
    [ships, SIDES, EXTRAS],
  );
}

test("a goal, a bystander, a craft, a hail and a late ally, as the GM and a player see them", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  const ships = await placeShips(gm, [
    { name: "Kestrel", side: "a", x: 0, owner: "player1" },
    { name: "Raider", side: "b", x: 5, y: 1 },
    { name: "Vigilant", side: "navy", x: 3, y: -3 },
    { name: "Highport", side: "port", x: 2, y: 3 },
    { name: "Gig", side: "a", x: -6, y: 5, owner: "player1" },
  ]);
  await loadDice(gm, []);
  const tokenOf = ({ token }) => player.evaluate((uuid) => fromUuidSync(uuid).toObject(), token);
  expect(await launchStaged(gm, ships)).toMatchObject({ ok: true });
  await caughtUp(gm, player);
  await expect(tracker(gm).locator("li[data-ship=s3]")).toContainText("Due in turn 2");
  await expect(tracker(player).locator("li[data-ship=s4]")).toContainText("Bystander");

  await trackerPanel(gm, "endings");
  await trackerButton(gm, "Sides and goals").click();
  const sides = gm.locator("#vb-sides");
  await sides.getByRole("region", { name: "Traders" }).getByLabel("Goal").selectOption("Reach a jump point");
  await look(gm, { x: 0, y: 0 }, 0.4);
  await clickCell(gm, { x: -5, y: -3 });
  await expect(tracker(player)).toContainText("Goal of Traders: reach the jump point (4 cells to go)");
  await sides.getByRole("region", { name: "Pirates" }).getByLabel("Goal").selectOption("Take a ship");
  await sides.locator('[data-key="goal:ship:b"]').selectOption("Kestrel");
  await expect
    .poll(() => labels(player))
    .toEqual(expect.arrayContaining(["Jump point (Traders)", "Highport (bystander)", "Kestrel (prize)"]));
  await expectAccessible(gm, "#vb-sides");
  await screenshot(gm, "goals-gm");

  await pushOnTo(gm, "move", "s1");
  await caughtUp(gm, player);
  await screenshot(player, "goals-player-move");
  await press(trackerButton(player, "Launch Gig"));
  await expect.poll(() => tokenOf(ships[4])).toMatchObject({ hidden: false, x: 1500, y: 1000 });
  await press(trackerButton(player, "Make for the jump point"));
  expect((await viewOf(player)).vessels.s1.cell.x).toBeLessThan(0);

  await pushOnTo(gm, "fire", "s1");
  await caughtUp(gm, player);
  await press(tracker(player).locator('[data-key="target:s4"]'));
  await tracker(player).locator('[data-key="fire:s1"]').click();
  const warning = player.locator("dialog", { hasText: "Highport is a bystander" });
  await warning.getByRole("button", { name: "No" }).click();
  await press(tracker(player).locator('[data-key="target:s2"]'));
  expect((await viewOf(gm)).sides[3].bystander).toBe(true);

  // 2D with -2 each for a shaky crew, twice the guns and Leadership 2, and +2 for pride, is under 4 in 21 of 36.
  await expect(await trackerPanel(player, "endings")).toContainText("58% that it surrenders");
  await screenshot(player, "goals-player-hail");
  await loadDice(gm, [6, 6]);
  await press(trackerButton(player, "Hail Raider"));
  await expect((await cards(player)).last()).toContainText("Raider refuses to surrender");

  await trackerPanel(player, "log");
  await expect(player.locator("#vb-tracker, .vb-card").filter({ hasText: /Vigilant|Navy/ })).toHaveCount(0);
  expect(await tokenOf(ships[2])).toMatchObject({ hidden: true });
  await pushOnTo(gm, "move", "s3");
  await expect(tracker(player).locator("li[data-ship=s3]")).toContainText("Vigilant");
  await expect.poll(() => tokenOf(ships[2])).toMatchObject({ hidden: false });

  await pushOnTo(gm, "fire", "s1");
  const { cell, vector } = (await viewOf(gm)).vessels.s1;
  expect(await send(gm, { type: "place", ship: "s5", cell, vector })).toBe("ok");
  await caughtUp(gm, player);
  await tracker(player).locator("li[data-ship=s5]").getByText("Gig", { exact: true }).click();
  await screenshot(player, "goals-player-dock");
  await press(trackerButton(player, "Dock in Kestrel"));
  await expect.poll(() => tokenOf(ships[4])).toMatchObject({ hidden: true });

  await sides.getByLabel("Side of Highport").selectOption("Pirates");
  await expect((await cards(player)).last()).toContainText("Highport now sides with Pirates");
  expect(await send(gm, { type: "setGrid", grid: "line" })).toBe("ok");
  await expect(tracker(player).locator(".vb-track")).toContainText("Jump point");
  await sides.getByLabel("Cells off").fill("-12");
  await sides.getByLabel("Cells off").press("Enter");
  await expect(tracker(player)).toContainText("11 cells to go");
  await screenshot(gm, "goals-track");
});
