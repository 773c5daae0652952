import { forecastOf } from "../../src/autopilot/forecast.ts";
import { battleSeed, simulateBattle } from "../../src/autopilot/simulate.ts";
import { readScenario } from "../../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../src/battle/scenario/library.ts";
import { setupOf } from "../../src/battle/scenario/setup.ts";
import { scenarioShip } from "../../src/exchange/scenario-ships.ts";
import { launch, placeShips, pushOnTo, send, viewOf } from "./support/battle.ts";
import { centerOf, look } from "./support/map.ts";
import { button } from "./support/sheets.ts";
import { expect, expectAccessible, loadDice, screenshot, test, USER } from "./support/table.ts";
import { caughtUp, openStart, press, pressStart, tracker, trackerButton, trackerPanel } from "./support/tracker.ts";

test("a squadron's forecast is the simulator's, and its order reaches every ship in the same turn", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await gm.evaluate(
    async (player) => void (await game.system.api.setUpScenario("fleet-action", { players: [player] })),
    USER.player1,
  );
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 7);
  const start = await openStart(gm);

  await test.step("the same seed gives the same battles", async () => {
    const setup = setupOf(readScenario(SCENARIO_FILES.get("fleet-action")), scenarioShip);
    const results = Array.from({ length: 20 }, (_, battle) => simulateBattle(setup, battleSeed(1, battle)));
    const figures = ({ losses, escapes, ...rest }) => [rest, Object.values(losses), Object.values(escapes)];
    const { result } = await gm.evaluate(() => game.system.api.forecast({ battles: 20 }));
    expect(figures(result)).toEqual(figures(forecastOf(setup, results)));
  });

  await test.step("a forecast says when the set-up has moved on", async () => {
    const forecast = gm.locator("#vb-forecast");
    await button(start, "Forecast").click();
    await expect(forecast.getByRole("row", { name: /^Home/ })).toContainText("%");
    await button(forecast, "Cancel").click();
    await expect(forecast).not.toContainText("has changed");
    await start.getByLabel("Stance of Corvette Swift").selectOption("flee");
    await expect(forecast).toContainText("The set-up has changed");
    await screenshot(gm, "fleet-start");
    await pressStart(gm);
  });

  await test.step("the order is given while only one captain is still awaited", async () => {
    const { vessels, sheets } = await viewOf(gm);
    const idOf = (name) => Object.keys(sheets).find((id) => sheets[id].name === name);
    expect(vessels[idOf("Corvette Swift")].autopilot.stance).toBe("flee");
    const last = idOf("Frigate Ember");
    for (const ship of Object.keys(vessels).filter((id) => id !== last))
      await send(gm, { type: "giveOrders", ship, orders: [] });
    await caughtUp(gm);
    await screenshot(gm, "fleet-tracker");
    await trackerButton(gm, "Orders…").click();
    const picker = gm.locator("#vb-orders");
    await button(picker, "All ships").click();
    await button(picker, /^Evasive Action/).click();
    await press(button(picker, "Write: Evasive Action"));
    const raiders = Object.values((await viewOf(gm)).vessels).filter(({ side }) => side === "raiders");
    expect(raiders.map(({ orders }) => [...orders.now, ...orders.next])).toEqual(
      Array(4).fill([{ order: "evasiveAction" }]),
    );
  });
});

test("the start window makes a fourth side and an alliance, and brings the players to the scene", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  await placeShips(gm, [
    { name: "Mule", x: -4, owner: "player1" },
    { name: "Shrike", x: 4 },
    { name: "Heron", y: 4 },
  ]);
  await gm.evaluate(async () => {
    const space = game.scenes.active;
    await (await Scene.create({ name: "Starport" })).activate();
    await space.view();
  });
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 3);
  await player.waitForFunction(() => canvas.scene?.name === "Starport");
  const start = await openStart(gm);
  await start.getByLabel("Side of Heron").selectOption("A new side");
  await start.getByLabel("Allies of Side 4").selectOption("Allied with Friendly");
  await screenshot(gm, "fleet-allies");
  await expectAccessible(gm, "#vb-start");
  await pressStart(gm);
  expect((await viewOf(gm)).sides.map(({ name, team }) => [name, team])).toEqual([
    ["Friendly", "friendly"],
    ["Hostile", "hostile"],
    ["Side 4", "friendly"],
  ]);
  await player.waitForFunction(() => canvas.scene?.name === "Space");
});

test("the view follows an autopiloted fight, and the GM's undo holds", async ({ table }) => {
  const gm = await table.open("gm");
  await launch(
    gm,
    await placeShips(gm, [
      { name: "Mule", x: -1 },
      { name: "Shrike", x: 1 },
    ]),
  );
  await pushOnTo(gm, "fire", "s1");
  await look(gm, { x: -1, y: 0 }, 0.5);
  const place = async (x: number) => {
    await gm.evaluate(
      (x) => game.system.api.battle.sendAll(["s1", "s2"].map((ship, y) => ({ type: "place", ship, cell: { x, y } }))),
      x,
    );
    await caughtUp(gm);
  };

  await test.step("ships that leave the screen are framed again, and those that leave the scene recentered", async () => {
    await place(13);
    const { x } = await gm.evaluate(
      (at) => canvas.clientCoordinatesFromCanvas(at),
      await centerOf(gm, { x: 13, y: 0 }),
    );
    expect(x).toBeLessThan(1000);
    await place(40);
    await press(trackerButton(gm, "Recenter"));
    expect(Math.abs((await viewOf(gm)).vessels.s1.cell.x)).toBeLessThan(2);
    await expect(tracker(gm)).not.toContainText("drifted off");
  });

  await test.step("a change of target does not set the autopilot off again", async () => {
    await loadDice(gm, Array(20).fill(1));
    await send(gm, { type: "setAutopilot", ship: "s1", on: true });
    const log = await trackerPanel(gm, "log");
    await log.getByText("Mule fires on Shrike").first().click();
    await expect(log.locator("details[open]")).toContainText(/To hit \(8\+\): 1 1 .*Miss/);
    await screenshot(gm, "fleet-log");
    await caughtUp(gm);
    await press(trackerButton(gm, "Undo"));
    await send(gm, { type: "target", ship: "s2", target: "s1" });
    await caughtUp(gm);
    await expect(trackerButton(gm, "Play on")).toBeVisible();
  });
});
