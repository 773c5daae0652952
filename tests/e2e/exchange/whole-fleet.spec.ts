import type { Page } from "@playwright/test";
import { assetPath } from "../../../src/exchange/art.ts";
import { fleetText } from "../../../src/exchange/fleet.ts";
import type { ShipInput } from "../../../src/exchange/schema.ts";
import { launch, notice, placeShips } from "../support/battle.ts";
import { closeWindows, expect, expectAccessible, openSheet, screenshot, sidebar, test } from "../support/table.ts";

const ADA = {
  name: "Ada",
  characteristics: { str: 7, dex: 7, end: 7, int: 7, edu: 7, soc: 7 },
  skills: [{ name: "Pilot", kind: "pilot" as const, level: 3 }],
};
const ship = (name: string, more: Partial<ShipInput> = {}): ShipInput => ({
  name,
  tons: 200,
  powerPlant: "A",
  ...more,
});
const flownByAda = (name: string) => ship(name, { crew: [{ ...ADA, stations: ["pilot"] }] });

const names = (page: Page) => page.evaluate(() => game.actors.map(({ name }) => name).sort());
const pilotOf = (page: Page, name: string) =>
  page.evaluate((name) => game.actors.getName(name).system.stations.pilot, name);

async function paste(page: Page, text: string) {
  await (await sidebar(page, "actors")).getByRole("button", { name: "Import ships" }).click();
  const window = page.locator(".vb-exchange");
  await window.getByLabel("Paste ships").fill(text);
  return window;
}

test("a character who is already in the world is offered, by an import and by a compendium's ship", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const mine = await gm.evaluate(async () => (await Actor.create({ name: "Ada", type: "character" })).uuid);
  let window = await paste(gm, fleetText([flownByAda("Lark")]));
  await expect(window.getByLabel("already here")).toBeChecked();
  await window.getByRole("button", { name: "Import 1" }).click();
  await expect(window).toHaveCount(0);
  expect(await pilotOf(gm, "Lark")).toBe(mine);
  await closeWindows(gm);

  const packed = await gm.evaluate(
    async (text) => {
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
        label: "Navy",
        type: "Actor",
      });
      return (await game.system.api.importShips(text, { pack: pack.collection })).at(-1).uuid;
    },
    fleetText([flownByAda("Wren")]),
  );
  await expect((await openSheet(gm, packed)).locator("[data-station=pilot]")).toContainText(/Ada\s+Pilot.3/);
  await gm.evaluate(async (uuid) => void Actor.create(game.actors.fromCompendium(await fromUuid(uuid))), packed);
  await expect(gm.getByText("Ada is already in this world.")).toBeVisible();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => pilotOf(gm, "Wren")).toBe(mine);
  await closeWindows(gm);

  window = await paste(gm, fleetText([flownByAda("Tern"), flownByAda("Kite")]));
  await window.getByLabel("already here").uncheck();
  await window.getByRole("button", { name: "Import 2" }).click();
  await expect(window).toHaveCount(0);
  expect(await names(gm)).toEqual(["Ada", "Ada", "Kite", "Lark", "Tern", "Wren"]);
  expect(await pilotOf(gm, "Tern")).not.toBe(mine);
});

