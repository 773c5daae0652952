// The dealings of tests/voyage/conservation.test.ts, on real documents, with undo and with a writer who is cut off.
import fc from "fast-check";
import { balancesAcross, dealingFor, HEXES, steps } from "../../support/conservation.ts";
import { shippedSectorEntry } from "../support/sector.ts";
import { expect, test, USER, whenReady } from "../support/table.ts";

const STEPS = 150;

/** One ship is an unlinked token, whose items and fields are stored as differences. */
function furnish(gm) {
  return gm.evaluate(
    async ([sector, hex, player]) => {
      const { id } = await JournalEntry.create(sector, { keepId: true });
      const items = [{ name: "Rope", type: "gear", system: { quantity: 4 } }];
      const character = (name) =>
        Actor.create({ name, type: "character", items, system: { credits: 3000 }, ownership: { [player]: 3 } });
      const [pilot, engineer] = [await character("Pilot"), await character("Engineer")];
      const system = {
        ...{ tons: 200, jumpDrive: "A", capacity: { fuel: 60, cargo: 80 }, stores: { fuel: 60 } },
        particulars: { price: 30_000_000, staterooms: 8, lowBerths: 6 },
        stations: { pilot: pilot.uuid, engineer: engineer.uuid },
      };
      const ship = (name) => Actor.create({ name, type: "ship", items, system });
      const [tern, pattern] = [await ship("Tern"), await ship("Gull")];
      const scene = await Scene.create({ name: "Dock" });
      const token = { ...(await pattern.getTokenDocument({ x: 0, y: 0 })).toObject(), actorLink: false };
      const [{ actor: gull }] = await scene.createEmbeddedDocuments("Token", [token]);
      await game.settings.set("vector-broadside", "rates", JSON.stringify({ contactChance: 0 }));
      for (const { uuid } of [tern, gull]) {
        await game.system.api.voyage.deal({ type: "place", ship: uuid, at: `${id}/${hex}` });
        await game.system.api.voyage.deal({ type: "setAccount", ship: uuid, credits: 200_000 });
      }
      return [tern, gull, pilot, engineer].map(({ uuid }) => uuid);
    },
    [shippedSectorEntry(), HEXES[0], USER.player1],
  );
}

/** Read from what is stored, with none of the system's code. */
function holdingsOf(page, refs) {
  return page.evaluate((refs) => {
    const [tern, gull, ...characters] = refs.map((ref) => {
      const { system, items } = fromUuidSync(ref).toObject();
      const ofType = (type) =>
        items
          .filter((item) => item.type === type)
          .map(({ _id: id, name, system }) => ({ id, name, ...system }))
          .sort((a, b) => (a.id < b.id ? -1 : 1));
      if (!system.ledger) return { ref, credits: system.credits, gear: ofType("gear") };
      const { ledger, voyage, stores, capacity, damage } = system;
      const texts = ofType("ledgerPage").flatMap(({ lines }) => Object.values(lines).filter(Boolean));
      const lots = ofType("cargo");
      return {
        ...{ ref, credits: ledger.account, nextBill: ledger.nextBill, at: voyage.at, ledger, voyage, damage },
        ...{ fuel: stores.fuel, room: capacity.cargo, lots, gear: ofType("gear") },
        cargo: Math.round(lots.reduce((tons, lot) => tons + lot.tons, stores.cargo) * 1000) / 1000,
        lines: texts.map((text) => JSON.parse(text)).sort((a, b) => a.index - b.index),
      };
    });
    return { ships: [tern, gull], characters, time: game.time.worldTime };
  }, refs);
}

const lastCard = (page) =>
  page.evaluate(() => {
    return JSON.parse(game.messages.contents.at(-1).system.data);
  });

test("credits, tons and gear are conserved over a sequence of dealings and undos", async ({ table }) => {
  const gm = await table.open("gm");
  const refs = await furnish(gm);
  await gm.evaluate(() => {
    let state = 1;
    CONFIG.Dice.randomUniform = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  });
  const [sequence] = fc.sample(steps(STEPS), { seed: 1977, numRuns: 1 });
  const history = [];
  const counts = { made: 0, undone: 0 };
  let before = await holdingsOf(gm, refs);
  const undoLast = async () => {
    const { ship, was } = history.pop();
    expect(await gm.evaluate((ship) => game.system.api.voyage.undo(fromUuidSync(ship)), ship)).toMatchObject({
      ok: true,
    });
    expect((before = await holdingsOf(gm, refs))).toEqual(was);
    counts.undone++;
  };
  for (const step of sequence) {
    if (step.type === "undo") {
      if (history.length > 0) await undoLast();
      continue;
    }
    const dealing = dealingFor(step, before);
    const { ok } = await gm.evaluate((dealing) => game.system.api.voyage.deal(dealing), dealing);
    const after = await holdingsOf(gm, refs);
    const { events, writes } = await lastCard(gm);
    // To name a prize that is one already is allowed, and changes nothing.
    if (ok && writes.length > 0) {
      const { found, expected } = balancesAcross(before, after, dealing, events);
      expect(found, JSON.stringify(dealing)).toEqual(expected);
      history.push({ ship: refs.find((ref) => writes.some(({ uuid }) => uuid.startsWith(ref))), was: before });
      counts.made++;
    } else expect(after).toEqual(before);
    before = after;
  }
  while (history.length > 0) await undoLast();
  expect(counts.made).toBeGreaterThan(STEPS / 3);
  expect(counts.undone).toBe(counts.made);
});

test("a jump that is cut off at each of its writes happens once, and two who pay at once pay once", async ({
  table,
}) => {
  const gm = await table.open("gm");
  const refs = await furnish(gm);
  const [ship] = refs;
  const player = await table.open("player1");
  const deal = (page, dealing) =>
    page.evaluate((dealing) => game.system.api.voyage.deal(dealing), { ship, ...dealing });
  const { from, to } = dealingFor({ type: "jump", ship: 0, character: 0 }, await holdingsOf(gm, refs));
  await gm.evaluate(() => game.settings.set("vector-broadside", "rates", '{"contactChance":0,"riskFailedRoll":0}'));
  expect(await deal(player, { type: "fillShip", to })).toMatchObject({ ok: true });
  const before = await holdingsOf(gm, refs);

  const cutsLeft = table.cutGmOffAt(
    ({ type }) => type === "Actor",
    ({ type, action }) => type === "Item" && action === "delete",
    ({ type }) => type === "Item",
    ({ type, entries }) => type === "Setting" && entries[0].key === "core.time",
  );
  expect(await deal(player, { type: "jump", from, to })).toMatchObject({ ok: true });
  await whenReady(gm);
  expect(cutsLeft).toEqual([]);
  const after = await holdingsOf(gm, refs);
  const { found, expected } = balancesAcross(before, after, { type: "jump" }, (await lastCard(gm)).events);
  expect(found).toEqual(expected);
  // A week in port and a week in jump, 20 tons of fuel, Cr1,000 for each ton of freight and Cr200 for the berth.
  expect(after.time - before.time).toBe(14 * 86_400);
  const [was, now] = [before.ships[0], after.ships[0]];
  expect(was.cargo).toBeGreaterThan(0);
  expect(now).toMatchObject({ at: to, fuel: 40, cargo: 0, credits: was.credits + was.cargo * 1000 - 200 });

  const paying = [gm, player].map((page) => deal(page, { type: "payBill", early: now.nextBill }));
  expect((await Promise.all(paying)).map(({ ok }) => ok).sort()).toEqual([false, true]);
  expect((await holdingsOf(gm, refs)).characters.map(({ credits }) => credits)).toEqual([9000, 7000]);
});
