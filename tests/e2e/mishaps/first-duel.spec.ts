import { cards, notice, viewOf } from "../support/battle.ts";
import { clickCell, helm } from "../support/map.ts";
import { button } from "../support/sheets.ts";
import { expect, loadDice, screenshot, sidebar, test, USER } from "../support/table.ts";
import { caughtUp, press, pressStart, tracker, trackerButton, whoseGo } from "../support/tracker.ts";

const TRADER = "Marigold Trader";
const RAIDER = "Jackal Raider";
/** Two lasers hit and penetrate, and a critical blows the ship up. */
const KILL = [6, 6, 3, 3, 6, 6, 3, 3, 6, 6, 6];

const welcome = async (gm, name) => (await sidebar(gm, "chat")).getByRole("button", { name }).click();
const idOf = async (page, name) =>
  Object.entries((await viewOf(page)).sheets).find(([, ship]) => ship.name === name)[0];

/** Each player's characters aboard the trader of the scene, by name. */
function crews(gm) {
  return gm.evaluate((trader) => {
    const { folder } = canvas.scene.tokens.getName(trader).actor;
    const crew = game.actors.filter((actor) => actor.type === "character" && actor.folder === folder);
    const owned = (user) => crew.filter((each) => each.testUserPermission(user, "OWNER")).map(({ name }) => name);
    return game.users.players.map((user) => owned(user).sort());
  }, TRADER);
}

/** Both press what their trackers put forward, but for jobs and the raider's shots. The player's shots are lucky. */
async function playToVictory(gm, player) {
  for (let step = 0; step < 40; step++) {
    await caughtUp(gm, player);
    const { ended, phase, pending } = await viewOf(gm);
    if (ended) break;
    await expect(tracker(gm)).not.toContainText("is away");
    const page = await whoseGo([player, gm]);
    const isShot = phase === "fire" && pending.length === 0;
    if (isShot && page === player) await loadDice(gm, KILL, 3);
    const passes = pending.length === 0 && (phase === "upkeep" || (isShot && page === gm));
    await press(
      tracker(page)
        .locator(passes ? '[data-key^="pass:"]' : ".vb-primary")
        .first(),
    );
  }
  await expect((await cards(player)).last()).toContainText("Victory for Traders");
  expect(await gm.evaluate(() => game.system.api.battle.current().lent)).toEqual({});
}

test.describe("in the default world, which is furnished before anybody comes", () => {
  test.use({ scenario: "duel" });

  test("one player flies the first duel from the welcome card to victory", async ({ table }) => {
    const gm = await table.open("gm");
    const player = await table.open("player1");
    await loadDice(gm, [], 3);
    await welcome(gm, "Play the first duel");
    await pressStart(gm);

    await test.step("the whole crew is theirs", async () => {
      await expect(
        notice(gm, `The crew of ${TRADER} is shared among the players who are here: Player 1`),
      ).toBeVisible();
      expect((await crews(gm)).map(({ length }) => length)).toEqual([5, 0, 0, 0]);
    });

    await test.step("a double click on a name opens the sheet, though its first click picks the ship", async () => {
      const name = tracker(gm).getByRole("button", { name: TRADER, exact: true });
      const sheet = gm.locator(".application.sheet").filter({ hasText: TRADER });
      // Once to pick the ship, and once to let go of it.
      for (let time = 0; time < 2; time++) {
        await name.scrollIntoViewIfNeeded();
        const { x, y } = await name.boundingBox();
        await gm.mouse.click(x + 5, y + 5);
        await expect(tracker(gm).getByRole("heading", { name: TRADER })).toHaveCount(time === 0 ? 1 : 0);
        await gm.mouse.down({ clickCount: 2 });
        await gm.mouse.up({ clickCount: 2 });
        await sheet.locator("[data-action=close]").click();
        await expect(sheet).toBeHidden();
      }
    });

    await test.step("the move buttons keep the shot, and the helm speaks of no token", async () => {
      const raider = await idOf(gm, RAIDER);
      await gm.evaluate(
        (ship) => game.system.api.battle.send({ type: "place", ship, cell: { x: 7, y: 2 }, vector: { x: -5, y: 0 } }),
        raider,
      );
      await caughtUp(gm, player);
      await press(trackerButton(gm, /^Drift/));
      const moves = tracker(player).getByRole("button", { name: /^(Close|Hold|Open|Drift) \d/ });
      await expect(moves).toHaveText([/Close\s+4/, /Hold\s+5/, /Open\s+5/, /Drift\s+4/]);
      await expect(tracker(player)).not.toContainText("No shot");
      await expect(helm(player)).toContainText("Click a lit cell. Arrow keys");
      await press(trackerButton(player, /^Open \d/));
      await expect(trackerButton(player, /^Launch from/)).toBeVisible();
      await press(trackerButton(gm, "Undo"));
    });

    await test.step("they warn of a facing that loses it, and the skipped phases say why", async () => {
      for (let step = 0; step < 4; step++) await player.locator("#vb-helm-left").click();
      await expect(tracker(player)).toContainText(`No shot after Hold or Open: ${RAIDER} is dead astern`);
      await screenshot(player, "first-duel-warning");
      await press(trackerButton(player, /^Open \d/));
      await press(trackerButton(gm, "Hold fire"));
      await expect(tracker(player)).toContainText(`Turn 1: ${TRADER} skips Launch and Fire: ${RAIDER} is dead astern`);
      await screenshot(player, "first-duel-skipped");
    });

    await playToVictory(gm, player);
  });
});

