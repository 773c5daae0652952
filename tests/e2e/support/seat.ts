import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { withPixels } from "./paint.ts";

interface Point {
  x: number;
  y: number;
}
type ClickOptions = { button?: "left" | "right"; clickCount?: number; shift?: boolean };

/** Waits for the game, and opens the chat as a user would, since the sidebar starts collapsed. */
export async function whenReady(page: Page) {
  await whenStarted(page);
  await page.evaluate(() => ui.sidebar.expand());
}

export async function whenStarted(page: Page) {
  await page.locator("body[data-state=ready], body[data-state=failed]").waitFor({ state: "attached", timeout: 90_000 });
  expect(await page.locator("body").getAttribute("data-state"), "the table's start").toBe("ready");
}

export async function reload(page: Page) {
  await page.reload();
  await whenReady(page);
}

/** Shows a sidebar tab (chat, combat, scenes, actors, items, journal, compendium, settings) and returns it. */
export async function sidebar(page: Page, tab: string): Promise<Locator> {
  if (!(await page.locator(`#${tab}`).isVisible())) await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  return page.locator(`#${tab}`);
}

/** Opens a document's sheet and returns its window. */
export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

export async function closeWindows(page: Page) {
  await page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });
}

export async function setTheme(page: Page, theme: "light" | "dark") {
  await page.evaluate((theme) => game.settings.set("core", "colorScheme", theme), theme);
}

/** Makes the next six-sided dice rolled in this tab show these faces; after them, dice are seeded. */
export async function loadDice(page: Page, faces: number[], seed = 1) {
  await page.evaluate(
    ([faces, seed]) => {
      let state = seed;
      CONFIG.Dice.randomUniform = () => {
        const face = faces.shift();
        return face ? 1 - (face - 0.5) / 6 : (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
      };
    },
    [faces, seed] as const,
  );
}

/** Where a point of the scene is on the screen, after panning if it is out of view or under a window. */
export async function onScreen(page: Page, point: Point): Promise<Point> {
  await page.waitForFunction(() => canvas.ready);
  return page.evaluate(async (point) => {
    const isClear = ({ x, y }: Point) => document.elementFromPoint(x, y)?.id === "board";
    if (!isClear(canvas.clientCoordinatesFromCanvas(point))) {
      const spots = [0.5, 0.3, 0.7, 0.12].flatMap((x) =>
        [0.5, 0.25, 0.75].map((y) => ({ x: x * innerWidth, y: y * innerHeight })),
      );
      const spot = spots.find(isClear);
      if (!spot) throw new Error("Windows cover the canvas.");
      const there = canvas.canvasCoordinatesFromClient(spot);
      canvas.pan({ x: canvas.stage.pivot.x + point.x - there.x, y: canvas.stage.pivot.y + point.y - there.y });
    }
    // PIXI finds what is under the pointer from the last frame that it painted.
    await new Promise((painted) => canvas.app.ticker.addOnce(painted, undefined, PIXI.UPDATE_PRIORITY.UTILITY));
    return canvas.clientCoordinatesFromCanvas(point);
  }, point);
}

export async function clickCanvas(page: Page, point: Point, { shift, ...options }: ClickOptions = {}) {
  const { x, y } = await onScreen(page, point);
  if (shift) await page.keyboard.down("Shift");
  await page.mouse.click(x, y, options);
  if (shift) await page.keyboard.up("Shift");
}

export async function dragOnCanvas(page: Page, from: Point, to: Point) {
  const start = await onScreen(page, from);
  const end = await page.evaluate((to) => canvas.clientCoordinatesFromCanvas(to), to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

/** The centre of the token with this name or id, in the scene's pixels. */
export async function tokenCentre(page: Page, name: string): Promise<Point> {
  const centre = await page.waitForFunction((name) => {
    const token = canvas.ready && canvas.tokens.placeables.find((token) => [token.name, token.id].includes(name));
    return token && { x: token.center.x, y: token.center.y };
  }, name);
  return centre.jsonValue();
}

export async function clickToken(page: Page, name: string, options?: ClickOptions) {
  await clickCanvas(page, await tokenCentre(page, name), options);
}

/** Points at a token and presses T. */
export async function targetToken(page: Page, name: string) {
  const { x, y } = await onScreen(page, await tokenCentre(page, name));
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.mouse.move(x + 1, y + 1, { steps: 2 });
  await page.keyboard.press("t");
}

/** Saves a picture in the folder named by `SHOTS`, if there is one. */
export async function screenshot(of: Page | Locator, name: string) {
  const folder = process.env.SHOTS;
  if (folder)
    await withPixels("page" in of ? of.page() : of, () => of.screenshot({ path: join(folder, `${name}.png`) }));
}

/** Fails if axe finds a serious or critical fault within the selector. */
export async function expectAccessible(page: Page, selector: string) {
  const { violations } = await new AxeBuilder({ page }).include(selector).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
  ).toEqual([]);
}
