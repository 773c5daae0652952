import type { Browser, Page } from "@playwright/test";
import { catalogShipData } from "../../src/exchange/foundry-data/catalog-documents.ts";
import { inStep, logged, notice, pushOnTo, send, viewOf } from "./support/battle.ts";
import {
  centerOf,
  clickCell,
  hoverCell,
  labels,
  look,
  newSpaceScene,
  placePlanet,
  placeToken,
  vesselOf,
} from "./support/map.ts";
import { decoded } from "./support/frames.ts";
import { button, stored } from "./support/sheets.ts";
import {
  dragOnCanvas,
  expect,
  expectAccessible,
  openSheet,
  reload,
  screenshot,
  test,
  USER,
  type TestTable,
} from "./support/table.ts";
import { caughtUp, press, tracker, trackerButton, trackerPanel } from "./support/tracker.ts";

const PASSPHRASE = "quiet as the void";
const HOUND = { token: { x: -5, y: 0 }, start: { x: -7, y: -4 }, scan: { x: -3, y: 9 } };
const FOX = { token: { x: 7, y: 2 }, start: { x: 13, y: 7 }, moved: { x: 12, y: 7 }, scan: { x: 9, y: -11 } };

const POINTER = { pointer: `"cursor":{` };
const BUOY = { x: -14, y: -9 };

const cellText = ({ x, y }) => `"x":${x},"y":${y}}`;
const toldOf = (code: string, ship: string) => `"code":"${code}","values":{"ship":"${ship}"`;

/** How each secret reads in JSON, wherever it is nested. */
const SECRETS = {
  hound: {
    position: cellText(HOUND.start),
    scan: cellText(HOUND.scan),
    scanResult: toldOf("scanned", "Hound"),
    orders: `"silent":true`,
  },
  fox: {
    start: cellText(FOX.start),
    position: cellText(FOX.moved),
    vector: `"vector":{"x":-1,"y":0}`,
    scan: cellText(FOX.scan),
    scanResult: toldOf("scanned", "Fox"),
    // Eight were ready, and three are launched. No ship of the compendium, which players are sent too, has five.
    ammunition: `{"missiles":5`,
    launch: `"salvos":[{`,
  },
};

/** Opens a seat, and keeps every socket frame and every response of the host that is not one of its fixed files. */
async function openTapped(table: TestTable, page: Page, seat: "player1" | "player2") {
  const received: (string | Promise<string>)[] = [];
  page.context().once("page", (tab) => {
    tab.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(String(payload))));
    tab.on("response", (response) => {
      if (!/\.\w+$/.test(new URL(response.url()).pathname)) received.push(response.text().catch(() => ""));
    });
  });
  const found = async (secrets: Record<string, string>) => {
    const text = decoded(await Promise.all(received))
      .join("\n")
      .replaceAll("\\", "");
    return Object.entries(secrets).flatMap(([name, secret]) => {
      const at = text.indexOf(secret);
      return at < 0 ? [] : [{ name, within: text.slice(Math.max(0, at - 150), at + 50) }];
    });
  };
  const foundAll = async (secrets: Record<string, string>) =>
    expect((await found(secrets)).map(({ name }) => name)).toEqual(Object.keys(secrets));
  return { page: await table.open(seat), found, foundAll };
}

/** Two players' ships, one on each side, and a buoy in plain sight to shoot at. The launch waits for the GM's answer about sealing. */
async function offerHunt(gm: Page) {
  await newSpaceScene(gm, "Squares");
  const planet = await placePlanet(gm, { x: 1, y: 4 });
  const place = (name: string, owner: string, cell) => {
    const data = catalogShipData("raider");
    const items = [{ name: "Racks", type: "mount", system: { weapons: { missileRack: 3 }, ready: { missiles: 8 } } }];
    const hold = { fuel: 40, missiles: 20 };
    const own = data.items.filter(({ type }) => type !== "mount");
    const whole = {
      ...data,
      name,
      system: { ...data.system, sensorClass: 4, stores: hold, capacity: hold },
      items: [...own, ...items],
    };
    return placeToken(gm, { ...whole, ownership: { [USER[owner]]: 3 } }, cell);
  };
  const roles = {
    hound: await place("Hound", "player1", HOUND.token),
    fox: await place("Fox", "player2", FOX.token),
    buoy: await placeToken(gm, { name: "Buoy", type: "ship" }, BUOY),
  };
  const world = { id: planet.token.split(".").at(-1), name: planet.name, cell: { x: 1, y: 4 } };
  const setup = {
    switches: { hiddenMovement: true, readiness: false, stationJobs: false, initiative: "sizeTable" },
    map: { sun: 0, planets: [{ ...world, gravity: 0.3, atmosphere: true, large: false }] },
    hunt: { radius: 18 },
    sides: [
      { id: "blue", name: "Blue" },
      { id: "red", name: "Red" },
    ],
    ships: [
      { id: "hound", side: "blue", cell: HOUND.token, facing: 2, protected: true, standing: { launch: "never" } },
      { id: "fox", side: "red", cell: FOX.token, facing: 6, protected: true },
      { id: "buoy", side: "blue", cell: BUOY, known: "spotted" },
    ],
  };
  await gm.evaluate(
    ([setup, ships]) => void game.system.api.battle.launch(setup, { name: "Hunt", scene: canvas.scene.id, ships }),
    [setup, roles] as const,
  );
  return roles;
}

