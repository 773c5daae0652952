import { expect, type Locator, type Page } from "@playwright/test";
import { button, enter, panel } from "./sheets.ts";

export const booksWindow = (page: Page) => page.locator(".vb-voyage-window");

/** Turns the open window to a page, such as "Ledger". */
export async function booksPage(page: Page, name: string): Promise<Locator> {
  const tab = button(booksWindow(page).locator("nav"), name);
  await tab.click();
  await expect(tab).toHaveAttribute("aria-pressed", "true");
  return booksWindow(page);
}

export function accountIn(window: Locator): Locator {
  return window.locator('[data-key="readout:account"] dd');
}

/** The rows of the Ledger page, newest first. */
export function ledgerRows(window: Locator): Locator {
  return panel(window, "lines").locator("tbody tr");
}

export async function addLine(window: Locator, amount: string, reason: string) {
  await enter(window, "Credits, + or -", amount);
  await enter(window, "Reason", reason);
  await button(window, "Add line").click();
  await expect(ledgerRows(window).first()).toContainText(reason);
  await expect(window.getByLabel("Reason", { exact: true })).toHaveValue("");
}

/** On the Ledger page or the Port page. */
export async function payBill(window: Locator) {
  await button(window, /^Pay the bill/).click();
  await expect(button(window, /^Pay the bill/)).toHaveCount(0);
}

/** On the Hold page. */
export async function addLot(window: Locator, name: string, tons: number) {
  await enter(window, "Goods: new lot", name);
  await enter(window, "Tons: new lot", String(tons));
  await button(window, "Add the lot").click();
  await expect(window.getByLabel(`Tons: ${name}`)).toHaveValue(String(tons));
  await expect(window.getByLabel("Goods: new lot")).toHaveValue("");
}

/** A ship's stored lines, oldest first, read apart from the system's own code. */
export function storedLines(page: Page, ship: string) {
  return page.evaluate(
    (ship) =>
      fromUuidSync(ship)
        .itemTypes.ledgerPage.flatMap(({ system }) => Object.values(system.lines))
        .filter(Boolean)
        .map((text) => JSON.parse(text))
        .sort((a, b) => a.index - b.index),
    ship,
  );
}