test("Replace keeps pictures, notes, and each mount's id and gunner", async ({ table }) => {
  const gm = await table.open("gm");
  const [fore, aft] = [
    { name: "Fore", weapons: { beamLaser: 1 } },
    { name: "Aft", weapons: { missileRack: 1 } },
  ];
  const first = ship("Lark", {
    notes: "Owes money.",
    mounts: [fore, aft],
    components: [{ name: "Still", notes: "Leaks." }],
    crew: [{ ...ADA, stations: ["pilot", 2] }],
  });
  const before = await gm.evaluate(
    async (text) => {
      const [ada, lark] = await game.system.api.importShips(text);
      await lark.update({ img: "icons/svg/mine.svg" });
      return { gunner: ada.uuid, id: lark.items.getName("Aft").id };
    },
    fleetText([first]),
  );
  const mounts = [aft, { name: "Spare", kind: "bay" as const, weapons: {} }, fore];
  const second = ship("Lark", {
    notes: "Refitted.",
    art: assetPath("ships", "yacht"),
    mounts,
    crew: [{ ...ADA, stations: [] }],
  });
  const window = await paste(gm, fleetText([second]));
  await window.getByLabel("1 name is already in use").selectOption("replace");
  await expect(window).toContainText("Replacing overwrites");
  await screenshot(window, "import-replace");
  await window.getByRole("button", { name: "Import 1" }).click();
  await expect(window).toHaveCount(0);
  const { img, system, items } = await gm.evaluate(() => game.actors.getName("Lark").toObject());
  const named = (name: string) => items.find((item) => item.name === name);
  expect(img).toBe("icons/svg/mine.svg");
  expect(system).toMatchObject({
    notes: "Owes money.\n\nRefitted.\n\nStill: Leaks.",
    stations: { pilot: before.gunner },
  });
  expect(named("Aft")).toMatchObject({ _id: before.id, system: { gunner: before.gunner } });
  expect(named("Spare").system).toMatchObject({ gunner: "", weapons: { beamLaser: 0 } });
  expect(named("Still")).toBeUndefined();
});

test("a ship carries the craft that are dropped on its sheet, and they travel with it", async ({ table }) => {
  const gm = await table.open("gm");
  const carrier = await gm.evaluate(async () => {
    await Actor.create({ name: "Gig", type: "ship" });
    return (await Actor.create({ name: "Tender", type: "ship" })).uuid;
  });
  expect(await gm.evaluate(() => game.actors.getName("Gig").itemTypes.mount.length), "outfitted").toBe(1);
  const directory = await sidebar(gm, "actors");
  const sheet = await openSheet(gm, carrier);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 20 }), carrier);
  await sheet.locator("[data-action=showTab][data-key=design]").click();
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.getByLabel("Tech level").last().fill("12");
  await gm.keyboard.press("Tab");
  const panel = sheet.locator("[data-key=craft]");
  await panel.scrollIntoViewIfNeeded();
  await directory.locator(".directory-item", { hasText: "Gig" }).dragTo(panel);
  await panel.getByLabel("Quantity of Gig").fill("3");
  await gm.keyboard.press("Tab");
  await screenshot(sheet, "particulars-edit");
  await expectAccessible(gm, ".vb-ship");
  await sheet.locator("[data-action=toggleMode]").click();
  await expect(panel).toContainText(/Gig\s+× 3/);
  await screenshot(sheet, "particulars-play");

  const file = await gm.evaluate(() => game.system.api.exportShips([game.actors.getName("Tender")]));
  const [tender, gig] = JSON.parse(file).ships;
  expect(tender).toMatchObject({ particulars: { techLevel: 12 }, craft: [{ name: "Gig", quantity: 3, ship: gig.id }] });

  await panel.getByRole("button", { name: "Gig" }).click();
  await expect(gm.locator(".vb-ship")).toHaveCount(2);
  await gm.evaluate(async () => void (await game.actors.getName("Gig").delete()));
  await expect(panel.getByRole("button", { name: "Gig" })).toHaveCount(0);
  await expect(panel).toContainText(/Gig\s+× 3/);

  const fighter = await gm.evaluate(async () => {
    const [rookery] = await game.packs.get("vector-broadside.ships").getDocuments({ name: "Rookery Carrier" });
    return (await fromUuid(rookery.system.craft[0].uuid)).name;
  });
  expect(fighter).toBe("Midge Fighter");
});

test("a portrait of the user's own travels apart from the token", async ({ table }) => {
  const gm = await table.open("gm");
  const token = assetPath("ships", "yacht");
  const { img, prototypeToken } = await gm.evaluate(async (src) => {
    const { exportShips, importShips } = game.system.api;
    const data = { name: "Lark", type: "ship", img: "icons/svg/custom.svg", prototypeToken: { texture: { src } } };
    const [arrived] = await importShips(await exportShips([await Actor.create(data)]));
    return arrived.toObject();
  }, token);
  expect(img).toMatch(/^worlds\/.+\.webp$/);
  expect(prototypeToken.texture.src).toBe(token);
});

