import type { Page } from "@playwright/test";
import { catalogShipData } from "../../src/exchange/foundry-data/catalog-documents.ts";
import { placeShips, viewOf } from "./support/battle.ts";
import { actionsAt, windowOf } from "./support/encounter.ts";
import { centerOf, clickCell, labels, newSpaceScene, placeToken } from "./support/map.ts";
import { dragOnCanvas, expect, expectAccessible, reload, screenshot, sidebar, test } from "./support/table.ts";
import { openStart, tracker } from "./support/tracker.ts";

const [SURVEYOR, GIG, RAIDER] = ["Parallax Surveyor", "Errand Gig", "Jackal Raider"];
const [STATION, PICKET] = ["Highwatch Station", "Lantern Picket"];

function button(gm: Page, name: string | RegExp) {
  return gm.locator("#vb-start").getByRole("button", { name, exact: true });
}

async function add(gm: Page, part: string, name: string) {
  await button(gm, part).click();
  await button(gm, new RegExp(`^${name}`))
    .first()
    .click();
  await expect(button(gm, "Start")).toBeVisible();
}

async function started(gm: Page) {
  await button(gm, "Start").click();
  await expect(gm.locator("#vb-start")).toBeHidden();
  return running(gm);
}

/** The battle's sides, and its ships by name. */
async function running(gm: Page) {
  await expect(tracker(gm)).toBeVisible();
  const { sides, vessels, sheets, switches } = await viewOf(gm);
  const ships = Object.fromEntries(Object.values(vessels).map((vessel) => [sheets[vessel.id].name, vessel]));
  return { sides, ships, switches };
}

async function dismiss(gm: Page) {
  await gm.evaluate(async () => void (await game.system.api.battle.dismiss()));
  await expect(tracker(gm)).toBeHidden();
}

test("a set-up follows its scene, and survives a reload, a second battle and a scenario", async ({ table }) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Hexes");
  const start = await openStart(gm);
  await add(gm, "Players' ship", SURVEYOR);
  await add(gm, "Reinforcement", "Lantern Picket");
  await expect(start.getByLabel("1 craft aboard")).toBeChecked();

  await test.step("tokens that come and go are followed, and a neutral one stands by", async () => {
    const yacht = catalogShipData("yacht");
    await placeToken(gm, { ...yacht, prototypeToken: { ...yacht.prototypeToken, disposition: 0 } }, { x: 0, y: 6 });
    await placeToken(gm, catalogShipData("scout"), { x: -5, y: 0 });
    await expect(start.getByLabel("Goal of Neutral")).toHaveValue("bystander");
    await start.getByLabel("Goal of Friendly").selectOption("Take Wayfinder Scout");
    await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Wayfinder Scout").delete()));
    await expect(start).toContainText("A battle needs ships on two sides.");
    await start.getByLabel("Goal of Friendly").selectOption(`Get ${SURVEYOR} to the jump point`);
    await expect(start).not.toContainText("A battle needs");
    await placeToken(gm, catalogShipData("raider"), { x: 9, y: 0 });
    await start.getByLabel("Goal of Hostile").selectOption(`Take ${SURVEYOR}`);
  });

  await test.step("a click places the jump point, and a drag sets a vector", async () => {
    await button(gm, "Place on the map").click();
    await clickCell(gm, { x: 0, y: -9 });
    await expect(start.getByLabel("Cells away")).toHaveValue("9");
    await dragOnCanvas(gm, await centerOf(gm, { x: 0, y: -2 }), await centerOf(gm, { x: 1, y: -3 }));
    await button(gm, `More about ${SURVEYOR}`).click();
    await expect(start.getByRole("group", { name: SURVEYOR })).toContainText("Dragged: speed 3");
    await button(gm, `More about ${RAIDER}`).click();
    await start.getByLabel("Morale", { exact: false }).last().selectOption("fierce");
    await start.getByLabel("Arrives in turn").fill("6");
    await button(gm, "Fleet action").click();
    await screenshot(gm, "staging-hexes");
  });

  await test.step("the forecast counts goals, bystanders, reinforcements and craft", async () => {
    const forecast = gm.locator("#vb-forecast");
    await button(gm, "Forecast").click();
    await expect(forecast.getByRole("row", { name: `Hostile Take ${SURVEYOR}` })).toContainText("%");
    await forecast.getByRole("button", { name: "Cancel" }).click();
    await expect(forecast.getByRole("row", { name: /^Neutral/ })).toHaveCount(0);
    await expect(forecast).toContainText("arrives in turn 6");
    await expect(forecast).toContainText(`aboard ${SURVEYOR}`);
    await screenshot(gm, "staging-forecast");
  });

  const expectAsStaged = ({ sides, ships, switches }) => {
    const surveyor = ships[SURVEYOR].id;
    expect(switches.fireModel).toBe("salvo");
    expect(Object.keys(ships)).toHaveLength(5);
    expect(sides).toMatchObject([
      { goal: { reach: { x: 0, y: -9 }, ship: surveyor } },
      { goal: { take: surveyor } },
      { bystander: true },
    ]);
    expect(ships).toMatchObject({
      [SURVEYOR]: { vector: { x: 1, y: -3 }, autopilot: { stations: [] } },
      [GIG]: { carrier: surveyor, status: "reserve", protected: true, autopilot: { stations: [] } },
      [RAIDER]: { morale: { level: "fierce" }, autopilot: { stations: "all" } },
      "Lantern Picket": { arrives: 6, protected: false, morale: { level: "steady" } },
    });
  };

  await test.step("after a reload it starts as it was left, and again from a macro, with the same craft", async () => {
    await reload(gm);
    await gm.waitForFunction(() => canvas.ready);
    await openStart(gm);
    await button(gm, "Save as scenario").click();
    await gm.waitForFunction(() => game.settings.get("vector-broadside", "scenarios"));
    expectAsStaged(await started(gm));
    expect(await labels(gm)).not.toContain("Lantern Picket (turn 6)");
    await dismiss(gm);
    expect(await gm.evaluate(() => game.system.api.startBattle())).toMatchObject({ ok: true });
    expectAsStaged(await running(gm));
    expect(await gm.evaluate(() => canvas.scene.tokens.size)).toBe(5);
    await dismiss(gm);
  });

  await test.step("and so does the scenario that was saved from it", async () => {
    await openStart(gm);
    await button(gm, "Scenarios").click();
    await button(gm, "Set up").last().click();
    expectAsStaged(await started(gm));
  });
});

