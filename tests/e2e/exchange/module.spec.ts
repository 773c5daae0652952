import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { broadside } from "../../contract/support.ts";
import { ACE, NAVY, PNG } from "../../support/navy.ts";
import { cards, hitsOn, HULL_HIT, viewOf } from "../support/battle.ts";
import { newSpaceScene } from "../support/map.ts";
import { button, panel } from "../support/sheets.ts";
import {
  clickToken,
  closeWindows,
  expect,
  loadDice,
  openSheet,
  screenshot,
  sidebar,
  targetToken,
  test as base,
  tokenCentre,
} from "../support/table.ts";
import { caughtUp, openStart, playUntil, press, pressStart } from "../support/tracker.ts";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  module: async ({}, use, testInfo) => {
    const [fleet, out] = [testInfo.outputPath("navy.fleet.json"), testInfo.outputPath("modules")];
    writeFileSync(fleet, NAVY);
    const { status, stderr } = broadside("publish", fleet, "--id", "border-navy", "--out", out);
    expect(status, stderr).toBe(0);
    await use(join(out, "border-navy"));
  },
});

test("a ship from a published module comes with its art and its crew, and fights", async ({ table }) => {
  const gm = await table.open("gm");
  expect(await gm.evaluate(() => game.modules.get("border-navy"))).toMatchObject({
    title: "Border Navy",
    active: true,
  });
  await button(await sidebar(gm, "actors"), "Share ships").click();
  await expect(gm.locator(".vb-export")).toContainText("broadside publish");
  await screenshot(gm.locator(".vb-export"), "share-window");
  await closeWindows(gm);

  await newSpaceScene(gm, "Squares");
  await button(await sidebar(gm, "compendium"), "Border Navy").click();
  const compendium = gm.locator(".application.directory", { has: gm.getByRole("heading", { name: "Border Navy" }) });
  await expect(compendium.locator(".folder > header")).toHaveText(["Navy", "Escorts"]);
  await expect(compendium.locator(".folder .folder .entry-name")).toHaveText("Heron");
  for (const [name, x] of [
    ["Heron", 680],
    ["Shrike", 860],
  ] as const) {
    await compendium
      .locator(".directory-item", { hasText: name })
      .dragTo(gm.locator("#board"), { targetPosition: { x, y: 400 } });
    await tokenCentre(gm, name);
  }
  await screenshot(gm, "module-compendium");
  await closeWindows(gm);

  const [heron, shrike] = await gm.evaluate(() =>
    ["Heron", "Shrike"].map((name) => {
      const { actor, texture } = canvas.scene.tokens.getName(name);
      return { uuid: actor.uuid, src: texture.src, craft: actor.system.craft };
    }),
  );
  expect(heron.src).toMatch(/^modules\/border-navy\/art\//);
  expect((await (await gm.request.get(table.url + heron.src)).body()).toString("base64")).toBe(PNG);
  expect(await gm.evaluate(async (uuid) => (await fromUuid(uuid)).name, heron.craft[0].uuid)).toBe("Skiff");
  const sheet = await openSheet(gm, heron.uuid);
  await expect(sheet.locator("img[src^='modules/border-navy/'][src$='.gif']")).toHaveJSProperty("naturalWidth", 1);
  await expect(panel(sheet, "stations").locator("[data-station=pilot]")).toContainText(/Ace Okoro\s+Pilot-3/);
  await expect(sheet.locator(".vb-mount")).toContainText("Ace Okoro · Gunnery-3");
  await screenshot(gm, "module-ship");
  await closeWindows(gm);

  await clickToken(gm, "Heron");
  await clickToken(gm, "Shrike", { shift: true });
  await openStart(gm);
  await loadDice(gm, Array(6).fill(4));
  await pressStart(gm);
  const { sheets } = await viewOf(gm);
  const id = Object.keys(sheets).find((each) => sheets[each].name === "Heron");
  expect(sheets[id].crew.pilot.name).toBe(ACE.name);
  await playUntil([gm], (view) => view.phase === "fire" && view.pending.length === 0 && view.queue[0]?.includes(id));
  await targetToken(gm, "Shrike");
  const hits = await hitsOn(gm, shrike.uuid);
  const fire = button(await openSheet(gm, heron.uuid), /^Fire Chase turret/).and(gm.locator(".vb-fire"));
  await caughtUp(gm);
  await loadDice(gm, HULL_HIT);
  await press(fire);
  const shot = (await cards(gm)).filter({ hasText: "Heron fires on Shrike with Chase turret" });
  await expect(shot).toContainText("Gunnery-3");
  await expect.poll(() => hitsOn(gm, shrike.uuid)).toBeGreaterThan(hits);

  // The world keeps its copies, with one of the craft that went into battle, and none of the module's own documents.
  await table.restart();
  const { shelves } = JSON.parse(readFileSync(join(table.world, "world.json"), "utf8"));
  expect(shelves.Actor.map(({ name }) => name).sort()).toEqual([ACE.name, "Heron", "Shrike", "Skiff"]);
  expect(Object.keys(shelves).filter((key) => key.startsWith("border-navy"))).toEqual([]);
});
