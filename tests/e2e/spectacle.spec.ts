import type { Page } from "@playwright/test";
import { inStep, pushOnTo, send } from "./support/battle.ts";
import { centerOf, fight, labels, look, newSpaceScene, type Cell } from "./support/map.ts";
import { holdClock, runClock, withPixels } from "./support/paint.ts";
import { expect, loadDice, reload, screenshot, test } from "./support/table.ts";
import { caughtUp, trackerButton } from "./support/tracker.ts";

test.use({ spectacle: true });

const HUNTER = { x: -3, y: 0 };
const PREY = { x: 2, y: 0 };
const MIDWAY = { x: -1, y: 0 };
const BY_HAND = { launch: "ask", sand: "never", returnFire: "never", antiMissile: "never", ecm: "never" };
const SHIPS = [
  { name: "Hunter", design: "cutter", side: "navy", cell: HUNTER, facing: 2, standing: BY_HAND },
  { name: "Prey", design: "raider", side: "pirates", cell: PREY, facing: 6, standing: BY_HAND },
];
/** A hit that gets through, is critical and blows the ship up. */
const KILL = [6, 6, 3, 3, ...Array(30).fill(6)];
/** A warhead that scores once, on the hull. */
const SCRATCH = [1, 4, 4, 3, 4];
const MISSES = Array(8).fill(1);

/**
 * The pixels within `cells` of a cell that the playing step changes: all of them, those that it turns red, and those
 * that it turns the yellow or white of fire.
 */
async function lit(page: Page, cell: Cell, cells: number) {
  const center = await centerOf(page, cell);
  return withPixels(page, () =>
    page.evaluate(
      ([center, cells]) => {
        const { x, y } = canvas.clientCoordinatesFromCanvas(center);
        const reach = Math.round(cells * canvas.grid.size * canvas.stage.scale.x);
        const pixels = (visible) => {
          const copy = new OffscreenCanvas(2 * reach, 2 * reach).getContext("2d");
          canvas.vectorBroadsideSpectacle.visible = visible;
          canvas.app.render();
          copy.drawImage(canvas.app.view, Math.round(reach - x), Math.round(reach - y));
          return copy.getImageData(0, 0, 2 * reach, 2 * reach).data;
        };
        const [plain, played] = [pixels(false), pixels(true)];
        const counts = { all: 0, red: 0, fiery: 0 };
        for (let at = 0; at < plain.length; at += 4) {
          const [red, green, blue] = played.slice(at, at + 3);
          if (red === plain[at] && green === plain[at + 1] && blue === plain[at + 2]) continue;
          counts.all++;
          if (red > 120 && red > 1.6 * green && red > 1.6 * blue) counts.red++;
          if (red > 200 && green > 130) counts.fiery++;
        }
        return counts;
      },
      [center, cells] as const,
    ),
  );
}

function isPlaying(page: Page) {
  return page.evaluate(() => canvas.vectorBroadsideSpectacle.children.length > 0);
}

async function watch(page: Page) {
  await look(page, { x: -2, y: 0 }, 0.5);
  await holdClock(page);
}

