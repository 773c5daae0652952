import type { Page } from "@playwright/test";
import { cards, inStep, launch, notice, placeShips, send, viewOf } from "../support/battle.ts";
import { deckPanel, expectOnScene, knockOut, partyOnDeck, playItOut, sendOutcome } from "../support/deck.ts";
import { aimAt, isMarkedDown, weaponBar, woundsOf } from "../support/foot.ts";
import { searchBody } from "../support/prizes.ts";
import { button, createActor, expectReadable, showTab, stored } from "../support/sheets.ts";
import {
  clickCanvas,
  clickToken,
  dragOnCanvas,
  expect,
  loadDice,
  openSheet,
  reload,
  screenshot,
  test,
} from "../support/table.ts";
import { tracker, trackerButton } from "../support/tracker.ts";

const hands = (crew: number, marines = 0) => ({ complement: { crew, marines } });

function world(page: Page) {
  return page.evaluate(() => ({
    scenes: game.scenes.size,
    fights: game.combats.filter(({ type }) => type === "base").length,
  }));
}

const turnOf = (name: string) =>
  game.combat.update({ turn: game.combat.turns.findIndex((each) => each.name === name) });

function expectActingSelected(gm: Page) {
  return gm.waitForFunction(() => game.combat?.combatant?.token.object?.controlled);
}

async function undo(gm: Page) {
  await gm.evaluate(() => game.system.api.battle.undo());
}

