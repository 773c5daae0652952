// The tracker on a small screen: a list that stays still, and one ship or station at a time under it.
import type { Page } from "@playwright/test";
import { launch, placeShips, pushOnTo, send, viewOf } from "./support/battle.ts";
import { expect, expectAccessible, loadDice, screenshot, test, USER } from "./support/table.ts";
import {
  caughtUp,
  openStart,
  press,
  pressStart,
  tracker,
  trackerButton,
  trackerPanel,
  whoseGo,
} from "./support/tracker.ts";

const list = (page: Page) => tracker(page).locator(".vb-tracker-list");
const lineOf = (page: Page, name: string) => tracker(page).getByRole("listitem").filter({ hasText: name });

/** How many pixels of the list and of the buttons can be seen only by scrolling. */
function outOfSight(page: Page): Promise<number[]> {
  return tracker(page)
    .locator(".vb-tracker-list, .vb-tracker-main")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollHeight - box.clientHeight));
}

async function begin(gm: Page, scenario: string, players: string[]) {
  await gm.evaluate(async ([scenario, players]) => void (await game.system.api.setUpScenario(scenario, { players })), [
    scenario,
    players,
  ] as const);
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length > 0);
  await loadDice(gm, [], 5);
  await openStart(gm);
  await pressStart(gm);
}

test("seven ships get their orders from a table, under a list that stays whole and still", async ({ table }) => {
  const gm = await table.open("gm");
  await begin(gm, "fleet-action", []);
  const place = await list(gm).boundingBox();
  const lines = tracker(gm).getByRole("row");
  await expect(lines).toHaveCount(7);
  await screenshot(gm, "tracker-orders");
  expect(await outOfSight(gm)).toEqual([0, 0]);

  const evade = lines.filter({ hasText: "Frigate Ember" }).getByRole("button", { name: "Evade" });
  const before = await evade.boundingBox();
  await press(evade);
  await expect(evade).toHaveAttribute("aria-pressed", "true");
  expect(await evade.boundingBox()).toEqual(before);
  await expectAccessible(gm, "#vb-tracker");
  await screenshot(gm, "tracker-orders-given");

  // An order that a ship can no longer obey keeps its place.
  await gm.evaluate(() =>
    canvas.scene.tokens.getName("Corvette Swift").actor.update({ "system.damage.maneuver.hits": 30 }),
  );
  const swift = lines.filter({ hasText: "Corvette Swift" });
  await expect(swift.getByRole("button", { name: "Evade" })).toHaveAttribute("aria-disabled", "true");
  expect(await evade.boundingBox()).toEqual(before);
  await screenshot(gm, "tracker-orders-barred");
  await press(trackerButton(gm, "None for the rest"));
  const { phase, vessels, sheets } = await viewOf(gm);
  expect(phase).not.toBe("orders");
  const ordered = Object.values(vessels).filter(({ orders }) => orders.now.length + orders.next.length > 0);
  expect(ordered.map(({ id }) => sheets[id].name)).toEqual(["Frigate Ember"]);

  // A pick gives way to the next ship that is waited for.
  const { queue } = await viewOf(gm);
  const heading = tracker(gm).getByRole("heading", { level: 3 });
  await expect(heading).toHaveText(sheets[queue[0][0]].name);
  const last = sheets[queue.at(-1)[0]].name;
  await lineOf(gm, last).locator("[data-action=pick]").click();
  await expect(heading).toHaveText(last);
  await screenshot(gm, "tracker-picked");
  await trackerButton(gm, /^Next: /).click();
  await expect(heading).toHaveText(sheets[queue[0][0]].name);
  await lineOf(gm, last).locator("[data-action=pick]").click();
  await expect(heading).toHaveText(last);
  await press(trackerButton(gm, "Push on"));
  await expect(heading).toHaveText(sheets[queue[1][0]].name);
  expect(await list(gm).boundingBox()).toEqual(place);
});

