import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { hitsOn, HULL_HIT, inStep, launch, placeShips, pushOnTo, send } from "./battle.ts";
import { shippedSectorEntry } from "./sector.ts";
import { closeWindows, loadDice, type TestTable } from "./table.ts";
import { openStart } from "./tracker.ts";

/** One for each format that has been released, oldest first. */
export const SAVED_WORLDS = readdirSync("tests/fixtures")
  .filter((name) => name.startsWith("world-format-"))
  .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
  .map((name) => join("tests/fixtures", name));

export function readWorld(file: string) {
  return JSON.parse(readFileSync(file, "utf8"));
}

/** What the host has stored, which no data model has touched. */
export async function storedWorld(table: TestTable) {
  await table.stop();
  const world = readWorld(join(table.world, "world.json"));
  await table.start();
  return world;
}

async function givePassphrase(gm: Page) {
  const dialog = gm.locator(".vb-passphrase");
  await expect(dialog).toBeVisible();
  for (const input of await dialog.locator("input").all()) await input.fill("a passphrase for tests");
  await gm.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
}

/** Opens a saved world's sealed hunt, clears away the battle that is in front of it, and returns it. */
export async function turnToHunt(gm: Page) {
  await givePassphrase(gm);
  await gm.evaluate(() => game.system.api.battle.dismiss());
  await gm.waitForFunction(() => game.system.api.battle.current()?.sealed);
  return gm.evaluate(() => game.system.api.battle.current());
}

async function beginEncounter(gm: Page, ship: string) {
  await loadDice(gm, [4, 4]);
  const answers = await gm.evaluate(async (ship) => {
    const { begin, current, send } = game.system.api.encounter;
    const begun = [await begin({ ship }), await send({ type: "next" })];
    const { tasks, hands } = current().view;
    return [...begun, await send({ type: "roll", key: tasks[0].key, by: hands.find((hand) => !hand.isCharacter).id })];
  }, ship);
  expect(answers).toMatchObject(Array(3).fill({ ok: true }));
  await closeWindows(gm);
}

async function launchHunt(gm: Page, hunter: string) {
  const launched = gm.evaluate(async (hunter) => {
    const lurker = await Actor.create({ name: "Lurker", type: "ship" });
    const ships = [
      { id: "hunter", side: "a", cell: { x: -5, y: 0 } },
      { id: "lurker", side: "b", cell: { x: 7, y: 3 } },
    ];
    const roles = {
      hunter: { actor: hunter, token: null, name: "Raider" },
      lurker: { actor: lurker.uuid, token: null, name: "Lurker" },
    };
    const setup = { switches: { hiddenMovement: true, readiness: false }, sides: [{ id: "a" }, { id: "b" }], ships };
    return game.system.api.battle.launch(setup, { name: "Test hunt", scene: null, ships: roles });
  }, hunter);
  await givePassphrase(gm);
  expect(await launched).toMatchObject({ ok: true });
}

/** A trader on the star map, with a ledger, cargo, a locker, arrears and a prize. */
async function keepBooks(gm: Page) {
  const answers = await gm.evaluate(async (sector) => {
    const { id } = await JournalEntry.create(sector, { keepId: true });
    const items = [
      { name: "Rifle", type: "gear", system: { price: 300, weapon: { dice: 3, range: 50, magazine: 9 } } },
    ];
    const system = { particulars: { price: 24e6, staterooms: 8 } };
    const { uuid: ship } = await Actor.create({ name: "Tern", type: "ship", system, items });
    const { uuid: prize } = await Actor.create({ name: "Gull", type: "ship" });
    const answers = [];
    for (const dealing of [
      { type: "enter", credits: 5000, reason: "A patron's advance" },
      { type: "place", at: `${id}/0304` },
      { type: "setMortgage", payment: 100_000 },
      { type: "wait", days: 28 },
      { type: "namePrize", prize },
      { type: "addLot", name: "Mail", tons: 5, fee: 1000, destination: `${id}/0404` },
    ])
      answers.push(await game.system.api.voyage.deal({ ship, ...dealing }));
    return answers;
  }, shippedSectorEntry());
  expect(answers).toMatchObject(Array(6).fill({ ok: true }));
}

/** Plays a little of everything that is stored, in an empty world. */
export async function fillWorld(gm: Page) {
  const [kestrel, raider, idle] = await placeShips(gm, [
    { name: "Kestrel", x: -1, owner: "player1", gunner: "player1", system: { ledger: { account: 1200 } } },
    { name: "Raider", x: 1, copies: 2, system: { ledger: { account: 50 } } },
  ]);
  await (await openStart(gm)).getByRole("button", { name: "Save as scenario" }).click();
  await gm.waitForFunction(() => game.settings.get("vector-broadside", "scenarios"));
  await closeWindows(gm);

  await gm.evaluate(
    async ([kestrel, raider]) => {
      await fromUuidSync(kestrel.actor).update({ "system.damage.hold.hits": 1, "system.notes": "Owes the bank." });
      const copy = fromUuidSync(raider.actor);
      await copy.update({ "system.ledger.account": 7 });
      await copy.items.get(raider.mount).update({ "system.ready.sand": 2 });
      await Item.create({ name: "Spare cells", type: "gear", system: { quantity: 3 } });
      await Actor.create({ name: "Haven", type: "planet", system: { gravity: 2 } });
      const { CompendiumCollection } = foundry.documents.collections;
      const pack = await CompendiumCollection.createCompendium({ label: "Yard", type: "Actor" });
      await Actor.create(
        { name: "Hauler", type: "ship", system: { ledger: { account: 9 } } },
        { pack: pack.collection },
      );
      await pack.configure({ locked: true });
    },
    [kestrel, raider],
  );

  await keepBooks(gm);

  await loadDice(gm, HULL_HIT);
  const roll = (uuid) => game.system.api.act(fromUuidSync(uuid), { type: "rollReadiness" });
  expect(await gm.evaluate(roll, idle.actor)).toMatchObject({ ok: true });

  await beginEncounter(gm, kestrel.actor);

  await loadDice(gm, []);
  await launch(gm, [kestrel, raider]);
  await pushOnTo(gm, "fire", kestrel.id);
  await loadDice(gm, HULL_HIT);
  expect(await send(gm, { type: "fire", ship: kestrel.id, target: raider.id })).toBe("ok");
  await inStep(gm);
  expect(await hitsOn(gm, raider.actor)).toBe(1);

  await launchHunt(gm, idle.actor);
}