test("a boarding is played on a deck, and its outcome returns to the battle", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  const ships = await placeShips(gm, [
    { name: "Kestrel", gunner: "player1", system: hands(4, 1) },
    { name: "Mule", system: hands(4) },
  ]);
  await launch(gm, ships);
  expect(await send(gm, { type: "dock", ship: "s1", target: "s2" })).toBe("ok");
  await inStep(gm, player);
  await expect(trackerButton(player, "Play it out")).toBeHidden();

  await button(await cards(gm), "Play it out").dblclick();
  await expectOnScene([gm, player], "Kestrel boards Mule");
  await expect(deckPanel(gm)).toContainText(/Kestrel\s*4 of 4 standing.*Mule\s*4 of 4 standing/s);
  await expect(tracker(player)).toBeHidden();
  const { x, width } = await deckPanel(gm).boundingBox();
  const leftmost = () =>
    Math.min(...canvas.tokens.placeables.map((at) => canvas.clientCoordinatesFromCanvas(at.center).x));
  expect(await gm.evaluate(leftmost)).toBeGreaterThan(x + width);
  await player.waitForFunction(() => game.combat?.scene === canvas.scene && canvas.primary.children.length === 1);
  const seen = await player.evaluate(() => ({
    lit: canvas.scene.tokenVision && canvas.scene.environment.globalLight.enabled,
    own: canvas.scene.tokens.filter(({ isOwner, sight }) => isOwner && sight.enabled).map(({ name }) => name),
    linked: canvas.scene.tokens.filter(({ actorLink }) => actorLink).map(({ name }) => name),
    rolled: game.combat.combatants.filter(({ initiative }) => initiative !== null).length,
    round: game.combat.round,
    levels: [...new Set(canvas.scene.walls.map(({ levels }) => String(levels)))],
  }));
  expect(seen).toEqual({
    lit: true,
    own: ["Gunner", "Guard", "Deckhand 1", "Deckhand 2"],
    linked: ["Gunner"],
    rolled: 8,
    round: 1,
    levels: [process.env.PROFILE === "13" ? "undefined" : "defaultLevel0000"],
  });

  await test.step("a player's bar holds a hand only in its turn, and the GM's only the GM's own", async () => {
    await gm.evaluate(turnOf, "Guard");
    await expect(weaponBar(player).locator("header")).toContainText(/Guard.*Your turn.*End turn/s);
    await expect(weaponBar(gm)).toHaveCount(0);
    await gm.evaluate(turnOf, "Mechanic");
    await expect(weaponBar(gm).locator("header")).toContainText(/Mechanic.*Your turn/s);
    await expect(weaponBar(player).locator("header")).toContainText(/Gunner.*Turn: Mechanic/s);
  });

  await test.step("the airlock's door stops a player until they open it", async () => {
    const { door, inside } = await player.evaluate(() => {
      const { x, y, width, height } = canvas.scene.flags[game.system.id].deck.plan.rooms.find(
        ({ kind }) => kind === "airlock",
      );
      const door = { x: (x + Math.floor((width - 1) / 2) + 0.5) * 100, y: (y + height) * 100 };
      return { door, inside: { x: door.x, y: door.y - 50 } };
    });
    const beyond = { x: door.x, y: door.y + 150 };
    await dragOnCanvas(player, inside, beyond);
    await expect(notice(player, "A wall is in the way.")).toBeVisible();
    await clickCanvas(player, door);
    await gm.waitForFunction(() => canvas.scene.walls.some(({ ds }) => ds === 1));
    await player.waitForFunction(() => canvas.scene.walls.some(({ ds }) => ds === 1));
    await dragOnCanvas(player, inside, beyond);
    await gm.waitForFunction(
      ({ x, y }) => canvas.scene.tokens.some((at) => at.x === x - 50 && at.y === y - 50),
      beyond,
    );
  });

  const [boarders, defenders] = [await partyOnDeck(gm, "boarders"), await partyOnDeck(gm, "defenders")];
  await knockOut(gm, [...defenders.slice(0, 3), ...boarders.slice(1, 2)]);
  await reload(gm);
  await expect(deckPanel(gm)).toContainText("The boarders are ahead.");
  await expect(tracker(gm)).toBeHidden();
  await expectActingSelected(gm);

  await test.step("the Guard, who is down, takes nothing from a body, and a hand's takings are said to stay", async () => {
    await expect.poll(() => isMarkedDown(player, "Guard")).toBe(true);
    const bodies = await searchBody(player, "Ship's officer");
    await expect(bodies.locator("option")).toHaveText(["Gunner", "Deckhand 1", "Deckhand 2"]);
    await expect(bodies).not.toContainText("stays with that token");
    await bodies.getByLabel("Who takes it").selectOption("Deckhand 1");
    await expect(bodies).toContainText("stays with that token");
  });

  await gm.evaluate(
    (id) => game.combat.combatants.find(({ tokenId }) => tokenId === id).update({ defeated: true }),
    defenders[3],
  );
  await expect(deckPanel(gm)).toContainText("No defender stands.");
  await expect(button(deckPanel(gm), "Boarders win")).toHaveClass(/vb-primary/);
  await expectReadable(deckPanel(gm), "deck-panel");
  await screenshot(gm, "deck-fight");
  expect(await world(gm)).toEqual({ scenes: 2, fights: 1 });

  await sendOutcome(gm, "Boarders win");
  await expectOnScene([gm, player], "Space");
  await expect(tracker(player)).toBeVisible();
  await expect.poll(() => world(gm)).toEqual({ scenes: 2, fights: 0 });
  expect((await viewOf(gm)).vessels.s2).toMatchObject({ status: "surrendered", takenBy: "s1" });
  const losses = () => Promise.all(ships.map(({ actor }) => stored(gm, actor, "system.losses")));
  expect(await losses()).toEqual([
    { crew: 0, marines: 1 },
    { crew: 4, marines: 0 },
  ]);

  await test.step("an undone outcome goes back to the same deck, and an undone docking is not reported", async () => {
    await undo(gm);
    await playItOut(gm, player);
    await expect(deckPanel(gm)).toContainText("Down: Ship's officer, Deckhand 3, Deckhand 4");
    expect(await world(gm)).toEqual({ scenes: 2, fights: 1 });
    // The card's answer counts the fallen too, and leaves nobody on the deck.
    await button(await cards(gm), "The ships part").click();
    await expectOnScene([gm, player], "Space");
    expect((await losses())[1]).toEqual({ crew: 3, marines: 0 });
    await undo(gm);
    await playItOut(gm, player);
    await undo(gm);
    await button(deckPanel(gm), "End the fight and go back").click();
    await expectOnScene([gm, player], "Space");
    await expect.poll(() => world(gm)).toEqual({ scenes: 2, fights: 0 });
    expect(await losses()).toEqual([
      { crew: 0, marines: 0 },
      { crew: 0, marines: 0 },
    ]);
  });
});

