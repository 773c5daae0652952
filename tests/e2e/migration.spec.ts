import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { FORMAT } from "../../src/exchange/foundry-data/format.ts";
import { cards, inStep, notice, send, viewOf } from "./support/battle.ts";
import { readWorld, SAVED_WORLDS, storedWorld, turnToHunt } from "./support/saved-world.ts";
import { button } from "./support/sheets.ts";
import { expect, openSheet, reload, screenshot, test, USER, whenReady } from "./support/table.ts";

const NEXT = FORMAT + 1;
const SCRIPTS = "**/systems/vector-broadside/**/*.js";
const DONE = "This world is up to date with the system.";

let nextRelease: Promise<{ fileName: string; code: string }[]> | undefined;

/** The system as it is built with one more migration in its list. */
async function buildNextRelease() {
  const released = [resolve("src/foundry/documents/format/list.ts"), resolve("src/exchange/foundry-data/format.ts")];
  const next = resolve("tests/e2e/support/next-migration.ts");
  const swap = {
    name: "next-migration",
    enforce: "pre",
    resolveId: (id, importer) =>
      importer && importer !== next && released.includes(resolve(importer, "..", id)) ? next : null,
  };
  const [{ output }] = await build({ configLoader: "native", plugins: [swap], build: { write: false } });
  return output;
}

async function installNextRelease(context) {
  const files = await (nextRelease ??= buildNextRelease());
  await context.route(SCRIPTS, (route) => {
    const { code } = files.find(({ fileName }) => route.request().url().endsWith(`/${fileName}`));
    return route.fulfill({ body: code, contentType: "text/javascript" });
  });
}

/** Starts the table on the latest saved world, after `change` has had its way with the shelves. */
async function startOn(table, change) {
  const world = readWorld(SAVED_WORLDS.at(-1));
  change(world.shelves);
  await table.stop();
  writeFileSync(join(table.world, "world.json"), JSON.stringify(world));
  await table.start();
  return world;
}

function named(list, name) {
  return list.find((each) => each.name === name);
}

function addShip(shelves, name, system) {
  const model = named(shelves.Actor, "Kestrel");
  const ship = { ...model, _id: name.padEnd(16, "0"), name, system: { ...model.system, ...system } };
  shelves.Actor.push(structuredClone(ship));
  return `Actor.${ship._id}`;
}

function worldFormat(page) {
  return page.evaluate(() => game.settings.get("vector-broadside", "format"));
}

/** Resolves to whether the change was stored. */
function tryEdit(page, uuid) {
  return page.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).update({ "system.notes": "Edited" })), uuid);
}

function withoutSettings({ Setting: _settings, ...shelves }) {
  return shelves;
}

test("a migration that is cut off three times changes everything once", async ({ table, context }) => {
  const before = await startOn(table, (shelves) => {
    addShip(shelves, "Tinpot", { armor: "tin", motto: "A field that has left the schema" });
    addShip(shelves, "Broken", { armor: "cheese" });
  });
  await installNextRelease(context);

  const player = await table.open("player1");
  await expect(notice(player, /not yet up to date/)).toBeVisible();
  expect(await tryEdit(player, `Actor.${named(before.shelves.Actor, "Kestrel")._id}`)).toBe(false);
  await player.close();

  // Between a token and its items, between a record and its battle, and inside an unlocked compendium.
  const cuts = [
    ({ parentUuid }) => parentUuid?.includes("Token"),
    ({ entries }) => entries[0].system?.data?.includes("Test battle"),
    ({ pack }) => pack,
  ];
  const writes = [];
  table.beforeWrite = (operation, userId) => {
    if (userId === USER.gm && cuts[0]?.(operation)) return !cuts.shift();
    return writes.push(operation) > 0;
  };
  const gm = await table.open("gm");
  await expect(notice(gm, DONE)).toBeVisible({ timeout: 60_000 });
  await whenReady(gm);
  expect(cuts).toEqual([]);
  expect(writes.at(-1)).toMatchObject({ type: "Setting", entries: [{ value: String(NEXT) }] });
  await expect(notice(gm, /do not fit this release.*: Broken\./)).toBeVisible();
  await inStep(gm);
  await expect((await cards(gm)).first()).toContainText("41");
  await gm.close();

  const { shelves, packs } = await storedWorld(table);
  const actor = (name) => named(shelves.Actor, name);
  const mountOf = ({ items }) => items.find(({ type }) => type === "mount").system;
  for (const each of [...shelves.Actor.filter(({ name }) => name !== "Broken"), ...shelves["world.yard"]]) {
    expect([each, ...each.items].filter(({ system }) => system.format !== NEXT)).toEqual([]);
  }
  expect(actor("Kestrel").system.ledger.account).toBe(120_000);
  expect(mountOf(actor("Kestrel")).notes).toBe("+");
  expect(actor("Tinpot").system).toMatchObject({ armor: "E", notes: "A field that has left the schema" });
  expect(actor("Tinpot").system).not.toHaveProperty("motto");
  expect(actor("Broken")).toEqual(named(before.shelves.Actor, "Broken"));
  expect(shelves.Item[0].system).toMatchObject({ format: NEXT, quantity: 6 });
  expect(shelves["world.yard"][0].system.ledger.account).toBe(900);
  expect(packs).toMatchObject([{ id: "world.yard", locked: true }]);

  const [fighting, idle] = shelves.Scene[0].tokens.filter(({ actorLink }) => !actorLink).map(({ delta }) => delta);
  expect(fighting.system.ledger).toEqual({ account: 700 });
  expect(fighting.items).toMatchObject([{ system: { format: NEXT, notes: "+", ready: { sand: 2 } } }]);
  expect(idle.system, "a copy goes on following its actor").not.toHaveProperty("ledger");

  const battle = shelves.Combat.find(({ type }) => type === "battle");
  expect(battle.system.format).toBe(NEXT);
  expect(JSON.parse(battle.system.data)).toMatchObject({ format: NEXT });
  expect(JSON.parse(battle.system.data).value.state.play.stage.name).toBe("Test battle II");
  const record = shelves.JournalEntry.find(({ _id }) => _id === battle._id);
  const steps = Object.values(record.pages[0].flags["vector-broadside"]).map((text) => JSON.parse(text));
  expect(steps.length).toBeGreaterThan(1);
  for (const step of steps) expect(step).toMatchObject({ format: NEXT, value: { passes: 1 } });

  const encounter = JSON.parse(shelves.Combat.find(({ type }) => type === "encounter").system.data);
  expect(encounter).toMatchObject({ format: NEXT, value: { state: { encounter: { advice: "Run!" } } } });
  expect(shelves.Combat.at(-1).system.data, "the sealed hunt").toBe(before.shelves.Combat.at(-1).system.data);

  await test.step("the release before leaves that world as it is", async () => {
    await context.unroute(SCRIPTS);
    const older = await table.open("gm");
    await expect(notice(older, /This world was saved by a newer release/)).toBeVisible();
    const kestrel = `Actor.${actor("Kestrel")._id}`;
    expect(await tryEdit(older, kestrel)).toBe(false);
    const answer = await older.evaluate((id) => game.system.api.battle.dismiss(id), battle._id);
    expect(answer.refusal.code).toBe("newerWorld");
    await older.close();
    expect(withoutSettings((await storedWorld(table)).shelves)).toEqual(withoutSettings(shelves));
  });

  await test.step("under the new release the battle plays on, and the sealed hunt is migrated as it is opened", async () => {
    await installNextRelease(context);
    const again = await table.open("gm");
    await viewOf(again);
    expect(await send(again, { type: "pushOn" })).toBe("ok");
    expect(await again.evaluate(() => game.system.api.listScenarios().at(-1).name)).toBe("Space II");
    expect((await turnToHunt(again)).stage.name).toBe("Test hunt II");
  });
  await table.expectError(/Broken0+ could not be initialized/);
});

