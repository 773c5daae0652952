// The pictures in docs/images: see docs/releasing.md.
import { writeFileSync } from "node:fs";
import { catalogPlanetData } from "../../src/exchange/foundry-data/catalog-documents.ts";
import { cards, inStep, pushOnTo, send, viewOf } from "./support/battle.ts";
import { booksWindow } from "./support/books.ts";
import { playItOut } from "./support/deck.ts";
import { fight, helm, hoverCell, labels, look, newSpaceScene, placeToken, vesselOf } from "./support/map.ts";
import { holdClock, runClock, withPixels } from "./support/paint.ts";
import { setCourse, showStarMap } from "./support/star-map.ts";
import { expect, loadDice, openSheet, screenshot, test } from "./support/table.ts";
import { caughtUp, openStart, playUntil, press, trackerButton } from "./support/tracker.ts";
import { buyFuel, pickStop } from "./support/trade.ts";

test.skip(!process.env.SHOTS, "It only takes pictures.");

test("the duel is pictured for the manual", async ({ table }) => {
  const gm = await table.open("gm");
  await loadDice(gm, Array(6).fill(4));
  await gm.evaluate(async () => void (await game.system.api.setUpScenario("duel", { start: true })));
  const { sheets } = await viewOf(gm);
  const trader = Object.keys(sheets).find((id) => sheets[id].name === "Marigold Trader");
  const goOfTrader = (phase) => (view) =>
    view.phase === phase && view.pending.length === 0 && view.queue[0]?.includes(trader);

  const picture = async (name) => {
    await gm.evaluate(() => game.tooltip.deactivate());
    await screenshot(gm, name);
  };

  await playUntil([gm], goOfTrader("move"));
  const { cell } = await vesselOf(gm, trader);
  const ahead = { x: cell.x + 2, y: cell.y };
  await hoverCell(gm, ahead);
  await expect(helm(gm).getByRole("status")).toContainText(/thrust 1 G/i);
  await picture("helm");
  expect(await send(gm, { type: "move", ship: trader, cell: ahead })).toBe("ok");

  await playUntil([gm], goOfTrader("fire"));
  await caughtUp(gm);
  await loadDice(gm, [5, 4, 3, 2, 4, 4, 1, 2]);
  await press(trackerButton(gm, /^Fire (all|\w+ turret)/));
  await expect((await cards(gm)).filter({ hasText: "Marigold Trader fires on" })).toContainText("damage done");
  await gm.mouse.move(700, 740);
  await picture("duel");

  const actor = await gm.evaluate((id) => game.system.api.battle.current().stage.ships[id].actor, trader);
  await screenshot(await openSheet(gm, actor), "ship");
});

test("a port call and a route are pictured", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.getByRole("button", { name: "Play the starter campaign" }).click();
  await gm.getByRole("button", { name: "Close the guide" }).click();
  const window = booksWindow(gm);
  await pickStop(window, "Barleymow");
  await buyFuel(window);
  await gm.mouse.move(700, 740);
  await screenshot(window, "port");
  await showStarMap(window);
  await setCourse(window, "Windlass");
  await window.getByRole("button", { name: "Show all worlds" }).click();
  await gm.mouse.move(700, 740);
  await screenshot(window, "star-map");
});

test("a deck is pictured", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.evaluate(async () => void (await game.system.api.setUpScenario("duel", { start: true })));
  const { sheets, vessels } = await viewOf(gm);
  const [trader, raider] = Object.keys(sheets).sort((id) => (sheets[id].name === "Marigold Trader" ? -1 : 1));
  await send(gm, { type: "place", ship: raider, cell: vessels[trader].cell, vector: vessels[trader].vector });
  expect(await send(gm, { type: "dock", ship: raider, target: trader })).toBe("ok");
  await playItOut(gm);
  await gm.mouse.move(700, 740);
  await screenshot(gm, "deck");
});

test("a staged ambush is pictured for the GM's guide", async ({ table }) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  const start = await openStart(gm);
  const parts = {
    World: "Gas Giant",
    "Players' ship": "Marigold Trader",
    Opposition: "Jackal Raider",
    Bystander: "Highwatch Station",
    Reinforcement: "Warden Patrol Cutter",
  };
  for (const [part, name] of Object.entries(parts)) {
    await start.getByRole("button", { name: part, exact: true }).click();
    await start.getByRole("button", { name }).click();
  }
  await start.getByLabel("Goal of Friendly").selectOption("Get Marigold Trader to the jump point");
  await expect.poll(() => labels(gm)).toContain("Jump point (Friendly)");
  await gm.mouse.move(950, 740);
  await gm.evaluate(() => game.tooltip.deactivate());
  await screenshot(gm, "staging");
});

