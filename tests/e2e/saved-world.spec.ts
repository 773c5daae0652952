import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strippedBattle, strippedVessel } from "../support/stripped.ts";
import { cards, hitsOn, HULL_HIT, inStep, logged, pushOnTo, send, viewOf } from "./support/battle.ts";
import { fillWorld, readWorld, SAVED_WORLDS, storedWorld, turnToHunt } from "./support/saved-world.ts";
import { button } from "./support/sheets.ts";
import { expect, loadDice, openSheet, test } from "./support/table.ts";
import { tracker, trackerButton } from "./support/tracker.ts";

// Run once for each new format: see docs/releasing.md.
if (process.env.SAVE_WORLD) {
  test("a world is saved", async ({ table }) => {
    const gm = await table.open("gm");
    await fillWorld(gm);
    await gm.close();
    writeFileSync(process.env.SAVE_WORLD, `${JSON.stringify(await storedWorld(table))}\n`, { flag: "wx" });
  });
}

async function booksPlayOn(gm) {
  const { opened, answers, books } = await gm.evaluate(async () => {
    const [{ voyage }, tern] = [game.system.api, game.actors.getName("Tern")];
    const opened = voyage.books(tern);
    const answers = [await voyage.undo(tern), await voyage.deal({ type: "payBill", ship: tern.uuid })];
    return { opened, answers, books: voyage.books(tern) };
  });
  // A berth for 28 days is Cr100 for six, and Cr100 for each of the others.
  expect(opened).toMatchObject({
    account: 2700,
    lots: [{ name: "Mail", tons: 5 }],
    at: expect.stringMatching(/0304$/),
  });
  expect(opened.lines[0]).toMatchObject({ credits: 5000, reason: "A patron's advance" });
  expect(answers).toMatchObject([{ ok: true }, { ok: true }]);
  expect(books).toMatchObject({ account: 0, lots: [] });
}

for (const file of SAVED_WORLDS) {
  test.describe(file, () => {
    test.use({ savedWorld: file });

    test("opens whole, and its battle, its sealed hunt and its encounter play on", async ({ table }) => {
      const { shelves } = readWorld(file);
      const gm = await table.open("gm");
      const player = await table.open("player1");
      await inStep(gm, player);

      const names = (list) => list.map(({ name, items = [] }) => [name, ...items.map((item) => item.name)]);
      const opened = await gm.evaluate(async () => {
        const plain = (documents) => documents.map((document) => document.toObject());
        const yard = await game.packs.get("world.yard").getDocuments();
        return { actors: plain(game.actors), items: plain(game.items), yard: plain(yard) };
      });
      expect(names(opened.actors)).toEqual(names(shelves.Actor));
      expect(opened.items).toMatchObject([{ name: "Spare cells", system: { quantity: 3 } }]);
      expect(opened.yard).toMatchObject([{ name: "Hauler", system: { ledger: { account: 9 } } }]);

      const { sheets, switches } = await viewOf(player);
      const fought = JSON.parse(shelves.Combat.find(({ system }) => system.data.includes('"play"')).system.data);
      expect(switches).toEqual({ plainRolls: false, dogfighting: false, ...fought.value.state.play.battle.switches });
      const { s1: kestrel, s2: raider } = await gm.evaluate(() => game.system.api.battle.current().stage.ships);
      expect(Object.values(sheets.s1.crew)).toMatchObject([{ name: "Gunner" }]);
      expect(sheets.s2.mounts[0].ready.sand).toBe(2);
      await expect(await openSheet(player, kestrel.actor)).toContainText("Hold");
      expect(sheets.s1.damage).toMatchObject(shelves.Actor.find(({ name }) => name === "Kestrel").system.damage);
      expect(await hitsOn(gm, raider.actor)).toBe(1);

      const stored = shelves.ChatMessage.filter(({ type }) => type === "card");
      await expect(await cards(gm)).toHaveCount(stored.length);
      await expect((await cards(player)).filter({ hasText: "Kestrel fires on Raider" })).toContainText("Hull hit");
      expect(await logged(player, "attack")).toHaveLength(1);

      // Undo reads the record, and writes to the unlinked token.
      expect(await gm.evaluate(() => game.system.api.battle.undo())).toMatchObject({ ok: true });
      expect(await hitsOn(gm, raider.actor)).toBe(0);
      const { turn } = await viewOf(gm);
      await pushOnTo(gm, "move", "s1");
      await inStep(gm, player);
      expect((await viewOf(player)).turn).toBe(turn + 1);

      const hunt = await turnToHunt(gm);
      expect(hunt.view.vessels.lurker.cell).toEqual({ x: 7, y: 3 });
      expect(hunt.view.switches.dogfighting).toBe(false);
      expect(await send(gm, { type: "pushOn" })).toBe("ok");

      const encounter = () => player.evaluate(() => game.system.api.encounter.current()?.view);
      await expect.poll(encounter).toMatchObject({ phase: "detection", log: [{ kind: "detect" }] });
      expect(await gm.evaluate(() => game.system.api.encounter.send({ type: "next" }))).toMatchObject({ ok: true });
      await expect.poll(encounter).toMatchObject({ phase: "determination" });

      if (file !== SAVED_WORLDS[0]) await booksPlayOn(gm);

      const setUp = await gm.evaluate(() => {
        const { listScenarios, setUpScenario } = game.system.api;
        return setUpScenario(listScenarios().find(({ name }) => name === "Space").id);
      });
      expect(setUp).toMatchObject({ ok: true });
    });
  });
}