test("an unarmed ship with no programs is created with no items", async ({ table }) => {
  const gm = await table.open("gm");
  const barge = "Barge BG-1100100-000000-00000-0 100 tons";
  expect(await gm.evaluate(async (text) => (await game.system.api.importShips(text))[0].items.size, barge)).toBe(0);
});

test("Replace refits an unlinked token that was hit, which keeps its damage", async ({ table }) => {
  const gm = await table.open("gm");
  const [hit] = await placeShips(gm, [{ name: "Wolf", copies: 1 }]);
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).itemTypes.mount[0].update({ "system.damage.hits": 1 });
  }, hit.actor);
  const mountsAfter = (mounts: ShipInput["mounts"]) =>
    gm.evaluate(
      async ([text, uuid]) => {
        await game.system.api.importShips(text, { duplicates: "replace" });
        const { mount } = fromUuidSync(uuid).itemTypes;
        return mount.map(({ name, system }) => [name, system.weapons.pulseLaser, system.damage.hits]);
      },
      [fleetText([ship("Wolf", { mounts })]), hit.actor],
    );
  expect(await mountsAfter([{ name: "Fore", weapons: { pulseLaser: 3 } }])).toEqual([["Fore", 3, 1]]);
  expect(await mountsAfter([{ name: "Bay", kind: "bay", weapons: { missileRack: 1 } }])).toEqual([["Bay", 0, 0]]);
});

test("Replace warns of ships that are in a battle", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [{ name: "Lark" }, { name: "Wolf", x: 2, copies: 1 }, { name: "Idle", x: 4 }]);
  await launch(gm, ships.slice(0, 2));
  const window = await paste(gm, fleetText(ships.map(({ name }) => ship(name))));
  await window.getByLabel("3 names are already in use").selectOption("replace");
  await expect(window).toContainText("In a battle now: Lark and Wolf.");
  await screenshot(window, "import-fighting");
});

test("an edit of the source ticks nothing again, and Correct shows its form", async ({ table }) => {
  const gm = await table.open("gm");
  const fleet = [flownByAda("Lark"), ship("Wren"), ship("Tern", { crew: [{ ...ADA, skills: [], stations: [] }] })];
  const window = await paste(gm, fleetText(fleet));
  await window.getByLabel("Wren").uncheck();
  await window.getByLabel("Paste ships").fill(fleetText([ship("Kite"), ...fleet]));
  await expect(window.getByLabel("Kite")).toBeChecked();
  await expect(window.getByLabel("Wren")).not.toBeChecked();
  await expect(window).not.toContainText("()");
  await window.getByRole("button", { name: "Correct", exact: true }).nth(2).click();
  await expect(window.getByLabel("Thrust (G)")).toBeInViewport();
});

test("the world is not shared in place of a ship that was deleted", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.evaluate(
    async (text) => void (await game.system.api.importShips(text)),
    fleetText([ship("Lark"), ship("Wren")]),
  );
  await (await sidebar(gm, "actors")).getByRole("button", { name: "Share ships" }).click();
  await gm.getByLabel("What to share").selectOption({ label: "Lark" });
  await gm.evaluate(async () => void (await game.actors.getName("Lark").delete()));
  await gm.getByRole("button", { name: "Save fleet file" }).click();
  await expect(notice(gm, "no longer here")).toBeVisible();
  await expect(gm.getByLabel("What to share")).toHaveValue("world");
});

test("a player who may import is not told the names of hidden Actors", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.evaluate(async (text) => void (await game.system.api.importShips(text)), fleetText([flownByAda("Lark")]));
  const player = await table.open("player1");
  // The table has no way to grant a permission, and a preview writes nothing.
  await player.evaluate(async () => {
    game.user.can = () => true;
    await ui.actors.render();
  });
  const window = await paste(player, fleetText([flownByAda("Lark")]));
  await expect(window).toContainText("Ada: Pilot");
  await expect(window).not.toContainText("already");
});