test("a beam, a missile and a wreck are drawn, but not for a side from which the ships are hidden", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Squares");
  await gm.evaluate(() => game.settings.set("vector-broadside", "sealHunts", false));
  const watcher = { name: "Watcher", design: "picket", side: "scouts", cell: { x: -2, y: 6 }, facing: 2 };
  await fight(gm, [...SHIPS, { ...watcher, owner: "player1" }], { hiddenMovement: true });
  await send(gm, { type: "setSpotted", ship: "Prey", spotted: true, by: "navy" });
  const player = await table.open("player1");
  const seats = [gm, player];
  await inStep(...seats);
  for (const page of seats) await watch(page);
  const run = async (seconds: number) => {
    await inStep(...seats);
    for (const page of seats) await runClock(page, seconds);
  };
  const nothingShows = async () => expect((await lit(player, MIDWAY, 4)).all).toBe(0);

  await test.step("a side sees its own hidden ship burn", async () => {
    await pushOnTo(gm, "move", "Watcher");
    await run(10);
    expect(await send(gm, { type: "move", ship: "Watcher", cell: { x: 0, y: 6 } })).toBe("ok");
    await run(0.45);
    expect((await lit(player, { x: -2, y: 6 }, 0.5)).all).toBeGreaterThan(200);
  });

  await test.step("a missile", async () => {
    await pushOnTo(gm, "ordnance", "Hunter");
    await run(10);
    await loadDice(gm, SCRATCH);
    expect(await send(gm, { type: "launch", ship: "Hunter", target: "Prey" })).toBe("ok");
    await pushOnTo(gm, "fire", "Hunter");
    await run(0.85);
    await screenshot(gm, "spectacle-missile");
    expect((await lit(gm, MIDWAY, 1.2)).fiery).toBeGreaterThan(20);
    await nothingShows();
    await run(10);
  });

  await test.step("a beam and a wreck", async () => {
    await loadDice(gm, KILL);
    expect(await send(gm, { type: "fire", ship: "Hunter", target: "Prey" })).toBe("ok");
    await run(0.25);
    await screenshot(gm, "spectacle-beam");
    expect((await lit(gm, MIDWAY, 0.5)).red).toBeGreaterThan(100);
    expect(await labels(gm)).toContain("Prey");
    await nothingShows();
    await run(0.9);
    await screenshot(gm, "spectacle-wreck");
    expect((await lit(gm, PREY, 1.5)).fiery).toBeGreaterThan(2000);
    await nothingShows();
    await run(10);
    expect(await labels(gm)).toContain("Prey (destroyed)");
    expect(await isPlaying(gm)).toBe(false);
  });

  await test.step("the replay shows that side what it missed", async () => {
    await send(gm, { type: "end" });
    await caughtUp(...seats);
    await trackerButton(player, "Replay").click();
    await trackerButton(player, "A turn on").click();
    let reddest = 0;
    while (reddest <= 100 && (await isPlaying(player))) {
      await runClock(player, 0.4);
      reddest = (await lit(player, MIDWAY, 0.5)).red;
    }
    await screenshot(player, "spectacle-replay");
    expect(reddest).toBeGreaterThan(100);
    await trackerButton(player, "Leave replay").click();
    expect(await isPlaying(player)).toBe(false);
  });
});

test("a step is heard, takes no clicks, can be turned down, and is not played by an undo or a reload", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await newSpaceScene(gm, "Hexes");
  await fight(
    gm,
    SHIPS.map((ship) => ({ ...ship, facing: 0 })),
  );
  await watch(gm);
  const set = (scope, key, value) => gm.evaluate((setting) => game.settings.set(...setting), [scope, key, value]);
  const undo = async () => {
    await gm.evaluate(() => game.system.api.battle.undo());
    await inStep(gm);
  };
  const pictureShows = () =>
    gm.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Hunter").mesh.renderable);
  const ahead = { x: -3, y: 2 };
  const burn = async () => {
    expect(await send(gm, { type: "move", ship: "Hunter", cell: ahead })).toBe("ok");
    await inStep(gm);
    await runClock(gm, 0.2);
  };
  await pushOnTo(gm, "move", "Hunter");
  await runClock(gm, 10);

  const drive = gm.waitForResponse(/sounds\/drive\.wav/);
  await burn();
  expect((await drive).ok()).toBe(true);
  expect(await pictureShows()).toBe(false);
  await gm.mouse.click(
    ...Object.values(await gm.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), await centerOf(gm, ahead))),
  );
  expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Hunter"]);
  await undo();
  expect([await isPlaying(gm), await pictureShows()]).toEqual([false, true]);

  // Nothing moves for a user who has asked for calm, in any of three ways.
  for (const [on, off] of [
    [() => set("vector-broadside", "animation", "calm"), () => set("vector-broadside", "animation", "full")],
    [() => set("core", "photosensitiveMode", true), () => set("core", "photosensitiveMode", false)],
    [() => gm.emulateMedia({ reducedMotion: "reduce" }), () => gm.emulateMedia({ reducedMotion: null })],
  ]) {
    await on();
    await burn();
    expect([await pictureShows(), (await lit(gm, HUNTER, 2)).all]).toEqual([true, 0]);
    await undo();
    await off();
  }

  await pushOnTo(gm, "fire", "Hunter");
  await runClock(gm, 10);
  const miss = async () => {
    await loadDice(gm, MISSES);
    expect(await send(gm, { type: "fire", ship: "Hunter", target: "Prey" })).toBe("ok");
    await inStep(gm);
    return isPlaying(gm);
  };
  await set("vector-broadside", "animation", "off");
  expect(await miss()).toBe(false);
  await undo();
  await set("vector-broadside", "animation", "full");
  expect(await miss()).toBe(true);
  await set("vector-broadside", "animation", "calm");
  expect(await isPlaying(gm), "what was playing ends when it is turned down").toBe(false);
  await undo();
  expect(await miss()).toBe(true);
  await reload(gm);
  await inStep(gm);
  expect(await isPlaying(gm)).toBe(false);
});
