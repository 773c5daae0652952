import type { Locator, Page } from "@playwright/test";
import { expect, loadDice } from "./table.ts";

/** Both rolls succeed, the jump holds if it is at risk, and no contact comes unless one is certain. */
export const CLEAN_JUMP = Array(10).fill(6);

export const jumpPanel = (page: Page): Locator => page.locator(".vb-voyage-window [data-key='panel:jump']");
export const contactWindow = (gm: Page): Locator => gm.locator(".vb-contact-window");

/** On the Port or Star map page of an open voyage window. */
export async function chooseStop(page: Page, world: string) {
  const select = jumpPanel(page).getByLabel("Next stop");
  const value = await select.locator("option", { hasText: `${world},` }).getAttribute("value");
  await select.selectOption(value);
  await expect(jumpPanel(page).locator("[data-key=jump]")).toContainText(world);
}

/** One click. The dice are thrown in the GM's tab. */
export async function jumpTo(page: Page, gm: Page, world: string, faces = CLEAN_JUMP) {
  await loadDice(gm, faces);
  await jumpPanel(page).locator("[data-key=jump]", { hasText: world }).click();
  await expect(page.locator(".vb-voyage-window [data-key='readout:at'] dd")).toHaveText(world);
}

/** From the contact window, which a waiting contact has opened. `kind` is as the list gives it, such as "Pirates". */
export async function playContact(gm: Page, form: "Encounter" | "Short ambush" | "Battle", kind?: string) {
  if (kind) await contactWindow(gm).getByLabel("Who it is").selectOption({ label: kind });
  await contactWindow(gm).getByRole("button", { name: form, exact: true }).click();
  await expect(contactWindow(gm)).toHaveCount(0, { timeout: 60_000 });
}
