import type { Page } from "@playwright/test";
import { catalogShipData } from "../../src/exchange/foundry-data/catalog-documents.ts";
import { inStep, pushOnTo, send, viewOf } from "./support/battle.ts";
import {
  centerOf,
  clickCell,
  fight,
  helm,
  hoverCell,
  labels,
  look,
  newSpaceScene,
  placePlanet,
  placeToken,
  useTool,
  vesselOf,
  type MapShip,
} from "./support/map.ts";
import { colorAt } from "./support/paint.ts";
import {
  clickCanvas,
  clickToken,
  closeWindows,
  dragOnCanvas,
  expect,
  expectAccessible,
  reload,
  screenshot,
  setTheme,
  test,
  tokenCentre,
} from "./support/table.ts";

const PAIR: MapShip[] = [
  { name: "Marigold", design: "packet", side: "Traders", cell: { x: -1, y: 3 }, facing: 2, target: "Jackal" },
  { name: "Jackal", design: "marauder", side: "Pirates", cell: { x: 6, y: -3 }, facing: 7, target: "Marigold" },
];

function expectLabel(page: Page, text: RegExp) {
  return expect.poll(async () => (await labels(page)).join("\n")).toMatch(text);
}

function expectVessel(page: Page, ship: string, facts: object) {
  return expect.poll(() => vesselOf(page, ship)).toMatchObject(facts);
}

test("the layer paints a ship's vector in its side's color, until it is switched off", async ({ table }) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  await fight(gm, [PAIR[0], { ...PAIR[1], vector: { x: -4, y: 0 } }]);
  await look(gm, { x: 4, y: -3 }, 1);
  const midway = await centerOf(gm, { x: 4, y: -3 });
  // The second side is orange, and space is dark blue.
  const warmth = async () => {
    const [red, , blue] = await colorAt(gm, midway);
    return red - blue;
  };
  await expect.poll(warmth).toBeGreaterThan(30);
  await useTool(gm, "vectors");
  await expect.poll(warmth).toBeLessThan(10);
});

test("the GM arranges the battle by clicking, and undoes it", async ({ table }) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  await fight(gm, PAIR);
  await placePlanet(gm, { x: 2, y: 0 });
  await look(gm, { x: 1, y: -1 }, 0.45);
  await useTool(gm, "mapTools");
  const tools = gm.locator("#vb-map-tools");
  const press = (name: string) => tools.getByRole("button", { name, exact: true }).click();

  await clickToken(gm, "Jackal");
  await expectLabel(gm, /7 cells.*blocked by a planet/);
  await press("Position");
  await clickCell(gm, { x: 6, y: 3 });
  await expectVessel(gm, "Jackal", { cell: { x: 6, y: 3 } });
  await press("Facing");
  await clickCell(gm, { x: 3, y: 3 });
  await expectVessel(gm, "Jackal", { facing: 6 });
  await press("Vector");
  await hoverCell(gm, { x: 7, y: 1 });
  await expectLabel(gm, /Speed 2/);
  await screenshot(gm, "map-tools");
  await clickCell(gm, { x: 7, y: 1 });
  await expectVessel(gm, "Jackal", { vector: { x: 1, y: -2 }, thisTurn: { moved: false } });
  await expectAccessible(gm, "#vb-map-tools");

  // West of the middle of the screen.
  await press("Set the sun");
  await look(gm, { x: 1, y: -1 }, 0.45);
  await clickCell(gm, { x: -3, y: -1 });
  await expectLabel(gm, /lost in the sun's glare/);
  await press("Undo");
  await expect.poll(async () => (await viewOf(gm)).map.sun).toBeNull();

  await dragOnCanvas(gm, await centerOf(gm, { x: 2, y: 0 }), await centerOf(gm, { x: 2, y: -2 }));
  await expect.poll(async () => (await viewOf(gm)).map.planets[0].cell).toEqual({ x: 2, y: -2 });
  await clickToken(gm, "Jackal");
  await press("Center");
  await expectVessel(gm, "Jackal", { cell: { x: 0, y: 0 } });
  await expect.poll(() => tokenCentre(gm, "Verdance")).toEqual(await centerOf(gm, { x: -4, y: -5 }));

  await placeToken(gm, { ...catalogShipData("cutter"), name: "Warden" }, { x: 3, y: 2 });
  await clickToken(gm, "Warden");
  await press("Join Traders");
  await expect(tools.getByRole("heading", { name: "Warden" })).toBeVisible();
  expect(Object.values((await viewOf(gm)).vessels).at(-1)).toMatchObject({ side: "Traders", cell: { x: 3, y: 2 } });
  await press("Remove from battle");
  await expect.poll(async () => Object.keys((await viewOf(gm)).vessels)).toEqual(["Marigold", "Jackal"]);
});

