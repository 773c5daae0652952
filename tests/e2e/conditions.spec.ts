import { cards, launch, notice, placeShips, pushOnTo, viewOf } from "./support/battle.ts";
import { chooseCondition, inForce, makeCondition, openConditions, putOn } from "./support/conditions.ts";
import { clickCell, labels, look } from "./support/map.ts";
import { button, enter, expectReadable, panel, stored, toggleEdit } from "./support/sheets.ts";
import { closeWindows, expect, openSheet, reload, screenshot, targetToken, test } from "./support/table.ts";
import { caughtUp, openStart, press, pressStart, tracker, trackerButton } from "./support/tracker.ts";

const BELT = "Belt <b>{x}</b>";

test("a GM lays conditions before and during a battle, and a player sees them", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  const [kestrel] = await placeShips(gm, [
    { name: "Kestrel", x: -2, owner: "player1" },
    { name: "Raider", x: 2, copies: 1 },
  ]);
  const start = await openStart(gm);
  const window = await openConditions(start);

  await test.step("an area and a station's condition are in the saved scenario", async () => {
    await chooseCondition(window, "Debris field");
    await enter(window, "An area's radius", "2");
    await look(gm, { x: 0, y: 0 }, 0.4);
    await clickCell(gm, { x: 3, y: 1 });
    await expect(inForce(window)).toHaveText([/Debris field, on an area/]);
    await chooseCondition(window, "Nebula");
    await screenshot(gm, "conditions-start");
    await window.getByLabel("A station of Kestrel").selectOption("Turret");
    await expect(inForce(window)).toHaveCount(2);
    await button(start, "Save as scenario").click();
    const saved = () => gm.evaluate(() => JSON.stringify(game.settings.get("vector-broadside", "scenarios")));
    await expect.poll(saved).toMatch(/Debris field.*Nebula.*mount:m1/);
    await button(window, /^Take off Nebula/).click();
    await expect(inForce(window)).toHaveCount(1);
    await pressStart(gm);
    await expect(window).toBeHidden();
    await expect.poll(() => labels(player)).toContain("Debris field");
    await expect(tracker(player).locator("li[data-ship]", { hasText: "Raider" })).toContainText("Debris field");
  });

  await test.step("a new one is checked, kept, put on and undone", async () => {
    await openConditions(tracker(gm));
    await makeCondition(window, BELT, { "Own fire": -2, Turns: 3 });
    await enter(window, "Own fire", "40");
    await expect(notice(gm, /Own fire.*-12.*12/)).toBeVisible();
    await expect(window.getByLabel("Own fire")).toHaveValue("-2");
    await putOn(window, "The whole battle");
    await expect(tracker(player)).toContainText(`${BELT}, on the whole battle: Own fire -2, for 3 turns.`);
    await screenshot(gm, "conditions-battle");
    await expectReadable(window, "conditions-window");
    await press(trackerButton(gm, "Undo"));
    await expect(inForce(window)).toHaveCount(1);
    await chooseCondition(window, BELT);
    await putOn(window, "Kestrel");
    await expect(tracker(player).locator("[data-key=conditions]")).toHaveCount(0);
  });

  await test.step("after a reload it is on the sheet and the card", async () => {
    await reload(gm);
    const { order, sheets } = await viewOf(gm);
    await pushOnTo(
      gm,
      "fire",
      order.find((id) => sheets[id].name === "Kestrel"),
    );
    await caughtUp(gm, player);
    await screenshot(player, "conditions-player");
    const sheet = await openSheet(player, kestrel.actor);
    await expect(panel(sheet, "conditions")).toContainText(BELT);
    await button(sheet, /^Fire Turret/).click();
    const card = (await cards(player)).filter({ hasText: "Debris field (target) -2" });
    await expect(card).toContainText(`${BELT} -2`);
  });
});

test("a ship, a component and a talent carry theirs outside a battle, and onto the range track", async ({ table }) => {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, [
    { name: "Kestrel", gunner: "player1" },
    { name: "Raider", x: 3 },
  ]);
  const [kestrel] = ships;
  await targetToken(gm, "Raider");
  const part = await gm.evaluate(async (uuid) => {
    const [item] = await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Scope", type: "component" }]);
    return item.uuid;
  }, kestrel.actor);
  const scope = await openSheet(gm, part);
  await toggleEdit(scope);
  await button(scope, "Give it DMs").click();
  await enter(scope, "Own fire", "1");
  await expect.poll(() => stored(gm, part, "system.dms.fire")).toBe(1);
  await screenshot(scope, "conditions-component");

  const give = async (uuid: string, name: string) => {
    const sheet = await openSheet(gm, uuid);
    await toggleEdit(sheet);
    await button(sheet, "Add a condition").click();
    await button(gm.locator("#vb-carry-condition"), name).click();
    await expect(panel(sheet, "conditions")).toContainText(name);
    await toggleEdit(sheet);
    return sheet;
  };
  await give(kestrel.character, "Stellar flare");
  const sheet = await give(kestrel.actor, "Worn drive");
  await expect(panel(sheet, "conditions").locator("li")).toHaveText([/Worn drive/, /Scope/, /Turret: Own fire\s-2/]);
  await panel(sheet, "conditions").scrollIntoViewIfNeeded();
  await screenshot(gm, "conditions-sheet");
  await button(sheet, /^Fire Turret/).click();
  await expect((await cards(gm)).first()).toContainText(/Scope \+1\s*Stellar flare -2/);

  await launch(gm, ships);
  await gm.evaluate(() => game.system.api.battle.send({ type: "setGrid", grid: "line" }));
  await closeWindows(gm);
  await gm.keyboard.press("b");
  const window = await openConditions(tracker(gm));
  await chooseCondition(window, "Nebula");
  await putOn(window, "An area around Raider");
  const raider = tracker(gm).locator("li[data-ship=s2]");
  await expect(raider).toContainText("Nebula");
  await expect(tracker(gm).locator(".vb-track")).toContainText("Nebula");
  await screenshot(gm, "conditions-track");
  await enter(window, "At", "20");
  await expect(raider).not.toContainText("Nebula");
});
