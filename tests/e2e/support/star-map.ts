// The Star map page. Each helper takes the voyage window.
import { expect, type Locator } from "@playwright/test";
import { button, panel } from "./sheets.ts";

export const chosenPanel = (window: Locator): Locator => panel(window, "map:chosen");

export async function showStarMap(window: Locator) {
  await window.locator('[data-key="page:map"]').click();
  await expect(window.locator('[data-key="body:map"]')).toBeVisible();
}

export async function useOurSubsector(window: Locator) {
  await button(window, "Use our subsector").click();
  await expect(window.locator(".vb-chart-name", { hasText: "Candlewick" })).toBeVisible();
}

/** One click, on a world that is in view. */
export async function clickWorld(window: Locator, name: string) {
  const { x, y, width } = await window.locator(".vb-chart-name", { hasText: name }).boundingBox();
  await window.page().mouse.click(x + width / 2, y - 5);
  await expect(chosenPanel(window).locator("h2")).toHaveText(name);
}

export async function findWorld(window: Locator, name: string) {
  await window.getByLabel("Find a world").fill(name);
  await window.getByLabel("Find a world").press("Enter");
  await expect(chosenPanel(window).locator("h2")).toHaveText(name);
}

/** By the GM. */
export async function placeShip(window: Locator, world: string) {
  await findWorld(window, world);
  await button(window, "Put the ship here").click();
  await expect(window.locator('[data-key="readout:at"] dd')).toHaveText(world);
}

export async function setCourse(window: Locator, world: string) {
  await findWorld(window, world);
  await button(window, "Set course").click();
  await expect(button(window, "Clear course")).toBeVisible();
}
