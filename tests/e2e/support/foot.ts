// A fight on foot, by clicks.
import { expect, type Locator, type Page } from "@playwright/test";
import { loadDice, targetToken } from "./seat.ts";
import { button } from "./sheets.ts";

export function weaponBar(page: Page): Locator {
  return page.locator("#vb-weapon-bar");
}

/** Targets the token, unless it is the target already. */
export async function aimAt(page: Page, target: string) {
  const isTargeted = (name: string) => [...game.user.targets].some((token) => token.name === name);
  if (!(await page.evaluate(isTargeted, target))) await targetToken(page, target);
  await expect(weaponBar(page)).toContainText(`Target: ${target},`);
}

/** Attacks with a weapon of the character in the bar, and gives the card. `faces` are thrown in the GM's tab. */
export async function attackOnFoot(page: Page, gm: Page, weapon: string, target: string, faces: number[]) {
  await aimAt(page, target);
  await loadDice(gm, faces);
  const before = await page.evaluate(() => game.messages.size);
  await button(weaponBar(page), `Attack with ${weapon}`).click();
  await page.waitForFunction(
    (size) => game.messages.size > size && game.messages.contents.at(-1).system.settled,
    before,
  );
  const id = await page.evaluate(() => game.messages.contents.at(-1).id);
  return page.locator(`#chat [data-message-id="${id}"]`);
}

/** The points of Strength, Dexterity and Endurance that a token's character has lost. */
export function woundsOf(page: Page, token: string): Promise<number> {
  return page.evaluate((name) => {
    const { str, dex, end } = canvas.scene.tokens.getName(name).actor.system.characteristics;
    return str.damage + dex.damage + end.damage;
  }, token);
}

export function isMarkedDown(page: Page, token: string): Promise<boolean> {
  return page.evaluate((name) => {
    const mark = canvas.scene.tokens.getName(name).object.getChildByName("vb-down");
    return Boolean(mark?.geometry.graphicsData.length || mark?.currentPath);
  }, token);
}
