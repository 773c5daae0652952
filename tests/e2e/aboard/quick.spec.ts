import { launch, placeShips, pushOnTo, pushOnToEnding } from "../support/battle.ts";
import { boardBeaten, fightToTheEnd } from "../support/boarding.ts";
import { enter, expectReadable, showTab, stored, toggleEdit, update } from "../support/sheets.ts";
import { closeWindows, expect, loadDice, openSheet, reload, test } from "../support/table.ts";
import { caughtUp, press, tracker, trackerButton } from "../support/tracker.ts";

const KIT = [
  { name: "Gun Combat", type: "skill", system: { level: 2 } },
  { name: "Leadership", type: "skill", system: { kind: "leadership", level: 1 } },
  { name: "Engineering", type: "skill", system: { kind: "engineering", level: 0 } },
  { name: "Shotgun", type: "gear", system: { weapon: { dice: 4, skill: "Gun Combat" } } },
];

test("the winners board a beaten ship and take it in a few rounds, over an undo and a reload", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  const [own, prey] = await placeShips(gm, [
    { name: "Kestrel", side: "a", gunner: "player1" },
    { name: "Raider", side: "b", x: 4, copies: 1, system: { maneuverDrive: "" } },
  ]);
  await gm.evaluate(([uuid, items]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", items), [own.character, KIT]);
  await update(gm, own.actor, { "system.stations.pilot": own.character });

  await test.step("the GM gives the ship marines", async () => {
    const sheet = await openSheet(gm, own.actor);
    await expect(sheet).toContainText("Stations");
    await expect(sheet).not.toContainText("Hands aboard");
    await showTab(sheet, "Design");
    await expect(sheet).toContainText("Hands aboard: 4 crew");
    await toggleEdit(sheet);
    await enter(sheet, "Marines", "2");
    await expect.poll(() => stored(gm, own.actor, "system.complement.marines")).toBe(2);
    await closeWindows(gm);
  });

  await loadDice(gm, []);
  await launch(gm, [{ ...own, isPlayers: true }, prey]);
  await pushOnTo(gm, "move", "s1");
  await caughtUp(gm, player);
  await press(trackerButton(player, /^Come alongside Raider/));
  await update(gm, prey.actor, { "system.crippled": true });
  await pushOnToEnding(gm);
  await caughtUp(gm, player);
  await boardBeaten(player, "Raider");
  await expect(tracker(gm)).toContainText("Kestrel: 1 character, 2 crew, 2 marines");
  await press(trackerButton(gm, "Settle it quickly"));

  await test.step("the player chooses, with the odds of their own skill and weapon", async () => {
    await expect(trackerButton(player, "Storm in")).toContainText("83%");
    await expectReadable(tracker(player), "boarding-choice");
    await loadDice(gm, [1, 1]);
    await press(trackerButton(player, "Storm in"));
    await press(trackerButton(gm, /^Undo/));
    await reload(gm);
    await caughtUp(gm, player);
    await loadDice(gm, [4, 4, 3, 3, 4, 4, 6, 6, 6, 6, 1, 1]);
    await press(trackerButton(player, "Storm in"));
    await expectReadable(tracker(player), "boarding-round");
  });

  await fightToTheEnd([gm, player]);
  await expect(tracker(player).locator("li[data-ship=s2]")).toContainText("Taken by Kestrel");
  await expect(trackerButton(gm, "End the battle")).toBeVisible();
  expect(await stored(gm, prey.actor, "system.losses.crew")).toBeGreaterThan(0);
  await expect(await openSheet(gm, own.actor)).toContainText("Hands aboard: 4 crew, 1 of 2 marines");
});