async function answer(gm: Page, action: string, ...typed: string[]) {
  const dialog = gm.locator(".vb-passphrase").last();
  const id = await dialog.getAttribute("id");
  for (const [index, text] of typed.entries()) await dialog.locator("input").nth(index).fill(text);
  await button(dialog, action).click();
  await expect(gm.locator(`[id="${id}"]`)).toBeHidden();
}

async function sendEach(page: Page, ...commands: object[]) {
  for (const command of commands) expect(await send(page, command), JSON.stringify(command)).toBe("ok");
}

const foxScan = { type: "scan", ship: "fox", center: FOX.scan, radius: 2, sensor: "infrared" };

/** The GM at another computer: no storage is shared with any tab so far. */
async function freshProfile(table: TestTable, browser: Browser, gm: Page) {
  const viewport = gm.viewportSize();
  await gm.close();
  return table.open("gm", await browser.newContext({ viewport }));
}

test("a sealed hunt sends no secret to the other side, and goes on in a fresh browser", async ({ table, browser }) => {
  test.slow();
  let gm = await table.open("gm");
  const [blue, red] = [await openTapped(table, gm, "player1"), await openTapped(table, gm, "player2")];
  const [hunter, quarry] = [blue.page, red.page];
  const roles = await offerHunt(gm);
  const foxToken = (page: Page) => stored(page, roles.fox.token, "x");
  const racked = (page: Page) =>
    page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Racks").system.ready.missiles, roles.fox.actor);
  const parkedAt = await foxToken(gm);

  await test.step("the GM seals it", async () => {
    await answer(gm, "Seal", PASSPHRASE, "quiet as a mouse");
    await expect(gm.getByRole("alert")).toHaveText("The two do not match.");
    await screenshot(gm, "seal");
    await answer(gm, "Seal", PASSPHRASE, PASSPHRASE);
    await pushOnTo(gm, "move", "hound");
    await caughtUp(gm, hunter, quarry);
    await expect(tracker(hunter).locator(".vb-tracker-order")).not.toContainText("Fox");
  });

  await test.step("both deploy and move in secret", async () => {
    await trackerButton(quarry, "Deploy in secret").click();
    await hoverCell(quarry, FOX.start);
    await screenshot(quarry, "deploy");
    await clickCell(quarry, FOX.start);
    await expect.poll(async () => (await vesselOf(quarry, "fox")).cell).toEqual(FOX.start);
    await sendEach(hunter, { type: "deploy", ship: "hound", cell: HOUND.start });
    await press(trackerButton(hunter, "Run silent"));
    await press(trackerButton(hunter, "Drift"));
    await expect(tracker(hunter).getByRole("status")).toHaveText("Waiting for hidden ships");
    await sendEach(
      quarry,
      { type: "move", ship: "fox", cell: FOX.moved },
      { type: "launch", ship: "fox", target: "buoy" },
    );
    await caughtUp(gm, hunter, quarry);
  });

  await test.step("the operator drags a scan, and sees it before making it", async () => {
    await look(hunter, { x: 0, y: 2 }, 0.25);
    const { x, y } = HOUND.scan;
    await dragOnCanvas(hunter, await centerOf(hunter, { x: x - 1, y }), await centerOf(hunter, { x: x + 3, y }));
    await hunter.keyboard.press("ArrowRight");
    // Class IV +2, radius 4 -3. The ship's own column, toward the sun, crosses all nine rows of the area.
    await expect.poll(() => labels(hunter)).toContain("Visual -1");
    await expect(tracker(hunter)).toContainText("9 toward the sun");
    await expect(tracker(hunter)).toContainText("Detected if it coasts, Spotted if it thrusts");
    await expect(trackerButton(hunter, "Radar")).toHaveAttribute("aria-disabled", "true");
    await screenshot(hunter, "operator");
    await expectAccessible(hunter, "#vb-tracker .window-content");
    await hunter.keyboard.press("Enter");
    await expect(notice(hunter, "Hound scans: Visual, radius 4, strength -1. Nothing.")).toBeVisible();
    await caughtUp(hunter);
    await press(trackerButton(hunter, "Pass"));
    await pushOnTo(gm, "scan", "fox");
    await inStep(gm, quarry);
    await sendEach(quarry, foxScan);
  });

  await test.step("a fresh browser needs the passphrase, and then has the battle and its undo", async () => {
    gm = await freshProfile(table, browser, gm);
    await answer(gm, "Unlock", "loud as the void");
    await expect(gm.getByRole("alert")).toHaveText("That is not the passphrase.");
    expect(await send(quarry, foxScan)).toBe("sealed");
    await answer(gm, "Unlock", PASSPHRASE);
    await caughtUp(gm);
    expect((await vesselOf(gm, "fox")).cell).toEqual(FOX.moved);
    await press(trackerButton(gm, "Undo"));
    await inStep(gm, quarry);
    expect(await logged(quarry, "scanned")).toHaveLength(0);
    await sendEach(quarry, foxScan);
  });

  await test.step("refusals tell nothing, and neither browser was sent the other's secrets", async () => {
    for (const ship of ["fox", "nobody"]) expect(await send(hunter, { type: "pass", ship })).toBe("notAboard");
    const trial = [foxScan, { type: "nonsense" }];
    const tried = await quarry.evaluate((trial) => game.system.api.battle.sendAll(trial), trial);
    expect(tried.refusal.code).toBe("oneAtATime");
    await reload(hunter);
    await caughtUp(gm, hunter, quarry);

    await blue.foundAll(SECRETS.hound);
    await red.foundAll(SECRETS.fox);
    const keyring = await gm.evaluate(() => game.settings.get("vector-broadside", "keyring"));
    const keys = { passphrase: PASSPHRASE, key: keyring.trim().split(":")[1] };
    expect.soft(await blue.found({ ...SECRETS.fox, ...keys, ...POINTER })).toEqual([]);
    expect.soft(await red.found({ ...SECRETS.hound, ...keys, ...POINTER })).toEqual([]);
    expect([await foxToken(hunter), await racked(hunter)]).toEqual([parkedAt, 8]);
    expect(await stored(hunter, roles.fox.token, "hidden")).toBe(true);

    const sheet = await openSheet(quarry, roles.fox.actor);
    await expect(sheet).toContainText("missiles 5/9");
    await quarry.keyboard.press("Escape");
  });

  await test.step("a contact becomes a track, and only then do the token and the sheet change", async () => {
    await sendEach(quarry, { type: "pass", ship: "fox" });
    await inStep(quarry, gm);
    await pushOnTo(gm, "scan", "hound");
    await caughtUp(gm, hunter);
    const { cell } = await vesselOf(gm, "fox");
    await sendEach(hunter, { type: "scan", ship: "hound", center: cell, radius: 7, sensor: "visual" });
    await expect.poll(() => labels(hunter)).toContain("Contact, turn 2");
    await look(hunter, { x: 0, y: 2 }, 0.25);
    await screenshot(hunter, "contact");
    await clickCell(hunter, cell);
    await tracker(hunter).locator('[data-key="radius:0"]').click();
    await press(tracker(hunter).locator('[data-key="scan:hound"]'));
    await expect(tracker(hunter).locator(".vb-tracker-order")).toContainText("Fox");
    await inStep(gm, hunter, quarry);
    expect(await foxToken(hunter)).toBe(parkedAt + 100 * (cell.x - FOX.token.x));
    expect(await racked(hunter)).toBe(5);
    await screenshot(quarry, "quarry");
  });

  await test.step("afterwards a player replays it with both sides revealed", async () => {
    await sendEach(gm, { type: "end" });
    await caughtUp(gm, quarry);
    await trackerButton(quarry, "Replay").click();
    await expect(tracker(quarry)).toContainText("Step 1 of");
    expect((await vesselOf(quarry, "hound")).cell).toEqual(HOUND.token);
    expect((await viewOf(quarry)).sheets.fox.mounts[0].ready.missiles).toBe(8);
    await trackerButton(quarry, "A step on").click({ clickCount: 3 });
    await expect(tracker(quarry)).toContainText("Hound deploys in secret");
    expect((await vesselOf(quarry, "hound")).cell).toEqual(HOUND.start);
    await trackerButton(quarry, "A turn on").click();
    await expect.poll(() => labels(quarry)).toEqual(expect.arrayContaining(["Hound", "Fox"]));
    await look(quarry, { x: 0, y: 2 }, 0.25);
    await screenshot(quarry, "replay");
    await trackerButton(quarry, "Leave replay").click();
    await expect(trackerButton(quarry, "Replay")).toBeVisible();
  });

  await test.step("with the hunt over, pointers are shared again", async () => {
    await clickCell(quarry, { x: 0, y: 2 });
    await expect.poll(() => blue.found(POINTER)).toHaveLength(1);
  });
  await gm.context().close();
});

