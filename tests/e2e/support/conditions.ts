// Conditions, by clicks.
import type { Locator, Page } from "@playwright/test";
import { button, enter } from "./sheets.ts";
import { expect } from "./table.ts";

export function conditionsWindow(gm: Page): Locator {
  return gm.locator("#vb-conditions");
}

/** `from` is the tracker or the start window. */
export async function openConditions(from: Locator): Promise<Locator> {
  await from.locator("[data-key=conditions]").click();
  await expect(button(conditionsWindow(from.page()), "New condition")).toBeVisible();
  return conditionsWindow(from.page());
}

/** `fields` are by label, such as `{ "Own fire": -2, Turns: 3 }`. It is left chosen, and kept among the world's Items. */
export async function makeCondition(window: Locator, name: string, fields: Record<string, number>) {
  await button(window, "New condition").click();
  for (const [label, value] of Object.entries({ Name: name, ...fields })) await enter(window, label, String(value));
  await button(window, "Keep for reuse").click();
  await expect(window.locator("[data-key=shelf]").getByRole("button", { name, exact: true })).toBeVisible();
}

export async function chooseCondition(window: Locator, name: string) {
  await window.locator("[data-key=shelf]").getByRole("button", { name, exact: true }).click();
}

export function inForce(window: Locator): Locator {
  return window.locator("[data-key=placed] li");
}

/** Puts the chosen one on "The whole battle", "Side: NAME", a ship by its name, or "An area around NAME". */
export async function putOn(window: Locator, bearer: string) {
  const before = await inForce(window).count();
  await window.locator("[data-key=bearers]").getByRole("button", { name: bearer, exact: true }).click();
  await expect(inForce(window)).toHaveCount(before + 1);
}
