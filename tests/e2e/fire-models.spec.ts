import { cards, hitsOn, inStep, launch, placeShips, pushOnTo, viewOf } from "./support/battle.ts";
import { button, createActor, enter, expectReadable, panel, showTab, stored, toggleEdit } from "./support/sheets.ts";
import { closeWindows, expect, loadDice, openSheet, screenshot, targetToken, test } from "./support/table.ts";

async function setRule(page, key, value) {
  await page.evaluate(
    async ([key, value]) => void (await game.settings.set("vector-broadside", key, value)),
    [key, value],
  );
}

test("one ship fires under each model with no battle, and undo takes it back", async ({ table }) => {
  const gm = await table.open("gm");
  const [kestrel, raider] = await placeShips(gm, [
    { name: "Kestrel", x: -1 },
    { name: "Raider", x: 1, system: { armor: "E", powerPlant: "F" } },
  ]);
  await gm.evaluate(async ({ actor, mount }) => {
    await fromUuidSync(actor)
      .items.get(mount)
      .update({ name: "Vane", "system.kind": "vane", "system.weapons.beamLaser": 10 });
  }, kestrel);
  await targetToken(gm, "Raider");
  const sheet = await openSheet(gm, kestrel.actor);
  const damage = (path) => stored(gm, raider.actor, `system.damage.${path}`);

  async function fire(model, unit, faces) {
    await setRule(gm, "fireModel", model);
    await expect(sheet.locator(".vb-odds")).toHaveAttribute("data-tooltip-text", new RegExp(unit));
    const before = await (await cards(gm)).count();
    await loadDice(gm, faces);
    await button(sheet, "Fire Vane").click();
    await expect(await cards(gm)).toHaveCount(before + 1);
    return (await cards(gm)).nth(before);
  }
  async function undo(card, name) {
    await expect(button(card, "Undo")).toBeVisible();
    if (process.env.SHOTS) await screenshot(card, name);
    await button(card, "Undo").click();
    await expect.poll(() => hitsOn(gm, raider.actor)).toBe(0);
  }

  const gunnery = await fire("gunnery", "damage throws", [6, 6, 3, 4, ...Array(18).fill(1), 1, 1]);
  await expect.poll(() => damage("power.hits")).toBe(1);
  await undo(gunnery, "card-gunnery");

  const salvo = await fire("salvo", "points of damage", [4, 4, 3, 4, 4, 4]);
  await expect(salvo).toContainText("5 internal, 3 surface");
  await expect
    .poll(() => Promise.all(["power", "structure", "skin"].map((each) => damage(`${each}.hits`))))
    .toEqual([3, 2, 3]);
  await undo(salvo, "card-salvo");

  // A Very Good hit takes a better gunner.
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.crewSkill": 6 })), kestrel.actor);
  const margin = await fire("margin", "damage levels", [6, 6, 2, 5, 1, 3]);
  await expect(margin).toContainText("Very Good hit");
  await expect(button(margin, "Thrust")).toBeVisible();
  if (process.env.SHOTS) await screenshot(margin, "card-margin-asks");
  await button(margin, "Thrust").click();
  await expect.poll(() => damage("maneuver.level")).toBe("severe");
  if (process.env.SHOTS) await screenshot(gm, "margin-answered");

  await button(sheet, "Fold down Vane").click();
  await expect(sheet).toContainText("Vane is folded down.");
  await expect(button(sheet, "Fire Vane")).toBeDisabled();
  if (process.env.SHOTS) await screenshot(sheet, "vane-folded");
  await button(sheet, "Raise Vane").click();
  await expect(button(sheet, "Fire Vane")).toBeEnabled();
});