test("with no scene, ships and their craft are actors, and a jump point is so many cells away", async ({ table }) => {
  const gm = await table.open("gm");
  await (await sidebar(gm, "combat")).getByRole("button", { name: "Start a battle" }).click();
  const start = gm.locator("#vb-start");
  await button(gm, "This battle").click();
  await add(gm, "Players' ship", SURVEYOR);
  await button(gm, "Opposition").click();
  await button(gm, "Design a ship").click();
  await start.getByLabel("Tons").fill("600");
  await start.getByLabel("Role").selectOption("warship");
  await screenshot(gm, "staging-design");
  await button(gm, "Add this ship").click();
  await start.getByLabel("Goal of Friendly").selectOption(`Get ${SURVEYOR} to the jump point`);
  await start.getByLabel("Cells away").fill("30");
  await start.getByLabel("Past the enemy").check();
  await screenshot(gm, "staging-track");
  const { sides, ships } = await started(gm);
  expect(sides[0].goal.reach).toEqual({ x: 30, y: 0 });
  expect(ships[GIG].carrier).toBe(ships[SURVEYOR].id);
  expect(await gm.evaluate(() => game.actors.map(({ system }) => system.tons).sort((a, b) => a - b))).toEqual([
    20, 400, 600,
  ]);
});

test("opposition is proposed and placed as it was measured, and an encounter keeps the set-up", async ({ table }) => {
  const gm = await table.open("gm");
  await placeShips(gm, [{ name: "Mule", owner: "player1" }]);
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 1);
  const start = await openStart(gm);
  await button(gm, "Opposition").click();
  await button(gm, "Propose").click();
  await button(gm, "Cancel").click();
  await expect(start.getByRole("progressbar")).toBeHidden();
  await button(gm, "Deadly").click();
  await button(gm, "Propose").click();
  await button(gm, "Place them").waitFor();
  const [, chance] = /Friendly won (\S+) of 300 battles/.exec(await start.getByRole("status").innerText());
  await screenshot(gm, "staging-proposal");
  await expectAccessible(gm, "#vb-start");
  await button(gm, "Place them").click();
  await button(gm, "Forecast").click();
  const forecast = gm.locator("#vb-forecast");
  await forecast.getByText("From 300 battles").waitFor();
  await expect(forecast.getByRole("row", { name: /^Friendly/ }).locator("b")).toHaveText(chance);
  await forecast.getByRole("button", { name: "Close window" }).click();

  await test.step("a copy of a ship that is one of a kind takes its own damage, and the players' has no copy", async () => {
    await gm.evaluate(async () => void (await Actor.create({ name: "Nemesis", type: "ship" })));
    await add(gm, "Opposition", "Nemesis");
    await add(gm, "Opposition", "Nemesis");
    const hits = await gm.evaluate(async () => {
      const [first, second] = ["Nemesis", "Nemesis 2"].map((name) => canvas.scene.tokens.getName(name));
      await first.actor.update({ "system.damage.hull.hits": 1 });
      return [first, second].map(({ actor }) => actor.system.damage.hull.hits);
    });
    expect(hits).toEqual([1, 0]);
    await button(gm, "Opposition").click();
    await expect(button(gm, /^Nemesis/)).toHaveText([/damaged/]);
    await expect(button(gm, /^Mule/)).toHaveCount(0);
    await button(gm, "Back").click();
  });

  await test.step("an encounter's battle has the goal, the bystander, the craft and the late ally", async () => {
    await add(gm, "Players' ship", SURVEYOR);
    await add(gm, "Bystander", STATION);
    await add(gm, "Reinforcement", PICKET);
    await start.getByLabel("Goal of Friendly").selectOption("Get Mule to the jump point");
    await button(gm, "Fleet action").click();
    await start.getByRole("button", { name: "Close window" }).click();
    await gm.locator("[data-tool=vbEncounter]").click();
    await expect(windowOf(gm).locator("option:checked", { hasText: "Left out" })).toHaveCount(1);
    const { click } = actionsAt(gm);
    for (const next of ["Short ambush", "On to Detection", "On to Preparation", "On to Battle"]) await click(gm, next);
    await windowOf(gm).getByRole("button", { name: "Open the battle" }).click();
    const { sides, ships, switches } = await running(gm);
    expect(switches.fireModel).toBe("salvo");
    expect(sides).toMatchObject([{ goal: { ship: ships.Mule.id } }, { id: "hostile" }, { bystander: true }]);
    expect(ships).toMatchObject({
      Nemesis: { side: "hostile", autopilot: { stations: "all" } },
      [STATION]: { side: "neutral" },
      [GIG]: { side: "friendly", carrier: ships[SURVEYOR].id, status: "reserve" },
      [PICKET]: { side: "friendly", status: "reserve", arrives: 4 },
    });
  });
});
