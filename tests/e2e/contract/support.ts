import type { Page } from "@playwright/test";
import { expect, loadDice, type TestTable } from "../support/table.ts";

export const [NUMBER, STRING, BOOLEAN, ARRAY, OBJECT] = [Number, String, Boolean, Array, Object].map((type) =>
  expect.any(type),
);
export const OK = { ok: true };
export const CELL = { x: NUMBER, y: NUMBER };

/** A tab in which `api` is `game.system.api`. Every die shows 4, so no test rests on the order of the rolls. */
export async function openSeat(table: TestTable, seat: Parameters<TestTable["open"]>[0] = "gm"): Promise<Page> {
  const page = await table.open(seat);
  await page.evaluate(() => void (globalThis.api = game.system.api));
  await loadDice(page, Array(20_000).fill(4));
  return page;
}

/** Starts a battle of placed ships, each of which waits to be told what to do. Resolves to its id. */
export async function launchWaiting(gm: Page, ships, switches): Promise<string> {
  const answer = await gm.evaluate(
    ([ships, switches]) =>
      api.battle.launch(
        {
          switches,
          sides: [{ id: "a" }, { id: "b" }],
          ships: ships.map(({ id, side, cell, status = "active", carrier }) => ({
            id,
            side,
            cell,
            status,
            ...(carrier && { carrier }),
            protected: true,
          })),
        },
        {
          name: "Contract",
          scene: game.scenes.active.id,
          ships: Object.fromEntries(ships.map(({ id, actor, token, name }) => [id, { actor, token, name }])),
        },
      ),
    [ships, switches],
  );
  expect(answer).toMatchObject({ ok: true, result: STRING });
  return answer.result;
}

/** Gives a battle's command, which must be accepted. Resolves to the view after it, with the events that it caused. */
export async function give(page: Page, command) {
  const { answer, view, events } = await page.evaluate(async (command) => {
    const heard = api.battle.log().length;
    const answer = await api.battle.send(command);
    return { answer, view: api.battle.view(), events: api.battle.log().slice(heard) };
  }, command);
  expect(answer, JSON.stringify([command, answer])).toMatchObject(OK);
  return { ...view, events, codes: events.map(({ code }) => code) };
}