test("unsealed, the same search finds every secret, and the GM is told so", async ({ table }) => {
  const gm = await table.open("gm");
  const blue = await openTapped(table, gm, "player1");
  await offerHunt(gm);
  await answer(gm, "Play unsealed");
  await expect(notice(gm, "secrets are hidden on screen only")).toBeVisible();
  await pushOnTo(gm, "move", "hound");
  await sendEach(
    gm,
    { type: "deploy", ship: "fox", cell: FOX.start },
    { type: "move", ship: "hound" },
    { type: "move", ship: "fox", cell: FOX.moved },
    { type: "launch", ship: "fox", target: "buoy" },
    { type: "pushOn" },
    foxScan,
  );
  await inStep(gm, blue.page);
  expect(Object.keys((await viewOf(blue.page)).vessels)).not.toContain("fox");
  await blue.foundAll(SECRETS.fox);
});

test("the GM sees as one side, hands over to another, and can go on without the passphrase", async ({
  table,
  browser,
}) => {
  let gm = await table.open("gm");
  await offerHunt(gm);
  await answer(gm, "Seal", PASSPHRASE, PASSPHRASE);
  await caughtUp(gm);
  await sendEach(
    gm,
    { type: "deploy", ship: "fox", cell: FOX.start },
    { type: "place", ship: "fox", vector: { x: -2, y: -1 } },
  );
  await sendEach(
    gm,
    { type: "deploy", ship: "hound", cell: HOUND.start },
    { type: "setSpotted", ship: "buoy", spotted: false },
  );
  await press(trackerButton(gm, "Scatter them"));
  await expect(trackerButton(gm, "Scatter them")).toBeHidden();
  const panel = await trackerPanel(gm, "hunt");
  await press(panel.locator('[data-key="spot:hound:red"]'));
  await press(button(panel, "Reveal to Blue"));
  await press(button(panel, "Hide from Blue"));
  await look(gm, { x: 0, y: 2 }, 0.25);
  await screenshot(gm, "gm");
  await expectAccessible(gm, "#vb-tracker .window-content");
  await sendEach(gm, { type: "place", ship: "fox", cell: { x: -9, y: 9 } });

  await button(panel, "Blue").click();
  await reload(gm);
  await expect(tracker(gm)).toContainText("You see only what this side knows: Blue.");
  await expect.poll(() => labels(gm)).toContain("Fox, last seen in turn 1");
  expect(await labels(gm)).not.toContain("Fox");
  expect(await gm.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Fox").visible)).toBe(false);

  const second = await table.open("gm2");
  await answer(second, "Unlock", PASSPHRASE);
  await gm.close();
  await second.waitForFunction(() => game.system.api.battle.isWriter());
  await caughtUp(second);
  await sendEach(second, { type: "runSilent", ship: "fox", silent: true });
  await inStep(second);

  gm = await freshProfile(table, browser, second);
  await answer(gm, "I have forgotten it");
  await button(gm, "Yes").click();
  await answer(gm, "Seal", "another passphrase", "another passphrase");
  await caughtUp(gm);
  const { turn, vessels } = await viewOf(gm);
  expect([turn, vessels.hound.cell, vessels.fox.cell]).toEqual([2, HOUND.start, FOX.start]);
  expect(await gm.evaluate(() => game.system.api.battle.current().sealed)).toBe(true);
  await sendEach(gm, { type: "pushOn" });
  await gm.context().close();
});
