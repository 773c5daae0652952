import { cards, notice, placeShips } from "./support/battle.ts";
import { button, enter, expectReadable, moveAside, panel, sidebarEntry, stored, toggleEdit } from "./support/sheets.ts";
import { closeWindows, expect, loadDice, openSheet, reload, screenshot, targetToken, test } from "./support/table.ts";
import { copyWeapon, dragOntoMount, makeIonCannon } from "./support/weapons.ts";

const ION = "Ion <b>cannon</b>";

test("a GM makes a weapon, a player fires it, and it outlives its Item", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  const [kestrel, raider] = await placeShips(gm, [
    { name: "Kestrel", x: -1, owner: "player1" },
    { name: "Raider", x: 1, copies: 1 },
  ]);
  const mountOf = ({ actor, mount }) => `${actor}.Item.${mount}`;
  const carried = (ship) => stored(gm, mountOf(ship), "system.houseWeapons");

  let sheet = await makeIonCannon(gm, ION);
  await enter(sheet, "Damage", "11");
  await expect(notice(gm, /Damage .* 1 to 10/)).toBeVisible();
  await expect(sheet.getByLabel("Damage", { exact: true })).toHaveValue("2");
  await enter(sheet, "Ammunition", "2");
  await expect(sheet.getByLabel("Salvo: To hit")).toHaveAttribute("placeholder", "3");
  const toHit = (row) => panel(sheet, "odds").locator(`tr[data-key="${row}"] td`).first();
  await enter(sheet, "Margin: To hit", "-10");
  await expect(toHit("margin")).toHaveText("0%");
  await expect(toHit("margin-base")).not.toHaveText("0%");
  await expectReadable(sheet, "weapon");
  await closeWindows(gm);

  await dragOntoMount(await openSheet(gm, kestrel.actor), ION);
  await closeWindows(gm);
  const turret = await moveAside(await openSheet(gm, mountOf(raider)));
  await toggleEdit(turret);
  await turret.getByLabel("Add a house weapon…").selectOption({ label: ION });
  await (await sidebarEntry(gm, "items", ION)).dragTo(turret.locator(".vb-sheet-header"));
  await expect(turret.getByLabel(`Number of ${ION}`)).toHaveValue("2");
  await expectReadable(turret, "mount-with-house-weapon");

  await button(turret, ION).click();
  sheet = gm.locator(".vb-weapon");
  await expect(sheet).toContainText("Kestrel and Raider");
  await enter(sheet, "Accuracy", "3");
  for (const ship of [kestrel, raider])
    await expect.poll(() => carried(ship)).toMatchObject([{ weapon: { accuracy: 3 } }]);
  await closeWindows(gm);
  await gm.evaluate(
    (name) =>
      game.items
        .getName(name)
        .delete()
        .then(() => {}),
    ION,
  );

  await reload(player);
  await targetToken(player, "Raider");
  const ship = await openSheet(player, kestrel.actor);
  await loadDice(gm, [1, 1, 6, 6, 3, 3, 3, 3]);
  await button(ship, /^Fire Turret/).click();
  await expect((await cards(player)).first()).toContainText(`${ION} +3`);
  await expect((await cards(player)).first()).toContainText("Power plant hit");
  await expect(ship.locator(".vb-mount")).toContainText(`${ION} 1/2`);
  await screenshot(player, "house-weapon-fired");
  await button((await cards(gm)).first(), "Undo").click();
  await expect(ship.locator(".vb-mount")).toContainText(`${ION} 2/2`);

  await button(await openSheet(gm, mountOf(kestrel)), ION).click();
  await expect(gm.locator(".vb-weapon")).toContainText("Strikes only");
  await screenshot(gm, "weapon-in-play");
});

test("a house missile that is dropped on a ship gets a loaded rack of its own", async ({ table }) => {
  const gm = await table.open("gm");
  const [{ actor }] = await placeShips(gm, [{ name: "Kestrel" }]);
  const sheet = await copyWeapon(gm, "Large missile", "Torpedo");
  await enter(sheet, "Moves", "9");
  await screenshot(gm, "missile");
  await closeWindows(gm);
  const ship = await moveAside(await openSheet(gm, actor));
  await (await sidebarEntry(gm, "items", "Torpedo")).dragTo(ship.locator(".vb-sheet-header"));
  await expect(ship.locator(".vb-mount").last()).toContainText("Torpedo 3/3");

  await button(ship, "Torpedo turret").click();
  const rack = gm.locator(".vb-sheet", { has: panel(gm, "houseWeapons") });
  await toggleEdit(rack);
  await button(rack, "Remove Torpedo").click();
  await expect(ship.locator(".vb-mount").last()).toContainText("Standard missiles 3/3");
  await rack.getByLabel("Add a house weapon…").selectOption({ label: "Torpedo (missile)" });
  await expect(ship.locator(".vb-mount").last()).toContainText("Torpedo 3/3");
});