test("the captain divides computer points, at rest and then in secret in a battle", async ({ table }) => {
  const gm = await table.open("gm");
  const [captain, enemy] = await Promise.all([table.open("player1"), table.open("player2")]);
  const ships = await placeShips(gm, [
    { name: "Kestrel", x: -3, owner: "player1", system: { computer: { model: 3 } } },
    { name: "Raider", x: 3, owner: "player2" },
  ]);
  await setRule(gm, "computerPoints", true);
  const sheet = await openSheet(captain, ships[0].actor);
  const points = panel(sheet, "points");
  const row = (name) => points.locator("tbody tr", { hasText: name });
  await expect(button(points, "Automatic")).toHaveAttribute("aria-pressed", "true");
  await expect(points).toContainText("10 of 14 in use");

  await enter(points, "Points for Turret", "5");
  await expect(row("Turret")).toContainText("1 more point buys +2");
  await expect(row("Turret")).toContainText("2 wasted");
  await button(points, "More points for Sensors").click();
  await expect(points).toContainText("12 of 14 in use");
  await enter(points, "Points for Evasion", "40");
  await expect(captain.locator("#notifications")).toContainText(
    "Points for Evasion must be a whole number from 0 to 6.",
  );
  await expect(points.getByLabel("Points for Evasion", { exact: true })).toHaveValue("4");
  await expectReadable(sheet, "points");

  await launch(gm, ships, { fireModel: "salvo", computerPoints: true });
  await pushOnTo(gm, "fire", "s1");
  await inStep(gm, captain, enemy);
  await button(points, "More points for Turret").click();
  await expect(row("Turret")).toContainText("+1 this turn");
  await expect(points).toContainText("a change counts from turn 2");
  await inStep(gm, captain, enemy);
  expect((await viewOf(enemy)).vessels.s1.points).toEqual({ now: { evasion: 4 }, next: null });
  if (process.env.SHOTS) await screenshot(sheet, "points-in-battle");

  await closeWindows(captain);
  await captain.evaluate(() => game.system.api.battle.send({ type: "fire", ship: "s1", target: "s2" }));
  await expect((await cards(captain)).filter({ hasText: "Kestrel fires" })).toContainText(
    "Computer points: targeting +1",
  );
});

test("a ship is built in the shipyard, and warned when it is over budget", async ({ table }) => {
  const gm = await table.open("gm");
  const uuid = await createActor(gm, { name: "New hull", type: "ship" });
  const sheet = await openSheet(gm, uuid);
  await showTab(sheet, "Shipyard");
  const budget = panel(sheet, "budget");
  const figure = (id) => panel(sheet, "derived").locator(`tr[data-key=${id}]`);
  await expect(budget).toContainText("1,049 m² in all");

  await toggleEdit(sheet);
  await enter(sheet, "Tons", "100");
  await expect(budget).toContainText("661 m² in all");
  await sheet.locator('[name="system.configuration"]').selectOption("sphere");
  await expect(budget).toContainText("595 m² in all");
  await sheet.getByLabel("Take the tastes of").selectOption("Admiralty yards");
  await expect(budget).toContainText("562 m² in all");
  await sheet.getByLabel("Taste for Sphere").selectOption("prefers");
  await expect(budget).toContainText("628 m² in all");
  expect(await stored(gm, uuid, "system.builder")).toEqual({
    name: "Admiralty yards",
    prefers: ["wedge", "cone", "sphere"],
    dislikes: [],
  });

  // 4 G and jump-2 take 20%, fittings 10%, and the turret, sensors and comms 65 m².
  await expect(budget).toContainText("375 m² free");
  await panel(sheet, "mountAreas").locator("[data-action=copyItem]").click();
  await expect(budget).toContainText("325 m² free");
  await figure("fittingShare").locator("input").fill("70");
  await figure("fittingShare").locator("input").press("Tab");
  await expect(budget).toContainText("52 m² over budget");
  await expectReadable(sheet, "shipyard-edit");

  await toggleEdit(sheet);
  await figure("area").locator(".vb-explained").hover();
  await expect(gm.locator("#tooltip")).toContainText(
    "661 × (100 ÷ 100)^⅔, with -10% for the shape and 5% for the builder",
  );
  await expectReadable(sheet, "shipyard");
  await showTab(sheet, "Fight");
  await expect(sheet.locator("[data-action=fire]").first()).toBeEnabled();
});
