import { expect, type Page } from "@playwright/test";
import { catalogPlanetData, catalogShipData } from "../../../src/exchange/foundry-data/catalog-documents.ts";
import { inStep, viewOf } from "./battle.ts";
import { clickCanvas, onScreen, sidebar, USER } from "./table.ts";

export interface Cell {
  x: number;
  y: number;
}

export interface MapShip {
  name: string;
  /** A ship of the catalog. */
  design: string;
  side: string;
  cell: Cell;
  vector?: Cell;
  facing?: number;
  target?: string;
  owner?: keyof typeof USER;
  /** Flies it through a character of their own, without owning the ship. */
  pilot?: keyof typeof USER;
  system?: object;
}

/** Makes a space scene by its button, and shows it to everyone. */
export async function newSpaceScene(gm: Page, grid: "Squares" | "Hexes") {
  await (await sidebar(gm, "scenes")).getByRole("button", { name: "New space scene" }).click();
  await gm.getByRole("button", { name: grid }).click();
  await gm.waitForFunction(() => canvas.ready && canvas.scene.name === "Deep space");
  await gm.evaluate(async () => void (await canvas.scene.activate()));
}

/** A cell's center on squares or hex columns, worked out from the scene's own grid and not by the system. */
export function centerOf(page: Page, cell: Cell): Promise<Cell> {
  return page.evaluate(({ x, y }) => {
    const { grid, dimensions } = canvas.scene;
    const middle = grid.getCenterPoint({ x: dimensions.width / 2 - 2, y: dimensions.height / 2 - 3 });
    const [east, north] = grid.isSquare ? [x, y] : [(x * Math.sqrt(3)) / 2, y + x / 2];
    return { x: middle.x + east * grid.size, y: middle.y - north * grid.size };
  }, cell);
}

/** Puts a token of new actor data on a cell of the viewed scene. */
export async function placeToken(gm: Page, data: object, cell: Cell) {
  return gm.evaluate(
    async ([data, center]) => {
      const actor = await Actor.create(data);
      const source = await actor.getTokenDocument({ name: actor.name, actorLink: true }, { parent: canvas.scene });
      const { width, height } = source.getSize();
      const place = { x: Math.round(center.x - width / 2), y: Math.round(center.y - height / 2) };
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [{ ...source.toObject(), ...place }]);
      return { actor: actor.uuid, token: token.uuid, name: actor.name };
    },
    [data, await centerOf(gm, cell)] as const,
  );
}

export function placePlanet(gm: Page, cell: Cell) {
  return placeToken(gm, { ...catalogPlanetData("garden"), name: "Verdance" }, cell);
}

/** Starts a battle on the viewed scene. A ship's name is its id, and turn steps come from the size table. */
export async function fight(gm: Page, ships: MapShip[], switches = {}) {
  const owned = (seat?: keyof typeof USER) => (seat ? { ownership: { default: 0, [USER[seat]]: 3 } } : {});
  const roles = {};
  for (const { name, design, cell, owner, pilot, system } of ships) {
    const data = catalogShipData(design);
    const character = { name: "Pilot", type: "character", ...owned(pilot) };
    const stations = pilot && { pilot: await gm.evaluate(async (data) => (await Actor.create(data)).uuid, character) };
    const whole = {
      ...data,
      name,
      ...owned(owner),
      system: { ...data.system, ...system, ...(stations && { stations }) },
    };
    roles[name] = await placeToken(gm, whole, cell);
  }
  const setup = {
    switches: { readiness: false, stationJobs: false, initiative: "sizeTable", ...switches },
    sides: [...new Set(ships.map(({ side }) => side))].map((id) => ({ id })),
    ships: ships.map(({ name, design: _d, system: _s, owner, pilot, ...placing }) => ({
      id: name,
      protected: Boolean(owner ?? pilot),
      ...placing,
    })),
  };
  const answer = await gm.evaluate(
    ([setup, ships]) => {
      const map = { grid: canvas.grid.isSquare ? "square" : "hex" };
      return game.system.api.battle.launch({ ...setup, map }, { name: "Test battle", scene: canvas.scene.id, ships });
    },
    [setup, roles] as const,
  );
  expect(answer).toMatchObject({ ok: true });
  await inStep(gm);
}

export async function clickCell(page: Page, cell: Cell, options?: Parameters<typeof clickCanvas>[2]) {
  await clickCanvas(page, await centerOf(page, cell), options);
}

export async function hoverCell(page: Page, cell: Cell) {
  const { x, y } = await onScreen(page, await centerOf(page, cell));
  await page.mouse.move(x, y);
}

export async function vesselOf(page: Page, ship: string) {
  return (await viewOf(page)).vessels[ship];
}

export function helm(page: Page) {
  return page.locator("#vb-helm");
}

/** The labels that the layer is showing. */
export function labels(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const within = (object) =>
      object.visible
        ? [object.placed?.map(({ label }) => label.text) ?? [], object.children.flatMap(within)].flat()
        : [];
    return within(canvas.vectorBroadside);
  });
}

export async function look(page: Page, cell: Cell, scale: number) {
  await page.evaluate((view) => canvas.pan(view), { ...(await centerOf(page, cell)), scale });
}

export async function useTool(page: Page, tool: string) {
  await page.locator("[data-control=vector-broadside]").click();
  await page.locator(`[data-tool=${tool}]`).click();
}