test.describe(() => {
  test.use({ spectacle: true });
  const FRAMES_A_SECOND = 20;

  test("an exchange of fire is filmed for the README", async ({ table }) => {
    const gm = await table.open("gm");
    await loadDice(gm, []);
    await newSpaceScene(gm, "Squares");
    await gm.evaluate(async () => void (await canvas.scene.update({ "flags.vector-broadside.space.seed": 7 })));
    const standing = { launch: "ask", sand: "never", returnFire: "never", ecm: "never", repair: "never" };
    // The crews' skill sets the order of fire.
    const navy = {
      side: "Navy",
      facing: 2,
      standing: { ...standing, launch: "never", repair: "ask" },
      vector: { x: 2, y: 0 },
      system: { crewSkill: 1 },
    };
    const pirates = { side: "Pirates", facing: 6, standing, vector: { x: -2, y: 0 }, system: { crewSkill: 4 } };
    await fight(gm, [
      { name: "Vigilant", design: "destroyer", ...navy, cell: { x: -7, y: -1 } },
      { name: "Red Jackal", design: "raider", ...pirates, cell: { x: 3, y: 2 } },
      { name: "Black Tide", design: "torpedo", ...pirates, cell: { x: 6, y: -2 } },
    ]);
    await placeToken(
      gm,
      { ...catalogPlanetData("giant"), name: "Corvane", system: { gravity: 0, large: true, atmosphere: true } },
      { x: 6, y: 2 },
    );
    // An onlooker's map has no helm and no range rings.
    const camera = await table.openCollapsed("player4");
    await camera.setViewportSize({ width: 880, height: 400 });
    await inStep(gm, camera);
    for (const overlay of ["planetArcs", "wells"])
      await camera.evaluate((key) => game.settings.set("vector-broadside", key, false), `show-${overlay}`);
    await holdClock(camera);
    await holdClock(gm);

    let frame = 0;
    const film = async (seconds: number) => {
      await inStep(gm, camera);
      await look(camera, { x: 0, y: 0 }, 0.54);
      for (const last = frame + seconds * FRAMES_A_SECOND; frame < last; frame++) {
        await runClock(camera, 1 / FRAMES_A_SECOND);
        const picture = await withPixels(camera, () =>
          camera.evaluate(() => (canvas.app.render(), canvas.app.view.toDataURL().split(",")[1])),
        );
        writeFileSync(`${process.env.SHOTS}/frame-${String(frame).padStart(3, "0")}.png`, picture, "base64");
      }
    };
    /** Gives the orders as one step, in the order in which their ships are waited for. */
    const step = async (commands: { ship: string }[], dice: number[] = []) => {
      const turns = (await viewOf(gm)).queue.flat();
      const inTurn = commands.toSorted((a, b) => turns.indexOf(a.ship) - turns.indexOf(b.ship));
      await loadDice(gm, dice);
      expect(await gm.evaluate((all) => game.system.api.battle.sendAll(all), inTurn)).toMatchObject({ ok: true });
    };

    await film(0.3);
    await step([
      { type: "move", ship: "Vigilant", cell: { x: -4, y: 0 } },
      { type: "move", ship: "Red Jackal", cell: { x: 0, y: 2 } },
      { type: "move", ship: "Black Tide", cell: { x: 2, y: -1 } },
    ]);
    await film(1.1);
    await step(
      [{ type: "launch", ship: "Black Tide", target: "Vigilant" }],
      [...Array(12).fill(6), ...Array(60).fill(1)],
    );
    await pushOnTo(gm, "fire", "Red Jackal");
    await film(2);
    await step([{ type: "fire", ship: "Red Jackal", target: "Vigilant" }], [5, 5, 6, 6, 6, 6, 1, 1]);
    await film(1.2);
    await pushOnTo(gm, "fire", "Vigilant");
    await step([{ type: "fire", ship: "Vigilant", target: "Black Tide" }], [6, 6, 1, 2, ...Array(200).fill(6)]);
    await film(3.7);
    expect(await labels(camera)).toContain("Black Tide (destroyed)");
  });
});
