import type { Page } from "@playwright/test";
import { hitsOn, inStep, notice, pushOnTo, send, viewOf } from "./support/battle.ts";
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
  vesselOf,
  type Cell,
} from "./support/map.ts";
import {
  closeWindows,
  dragOnCanvas,
  expect,
  expectAccessible,
  loadDice,
  screenshot,
  targetToken,
  test,
  tokenCentre,
} from "./support/table.ts";

const cells = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

// On squares this is the orbit of the tutorial's station; on hexes, the six around the planet.
const ORBITS = {
  Squares: cells([0, 1], [1, 1], [1, 0], [0, -1], [-1, -1], [-1, 0]),
  Hexes: cells([-1, 1], [0, 1], [1, 0], [1, -1], [0, -1], [-1, 0]),
};

async function awaitMove(gm: Page, pilot: Page, ship: string) {
  await pushOnTo(gm, "move", ship);
  await inStep(gm, pilot);
  await expect(helm(pilot).getByRole("button", { name: "Drift" })).toBeVisible();
}

async function expectAt(page: Page, ship: string, cell: Cell) {
  await expect.poll(async () => (await vesselOf(page, ship)).cell).toEqual(cell);
  const { x, y } = await centerOf(page, cell);
  await expect.poll(() => tokenCentre(page, ship)).toEqual({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) });
}

for (const grid of ["Squares", "Hexes"] as const) {
  test(`on ${grid}, a pilot who does not own the ship flies an orbit, one click a turn`, async ({ table }) => {
    const gm = await table.open("gm");
    await newSpaceScene(gm, grid);
    await fight(gm, [
      { name: "Saucer", design: "saucer", side: "a", cell: { x: -1, y: 0 }, pilot: "player1" },
      { name: "Courier", design: "courier", side: "b", cell: { x: 9, y: -3 } },
    ]);
    await placePlanet(gm, { x: 0, y: 0 });
    await expect.poll(async () => (await viewOf(gm)).map.planets.length).toBe(1);
    const pilot = await table.open("player1");

    for (const [turn, cell] of ORBITS[grid].entries()) {
      await awaitMove(gm, pilot, "Saucer");
      await hoverCell(pilot, cell);
      await expect(helm(pilot).getByRole("status")).toContainText(turn === 0 ? /thrust 1 G/i : "Drift");
      if (turn === 2) await screenshot(pilot, `flight-orbit-${grid}`);
      await clickCell(pilot, cell);
      await expectAt(gm, "Saucer", cell);
    }
    expect((await vesselOf(pilot, "Saucer")).trail).toEqual([{ x: -1, y: 0 }, ...ORBITS[grid].slice(0, -1)]);
  });

  test(`on ${grid}, a player targets, launches and steers missiles to a hit`, async ({ table }) => {
    const gm = await table.open("gm");
    await newSpaceScene(gm, grid);
    await fight(gm, [
      { name: "Bomber", design: "bomber", side: "a", cell: { x: -7, y: 2 }, owner: "player1" },
      { name: "Saucer", design: "saucer", side: "b", cell: { x: 5, y: -2 } },
    ]);
    expect(await send(gm, { type: "setStanding", ship: "Saucer", matter: "ecm", answer: "never" })).toBe("ok");
    const player = await table.open("player1");
    await targetToken(player, "Saucer");
    await expect.poll(async () => (await vesselOf(gm, "Bomber")).target).toBe("Saucer");

    await pushOnTo(gm, "ordnance", "Bomber");
    await inStep(gm, player);
    await player
      .locator("#vb-tracker")
      .getByRole("button", { name: /^Launch/ })
      .first()
      .click();
    await expect.poll(async () => (await viewOf(gm)).salvos.length).toBe(1);
    await closeWindows(player);
    await awaitMove(gm, player, "Bomber");

    // Homing has taken it part of the way. Its owner picks it up and steers the rest.
    await helm(player).getByRole("button", { name: "Drift" }).click();
    await expect.poll(async () => (await vesselOf(gm, "Bomber")).thisTurn.moved).toBe(true);
    await pushOnTo(gm, "ordnance", "Bomber");
    await inStep(gm, player);
    await clickCell(player, (await viewOf(player)).salvos[0].cell);
    await expect(helm(player)).toContainText(/missiles? at Saucer/);
    await hoverCell(player, { x: 5, y: -2 });
    await expect(helm(player).getByRole("status")).toContainText("Reaches Saucer with this move");
    await screenshot(player, `flight-salvo-${grid}`);
    await clickCell(player, { x: 5, y: -2 });
    await expect.poll(async () => (await viewOf(gm)).salvos[0].steered).not.toBeNull();

    const actors = await gm.evaluate(() => game.system.api.battle.current().stage.ships);
    await loadDice(gm, Array(12).fill(6));
    expect(await send(gm, { type: "pushOn" })).toBe("ok");
    await expect.poll(() => hitsOn(player, actors.Saucer.actor)).toBeGreaterThan(0);
    expect((await viewOf(gm)).salvos).toEqual([]);
  });
}

