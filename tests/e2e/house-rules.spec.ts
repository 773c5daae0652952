import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { broadside } from "../contract/support.ts";
import { cards, placeShips, pushOnTo, viewOf } from "./support/battle.ts";
import { chooseCondition, makeCondition, openConditions, putOn } from "./support/conditions.ts";
import { button, enter, sidebarEntry } from "./support/sheets.ts";
import {
  closeWindows,
  expect,
  expectAccessible,
  loadDice,
  openSheet,
  screenshot,
  sidebar,
  test,
} from "./support/table.ts";
import { caughtUp, openStart, pressStart, tracker } from "./support/tracker.ts";
import { dragOntoMount, makeIonCannon } from "./support/weapons.ts";

const SET = "Frontier <b>rules</b>";
const BELT = "Radiation belt";

/** The total that each model's table gives to the crew, that chance, and the dice that bring the laser's hit there. */
const MODELS = {
  Gunnery: { table: "Starships", total: 7, chance: "Crew 17%", faces: [6, 6, 3, 3, 3, 4] },
  Salvo: { table: "Internal hits", total: 7, chance: "Crew 31%", faces: [6, 6, 3, 4] },
  Margin: { table: "Fair hits", total: 1, chance: "Crew 33%", faces: [3, 3, 6, 6, 6, 6, 1] },
};

async function openHouseRules(gm: Page, page: string) {
  await button(await sidebar(gm, "items"), "House rules").click();
  const window = gm.locator("#vb-house-rules");
  await button(window, page).click();
  return window;
}

/** Starts a battle of the scene's ships under the set, fires Kestrel's turret from its dialog, and clears the battle away. */
async function fightUnder(gm: Page, model: keyof typeof MODELS, kestrel: string) {
  const { table, chance, faces } = MODELS[model];
  const start = await openStart(gm);
  await button(start, SET).click();
  await expect(button(start, SET)).toHaveAttribute("aria-pressed", "true");
  await start.getByLabel("NPCs on autopilot").uncheck();
  if (!(await start.getByLabel("Fire model").isVisible())) await button(start, "Advanced").click();
  await start.getByLabel("Fire model").selectOption(model);
  await expect(start).toContainText(`House hit tables: ${table}.`);
  await loadDice(gm, []);
  await pressStart(gm);
  const conditions = await openConditions(tracker(gm));
  await chooseCondition(conditions, BELT);
  await putOn(conditions, "The whole battle");

  const { order, sheets } = await viewOf(gm);
  await pushOnTo(
    gm,
    "fire",
    order.find((id) => sheets[id].name === "Kestrel"),
  );
  await caughtUp(gm);
  await closeWindows(gm);
  await button(await openSheet(gm, kestrel), /^Fire Turret/).click({ modifiers: ["Shift"] });
  const dialog = gm.locator(".application", { has: gm.getByLabel("Free DM") });
  await expect(dialog).toContainText(new RegExp(`House hit table, ${table}: .*${chance}`));
  await expect(dialog.locator("label", { hasText: BELT })).toContainText("-2");
  await expect(dialog.locator("label", { hasText: "Ion cannon" }).first()).toContainText(/\+\d/);
  await screenshot(gm, `house-odds-${model}`);

  const before = await (await cards(gm)).count();
  await loadDice(gm, faces);
  await button(dialog, "Fire").click();
  const card = (await cards(gm)).nth(before);
  await expect(card).toContainText(`${BELT} -2`);
  await expect(card).toContainText(/Ion cannon \+\d/);
  await expect(card).toContainText("Crew, by the house table");
  await screenshot(gm, `house-card-${model}`);
  await gm.evaluate(async () => {
    await game.system.api.battle.undo();
    await game.system.api.battle.send({ type: "end", winner: null });
    await game.system.api.battle.dismiss(game.system.api.battle.current().id);
  });
  await closeWindows(gm);
}