test("a lone player sees the jobs of one station at a time, and what a hit has cost the enemy", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  await begin(gm, "pirate-ambush", [USER.player1]);
  await caughtUp(gm, player);
  const place = await list(player).boundingBox();
  const stations = tracker(player).getByRole("group", { name: "Stations with a job left" }).getByRole("button");
  await expect(stations).toHaveCount(5);
  await stations.filter({ hasText: "Sensors" }).click();
  await loadDice(gm, [6, 5]);
  await press(trackerButton(player, /^Jam/));
  await expect(lineOf(player, "Marigold Trader").locator(".vb-pill")).toHaveText("Jamming");
  await expect(stations).toHaveCount(4);
  await expect(trackerButton(player, /^Inspire/)).toBeVisible();

  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Red Jackal")
      .actor.update({ "system.damage.maneuver.hits": 20, "system.damage.hull.hits": 1 }),
  );
  await expect(lineOf(player, "Red Jackal").locator(".vb-pill")).toHaveText(["No thrust", "No air"]);

  await loadDice(gm, Array(400).fill(2));
  const phases = new Set<string>();
  while ((await viewOf(gm)).turn === 1) {
    const page = await whoseGo([player, gm]);
    if (page === player) {
      const { phase } = await viewOf(player);
      if (!phases.has(phase)) await screenshot(player, `tracker-lone-${phase}`);
      phases.add(phase);
      expect([await list(player).boundingBox(), await outOfSight(player)]).toEqual([place, [0, 0]]);
    }
    await press(tracker(page).locator(".vb-primary").first());
  }
  expect([...phases]).toEqual(expect.arrayContaining(["move", "fire", "upkeep"]));
});

test("after the user's own moves the whole fight is in sight again, unless they have zoomed in", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [
    { name: "Wasp", x: -1 },
    { name: "Moth", x: 1 },
  ]);
  await gm.waitForFunction(() => canvas.ready);
  await loadDice(gm, []);
  await gm.evaluate(() => canvas.pan({ scale: 0.07 }));
  await launch(gm, ships);
  await expect.poll(() => gm.evaluate(() => canvas.stage.scale.x), "the opening zoom").toBeGreaterThan(0.18);
  const covered = () =>
    gm.evaluate(() =>
      canvas.tokens.placeables.flatMap(({ name, center }) => {
        const { x, y } = canvas.clientCoordinatesFromCanvas(center);
        const isBeside = x > document.getElementById("vb-tracker").getBoundingClientRect().right;
        return isBeside && document.elementFromPoint(x, y)?.id === "board" ? [] : name;
      }),
    );
  const drift = () => press(trackerButton(gm, /^Drift/));

  expect(await send(gm, { type: "place", ship: "s1", vector: { x: -13, y: 0 } })).toBe("ok");
  expect(await send(gm, { type: "place", ship: "s2", vector: { x: 13, y: 0 } })).toBe("ok");
  await drift();
  await drift();
  await expect.poll(covered).toEqual([]);

  for (const ship of ["s1", "s2"]) await send(gm, { type: "place", ship, vector: { x: 0, y: 0 } });
  await pushOnTo(gm, "move", "s1");
  await gm.evaluate(() => canvas.pan({ scale: 0.6 }));
  while ((await viewOf(gm)).phase === "move") await drift();
  expect(await gm.evaluate(() => canvas.stage.scale.x)).toBeGreaterThan(0.4);

  // A ship that a step puts out of the fight is framed with the rest.
  const sendAll = (commands) => gm.evaluate((commands) => game.system.api.battle.sendAll(commands), commands);
  await sendAll(["s1", "s2"].map((ship, x) => ({ type: "place", ship, cell: { x, y: 0 } })));
  await gm.evaluate(() => canvas.pan({ x: 1550, y: 1050, scale: 0.6 }));
  await expect.poll(covered).toEqual([]);
  await sendAll([
    { type: "place", ship: "s2", cell: { x: 12, y: 0 } },
    { type: "surrender", ship: "s2" },
  ]);
  await caughtUp(gm);
  await expect.poll(covered).toEqual([]);
});

test("a long list and a long log are drawn as they are scrolled to", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [
    { name: "Wasp", x: -2, y: -9, copies: 15 },
    { name: "Moth", x: 2, y: -9, copies: 15 },
  ]);
  await launch(gm, ships, { sailingOrders: true });
  await caughtUp(gm);
  const lines = tracker(gm).getByRole("listitem");
  expect(await lines.count()).toBeLessThanOrEqual(12);
  await list(gm).evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(lines.last()).toHaveAttribute("aria-posinset", "30");
  await expect(lines.last()).toBeInViewport();
  await expect(lines.first(), "the ship whose go it is").toHaveAttribute("aria-posinset", "1");
  await expect(lines.first()).toBeInViewport();
  await screenshot(gm, "tracker-long");

  const { order } = await viewOf(gm);
  await gm.evaluate(
    (ships) => game.system.api.battle.sendAll(ships.map((ship) => ({ type: "giveOrders", ship, orders: [] }))),
    order.slice(0, 28),
  );
  await expect(tracker(gm)).toContainText("ships 29 to 30 of 30");
  await expect(lines.last()).toBeInViewport();
  const log = await trackerPanel(gm, "log");
  const rows = log.locator(".vb-tracker-row");
  await expect(rows).toHaveCount(16);
  await log.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect.poll(() => rows.count()).toBeGreaterThanOrEqual(28);
  await screenshot(gm, "tracker-long-log");
});
