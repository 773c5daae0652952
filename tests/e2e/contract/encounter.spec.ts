// Part of the contract with programs written against a release. Only ever add to it: see docs/releasing.md.
import { placeShips } from "../support/battle.ts";
import { closeWindows, expect, test } from "../support/table.ts";
import { ARRAY, NUMBER, OK, openSeat, STRING } from "./support.ts";

/** Gives an encounter's command, which must be accepted. Resolves to the view after it. */
async function tell(page, command) {
  const [answer, view] = await page.evaluate(
    async (command) => [await api.encounter.send(command), api.encounter.current()?.view],
    command,
  );
  expect(answer, JSON.stringify([command, answer])).toMatchObject(OK);
  return view;
}

function outcomeOf({ log }, key) {
  return log.find((entry) => entry.key === key)?.outcome;
}

test("an encounter", async ({ table }) => {
  const gm = await openSeat(table);
  const [kestrel] = await placeShips(gm, [
    { name: "Kestrel", x: -4, owner: "player1", gunner: "player1" },
    { name: "Raider", x: 4 },
  ]);
  await gm.evaluate(async ({ actor, character }) => {
    await fromUuidSync(character).update({ "system.credits": 5000 });
    const stations = ["captain", "pilot", "sensors", "engineer", "medic"];
    await fromUuidSync(actor).update(
      Object.fromEntries(stations.map((each) => [`system.stations.${each}`, character])),
    );
    globalThis.changes = 0;
    Hooks.on("vectorBroadside.encounterChanged", () => void changes++);
  }, kestrel);
  expect(await gm.evaluate(() => api.encounter.current())).toBeNull();
  expect(await gm.evaluate(() => api.encounter.begin({ short: true }))).toMatchObject(OK);
  expect(await tell(gm, { type: "next" })).toMatchObject({ short: true, phase: "detection" });
  expect((await tell(gm, { type: "back" })).phase).toBe("setup");
  await tell(gm, { type: "close" });
  await gm.waitForFunction(() => api.encounter.current() === null);

  expect(await gm.evaluate((ship) => api.encounter.begin({ ship, short: false }), kestrel.actor)).toMatchObject(OK);
  const begun = await gm.evaluate(() => api.encounter.current());
  expect(begun).toMatchObject({ id: STRING, revision: NUMBER, view: { short: false, tasks: ARRAY, hands: ARRAY } });
  expect(await gm.evaluate(() => changes)).toBeGreaterThan(0);
  await expect(gm.locator("#vb-encounter")).toBeVisible();
  await closeWindows(gm);
  await gm.evaluate(() => api.encounter.open());
  await expect(gm.locator("#vb-encounter")).toBeVisible();
  const by = begun.view.hands.find(({ isCharacter }) => isCharacter).id;

  let now = await tell(gm, { type: "set", change: { level: 1, needed: 10, advice: "Run." } });
  expect(now).toMatchObject({ level: 1, needed: 10, gm: { advice: "Run." } });
  expect(await tell(gm, { type: "set", change: { plainRolls: true } })).toMatchObject({ plainRolls: true });
  expect(await tell(gm, { type: "set", change: { plainRolls: false } })).toMatchObject({ plainRolls: false });
  now = await tell(gm, { type: "setContact", contact: 0, change: { hostile: true, dossier: "A pirate." } });
  expect(now.gm.contacts).toMatchObject([{ hostile: true, dossier: "A pirate." }]);
  await tell(gm, { type: "award", to: by });
  now = await tell(gm, { type: "award", to: by });
  expect(now.awards).toMatchObject([{ to: by }, { to: by }]);

  now = await tell(gm, { type: "next" });
  expect(now.tasks).toContainEqual(expect.objectContaining({ key: "detect" }));
  await tell(gm, { type: "roll", key: "detect", by });
  now = await tell(gm, { type: "strike", key: "detect" });
  expect(now.log).toEqual([]);
  await tell(gm, { type: "roll", key: "detect", by, point: true });
  now = await tell(gm, { type: "spend", key: "detect" });
  expect(outcomeOf(now, "detect")).toMatchObject({ before: 1, after: 1 });
  for (const result of ["failure", null]) {
    now = await tell(gm, { type: "overrule", key: "detect", result });
    expect(outcomeOf(now, "detect").ruled).toBe(result);
  }

  await tell(gm, { type: "next" });
  now = await tell(gm, { type: "roll", key: "bribe:0", by, offer: 100 });
  expect(now.hands.find(({ id }) => id === by).purse.credits).toBe(4900);
  await tell(gm, { type: "next" });
  for (const choice of ["hold", "fight", "flight"])
    expect((await tell(gm, { type: "choose", choice })).choice).toBe(choice);
  now = await tell(gm, { type: "next" });
  const { key } = now.tasks.find((task) => task.by === by);
  expect(outcomeOf(await tell(gm, { type: "roll", key, by, secret: true }), key).secret).toBe(true);
  expect(outcomeOf(await tell(gm, { type: "reveal", key }), key).secret).toBe(false);
  now = await tell(gm, { type: "next" });
  now = await tell(gm, { type: "roll", key: now.tasks[0].key, by, burn: 2 });
  expect(now.pursuit.spent).toBe(2);

  expect((await tell(gm, { type: "next" })).phase).toBe("battle");
  const opened = await gm.evaluate(() =>
    api.encounter.openBattle({ preset: "skirmish", switches: { fireModel: "margin" } }),
  );
  expect(opened).toMatchObject(OK);
  const { id: battle, view } = await gm.evaluate(() => api.battle.current());
  expect(view.switches.fireModel).toBe("margin");
  expect(Object.values(view.vessels).filter(({ autopilot }) => autopilot?.stations === "all")).toEqual([]);
  expect(await gm.evaluate(() => api.encounter.current().view.battle)).toBe(battle);
  expect((await tell(gm, { type: "joined", battle })).battle).toBe(battle);
});