test("a weapon, a condition and hit tables are made by clicks, play under each fire model, and travel", async ({
  table,
}, testInfo) => {
  let gm = await table.open("gm");
  const ships = [
    { name: "Kestrel", x: -2 },
    { name: "Raider", x: 2, copies: 1 },
  ];
  const [kestrel] = await placeShips(gm, ships);

  await test.step("making them, and saving them as a set", async () => {
    await makeIonCannon(gm);
    await closeWindows(gm);
    await dragOntoMount(await openSheet(gm, kestrel.actor), "Ion cannon");
    await closeWindows(gm);
    const start = await openStart(gm);
    await makeCondition(await openConditions(start), BELT, { "Own fire": -2, Turns: 3 });
    await closeWindows(gm);
    await button(await openStart(gm), "Advanced").click();
    await start.getByLabel("Readiness").uncheck();
    await button(start, "House rules").click();

    const window = gm.locator("#vb-house-rules");
    for (const [model, { table, total, chance }] of Object.entries(MODELS)) {
      await button(window, model).click();
      await window.getByRole("combobox", { name: `${table}, on ${total}`, exact: true }).selectOption("Crew");
      await expect(window.getByRole("region", { name: table })).toContainText(chance);
    }
    await screenshot(gm, "house-tables");
    await expectAccessible(gm, "#vb-house-rules");
    await button(window, "Sets").click();
    await enter(window, "Name", SET);
    await button(window, "Save as a set").click();
    await expect(window.getByRole("region", { name: SET })).toContainText(
      /Weapons: Ion cannon\.\s*Conditions: Radiation belt\./,
    );
    await expect(button(start, SET)).toHaveAttribute("aria-pressed", "true");
    await screenshot(gm, "house-sets");
    await closeWindows(gm);
  });

  for (const model of ["Gunnery", "Salvo", "Margin"] as const)
    await test.step(`under ${model} fire`, () => fightUnder(gm, model, kestrel.actor));

  const file = testInfo.outputPath("kestrel.fleet.json");
  await test.step("into a fresh world, by a fleet file", async () => {
    await button(await openSheet(gm, kestrel.actor), /^Share/).click();
    const share = gm.locator(".vb-export");
    await share.getByLabel("House rules").selectOption(SET);
    const [download] = await Promise.all([gm.waitForEvent("download"), share.locator("[data-action=fleet]").click()]);
    writeFileSync(file, readFileSync(await download.path()));
    await gm.close();
    await table.restart({ reset: true });
    gm = await table.open("gm");
    expect(await gm.evaluate(() => game.items.size + game.actors.size)).toBe(0);

    await button(await sidebar(gm, "actors"), "Import ships").click();
    const window = gm.locator("#vb-import");
    await window.locator("[type=file]").setInputFiles(file);
    await expect(window).toContainText(`House rules: ${SET}`);
    await screenshot(gm, "house-import");
    await button(window, "Import 2").click();
    await expect(gm.locator(".vb-ship")).toContainText("Ion cannon");
    await closeWindows(gm);
    for (const name of ["Ion cannon", BELT]) await expect(await sidebarEntry(gm, "items", name)).toHaveCount(1);

    await placeShips(gm, ships.slice(1));
    const imported = await gm.evaluate(async () => {
      const actor = game.actors.getName("Kestrel");
      await game.scenes.active.createEmbeddedDocuments("Token", [
        (await actor.getTokenDocument({ x: 1300, y: 1000 })).toObject(),
      ]);
      return actor.uuid;
    });
    await fightUnder(gm, "Gunnery", imported);
  });

  await test.step("into another, by a published module", async () => {
    const out = testInfo.outputPath("modules");
    const { status, stderr } = broadside("publish", file, "--id", "frontier", "--out", out);
    expect(status, stderr).toBe(0);
    await gm.close();
    await table.restart({ reset: true, modules: [join(out, "frontier")] });
    gm = await table.open("gm");
    const window = await openHouseRules(gm, "Sets");
    await button(window.getByRole("region", { name: SET }), "Use in this world").click();
    for (const name of ["Ion cannon", BELT]) await expect(await sidebarEntry(gm, "items", name)).toHaveCount(1);
    await button(window, "Hit tables").click();
    await expect(window.getByLabel("Starships, on 7")).toHaveValue("crew");
  });
});