test("so does one player in a new world, and what is given by hand or fought with is not dealt again", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const player = await table.open("player3");
  await loadDice(gm, [], 3);
  await welcome(gm, "Play the first duel");
  await pressStart(gm);
  await playToVictory(gm, player);

  await test.step("a crew that has fought stays as it is, whoever comes", async () => {
    await table.open("player2");
    expect(await gm.evaluate(async () => (await game.system.api.startBattle()).ok)).toBe(true);
    expect((await crews(gm)).map(({ length }) => length)).toEqual([0, 0, 5, 0]);
  });

  await test.step("the GM's gift to an absent player stays theirs", async () => {
    await gm.evaluate(async ({ player1, player4 }) => {
      await game.system.api.setUpScenario("duel", { players: game.users.players.map(({ id }) => id) });
      const captain = game.actors.filter(({ name }) => name === "The Captain").find((each) => each.ownership[player1]);
      await captain.update({ ownership: { [player1]: 0, [player4]: 3 } });
    }, USER);
    await expect
      .poll(() => crews(gm))
      .toEqual([["The Medic"], ["The Pilot"], ["The Gunner"], ["The Captain", "The Engineer"]]);
    expect(await gm.evaluate(async () => (await game.system.api.startBattle()).ok)).toBe(true);
    expect(await crews(gm)).toEqual([[], ["The Engineer", "The Pilot"], ["The Gunner", "The Medic"], ["The Captain"]]);
  });
});

test("the tutorial's pilot takes back a turn, and starts again", async ({ table }) => {
  const gm = await table.open("gm");
  const player = await table.open("player1");
  await welcome(gm, /Learn to fly first/);
  const lesson = player.locator("#vb-tutorial");
  await expect(lesson).toContainText("one south of your drift");
  await expect(helm(player)).toContainText("drop the token");

  await clickCell(player, { x: 1, y: -1 });
  await expect(lesson).toContainText("Seen in turn 1");
  await screenshot(player, "tutorial-seen");
  await press(button(lesson, "Take back a turn"));
  await expect(lesson).toContainText("Unseen");

  await press(button(lesson, "Make this burn"));
  await caughtUp(gm);
  await gm.evaluate(async () => void (await game.system.api.battle.send({ type: "end", winner: null })));
  await expect(lesson).toContainText("The escape is over");
  await press(button(lesson, "Start again"));
  await expect(lesson).toContainText("Drift, then thrust");
  await press(button(lesson, "Make this burn"));
  await expect(lesson).toContainText("Eight arcs surround a planet");
});