test("a drop, the keyboard and the plotter all move a ship, and an illegal drop does not", async ({ table }) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  const start = { x: -3, y: 0 };
  await fight(gm, [
    { name: "Saucer", design: "saucer", side: "a", cell: start, vector: { x: 2, y: 0 }, facing: 2, owner: "player1" },
    { name: "Courier", design: "courier", side: "b", cell: { x: 0, y: -12 } },
  ]);
  const player = await table.open("player1");
  const drop = async (from: Cell, to: Cell) =>
    dragOnCanvas(player, await centerOf(player, from), await centerOf(player, to));
  const rotation = () => player.evaluate(() => canvas.scene.tokens.getName("Saucer").rotation);
  await awaitMove(gm, player, "Saucer");
  await look(player, { x: 3, y: -1 }, 0.5);
  await expectAccessible(player, "#vb-helm");

  await drop(start, { x: 2, y: 0 });
  await expect(notice(player, /3 G/)).toBeVisible();
  await expectAt(player, "Saucer", start);

  // Dragged east, but the burn was to the north: that is the way it faces.
  await drop(start, { x: -1, y: 1 });
  await expectAt(player, "Saucer", { x: -1, y: 1 });
  await expect.poll(rotation).toBe(180);

  await awaitMove(gm, player, "Saucer");
  await player.mouse.move(700, 5);
  await player.keyboard.press("ArrowUp");
  await player.keyboard.press("e");
  await expect(helm(player).getByRole("status")).toContainText("Thrust 1 G, turn 1 right");
  await player.keyboard.press("Enter");
  await expectAt(player, "Saucer", { x: 1, y: 3 });
  expect(await vesselOf(player, "Saucer")).toMatchObject({ vector: { x: 2, y: 2 }, facing: 1 });

  // From speed 2 at 1 G: one more cell, then rest.
  await awaitMove(gm, player, "Saucer");
  await helm(player).getByRole("button", { name: "Plot course" }).click();
  await clickCell(player, { x: 2, y: 4 });
  await expect(helm(player)).toContainText("Stop at the marked cell: 2 moves");
  expect(await labels(player)).toContain("1: 1 G");
  // A final facing that the pilot has set must not turn the step into a drift.
  await helm(player).getByRole("button", { name: "End the move turned farther left" }).click();
  await expect(helm(player)).toContainText("End: turn 1 left");
  await helm(player).getByRole("button", { name: "Fly next step" }).click();
  await expect(notice(player, /turn steps/)).toBeVisible();
  await helm(player).getByRole("button", { name: "End: turn 1 left" }).click();
  await helm(player).getByRole("button", { name: "Fly next step" }).click();
  await expectAt(player, "Saucer", { x: 2, y: 4 });
  await awaitMove(gm, player, "Saucer");
  await helm(player).getByRole("button", { name: "Fly next step" }).click();
  await expect.poll(async () => (await vesselOf(player, "Saucer")).vector).toEqual({ x: 0, y: 0 });

  await pushOnTo(gm, "move", "Courier");
  await inStep(gm, player);
  await drop({ x: 2, y: 4 }, { x: 2, y: 3 });
  await expect(notice(player, /Saucer/)).toBeVisible();
  await expectAt(player, "Saucer", { x: 2, y: 4 });
});
