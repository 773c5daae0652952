import { expect, type Locator, type Page } from "@playwright/test";
import { inStep, revisionOf } from "./battle.ts";

export function tracker(page: Page): Locator {
  return page.locator("#vb-tracker");
}

export async function openStart(gm: Page): Promise<Locator> {
  await gm.locator("[data-tool=vbStart]").click();
  return gm.locator("#vb-start");
}

/** Starts the battle that the start window offers, with its NPCs left to the GM, and waits for the tracker. */
export async function pressStart(gm: Page) {
  const start = gm.locator("#vb-start");
  await start.locator("[data-key=start]").waitFor();
  for (const box of await start.getByRole("checkbox", { name: /^NPCs / }).all()) await box.uncheck();
  await start.getByRole("button", { name: "Start", exact: true }).click();
  await expect(start).toBeHidden();
  await expect(tracker(gm).getByRole("heading", { level: 2 })).toContainText("Turn 1");
}

/** Waits until these tabs have the writer's latest view and their trackers show it. */
export async function caughtUp(...pages: Page[]) {
  await inStep(...pages);
  const shows = (least) => Number(document.querySelector("#vb-tracker [data-revision]")?.dataset.revision) >= least;
  const least = await revisionOf(pages[0]);
  await Promise.all(pages.map((page) => page.waitForFunction(shows, least, { polling: 20 })));
}

/** Clicks something that changes the battle, and waits until that tab shows the change. */
export async function press(button: Locator) {
  const page = button.page();
  const before = await revisionOf(page);
  await button.click();
  await page.waitForFunction((before) => game.system.api.battle.current().revision > before, before, { polling: 20 });
  await caughtUp(page);
}

export function trackerButton(page: Page, name: string | RegExp): Locator {
  return tracker(page).getByRole("button", { name }).first();
}

/** Opens one of the tabs at the foot of the tracker, and returns its panel. */
export async function trackerPanel(page: Page, id: string): Promise<Locator> {
  const panel = tracker(page).locator(`[data-panel=${id}]`);
  if (!(await panel.isVisible())) await tracker(page).locator(`[data-key="panel:${id}"]`).click();
  await expect(panel).toBeVisible();
  return panel;
}

/** The first of these tabs whose tracker says that it is their go. */
export async function whoseGo(pages: Page[]): Promise<Page> {
  await caughtUp(...pages);
  for (const page of pages) if (await tracker(page).locator(".vb-yours").isVisible()) return page;
  throw new Error("The battle waits, but no tracker says that it is its user's go.");
}

/** Whoever is told that it is their go presses the first button that their tracker puts forward, until `done`. */
export async function playUntil(pages: Page[], done: (view) => boolean) {
  for (let step = 0; step < 60; step++) {
    await caughtUp(pages[0]);
    if (done(await pages[0].evaluate(() => game.system.api.battle.view()))) return;
    await press(
      tracker(await whoseGo(pages))
        .locator(".vb-primary")
        .first(),
    );
  }
  throw new Error("The battle never got there.");
}
