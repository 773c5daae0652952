import { cards, inStep, launch, logged, placeShips, pushOnTo, send } from "./support/battle.ts";
import { chooseForStation, setNamedCrewOnly } from "./support/crew.ts";
import { actionsAt, windowOf } from "./support/encounter.ts";
import { button, createActor, expectReadable, panel, toggleEdit, update } from "./support/sheets.ts";
import {
  closeWindows,
  expect,
  loadDice,
  openSheet,
  screenshot,
  sidebar,
  targetToken,
  test,
  USER,
} from "./support/table.ts";
import { tracker } from "./support/tracker.ts";

/** The first player serves the first turret. The second is the pilot, and the second turret is left to the ship's crew. */
async function party(gm) {
  const ships = await placeShips(gm, [
    { name: "Kestrel", x: -1, gunner: "player1" },
    { name: "Raider", x: 1, copies: 1 },
  ]);
  const skill = (name, level, kind = "") => ({ name, type: "skill", system: { kind, level } });
  const ana = await createActor(gm, {
    name: "Ana",
    type: "character",
    ownership: { default: 0, [USER.player2]: 3 },
    system: { characteristics: { dex: { value: 9 }, int: { value: 12 } } },
    items: [skill("Pilot", 2, "pilot"), skill("Sensors", 1, "sensors"), skill("Jack-o-T", 1)],
  });
  await update(gm, ships[0].actor, { "system.stations.pilot": ana });
  const aft = await gm.evaluate(
    async (uuid) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Aft", type: "mount" }]))[0].id,
    ships[0].actor,
  );
  return { ships, kestrel: ships[0], ana, aft };
}

test("any player aboard fires the crew's turret, in a battle and out of one, until it is unmanned", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const pilot = await table.open("player2");
  const { ships, kestrel, ana, aft } = await party(gm);

  await targetToken(pilot, "Raider");
  const own = await openSheet(pilot, ana);
  await expect(panel(own, "skills")).toContainText("5D is the number of dice");
  await expect(button(own, /^Fire Turret/)).toHaveCount(0);
  await loadDice(gm, [1, 1]);
  await button(own, "Fire Aft").click();
  await expect((await cards(pilot)).first()).toContainText("Ship's crew, Gunnery-2");
  await expectReadable(own, "crew-character");

  const sheet = await openSheet(gm, kestrel.actor);
  await expect(panel(sheet, "stations")).toContainText("Better than Ana's Sensors-1");
  await toggleEdit(sheet);
  await chooseForStation(sheet, "Medic", "Unmanned");
  await chooseForStation(sheet, "Aft", "Unmanned");
  await expect(button(own, "Fire Aft")).toHaveCount(0);
  await expectReadable(sheet, "crew-editing");
  await chooseForStation(sheet, "Aft", "Ship's crew");
  await closeWindows(pilot);

  await launch(gm, ships);
  await pushOnTo(gm, "fire", "s1");
  await inStep(gm, pilot);
  const fire = (mount) => send(pilot, { type: "fire", ship: "s1", target: "s2", mounts: [mount] });
  expect(await fire(kestrel.mount)).toBe("notYourStation");
  await screenshot(pilot, "crew-tracker");
  await loadDice(gm, [1, 1]);
  await tracker(pilot)
    .getByRole("button", { name: /^Fire Aft/ })
    .click();
  await expect.poll(() => logged(pilot, "attack")).toHaveLength(1);

  await gm.evaluate(() => game.system.api.battle.undo());
  await setNamedCrewOnly(sheet, true);
  await expect(tracker(pilot).getByRole("button", { name: /^Fire Aft/ })).toHaveCount(0);
  expect(await fire(aft)).toBe("notYourStation");
  await toggleEdit(sheet);
  await expect(panel(sheet, "stations").getByText("Unmanned")).toHaveCount(4);
  await expectReadable(sheet, "crew-named-only");
});

test("plain rolls govern the sheet and an encounter, which keeps them", async ({ table }) => {
  const gm = await table.open("gm");
  const pilot = await table.open("player2");
  const { kestrel, ana } = await party(gm);
  await update(gm, kestrel.actor, { "system.namedCrewOnly": true });
  const setPlain = (isOn) =>
    gm.evaluate(async (isOn) => void (await game.settings.set("vector-broadside", "plainRolls", isOn)), isOn);
  await setPlain(true);

  const sheet = await openSheet(pilot, ana);
  const skills = panel(sheet, "skills");
  await expect(skills).toContainText("DEX +1");
  await expect(skills).not.toContainText("5D");
  await expectReadable(sheet, "crew-plain");
  await loadDice(pilot, [3, 3, 3, 3]);
  await button(skills, "Pilot").click({ modifiers: ["Shift"] });
  await expect((await sidebar(pilot, "chat")).locator(".chat-message").last()).toContainText("Dexterity+1");
  await button(skills, "Untrained").click({ modifiers: ["Shift"] });
  await expect((await sidebar(pilot, "chat")).locator(".chat-message").last()).toContainText("Jack-of-all-Trades-1+1");
  await closeWindows(pilot);

  await gm.evaluate((ship) => game.system.api.encounter.begin({ ship }), kestrel.actor);
  await setPlain(false);
  await expect(windowOf(gm).getByLabel("Plain 2D6 rolls")).toBeChecked();
  await gm.evaluate(() => game.system.api.encounter.send({ type: "next" }));
  await expect(windowOf(pilot)).toContainText("Ana: 2D+3 (Sensors-1 +1, Intelligence +2) against Very Easy (4)");
  await actionsAt(gm).roll(pilot, /sweep/i, [6, 1]);
  await expect(windowOf(pilot)).toContainText("Rolled 10, on dice of 6 1.");
  await screenshot(pilot, "crew-encounter");
});
