import type { Page } from "@playwright/test";
import { notice, send, viewOf } from "../support/battle.ts";
import { actionsAt, button, windowOf } from "../support/encounter.ts";
import { stored } from "../support/sheets.ts";
import { expect, screenshot, sidebar, test, USER } from "../support/table.ts";

/** Presses the button that ends the encounter, and reads the log that it leaves. */
async function finish(gm: Page): Promise<string> {
  await button(gm, "Finish and write the log").click();
  await expect(windowOf(gm)).toBeHidden();
  return gm.evaluate(async () => {
    const log = game.journal.find(({ name }) => name.startsWith("Encounter log"));
    const { content } = log.pages.contents[0].text;
    await log.delete();
    return content;
  });
}

async function openCasting(gm: Page) {
  await (await sidebar(gm, "combat")).getByRole("button", { name: "Encounter" }).click();
}

test("a convoy's escort fights beside it, and the encounter tells how the battle really went", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  const { click, roll } = actionsAt(gm);
  await gm.evaluate((user) => game.system.api.setUpScenario("convoy", { players: [user], start: false }), USER.player1);
  await gm.waitForFunction(() => canvas.ready && canvas.tokens.placeables.length === 5);

  await test.step("the escort is an ally, and no unknown contact", async () => {
    await openCasting(gm);
    await expect(windowOf(gm).getByLabel(/The part of .*Cutter/)).toHaveValue("ally");
    await click(gm, "Short ambush");
    await screenshot(gm, "encounter-ally-setup");
    await click(gm, "On to Detection");
    await roll(gm, "Avionics sweep", [4, 4, 4, 4]);
    await expect(windowOf(player).locator("[data-key=Allies]")).toContainText("Cutter");
    await expect(windowOf(player).getByText("Unknown")).toHaveCount(3);
    await screenshot(player, "encounter-ally");
    for (const next of ["Preparation", "Battle"]) await click(gm, `On to ${next}`);
    await button(gm, "Open the battle").click();
    await expect(windowOf(player)).toBeHidden();
    const sides = Object.values((await viewOf(gm)).vessels).map(({ side }) => side);
    expect(sides.sort()).toEqual(["friendly", "friendly", "hostile", "hostile", "hostile"]);
  });

  const { ship, actor } = await gm.evaluate(() => {
    const { ship, stage } = game.system.api.encounter.current().cast;
    return { ship, actor: stage.ships[ship].actor };
  });

  await test.step("Resolution during the battle can be taken back, and comes again at its end", async () => {
    await openCasting(gm);
    await click(gm, "On to Resolution");
    await expect(windowOf(player)).toContainText("The battle is still on");
    await screenshot(gm, "encounter-early");
    await button(gm, "Back").click();
    await expect(windowOf(player)).toBeHidden();
    await openCasting(gm);
    await click(gm, "On to Resolution");
    await windowOf(player).locator("[data-action=close]").click();
    await expect(windowOf(player)).toBeHidden();
    expect(await send(gm, { type: "surrender", ship })).toBe("ok");
    expect(await send(gm, { type: "end", winner: "hostile" })).toBe("ok");
    await expect(windowOf(player)).toContainText("The ship has surrendered.");
  });

  await test.step("the log outlasts the battle, and tells of the repair and the surrender", async () => {
    await gm.evaluate(async (uuid) => {
      await game.combats.find(({ type }) => type === "battle").delete();
      await foundry.utils.fromUuidSync(uuid).update({ "system.damage.computer.hits": 1 });
    }, actor);
    await roll(gm, "Repair", [5, 5, 5, 5, 5]);
    await screenshot(player, "encounter-surrendered");
    const log = await finish(gm);
    for (const words of ["has surrendered", "Victory for Hostile", "Repairs made: 1."]) expect(log).toContain(words);
    expect(log).not.toMatch(/will make it|Goes on the sheet/);
    // A battle takes 2 points of the 80 in full tanks.
    const { stores, capacity } = await stored(gm, actor, "system");
    expect(stores.fuel).toBeCloseTo((capacity.fuel * 78) / 80);
  });
});

test("a harmless ship costs no fuel, a wrong number is explained, and a jump is no arrival", async ({ table }) => {
  const gm = await table.open("gm");
  const { click, roll } = actionsAt(gm);
  const { id, uuid } = await gm.evaluate(async (user) => {
    const system = { jumpDrive: "B", ledger: { account: 700 } };
    const { id, uuid } = await Actor.create({ name: "Lantern", type: "ship", system, ownership: { [user]: 3 } });
    await Actor.create({ name: "Dove", type: "ship" });
    return { id, uuid };
  }, USER.player1);
  await openCasting(gm);
  await windowOf(gm).getByLabel("The part of Dove").selectOption("Harmless contact");
  await click(gm, "Full encounter");

  await test.step("a refused number names its field and its range", async () => {
    const needed = windowOf(gm).getByLabel("Delta-V to arrive");
    await needed.fill("1001");
    await needed.blur();
    await expect(notice(gm, "Delta-V to arrive must be a whole number from 0 to 1,000.")).toBeVisible();
    await expect(needed).toHaveValue("60");
    await click(gm, "On to Detection");
    await roll(gm, "Avionics sweep", [2, 2]);
    await click(gm, "On to Determination");
    await button(gm, "Bribe an informant").click();
    await expect(notice(gm, "Offer a whole number of credits from 0 to 700.")).toBeVisible();
  });

  await test.step("the crew holds course", async () => {
    await click(gm, "On to Decision");
    await click(gm, "Hold course");
    await screenshot(gm, "encounter-hold");
    for (const next of ["Preparation", "Resolution"]) await click(gm, `On to ${next}`);
    const log = await finish(gm);
    expect(log).toContain("The crew chose to hold its course.");
    expect(log).toContain("Back on course with 80 delta-V.");
    expect(await stored(gm, uuid, "system.stores.fuel")).toBe(40);
  });

  await test.step("a ship that jumps out is not back on course, and an encounter with no check has its log", async () => {
    await openCasting(gm);
    await click(gm, "Short ambush");
    for (const next of ["Detection", "Preparation", "Battle"]) await click(gm, `On to ${next}`);
    await button(gm, "Open the battle").click();
    await expect(windowOf(gm)).toBeHidden();
    // With no scene staged, the enemy still flies itself and has morale.
    const dove = Object.values((await viewOf(gm)).vessels).find(({ side }) => side === "hostile");
    expect(dove).toMatchObject({ autopilot: { stations: "all" }, morale: { level: "shaky" } });
    expect(await send(gm, { type: "setAutopilot", ship: dove.id, on: false })).toBe("ok");
    expect(await send(gm, { type: "jumpOut", ship: id })).toBe("ok");
    for (let step = 0; step < 60 && (await viewOf(gm)).vessels[id].status !== "gone"; step++)
      expect(await send(gm, { type: "pushOn" })).toBe("ok");
    expect(await send(gm, { type: "end" })).toBe("ok");
    expect(await finish(gm)).toContain("The ship has jumped out");
  });
});