/** The first saved world's battles, as if every field that has a default had been added since. */
function strippedWorld() {
  const world = readWorld(SAVED_WORLDS[0]);
  world.shelves.Combat = world.shelves.Combat.filter(({ type }) => type === "battle");
  for (const { _id, system } of world.shelves.Combat) {
    const stored = JSON.parse(system.data);
    const play = stored.open ?? stored.value.state.play;
    const { s2 } = play.battle.vessels;
    play.battle = strippedBattle(play.battle);
    system.data = JSON.stringify(stored);
    if (stored.open) continue;
    // The last step brings back a whole ship, as one that removed it would.
    const steps = world.shelves.JournalEntry.find((entry) => entry._id === _id).pages[0].flags["vector-broadside"];
    const step = JSON.parse(steps.step3);
    step.value.changes.push({ path: ["battle", "vessels", "s2"], before: strippedVessel(s2) });
    steps.step3 = JSON.stringify(step);
  }
  return world;
}

/** The autopilot's card as format 1 first stored it, with a tally in place of a story for each ship. */
function withTallyCard(world) {
  const { ChatMessage: messages } = world.shelves;
  const shot = messages.findLast(({ system }) => system?.data?.includes('"attack"'));
  const card = JSON.parse(shot.system.data);
  const results = ["burns", "launches", "attacks"].map((name) => ({ code: `tally.${name}`, values: { count: 1 } }));
  card.events.unshift({ code: "autopilot.turn", values: { turn: 1, last: 1 }, turn: 1, audience: "all", results });
  shot.system.data = JSON.stringify(card);
  return world;
}

test("a battle, its record, a sealed hunt and a card play on without the fields that have defaults", async ({
  table,
}) => {
  await table.stop();
  writeFileSync(join(table.world, "world.json"), JSON.stringify(withTallyCard(strippedWorld())));
  await table.start();
  const gm = await table.open("gm");
  const dismiss = (id?) => gm.evaluate((id) => game.system.api.battle.dismiss(id), id);
  const undo = () => gm.evaluate(() => game.system.api.battle.undo());

  await button(gm.locator(".vb-passphrase"), "I have forgotten it").click();
  await button(gm, "Yes").click();
  const inputs = gm.locator(".vb-passphrase input");
  await expect(inputs).toHaveCount(2);
  for (const input of await inputs.all()) await input.fill("another passphrase");
  await gm.keyboard.press("Enter");
  const hunt = readWorld(SAVED_WORLDS[0]).shelves.Combat.find(({ system }) => JSON.parse(system.data).seal)._id;
  await gm.waitForFunction((id) => game.combats.get(id).round === 2, hunt);
  const pushOn = (id) => game.system.api.battle.send({ type: "pushOn" }, id);
  await expect.poll(() => gm.evaluate(pushOn, hunt)).toMatchObject({ ok: true });
  expect(await dismiss(hunt)).toMatchObject({ ok: true });

  await inStep(gm);
  const { s1: kestrel, s2: raider } = await gm.evaluate(() => game.system.api.battle.current().stage.ships);
  expect((await viewOf(gm)).switches).toMatchObject({ readiness: false, stationJobs: false });
  const tally = (await cards(gm)).filter({ hasText: "Autopilot, turn 1" });
  await expect(tally).toContainText(/Burns: 1\. Launches: 1\. Attacks: 1\.\s+Kestrel fires on Raider/);
  expect(await send(gm, { type: "end" })).toBe("ok");
  await gm.evaluate(() => game.system.api.openTracker());
  await trackerButton(gm, "Replay").click();
  await expect(tracker(gm)).toContainText("Step 1 of");
  expect((await viewOf(gm)).vessels.s2).toMatchObject({ status: "active", thisTurn: { firedAt: [] } });
  await trackerButton(gm, "Leave replay").click();

  expect([await undo(), await undo()]).toMatchObject([{ ok: true }, { ok: true }]);
  expect(await hitsOn(gm, raider.actor)).toBe(0);
  await loadDice(gm, HULL_HIT);
  expect(await send(gm, { type: "fire", ship: "s1", target: "s2" })).toBe("ok");
  expect(await hitsOn(gm, raider.actor)).toBe(1);
  expect(await dismiss()).toMatchObject({ ok: true });

  await loadDice(gm, HULL_HIT);
  const asking = await gm.evaluate(
    async ([kestrel, raider]) => {
      await game.settings.set("vector-broadside", "readiness", false);
      await game.settings.set("vector-broadside", "confirmDamage", true);
      fromUuidSync(raider.token).object.setTarget(true);
      await game.system.api.fire(fromUuidSync(kestrel.actor), "all");
      return JSON.parse(game.messages.contents.at(-1).system.data);
    },
    [kestrel, raider],
  );
  asking.loose.state = strippedBattle(asking.loose.state);
  const rewrite = async (data) => void (await game.messages.contents.at(-1).update({ "system.data": data }));
  await gm.evaluate(rewrite, JSON.stringify(asking));
  await button((await cards(gm)).last(), "Apply").click();
  await expect.poll(() => hitsOn(gm, raider.actor)).toBe(2);
});
