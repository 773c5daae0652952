import { shippedSectorEntry } from "../support/sector.ts";
import { expect, test, USER } from "../support/table.ts";
import { NUMBER, OK, openSeat, STRING } from "./support.ts";

test("a ship's books and voyage", async ({ table }) => {
  const gm = await openSeat(table);
  const [ship, character] = await gm.evaluate(async (sector) => {
    await JournalEntry.create(sector, { keepId: true });
    const system = { tons: 100, jumpDrive: "A", capacity: { fuel: 30, cargo: 20 }, stores: { fuel: 30 } };
    globalThis.ship = await Actor.create({ name: "Tern", type: "ship", system });
    return [ship.uuid, (await Actor.create({ name: "Hand", type: "character" })).uuid];
  }, shippedSectorEntry());
  const [from, to] = ["vbTernShoals0001/0304", "vbTernShoals0001/0404"];
  const deal = async (dealing) => {
    expect(await gm.evaluate((dealing) => api.voyage.deal(dealing), dealing), dealing.type).toMatchObject(OK);
    return gm.evaluate(() => api.voyage.books(globalThis.ship));
  };

  expect(await deal({ type: "enter", ship, credits: 90_000, reason: "Salvage" })).toMatchObject({
    account: 90_000,
    at: "",
    lines: [{ index: 0, time: NUMBER, credits: 90_000, balance: 90_000, reason: "Salvage" }],
  });
  expect(await deal({ type: "transfer", ship, character, credits: 500 })).toMatchObject({ account: 89_500 });
  expect(await deal({ type: "reverse", ship, line: 1 })).toMatchObject({ account: 90_000 });
  expect(await deal({ type: "place", ship, at: from })).toMatchObject({ at: from });
  const { lots } = await deal({ type: "addLot", ship, name: "Mail", tons: 5, cost: 0, fee: 700, destination: to });
  expect(lots).toMatchObject([{ id: STRING, name: "Mail", tons: 5, cost: 0, fee: 700, origin: from, destination: to }]);
  expect(await deal({ type: "jettison", ship, lot: lots[0].id, tons: 1 })).toMatchObject({ lots: [{ tons: 4 }] });
  await deal({ type: "wait", ship, days: 30 });
  const { account } = await deal({ type: "payBill", ship });
  expect(await deal({ type: "jump", ship, from, to })).toMatchObject({ at: to, lots: [], account: account + 2800 });

  const whispers = await gm.evaluate(() => game.messages.contents.at(-1).whisper);
  expect(whispers, "a ship that is the GM's alone").toEqual([USER.gm, USER.gm2]);

  const undoneUnderConsort = await gm.evaluate(async (at) => {
    const system = { voyage: { at, clock: game.time.worldTime - 86_400 } };
    const consort = await Actor.create({ name: "Consort", type: "ship", system });
    await api.voyage.deal({ type: "wait", ship: consort.uuid, days: 1 });
    return [await api.voyage.undo(globalThis.ship), await api.voyage.undo(consort)];
  }, to);
  expect(undoneUnderConsort, "the date stays while another ship has reached it").toMatchObject([{ ok: false }, OK]);
  expect(await gm.evaluate(() => api.voyage.undo(globalThis.ship))).toMatchObject(OK);
  expect(await gm.evaluate(() => api.voyage.books(globalThis.ship))).toMatchObject({ at: from, account });
  await gm.evaluate(() => api.voyage.open(globalThis.ship));
  await expect(gm.locator(".vb-voyage-window")).toContainText("Candlewick");
});
