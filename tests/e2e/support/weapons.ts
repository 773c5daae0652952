import { expect, type Locator, type Page } from "@playwright/test";
import { sidebar } from "./seat.ts";
import { button, enter, moveAside, panel, sidebarEntry } from "./sheets.ts";

/** Opens one of the system's weapons from its compendium, copies it and names the copy. Gives the copy's open sheet. */
export async function copyWeapon(gm: Page, original: string, name: string): Promise<Locator> {
  await button(await sidebar(gm, "compendium"), "Weapons").click();
  await gm.locator(".folder .entry-name").getByText(original, { exact: true }).click();
  await button(gm.locator(".vb-weapon"), "Make a house copy").click();
  const opened = gm.locator(".vb-weapon", { has: gm.getByLabel("Name", { exact: true }) });
  const sheet = await moveAside(gm.locator(`[id="${await opened.getAttribute("id")}"]`));
  await enter(sheet, "Name", name);
  await expect(await sidebarEntry(gm, "items", name)).toBeVisible();
  return sheet;
}

/** A particle beam that is more accurate, reaches 20 cells, and strikes only the power plant. */
export async function makeIonCannon(gm: Page, name = "Ion cannon"): Promise<Locator> {
  const sheet = await copyWeapon(gm, "Particle beam", name);
  await enter(sheet, "Accuracy", "2");
  await enter(sheet, "Longest range", "20");
  await panel(sheet, "traits").getByLabel("Power plant").check();
  await expect.poll(() => gm.evaluate((name) => game.items.getName(name).system.strikes, name)).toEqual(["power"]);
  return sheet;
}

/** Drags one of the world's weapons onto the first mount of a ship's open sheet. */
export async function dragOntoMount(ship: Locator, name: string) {
  const mount = (await moveAside(ship)).locator(".vb-mount").first();
  await (await sidebarEntry(ship.page(), "items", name)).dragTo(mount);
  await expect(mount).toContainText(name);
}
