import type { Page } from "@playwright/test";
import { expect, loadDice } from "./table.ts";

export const windowOf = (page: Page) => page.locator("#vb-encounter");
export const button = (page: Page, name: string | RegExp) => windowOf(page).getByRole("button", { name }).first();

/** Ways to change the encounter, each of which waits until its tab shows the change. */
export function actionsAt(gm: Page) {
  const change = async (page: Page, act: () => Promise<unknown>) => {
    const before = await gm.evaluate(() => game.system.api.encounter.current()?.revision ?? 0);
    await act();
    await expect(windowOf(page).locator("[data-revision]")).toHaveAttribute("data-revision", String(before + 1));
  };
  const click = (page: Page, name: string | RegExp) => change(page, () => button(page, name).click());
  const roll = async (page: Page, name: string | RegExp, faces: number[]) => {
    await loadDice(gm, faces);
    await click(page, name);
  };
  return { change, click, roll };
}
