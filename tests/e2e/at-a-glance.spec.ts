// What tells a player how things stand: the ship's diagram, the odds, the autopilot's card and the rules.
import { cards, inStep, launch, notice, placeShips, pushOnTo } from "./support/battle.ts";
import { button, createActor, expectReadable, panel, stored } from "./support/sheets.ts";
import { expect, expectAccessible, loadDice, openSheet, screenshot, test } from "./support/table.ts";
import { caughtUp, press, tracker, trackerButton } from "./support/tracker.ts";

test("the diagram repairs by keyboard, once a turn, and a useless shot is not put forward", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [
    { name: "Kestrel", gunner: "player1", system: { damage: { maneuver: { hits: 1 }, hull: { hits: 1 } } } },
    { name: "Bastion", x: 12, system: { armor: "A", screens: { fore: 5, aft: 5, port: 5, starboard: 5 } } },
  ]);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).update({ "ownership.default": 2 }), ships[0].actor);
  const gunner = await table.open("player1");
  // Under margin fire, no die takes a laser through such armor.
  await launch(gm, ships, { fireModel: "margin" });
  await inStep(gm, gunner);

  const seen = panel(await openSheet(gunner, ships[0].actor), "diagram");
  await expect(seen.locator("[data-key=maneuver]")).toHaveText(/Maneuver\s+1 hit\s*$/);
  await expect(seen.getByRole("button")).toHaveCount(0);

  await pushOnTo(gm, "fire", "s1");
  await caughtUp(gm, gunner);
  await expect(trackerButton(gunner, /^Fire/)).toHaveText(/\s0% to damage/);
  await expect(tracker(gunner).locator(".vb-primary")).toHaveText("Hold fire");

  const sheet = await openSheet(gm, ships[0].actor);
  await expect(button(sheet, "Fire Turret")).not.toHaveClass(/vb-primary/);
  const diagram = panel(sheet, "diagram");
  await loadDice(gm, [3, 4]);
  // 9 or more on 2D + 2 is 21 throws of 36.
  await button(diagram, "Maneuver, 1 hit: repair at 58%").press("Enter");
  await expect(seen.locator("[data-key=maneuver]")).toContainText("Patched");
  await expect(diagram.locator("[data-key=maneuver]")).toBeFocused();
  await expect(diagram.locator(".vb-tile-repair")).toHaveCount(0);
  await diagram.locator("[data-key=hull]").press("Enter");
  await expect(notice(gm, /Damage control/)).toBeVisible();
  expect(await stored(gm, ships[0].actor, "system.damage.hull.patched")).toBe(0);
});

test("100 mounts are one tile, every tab has its rule, and no rule is wider than its page", async ({ table }) => {
  const gm = await table.open("gm");
  const damage = { 10: { level: "light" }, 20: { hits: 1 }, 30: { hits: 1 }, 40: { level: "destroyed" } };
  const items = Array.from({ length: 100 }, (_, at) => ({
    name: `Turret ${at + 1}`,
    type: "mount",
    system: { weapons: { pulseLaser: 3 }, ...(damage[at] && { damage: damage[at] }) },
  }));
  const system = { tons: 10_000, maneuverDrive: "Z", powerPlant: "Z", damage: { power: { hits: 1 } } };
  const sheet = await openSheet(gm, await createActor(gm, { name: "Bulwark", type: "ship", items, system }));
  await expectReadable(sheet, "diagram-100");
  await loadDice(gm, [6, 6]);
  await button(sheet, "100 × Turret, 3 out, 1 damaged: repair at 58%").click();
  await expect(panel(sheet, "diagram")).toContainText("2 out, 1 damaged, 1 patched");

  for (const tab of await sheet.locator(".vb-tabs button").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-current", "true");
    await expect(sheet.locator(".vb-tabs").getByRole("link", { name: "Open the rules" })).toBeVisible();
  }
  const overflowing = await gm.evaluate(async () => {
    const [{ pages, sheet }] = await game.packs.get("vector-broadside.rules").getDocuments();
    const found = [];
    for (const { id, name } of pages) {
      await sheet.render({ force: true, pageId: id });
      const boxes = [...sheet.element.querySelectorAll(".window-content, .journal-page-content")];
      if (boxes.length < 2 || boxes.some((box) => box.scrollWidth > box.clientWidth)) found.push(name);
    }
    return found;
  });
  expect(overflowing).toEqual([]);
});

test("an autopilot's card tells a fleet's turn by ship, and draws the throws when asked", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [
    { name: "Ash", x: -1, y: -8, copies: 16 },
    { name: "Birch", x: 1, y: -8, copies: 16 },
  ]);
  await launch(gm, ships);
  await loadDice(gm, [], 2);
  await press(trackerButton(gm, "Play all NPC ships"));
  const card = (await cards(gm)).last();
  await expect(card.locator(".vb-card-story")).toHaveCount(5);
  await expect(card.locator(".vb-card-story").first()).toContainText(/Hit by (Ash|Birch)/);
  await expect(card.locator(".vb-card-throws")).toHaveCount(0);
  await screenshot(gm, "card-by-ship");

  // The card has no room for the last ships, so these come from the log.
  await card.getByText(/\d+ more ships/).click();
  await expect(card.locator(".vb-card-story").nth(12)).toBeVisible();
  const last = card.locator(".vb-card-story").last();
  await last.locator("summary").press("Enter");
  await expect(last.locator(".vb-card-throws").first()).toBeVisible();
  await expectAccessible(gm, "#chat .vb-card");

  await press(trackerButton(gm, "Undo"));
  await expect(card).toHaveAttribute("data-status", "undone");
  await card.getByText(/\d+ more ships/).click();
  await expect(card).toContainText("The card keeps only a part");
  await expect(card.locator(".vb-card-story")).toHaveCount(12);
});

test("an autopilot's card that counts burns and attacks is still drawn", async ({ table }) => {
  const gm = await table.open("gm");
  const event = (code, values, results) => ({ code, values, results, turn: 1, audience: "all" });
  const events = [
    event("autopilot.turn", { turn: 1, last: 1 }, [{ code: "tally.burns", values: { count: 5 } }]),
    event("damage", { target: "Ember" }, [{ code: "now.thrust", values: { value: 1 } }]),
  ];
  await gm.evaluate(
    async (data) => void (await ChatMessage.create({ type: "card", content: "Plain", system: { format: 1, data } })),
    JSON.stringify({ events }),
  );
  await expect((await cards(gm)).last()).toContainText(/Autopilot, turn 1\s+Burns: 5\.\s+Damage to Ember/);
});
