import { expect, type Locator, type Page } from "@playwright/test";
import { cards } from "./battle.ts";
import { clickToken } from "./seat.ts";
import { button } from "./sheets.ts";

export function prizesPage(page: Page): Locator {
  return page.locator(".vb-voyage-window", { has: page.locator(".vb-prizes") });
}

/** The page asks for the search by itself, as soon as it shows a prize. */
async function whenSearched(window: Locator) {
  await expect(window.getByText("has not been searched")).toHaveCount(0);
  await window.page().waitForFunction(() => !game.settings.get("vector-broadside", "pendingTask"));
}

/** From the last card that tells of a win. It gives the window, once the prize has been searched. */
export async function openPrizes(page: Page): Promise<Locator> {
  await button(await cards(page), "Prizes")
    .last()
    .click();
  await expect(prizesPage(page)).toBeVisible();
  await whenSearched(prizesPage(page));
  return prizesPage(page);
}

export async function choosePrize(window: Locator, name: string) {
  await window.locator("[data-key=prize]").selectOption({ label: name });
  await expect(window.locator("[data-key=hull] h3")).toHaveText(name);
  await whenSearched(window);
}

type PrizeAct =
  | "takeAll"
  | "takeTicked"
  | "crewPrize"
  | "recallPrizeCrew"
  | "sellPrize"
  | "collectBounty"
  | "keepPrize"
  | "freePrize";

/** Presses a button of the page, and waits until the writer has stored all that follows from it. */
export async function dealWithPrize(window: Locator, act: PrizeAct) {
  const page = window.page();
  const before = await page.evaluate(() => game.messages.size);
  await window.locator(`[data-key=${act}]:not([aria-disabled])`).click();
  await page.waitForFunction(
    (size) => game.messages.size > size && game.messages.contents.at(-1).system.settled,
    before,
  );
}

/** By a double click on its token. */
export async function searchBody(page: Page, token: string): Promise<Locator> {
  await clickToken(page, token, { clickCount: 2 });
  await expect(page.locator("#vb-bodies")).toBeVisible();
  return page.locator("#vb-bodies");
}
