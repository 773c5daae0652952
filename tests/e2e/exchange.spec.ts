import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { cards, hitsOn, notice } from "./support/battle.ts";
import {
  closeWindows,
  expect,
  expectAccessible,
  loadDice,
  openSheet,
  screenshot,
  sidebar,
  targetToken,
  test,
} from "./support/table.ts";

const FLEET = "tests/fixtures/fleet-format-1.json";
const HOSTILE = '<img src=x onerror="alert(1)"> & Co';

async function openWindow(page: Page, name: string) {
  await (await sidebar(page, "actors")).getByRole("button", { name }).click();
  return page.locator(".vb-exchange");
}

async function accept(window: Locator, count: number) {
  await window.getByRole("button", { name: `Import ${count}` }).click();
  await expect(window).toHaveCount(0);
}

async function saved(window: Locator, name: string) {
  const [download] = await Promise.all([
    window.page().waitForEvent("download"),
    window.getByRole("button", { name }).click(),
  ]);
  return { name: download.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await download.path()) };
}

const actorNames = (page: Page) => page.evaluate(() => game.actors.map(({ name }) => name).sort());

test("a pasted ship fights, is exported, and is imported into a fresh world", async ({ table }) => {
  const gm = await table.open("gm");
  let window = await openWindow(gm, "Import ships");
  await screenshot(window, "import-empty");
  await window.getByLabel("Paste ships").fill(readFileSync("tests/fixtures/import/paragraphs.txt", "utf8"));
  await expect(window.locator(".vb-import-found").first()).toContainText(["1,000 tons", "4 G", "Jump 2"].join(""));
  await expect(window).toContainText("Armor 6 became class D.");
  expect(await actorNames(gm)).toEqual([]);
  await screenshot(window, "import-preview");
  await expectAccessible(gm, ".vb-exchange");
  await accept(window, 2);

  const [heron, tug] = await gm.evaluate(async () => {
    const scene = await Scene.create({ name: "Space", width: 2100, height: 1500, padding: 0, active: true });
    const ships = ["TL12 Heron Escort", "Mudlark Tug"].map((name) => game.actors.getName(name));
    await ships[0].update({ "prototypeToken.texture.src": "icons/svg/custom.svg", "system.gmNotes": "A secret" });
    for (const [at, ship] of ships.entries()) {
      const token = await ship.getTokenDocument({ x: 1000 + at * 200, y: 700, actorLink: true });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
    return ships.map(({ uuid }) => uuid);
  });
  await targetToken(gm, "Mudlark Tug");
  const sheet = await openSheet(gm, heron);
  await loadDice(gm, [6, 6, 3, 3], 7);
  await sheet.getByRole("button", { name: "Fire all" }).first().click();
  await expect.poll(() => hitsOn(gm, tug)).toBeGreaterThan(0);
  await screenshot(gm, "fought");

  await (await cards(gm)).last().getByRole("link", { name: "Open the rules" }).click();
  await expect(gm.locator(".journal-page-content h2").first()).toContainText("Gunnery");
  await screenshot(gm, "journal");
  await closeWindows(gm);

  await (await openSheet(gm, heron)).getByRole("button", { name: "Share" }).click();
  window = gm.locator(".vb-export");
  await expect(window.getByRole("textbox")).toHaveValue(/^Name: TL12 Heron Escort\nTons: 1000\n/);
  await screenshot(window, "export");
  await expectAccessible(gm, ".vb-export");
  await window.getByRole("button", { name: "Print cards" }).click();
  await expect(gm.frameLocator(".vb-print").locator("article")).toContainText("Particle beam bay");
  await window.getByLabel("What to share").selectOption({ label: "All ships in this world" });
  await expect(window).toContainText("2 ships");
  const file = await saved(window, "Save fleet file");
  expect(file.buffer.toString()).not.toContain("A secret");
  const designOf = (page: Page) =>
    page.evaluate(() => {
      const { tons, armor, capacity, maneuverDrive, overrides } = game.actors.getName("TL12 Heron Escort").system;
      return {
        tons,
        armor,
        capacity,
        maneuverDrive,
        overrides,
        items: game.actors.getName("TL12 Heron Escort").items.map(({ name }) => name),
      };
    });
  const design = await designOf(gm);

  await gm.close();
  await table.restart({ reset: true });
  const other = await table.open("gm");
  expect(await actorNames(other)).toEqual([]);
  window = await openWindow(other, "Import ships");
  await window.locator("[type=file]").setInputFiles(file);
  await accept(window, 2);
  expect(await designOf(other)).toEqual(design);
  const arrived = await other.evaluate(async () => {
    const src = game.actors.getName("TL12 Heron Escort").prototypeToken.texture.src;
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    return { src, width: picture.naturalWidth, tug: game.actors.getName("Mudlark Tug").uuid };
  });
  expect(arrived).toMatchObject({ src: expect.stringMatching(/^worlds\/.+\/tokens\/\w+\.webp$/), width: 512 });
  expect(await hitsOn(other, arrived.tug)).toBe(0);
});

test("duplicates, compendia and untrusted text", async ({ table }) => {
  const gm = await table.open("gm");
  let window = await openWindow(gm, "Import ships");
  await window.locator("[type=file]").setInputFiles(FLEET);
  await accept(window, 3);
  expect(await actorNames(gm)).toEqual(["A Passenger", "Bare", "Curlew", "The Mate"]);
  const curlew = () =>
    gm.evaluate(() => {
      const { id, system, items } = game.actors.getName("Curlew");
      const gunner = fromUuidSync(items.find(({ type, sort }) => type === "mount" && sort === 100000).system.gunner);
      return {
        id,
        tons: system.tons,
        img: game.actors.get(id).img,
        gmNotes: system.gmNotes,
        gunner: gunner?.name,
        mounts: items.filter(({ type }) => type === "mount").length,
      };
    });
  const before = await curlew();
  expect(before).toMatchObject({ tons: 450, gunner: "The Mate", mounts: 2 });

  const rows = `Name\tTons\tWeapons\nCurlew\t500\t3 laser turrets\n${HOSTILE}\t100\tnone\nBroken\tmany\t`;
  const paste = async () => {
    window = await openWindow(gm, "Import ships");
    await window.getByLabel("Paste ships").fill(rows);
    await expect(window.getByRole("alert")).toContainText("line 4: “many” cannot be read as Tons.");
    await expect(window).toContainText(HOSTILE);
  };
  await paste();
  await window.getByLabel("already in use").last().selectOption("skip");
  await screenshot(window, "import-duplicates");
  await accept(window, 2);
  await expect(notice(gm, "Imported: 1. Skipped: 1.")).toBeVisible();
  expect(await curlew()).toEqual(before);

  await paste();
  await window.getByLabel(HOSTILE).uncheck();
  await window.getByLabel("1 name is already in use").selectOption("replace");
  await accept(window, 1);
  expect(await curlew()).toEqual({ ...before, tons: 500, mounts: 3 });
  await expect(gm.locator(".vb-ship")).toContainText("500 tons");
  await closeWindows(gm);

  await paste();
  await window.getByLabel("Import into").selectOption({ label: "A new compendium" });
  await window.getByLabel("Its name").fill("Their navy");
  await accept(window, 2);
  expect(await actorNames(gm)).toHaveLength(5);
  window = await openWindow(gm, "Share ships");
  await window.getByLabel("What to share").selectOption({ label: "Their navy" });
  await expect(window).toContainText("2 ships");
  expect((await saved(window, "Save spreadsheet")).buffer.toString()).toContain("\r\nCurlew,500,");

  await closeWindows(gm);
  const packs = await sidebar(gm, "compendium");
  const sheet = await openSheet(gm, `Actor.${before.id}`);
  await packs.getByRole("button", { name: "Weapons" }).click();
  await gm.locator(".directory-item", { hasText: "Double beam laser turret" }).dragTo(sheet.locator(".vb-side"));
  await expect.poll(async () => (await curlew()).mounts).toBe(4);

  // Every packed document must pass the data models as it is.
  const packed = await gm.evaluate(async () => {
    const own = game.packs.filter(({ collection }) => collection.startsWith("vector-broadside."));
    return Promise.all(own.map(async (pack) => [pack.metadata.name, (await pack.getDocuments()).length]));
  });
  expect(Object.fromEntries(packed)).toMatchObject({ crew: 5, rules: 1, programs: 26 });
});

test("figures and mounts are corrected in the preview, and created as shown", async ({ table }) => {
  const gm = await table.open("gm");
  const window = await openWindow(gm, "Import ships");
  const paste = (first: string) => {
    const others = Array.from({ length: 29 }, (_, at) => `Lighter ${at + 1},100,1,`);
    return window.getByLabel("Paste ships").fill(["Name,Tons,Thrust,Weapons", first, ...others].join("\n"));
  };
  const knot = window.locator(".vb-import-found").first();
  const field = (name: string) => knot.getByLabel(name, { exact: true });
  const press = (name: string) => window.getByRole("button", { name, exact: true }).first().click();

  await paste("Knot,200,2,1 laser turret");
  await press("Correct");
  await field("Jump").fill("3");
  await press("Next page");
  await expect(knot).toContainText("Lighter 25");
  await press("Previous page");
  await expect(knot).toContainText("Jump 3");

  await paste("Knot,300,2,1 laser turret");
  await expect(window).toContainText("your corrections to Knot no longer apply");
  await expect(knot).toContainText("Jump 0");
  await screenshot(window, "import-lost");
  await press("Dismiss");

  await press("Correct");
  await field("Name").fill(HOSTILE);
  await field("Name").press("Tab");
  await expect(field("Tons")).toBeFocused();
  await knot.getByRole("combobox", { name: "Armor class" }).selectOption("C");
  await field("Number of mounts").fill("2");
  await press("Add a mount");
  await knot
    .getByRole("group", { name: "Mount 2" })
    .getByRole("combobox", { name: "Weapon" })
    .selectOption("sandcaster");
  await press("Add a weapon");
  await expect(knot).toContainText("2 × Turret (Beam laser, Pulse laser)1 × Turret (Sandcaster)");
  await screenshot(window, "import-correct");
  await expectAccessible(gm, ".vb-exchange");

  await field("Thrust (G)").fill("101");
  await press("Import 30");
  await expect(notice(gm, "Thrust (G) must be a number from 0 to 100.")).toBeVisible();
  await expect(field("Thrust (G)")).toHaveValue("2");
  expect(await actorNames(gm)).toEqual([]);

  await field("Tons").fill("400");
  await accept(window, 30);
  const created = await gm.evaluate((name) => {
    const { system, items } = game.actors.getName(name);
    const { tons, armor, maneuverDrive } = system;
    return {
      tons,
      armor,
      maneuverDrive,
      mounts: items.filter(({ type }) => type === "mount").map((item) => item.name),
    };
  }, HOSTILE);
  expect(created).toEqual({
    ...{ tons: 400, armor: "C", maneuverDrive: "D" },
    mounts: ["Mixed turret 1", "Mixed turret 2", "Sandcaster turret"],
  });
});