test("a new world waits for no migration, and tells of none", async ({ table }) => {
  const player = await table.open("player1");
  const gm = await table.open("gm");
  await expect.poll(() => worldFormat(player)).toBe(FORMAT);
  for (const page of [player, gm]) await expect(page.locator("#notifications li")).toHaveCount(0);
});

test("a new world is marked before anything is made in it", async ({ table }) => {
  const written = [];
  table.beforeWrite = (operation) => written.push(JSON.stringify(operation)) > 0;
  const gm = await table.open("gm");
  await gm.evaluate(async () => void (await Actor.create({ name: "Kestrel", type: "ship" })));
  expect(written[0]).toContain("vector-broadside.format");
});

test("a ship that cannot be migrated is named, and holds the world back until it is gone", async ({
  table,
  context,
}) => {
  let stubborn;
  await startOn(table, (shelves) => (stubborn = addShip(shelves, "Stubborn", { motto: "Never!" })));
  await installNextRelease(context);
  const written = [];
  table.beforeWrite = (operation) => written.push(JSON.stringify(operation)) > 0;
  const gm = await table.open("gm");
  await expect(
    notice(gm, /could not be brought up to date.*Stubborn \(its data could not be converted\)/),
  ).toBeVisible();
  expect(await worldFormat(gm)).toBe(FORMAT);
  expect(written.join()).not.toContain("Stubborn");

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), stubborn);
  await reload(gm);
  await expect.poll(() => worldFormat(gm)).toBe(NEXT);
  expect(await gm.evaluate(() => game.actors.getName("Kestrel").system.ledger.account)).toBe(120_000);
  await table.expectError(/This ship cannot be migrated/);
});

test("a ship, an item, a battle and an encounter from a newer release are left as they are", async ({ table }) => {
  const fromTheFuture = (document) => Object.assign(document.system, { format: NEXT, cloak: true });
  const { shelves } = await startOn(table, (shelves) => {
    fromTheFuture(named(shelves.Actor, "Raider"));
    fromTheFuture(shelves.Item[0]);
    for (const combat of [...shelves.Combat]) {
      const system = { ...combat.system, format: NEXT, cast: [], data: JSON.stringify({ format: NEXT, value: {} }) };
      shelves.Combat.push({ ...combat, _id: `newer${combat._id.slice(5)}`, active: false, system });
    }
  });
  const raider = named(shelves.Actor, "Raider");
  const gm = await table.open("gm");
  await expect(notice(gm, /saved by a newer release.*: Raider; Spare cells; .*ncounter.*battle/)).toBeVisible();
  await expect(notice(gm, /A battle.* was saved by a newer release/)).toBeVisible();

  const sheet = await openSheet(gm, `Actor.${raider._id}`);
  await expect(sheet).toContainText("Raider was saved by a newer release");
  await expect(button(sheet, "Edit")).toHaveCount(0);
  await screenshot(sheet, "newer-ship");
  const { stage } = await (await gm.waitForFunction(() => game.system.api.battle.current())).jsonValue();
  const uuids = [`Actor.${raider._id}`, `Actor.${raider._id}.Item.${raider.items[0]._id}`, stage.ships.s2.actor];
  for (const uuid of [...uuids, `Item.${shelves.Item[0]._id}`]) expect(await tryEdit(gm, uuid), uuid).toBe(false);
  // The last step holed the raider, so taking it back would write to it.
  expect((await gm.evaluate(() => game.system.api.battle.undo())).refusal.code).toBe("newerDocument");

  await gm.close();
  expect(withoutSettings((await storedWorld(table)).shelves)).toEqual(withoutSettings(shelves));
});