test("a battle outlasts the map's edge, a deleted token, a new grid and a deleted scene", async ({ table }) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  await fight(gm, PAIR);
  expect(await send(gm, { type: "place", ship: "Marigold", cell: { x: 40, y: 0 }, vector: { x: 3, y: 0 } })).toBe("ok");
  await pushOnTo(gm, "move", "Marigold");
  await expectLabel(gm, /Marigold, 10 cells off the map/);
  // Its cells are drawn inside the edge, with the drift five and a half cells in.
  await hoverCell(gm, { x: 26, y: 0 });
  await expect(helm(gm).getByRole("status")).toContainText("Thrust 1 G");
  await screenshot(gm, "map-edge");
  await clickCell(gm, { x: 26, y: 0 });
  await expectVessel(gm, "Marigold", { cell: { x: 44, y: 0 } });

  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Jackal").delete()));
  expect(await send(gm, { type: "target", ship: "Marigold", target: null })).toBe("ok");
  await useTool(gm, "mapTools");
  await look(gm, { x: 26, y: 0 }, 0.5);
  const edge = await centerOf(gm, { x: 30.5, y: 0 });
  await clickCanvas(gm, { ...edge, x: edge.x - 36 / 0.5 });
  await expect(gm.locator("#vb-map-tools").getByRole("heading", { name: "Marigold" })).toBeVisible();
  await hoverCell(gm, (await vesselOf(gm, "Jackal")).cell);
  await gm.keyboard.press("t");
  await expectVessel(gm, "Marigold", { target: "Jackal" });

  await gm.getByRole("button", { name: "Recenter" }).click();
  await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Marigold").hidden)).toBe(false);
  await gm.evaluate(async () => void (await canvas.scene.update({ grid: { type: 4 } })));
  await expect.poll(async () => (await viewOf(gm)).map.grid).toBe("hex");
  await inStep(gm);
  const { x, y } = await centerOf(gm, (await vesselOf(gm, "Marigold")).cell);
  await expect
    .poll(() => tokenCentre(gm, "Marigold"))
    .toEqual({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) });

  await gm.evaluate(async () => {
    await canvas.scene.delete();
    await (await Scene.create({ name: "Blank", width: 8000, height: 4000, grid: { type: 0 } })).view();
  });
  await gm.getByRole("button", { name: "Show the battle on this scene" }).click();
  await gm.getByRole("button", { name: "Squares" }).click();
  await expectLabel(gm, /Jackal/);
  expect(await viewOf(gm)).toMatchObject({ map: { grid: "square" }, ended: null });
});

test("a fleet is named as far as there is room, toggles are remembered, and an idle layer draws nothing", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Hexes");
  const designs = ["cruiser", "decoy", "corvette", "marauder", "scout"];
  const names =
    "Aster Basalt Cinder Dunlin Ember Fulmar Garnet Heron Indigo Juniper Kestrel Lodestar Merlin Nettle Osprey Petrel Quartz Rowan Sable Thistle".split(
      " ",
    );
  const ships = names.map((name, index) => {
    const [side, file] = [index % 3, Math.floor(index / 3)];
    const cell = { x: [-9, 8, 1][side] + (file % 3) * 2, y: [5, -5, -9][side] + Math.floor(file / 3) * 3 - (file % 3) };
    const vector = [
      { x: 2, y: file % 2 },
      { x: -2, y: 2 },
      { x: -1, y: 2 },
    ][side];
    const system = index === 4 ? { crippled: true } : {};
    return {
      name,
      design: designs[index % 5],
      side: "ABC"[side],
      cell,
      vector,
      facing: [1, 5, 0][side],
      system,
      target: names[(index + 1) % 20],
    };
  });
  await fight(gm, ships);
  await placePlanet(gm, { x: 1, y: -1 });
  expect(await send(gm, { type: "setSun", sun: 0 })).toBe("ok");
  for (let step = 0; (await viewOf(gm)).phase !== "fire" && step < 60; step++) await send(gm, { type: "pushOn" });
  await closeWindows(gm);
  await clickToken(gm, "Aster");

  for (const scale of [0.9, 0.35, 0.14]) {
    await look(gm, scale > 0.5 ? { x: -3, y: 4 } : { x: 3, y: -2 }, scale);
    const named = async () => (await labels(gm)).filter((label) => names.some((name) => label.startsWith(name))).length;
    await expect
      .poll(() => gm.evaluate(() => 1 / canvas.vectorBroadside.children[0].children[1].scale.x))
      .toBeCloseTo(scale);
    await screenshot(gm, `map-fleet-${scale}`);
    expect(await named()).toBeGreaterThanOrEqual(scale > 0.2 ? 20 : 12);
  }

  await setTheme(gm, "light");
  await useTool(gm, "names");
  await expect.poll(() => labels(gm)).not.toContain("Basalt");
  await reload(gm);
  await expectLabel(gm, /Verdance/);
  expect(await labels(gm)).not.toContain("Basalt");

  const redraws = await gm.evaluate(async () => {
    const frames = async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    };
    let count = 0;
    await frames(10);
    Hooks.on("vectorBroadside.drawLayer", () => count++);
    canvas.pan({ x: canvas.stage.pivot.x + 50 });
    await frames(10);
    const whileIdle = count;
    canvas.pan({ scale: 0.3 });
    await frames(3);
    return [whileIdle, count];
  });
  expect(redraws).toEqual([0, 1]);
});
