import type { Page } from "@playwright/test";
import { catalogPlanetData } from "../../src/exchange/foundry-data/catalog-documents.ts";
import { pushOnTo, send, viewOf } from "./support/battle.ts";
import { centerOf, fight, helm, hoverCell, labels, look, newSpaceScene, placeToken, vesselOf } from "./support/map.ts";
import { colorAt } from "./support/paint.ts";
import { clickCanvas, expect, onScreen, screenshot, test } from "./support/table.ts";

/** Where the layer draws each ship and salvo, by its id. */
function drawnPlaces(page: Page): Promise<Record<string, { x: number; y: number }>> {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        Hooks.once("vectorBroadside.drawLayer", (_pen, { ships, salvos }) =>
          resolve(Object.fromEntries([...ships, ...salvos].map((mark) => [(mark.vessel ?? mark.salvo).id, mark.at]))),
        );
        canvas.pan({ scale: canvas.stage.scale.x * 1.000001 });
      }),
  );
}

async function pointAt(page: Page, point: { x: number; y: number }) {
  const { x, y } = await onScreen(page, point);
  await page.mouse.move(x, y, { steps: 2 });
}

function expectLabel(page: Page, text: RegExp) {
  return expect.poll(async () => (await labels(page)).join("\n")).toMatch(text);
}

test("ships and salvos in one cell are picked one by one, and damage and worlds show", async ({ table }) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  const [shared, giant] = [
    { x: 3, y: 2 },
    { x: 0, y: -3 },
  ];
  const hit = (hits: number) => ({ hits });
  const crippled = { damage: { power: hit(30), computer: hit(12), hull: hit(1) } };
  await fight(gm, [
    { name: "Lance", design: "frigate", side: "a", owner: "player1", cell: { x: -3, y: 2 }, target: "Ash", facing: 2 },
    { name: "Tern", design: "packet", side: "a", cell: { x: 1, y: -3 }, system: { damage: { structure: hit(4) } } },
    { name: "Ash", design: "marauder", side: "b", cell: shared, facing: 6 },
    { name: "Birch", design: "corvette", side: "b", cell: shared, facing: 6, system: { damage: { hull: hit(1) } } },
    { name: "Cedar", design: "scout", side: "b", cell: shared, facing: 5 },
    { name: "Hulk", design: "marauder", side: "b", cell: { x: 5, y: -1 }, facing: 2, system: crippled },
  ]);
  await placeToken(gm, { ...catalogPlanetData("giant"), system: { gravity: 0, large: true, atmosphere: true } }, giant);
  await gm.evaluate(async () => {
    const racks = [6, 6, 1].map((missileRack, index) => ({
      name: `Bay ${index}`,
      type: "mount",
      system: { kind: "bay", weapons: { missileRack }, ready: { missiles: missileRack } },
    }));
    await game.actors.getName("Lance").createEmbeddedDocuments("Item", racks);
  });
  await pushOnTo(gm, "ordnance", "Lance");
  for (const { id } of (await viewOf(gm)).sheets.Lance.mounts.filter(({ name }) => name.startsWith("Bay")))
    expect(await send(gm, { type: "launch", ship: "Lance", mounts: [id] })).toBe("ok");
  await look(gm, { x: 0, y: -1 }, 0.5);
  await expectLabel(gm, /^×13 in 3 salvos$/m);

  // The giant's sandy bands reach into the next cell, where space is blue.
  const [red, , blue] = await colorAt(gm, await centerOf(gm, { x: -1, y: -3 }));
  expect(red).toBeGreaterThan(blue + 20);

  const places = await drawnPlaces(gm);
  await pointAt(gm, places.Hulk);
  await expectLabel(gm, /Hulk: 0% of its fighting strength\nNo thrust.*\nNo guns.*\nNo air/);
  expect(await gm.evaluate(() => canvas.tokens.hover.nameplate.renderable)).toBe(false);
  await screenshot(gm, "crowded-damage");

  for (const name of ["Ash", "Birch", "Cedar"]) {
    await clickCanvas(gm, places[name]);
    await expect.poll(() => gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual([name]);
  }
  await clickCanvas(gm, places.Lance);
  for (const name of ["Birch", "Cedar", "Ash"]) {
    await pointAt(gm, places[name]);
    await gm.keyboard.press("t");
    await expect.poll(async () => (await vesselOf(gm, "Lance")).target).toBe(name);
  }

  const { salvos } = await viewOf(gm);
  for (const { id } of salvos) {
    await clickCanvas(gm, (await drawnPlaces(gm))[id]);
    await helm(gm).getByRole("button", { name: "Steer every turn", pressed: false }).click();
    await expect.poll(async () => (await viewOf(gm)).salvos.find((salvo) => salvo.id === id).manual).toBe(true);
  }
  await screenshot(gm, "crowded-salvos");

  // Once it has the cell to itself, a token is as Foundry draws it.
  const pictureOf = (name: string) =>
    gm.evaluate((name) => {
      const { mesh, w } = canvas.tokens.placeables.find((token) => token.name === name);
      return [mesh.x / w, mesh.y / w, mesh.width / w].map((share) => Math.round(share * 100));
    }, name);
  expect((await pictureOf("Ash"))[2]).toBeLessThan(70);
  for (const [ship, x] of [["Birch", 5] as const, ["Cedar", 6] as const])
    expect(await send(gm, { type: "place", ship, cell: { x, y: 2 } })).toBe("ok");
  await expect.poll(() => pictureOf("Ash")).toEqual([50, 50, 100]);

  // The target line leaves a ship that is out of the fight, for the nearest enemy, as the guns do.
  expect(await send(gm, { type: "target", ship: "Lance", target: "Cedar" })).toBe("ok");
  await expectLabel(gm, /^9 cells/m);
  expect(await send(gm, { type: "surrender", ship: "Cedar" })).toBe("ok");
  await expectLabel(gm, /^6 cells/m);
});