test("a deleted Combat or deck can be made again, and a fight outlives its battle", async ({ table }) => {
  const gm = await table.open("gm");
  await launch(
    gm,
    await placeShips(gm, [
      { name: "Kestrel", copies: 1 },
      { name: "Mule", copies: 1 },
    ]),
  );
  expect(await send(gm, { type: "dock", ship: "s1", target: "s2" })).toBe("ok");
  await playItOut(gm);
  expect(await gm.evaluate(() => canvas.scene.tokenVision), "with no player on the deck, all may watch").toBe(false);
  await expectActingSelected(gm);
  await button(deckPanel(gm), "Next turn").click();
  await gm.waitForFunction(() => game.combat.turn === 1);
  await expect(deckPanel(gm)).toContainText(`Round 1: ${await gm.evaluate(() => game.combat.combatant.name)}`);

  await test.step("a GM who runs both sides keeps a target for its enemies, and loses it for its friends", async () => {
    const names = (ids) => gm.evaluate((ids) => ids.map((id) => canvas.scene.tokens.get(id).name), ids);
    const [first, second] = await names(await partyOnDeck(gm, "boarders"));
    const [victim, friend] = await names(await partyOnDeck(gm, "defenders"));
    const header = weaponBar(gm).locator("header");
    await gm.evaluate(turnOf, first);
    await aimAt(gm, victim);
    await gm.evaluate(turnOf, second);
    await expect(header).toContainText(new RegExp(`${second}.*Target: ${victim}`, "s"));
    await gm.evaluate(turnOf, friend);
    await expect(header).toContainText(new RegExp(`${friend}.*To target`, "s"));

    // With no target the damage is only rolled, and the attacker is still selected.
    await loadDice(gm, [6, 6, 3, 3]);
    await button(weaponBar(gm), "Attack with Pistol").click();
    const apply = button(gm.locator("#chat"), "Apply to selected tokens");
    await apply.click();
    await expect(notice(gm, "Select the token of whoever was hit")).toBeVisible();
    await clickToken(gm, first);
    await apply.click();
    await expect.poll(() => woundsOf(gm, first)).toBeGreaterThan(0);
    expect(await woundsOf(gm, friend)).toBe(0);
  });

  await gm.evaluate(() => game.combats.get(canvas.scene.id).delete());
  await gm.evaluate(() => canvas.tokens.releaseAll());
  await button(deckPanel(gm), "Roll initiative again").click();
  await expectActingSelected(gm);
  await expect.poll(() => world(gm)).toEqual({ scenes: 2, fights: 1 });

  await gm.evaluate(() => canvas.scene.delete());
  await expect(deckPanel(gm)).toBeHidden();
  await expect.poll(() => world(gm)).toEqual({ scenes: 1, fights: 0 });
  await playItOut(gm);
  await gm.evaluate(() => game.combats.find(({ type }) => type === "battle").delete());
  await button(deckPanel(gm), "End the fight and go back").click();
  await expectOnScene([gm], "Space");

  await test.step("the table refuses a wall on a level that its scene lacks", async () => {
    if (process.env.PROFILE === "13") return;
    const walls = [{ c: [0, 0, 100, 0], levels: ["noSuchLevel00000"] }];
    await expect(gm.evaluate((walls) => Scene.create({ name: "Bad", walls }), walls)).rejects.toThrow(/scene lacks/);
  });

  await test.step("the sheet shows a plan with no battle", async () => {
    const sheet = await openSheet(gm, await createActor(gm, { name: "Lark", type: "ship" }));
    await showTab(sheet, "Design");
    await button(sheet, "Show the deck plan").click();
    await expectOnScene([gm], "Lark: deck plan");
    await button(sheet, "Show the deck plan").click();
    await expectReadable(sheet, "deck-sheet");
    expect(await world(gm)).toEqual({ scenes: 3, fights: 0 });
    expect(await gm.evaluate(() => [game.scenes.active.name, canvas.grid.distance])).toEqual(["Space", 1.5]);
  });
});

test("in a hunt, a side that cannot see the boarding is not taken to it", async ({ table }) => {
  const [gm, outsider] = [await table.open("gm"), await table.open("player2")];
  const ships = await placeShips(gm, [{ name: "Kestrel" }, { name: "Mule" }, { name: "Far", x: 9, owner: "player2" }]);
  const launching = launch(gm, ships, { hiddenMovement: true });
  await button(gm.locator(".vb-passphrase"), "Play unsealed").click();
  await launching;
  expect(await send(gm, { type: "setSpotted", ship: "s2", spotted: true, by: "Kestrel" })).toBe("ok");
  expect(await send(gm, { type: "dock", ship: "s1", target: "s2" })).toBe("ok");
  await playItOut(gm);
  await outsider.waitForFunction(() => game.combats.some(({ type, active }) => type === "base" && active));
  expect(await outsider.evaluate(() => [canvas.scene.name, game.scenes.active.name])).toEqual(["Space", "Space"]);
  await deckPanel(gm).getByLabel("Stay to search the fallen").check();
  await button(deckPanel(gm), "Boarders repelled").click();
  await expect(deckPanel(gm)).toContainText("no longer waits");
  await expectOnScene([gm], "Kestrel boards Mule");
  await button(deckPanel(gm), "End the fight and go back").click();
  await expectOnScene([gm], "Space");
});
