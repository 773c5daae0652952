// The Port and Market pages. Each helper that takes the voyage window is one click, and waits for its effect.
import { expect, type Locator } from "@playwright/test";

export const keyed = (window: Locator, key: string): Locator => window.locator(`[data-key="${key}"]`);

async function pressUntilChanged(window: Locator, target: Locator, readout: "account" | "fuel" | "hold") {
  const figure = keyed(window, `readout:${readout}`).locator("dd");
  const before = await figure.innerText();
  await target.click();
  await expect(figure).not.toHaveText(before);
}

export function sellCargo(window: Locator) {
  return pressUntilChanged(window, keyed(window, "sellCargo"), "hold");
}

export async function pickStop(window: Locator, world: string) {
  const stop = keyed(window, "stops").getByRole("button", { name: world, exact: true });
  await stop.click();
  await expect(stop).toHaveAttribute("aria-pressed", "true");
}

export async function fillShip(window: Locator) {
  await keyed(window, "fill").click();
  await expect(keyed(window, "fill")).toHaveAttribute("aria-disabled", "true");
}

export function buyFuel(window: Locator, fuel: "refined" | "unrefined" = "refined") {
  return pressUntilChanged(window, keyed(window, `fuel:${fuel}`), "fuel");
}

/** On the Market page. `good` is an id, such as "caskBrandy". Without `tons` it buys all that it can. */
export async function buyGood(window: Locator, good: string, tons?: number) {
  if (tons !== undefined) await keyed(window, `tons:buy:${good}`).fill(String(tons));
  await pressUntilChanged(window, keyed(window, `buy:${good}`), "hold");
}

/** On the Market page. Without `tons` it sells the whole lot. */
export async function sellLot(window: Locator, name: string, tons?: number) {
  const row = window.locator('tr[data-key^="lot:"]', { hasText: name });
  if (tons !== undefined) await row.getByLabel(`Tons of ${name}`).fill(String(tons));
  await pressUntilChanged(window, row.getByRole("button", { name: /^Sell/ }), "hold");
}