test("a fast ship's cells show their worth, and lie clear of the tracker and the sidebar with every readout", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  await fight(
    gm,
    [
      {
        name: "Dart",
        design: "interceptor",
        side: "a",
        cell: { x: -6, y: 0 },
        vector: { x: -2, y: 1 },
        facing: 2,
        target: "Mule",
      },
      { name: "Mule", design: "packet", side: "b", cell: { x: -4, y: 2 }, facing: 2 },
      { name: "Ox", design: "packet", side: "b", cell: { x: 4, y: 2 } },
    ],
    { dogfighting: true },
  );
  await pushOnTo(gm, "move", "Dart");
  await expect(helm(gm)).toContainText("6 G");
  const windows = await Promise.all(
    ["#vb-tracker", "#sidebar-tabs", "#sidebar-content", "#vb-helm"].map((id) => gm.locator(id).boundingBox()),
  );
  const covering = (box) =>
    windows.filter(
      ({ x, y, width, height }) =>
        box.x < x + width && box.x + box.width > x && box.y < y + height && box.y + box.height > y,
    );
  const spotOf = async (cell) => {
    const { x, y } = await gm.evaluate((point) => canvas.clientCoordinatesFromCanvas(point), await centerOf(gm, cell));
    return { x: x - 10, y: y - 10, width: 20, height: 20 };
  };
  const readout = () =>
    gm.evaluate(() => {
      const within = (object) => [object.placed ?? [], object.children.flatMap(within)].flat();
      const box = within(canvas.vectorBroadside).find(({ label }) => label.text.includes("turn steps"));
      const origin = canvas.clientCoordinatesFromCanvas({ x: 0, y: 0 });
      return box && { x: box.x + origin.x, y: box.y + origin.y, width: box.width, height: box.height };
    });

  expect(covering(await spotOf({ x: 4, y: 2 }))).toEqual([]);
  const wedgeAt = async (cell) => {
    const { x, y } = await centerOf(gm, cell);
    const [red, green] = await colorAt(gm, { x, y: y - 14 });
    return red > 200 ? "red" : green > 200 ? "green" : "none";
  };
  await expect.poll(() => wedgeAt({ x: -6, y: 2 })).toBe("green");
  expect(await wedgeAt({ x: -12, y: 1 })).toBe("red");
  for (const [x, y] of [
    [-6, 0],
    [6, 0],
    [-6, -6],
    [0, 6],
  ]) {
    const cell = { x: x - 8, y: y + 1 };
    expect(covering(await spotOf(cell))).toEqual([]);
    const before = await readout();
    await hoverCell(gm, cell);
    await expect.poll(async () => (await readout()) ?? before).not.toEqual(before);
    expect(covering(await readout())).toEqual([]);
    await screenshot(gm, `clear-${x}-${y}`);
  }
});
