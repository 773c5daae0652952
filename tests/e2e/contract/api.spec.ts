// Part of the contract with programs written against a release. Only ever add to it: see docs/releasing.md.
import { readFileSync } from "node:fs";
import { placeShips, pushOnTo } from "../support/battle.ts";
import { closeWindows, expect, test, USER } from "../support/table.ts";
import { ARRAY, BOOLEAN, CELL, give, launchWaiting, NUMBER, OBJECT, OK, openSeat, STRING } from "./support.ts";

const FLEET = readFileSync("tests/fixtures/fleet-format-1.json", "utf8");

/** Makes the call, which must open a window of the system's. Resolves to what the call did. */
async function opens(page, window, call, argument?) {
  await closeWindows(page);
  await expect(page.locator(window)).toHaveCount(0);
  const result = await page.evaluate(call, argument);
  await expect(page.locator(window)).toBeVisible();
  await closeWindows(page);
  return result;
}

test("the rules, ships and characters, windows, and starting a battle", async ({ table, context }) => {
  // A module's script runs after the system's, and before the `init` hook.
  await context.route("**/vector-broadside.js", async (route) => {
    const response = await route.fetch();
    const module = 'Hooks.once("init", () => void (globalThis.apiAtInit = game.system.api));';
    await route.fulfill({ response, body: `${await response.text()}\n${module}` });
  });
  const gm = await openSeat(table);
  expect(await gm.evaluate(() => apiAtInit === api)).toBe(true);

  const figures = await gm.evaluate(() => [
    api.rules.efficiency(null),
    api.rules.readinessFrom([3]),
    api.rules.rangeBand(1000, { computer: 1, powerPlant: "A", sensorClass: 1 }),
    api.rules.shotOdds({ attackDm: 0, penetrationDm: 0, skill: 1 }),
    api.rules.armorSplit(10, "E"),
    api.rules.damageAfter("none", "severe"),
    api.rules.coast({ x: 0, y: 0 }, { x: 1, y: 0 }, 1, [{ x: 90, y: 90, gravity: 1 }]),
    api.rules.planetBlocks({ x: -3, y: 0 }, { x: 3, y: 0 }, { x: 0, y: 0 }),
    api.rules.orderSlots("crack"),
    api.rules.mortgagePayment(36_000_000),
    api.rules.bribeCost(3, { stranger: true }),
    api.rules.parsecsBetween("0101", "0202"),
    api.rules.tradeCodes("B564612-9"),
  ]);
  expect(figures).toMatchObject([
    NUMBER,
    { total: 3, modifier: NUMBER },
    "beyond",
    { hit: NUMBER, meanDamageThrows: NUMBER },
    { internal: 5, surface: 3 },
    "severe",
    [{ x: 1, y: 0 }],
    true,
    NUMBER,
    NUMBER,
    NUMBER,
    2,
    ["Ag", "Ga", "Ni", "Ri"],
  ]);

  const shared = await gm.evaluate(async (text) => {
    const made = await api.importShips(text);
    const ships = made.filter(({ type }) => type === "ship");
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ label: "Yard", type: "Actor" });
    await ships[0].update({ "system.gmNotes": "Smuggles spice" });
    const design = await api.exportShips([ships[0]]);
    const whole = await api.exportShips(ships, { art: false, condition: true, crew: true, books: true, gmNotes: true });
    const counts = [];
    for (const duplicates of ["keep", "skip", "replace"])
      counts.push((await api.importShips(design, { pack, duplicates })).length);
    const failure = await api.importShips("{ not a ship").catch((error) => error instanceof Error);
    const areActors = made.every((actor) => actor instanceof Actor);
    return { areActors, design, whole, counts, packed: game.packs.get(pack).index.size, failure };
  }, FLEET);
  expect(shared).toMatchObject({ areActors: true, counts: [1, 0, 1], packed: 1, failure: true });
  expect(JSON.parse(shared.design)).toMatchObject({ format: expect.anything(), ships: [{ name: STRING }] });
  expect([shared.design, shared.whole].map((text) => text.includes("Smuggles spice"))).toEqual([false, true]);

  const [kestrel, raider] = await placeShips(gm, [
    { name: "Kestrel", x: -1, owner: "player1", gunner: "player1", system: { damage: { hull: { hits: 2 } } } },
    { name: "Raider", x: 1, system: { tons: 5000 } },
  ]);
  await gm.waitForFunction((uuid) => canvas.ready && fromUuidSync(uuid).object, raider.token);
  await gm.evaluate(
    ([kestrel, raider]) => {
      globalThis.ship = fromUuidSync(kestrel.actor);
      fromUuidSync(raider.token).object.setTarget(true);
    },
    [kestrel, raider],
  );
  const posts = async (call, argument?) => {
    const cards = await gm.evaluate(() => game.messages.size);
    const result = await gm.evaluate(call, argument);
    await gm.waitForFunction((cards) => game.messages.size > cards, cards);
    return result;
  };
  expect(await posts(() => api.act(ship, { type: "rollReadiness" }))).toMatchObject(OK);
  expect(await gm.evaluate((mount) => api.fireStatus(ship, mount, "beams"), kestrel.mount)).toMatchObject({
    odds: { hit: NUMBER },
    refusal: null,
    waiting: null,
    target: "Raider",
    range: 2,
    band: STRING,
    inBattle: false,
  });
  const unarmed = { code: STRING, values: OBJECT };
  expect(await gm.evaluate(() => api.fireStatus(ship, "all", "missiles"))).toMatchObject({
    odds: null,
    refusal: unarmed,
  });
  expect(await gm.evaluate(() => api.fire(ship, "all", { arm: "missiles" }))).toMatchObject({
    ok: false,
    refusal: unarmed,
  });
  expect(await posts((mount) => api.fire(ship, [mount], { arm: "beams", dialog: false }), kestrel.mount)).toMatchObject(
    OK,
  );
  expect(await opens(gm, ".vb-fire-dialog", () => api.fire(ship, "all", { dialog: true }))).toBeNull();

  const skill = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ type }) => type === "skill").uuid,
    kestrel.character,
  );
  const rolls = [
    ...["fireAll", "readiness", "repair"].map((what) => [kestrel.actor, what]),
    ...["str", "dex", "end", "int", "edu", "soc", "untrained"].map((what) => [kestrel.character, what]),
    [`${kestrel.actor}.Item.${kestrel.mount}`],
    [skill],
  ];
  for (const roll of rolls) await posts(([uuid, what]) => api.roll(uuid, what, { dialog: false }), roll);
  await opens(gm, ".vb-task", (uuid) => api.roll(uuid), skill);

  await opens(gm, "#vb-start", () => api.openStart());
  await opens(gm, "#vb-forecast", () => api.openForecast({ battles: 1, seed: 2 }));
  await opens(gm, "#vb-tracker", () => api.openTracker());
  await opens(gm, "#vb-tutorial", () => api.openTutorial());
  await opens(gm, "#vb-import", () => api.openImport());
  await opens(gm, ".vb-export", () => api.openExport(ship));
  await opens(gm, '.application:has-text("Gunnery"):has(.window-header)', () => api.openRules("gunnery"));

  const scenarios = await gm.evaluate(() => api.listScenarios());
  expect(scenarios).toContainEqual(expect.objectContaining({ id: "mirror", name: STRING, description: STRING }));
  const set = await gm.evaluate((user) => api.setUpScenario("mirror", { players: [user], start: false }), USER.player1);
  expect(set).toMatchObject({ ok: true, result: { scene: STRING, battle: null } });
  await gm.waitForFunction((scene) => canvas.ready && canvas.scene.id === scene, set.result.scene);
  expect(await gm.evaluate(() => api.forecast({ battles: 2, seed: 5 }, new AbortController().signal))).toMatchObject({
    ok: true,
    result: {
      battles: 2,
      wins: { a: NUMBER, b: NUMBER },
      draws: NUMBER,
      medianTurns: NUMBER,
      usualTurns: [NUMBER, NUMBER],
      losses: OBJECT,
      escapes: OBJECT,
    },
  });
  const started = await gm.evaluate(() =>
    api.startBattle({
      name: "Ambush",
      preset: "skirmish",
      switches: { fireModel: "salvo" },
      opening: "inbound",
      surprised: ["b"],
      noMap: true,
      range: 9,
    }),
  );
  expect(started).toMatchObject({ ok: true, result: STRING });
  const { id, stage, view } = await gm.evaluate(() => api.battle.current());
  expect([id, stage.name, view.switches.fireModel, view.map.grid]).toEqual([started.result, "Ambush", "salvo", "line"]);
  expect(Object.values(view.vessels).filter(({ surprised }) => surprised)).toMatchObject([{ side: "b" }]);

  const file = {
    format: 1,
    name: "Pair of corsairs",
    sides: ["a", "b"].map((id) => ({ id, name: id })),
    ships: ["a", "b"].map((side, x) => ({ ship: "corsair", side, cell: { x: 4 * x, y: 0 } })),
  };
  expect(await gm.evaluate((file) => api.setUpScenario(file, { start: true, preset: "skirmish" }), file)).toMatchObject(
    {
      ok: true,
      result: { scene: STRING, battle: STRING },
    },
  );
});

test("a running battle, the autopilot and the hooks", async ({ table }) => {
  const gm = await openSeat(table);
  expect(await gm.evaluate(() => [api.battle.current(), api.battle.view(), api.battle.isWriter()])).toEqual([
    null,
    null,
    true,
  ]);
  const ships = await placeShips(gm, [
    {
      name: "Kestrel",
      side: "a",
      x: -1,
      owner: "player1",
      system: { tons: 2000, maneuverDrive: "Z", powerPlant: "Z" },
    },
    { name: "Raider", side: "b", x: 1, system: { maneuverDrive: "D", powerPlant: "D" } },
  ]);
  const [kestrel, raider] = ships;
  await gm.evaluate(() => {
    globalThis.heard = { changed: [], events: [], updates: [], writers: 0 };
    Hooks.on("vectorBroadside.battleChanged", (battle) => void heard.changed.push(battle && battle.id));
    Hooks.on("vectorBroadside.battleEvents", (events, battleId) => void heard.events.push({ events, battleId }));
    Hooks.on("vectorBroadside.writerChanged", () => void heard.writers++);
    for (const name of ["updateActor", "updateToken", "updateCombat"])
      Hooks.on(name, (_document, _change, { vbBattle }) => void heard.updates.push(`${name} ${vbBattle}`));
  });
  const id = await launchWaiting(gm, ships, { readiness: true, stationJobs: false });

  expect(await gm.evaluate(() => api.battle.current())).toMatchObject({
    id,
    revision: NUMBER,
    view: { turn: 1 },
    stage: {
      name: "Contract",
      scene: STRING,
      ships: { s1: { actor: kestrel.actor, token: kestrel.token, name: "Kestrel" } },
    },
    lent: {},
    sealed: false,
  });
  expect(await gm.evaluate(() => Boolean(api.battle.current().isReplay))).toBe(false);
  expect(await gm.evaluate(() => api.battle.view())).toMatchObject({
    turn: 1,
    phase: STRING,
    vessels: { s1: { id: "s1", side: "a", cell: kestrel.cell, vector: CELL, facing: NUMBER } },
    sheets: { s1: { name: "Kestrel", tons: 2000, mounts: [{ id: kestrel.mount }] } },
    pending: [],
  });
  const places = await gm.evaluate(
    (uuids) => uuids.map((uuid) => api.battle.placeOf(uuid && fromUuidSync(uuid))),
    [kestrel.actor, raider.token, null],
  );
  expect(places).toMatchObject([{ battle: { id }, ship: "s1" }, { battle: { id }, ship: "s2" }, null]);

  const targets = () => gm.evaluate(() => ["s1", "s2"].map((ship) => api.battle.view().vessels[ship].target));
  const aiming = [
    { type: "target", ship: "s1", target: "s2" },
    { type: "target", ship: "s2", target: "s1" },
  ];
  expect(await gm.evaluate(([commands, id]) => api.battle.sendAll(commands, id), [aiming, id])).toMatchObject(OK);
  expect(await targets()).toEqual(["s2", "s1"]);
  expect(await gm.evaluate((id) => api.battle.undo(id), id)).toMatchObject(OK);
  expect(await targets()).toEqual([null, null]);
  expect(await gm.evaluate(([command, id]) => api.battle.send(command, id), [aiming[0], id])).toMatchObject(OK);
  expect(await gm.evaluate(() => api.battle.send({ type: "target", ship: "s1", target: "s1" }))).toMatchObject({
    ok: false,
    refusal: { code: "targetIsSelf", values: OBJECT },
  });
  for (const user of [USER.player2, null]) {
    expect(await gm.evaluate(([user, id]) => api.battle.lend("s1", "pilot", user, id), [user, id])).toMatchObject(OK);
    expect(await gm.evaluate(() => api.battle.current().lent.s1?.pilot ?? null)).toBe(user);
  }

  await pushOnTo(gm, "fire", "s1");
  expect(await gm.evaluate(() => api.autopilot.suggest("s1"))).toMatchObject({
    command: { type: STRING },
    reason: expect.anything(),
    text: STRING,
  });
  const status = await gm.evaluate((uuid) => api.fireStatus(fromUuidSync(uuid), "all"), kestrel.actor);
  expect(status).toMatchObject({ odds: OBJECT, waiting: null, target: "Raider", range: 2, inBattle: true });
  expect(await gm.evaluate((uuid) => api.fire(fromUuidSync(uuid), "all"), kestrel.actor)).toMatchObject(OK);
  const attack = await gm.evaluate(() => api.battle.log().find(({ code }) => code === "attack"));
  expect(attack).toMatchObject({
    code: "attack",
    values: OBJECT,
    turn: 1,
    ship: "s1",
    target: "s2",
    throws: ARRAY,
    modifiers: ARRAY,
    results: ARRAY,
  });
  const placing = { type: "place", cell: { x: -2, y: 0 } };
  expect(
    await gm.evaluate(([uuid, command]) => api.act(fromUuidSync(uuid), command), [kestrel.actor, placing]),
  ).toMatchObject(OK);

  await gm.evaluate(() => {
    Hooks.on("vectorBroadside.drawLayer", (pen, chart) => {
      const [a, b, c, d] = [
        [0, 0],
        [2, 0],
        [2, 2],
        [0, 2],
      ].map(([x, y]) => chart.lattice.center({ x, y }));
      const ink = 0xffffffff;
      const cutting = { width: 8, height: 8, left: 0, top: 0, right: 1, bottom: 1 };
      const strokes = {
        line: () => pen.line(a, b, 2, ink, 4, ink),
        segment: () => pen.segment(a.x, a.y, b.x, b.y, 2, ink, 4, ink),
        path: () => pen.path([a, b, c], 2, ink, 4),
        outline: () => pen.outline([a, b, c], 2, ink, 4),
        ring: () => pen.ring(a, 9, 2, ink),
        dot: () => pen.dot(a, 3, ink),
        quad: () => pen.quad(a, b, c, d, ink, ink),
        dart: () => pen.dart(a, 9, 0, ink),
        stamp: () => pen.stamp(a.x, a.y, cutting, ink),
        fill: () => pen.fill([a, b, c], ink),
        chevron: () => pen.chevron(a, 1, 9, 2, ink),
        cross: () => pen.cross(a, 9, 2, ink),
      };
      const blank = Object.keys(strokes).filter((name) => {
        pen.clear(1 / pen.px);
        strokes[name]();
        return !(pen.quads > 0);
      });
      pen.label({ text: "Buoy", at: a, color: 0xffffff, rank: 3, clear: 4, plate: true, within: chart.lattice.bounds });
      pen.keepClear(b, 5);
      const { lattice } = chart;
      const measures = {
        cell: lattice.cellAt(c),
        span: lattice.span({ x: 1, y: 0 }),
        holds: lattice.holds({ x: 0, y: 0 }),
        within: lattice.within(a, 5),
        facings: [lattice.facingAt(lattice.angleOf(3)), lattice.facingOf(lattice.rotationOf(3))],
      };
      globalThis.drawn = { blank, px: pen.px, labels: [...pen.labels], reserved: [...pen.reserved], chart, measures };
    });
  });
  await give(gm, { type: "place", ship: "s1", facing: 2 });
  const mark = {
    vessel: { id: STRING },
    sheet: { name: STRING },
    livery: OBJECT,
    wreck: null,
    onScene: true,
    at: CELL,
    bare: BOOLEAN,
    radius: NUMBER,
  };
  await gm.waitForFunction(() => globalThis.drawn);
  const drawn = await gm.evaluate(() => drawn);
  expect(drawn).toMatchObject({
    blank: [],
    px: NUMBER,
    labels: [{ text: "Buoy" }],
    reserved: [CELL],
    chart: {
      view: { turn: NUMBER },
      outlook: { turn: NUMBER },
      lattice: { kind: "square", size: 100, origin: CELL, corners: ARRAY },
      cellPixels: NUMBER,
      far: BOOLEAN,
      ships: [mark, mark],
    },
    measures: { cell: { x: 2, y: 2 }, span: { x: 100 }, holds: true, within: CELL, facings: [3, 3] },
  });
  expect([null, ...drawn.chart.ships]).toContainEqual(drawn.chart.focus);

  await pushOnTo(gm, "move", "s2");
  const hasMoved = () =>
    gm.evaluate(() => api.battle.view().phase !== "move" || api.battle.view().vessels.s2.thisTurn.moved);
  const setting = await gm.evaluate(() =>
    api.autopilot.set("s2", { on: true, station: "pilot", stance: "escort", ward: "s1" }),
  );
  expect(setting).toMatchObject(OK);
  await expect.poll(hasMoved).toBe(true);
  expect(await gm.evaluate(() => api.battle.undo())).toMatchObject(OK);
  expect(await hasMoved()).toBe(false);
  expect(await gm.evaluate((id) => api.autopilot.resume(id), id)).toMatchObject(OK);
  expect(await hasMoved()).toBe(true);
  expect(await gm.evaluate(() => api.autopilot.set("s2", { on: false }))).toMatchObject(OK);
  await give(gm, { type: "pushOn" });
  await pushOnTo(gm, "move", "s2");
  expect(await gm.evaluate((id) => api.autopilot.playNpcs(id), id)).toMatchObject(OK);
  expect(await hasMoved()).toBe(true);

  expect(await gm.evaluate((id) => api.battle.dismiss(id), id)).toMatchObject(OK);
  await gm.waitForFunction(() => heard.changed.at(-1) === null);
  const { changed, events, updates } = await gm.evaluate(() => heard);
  expect(changed).toContain(id);
  expect(events).toContainEqual({ events: expect.arrayContaining([attack]), battleId: id });
  expect(updates).toEqual(expect.arrayContaining(["updateActor true", "updateToken true", "updateCombat true"]));

  await table.open("gm");
  await gm.waitForFunction(() => heard.writers > 0);
  expect(await gm.evaluate(() => api.battle.isWriter())).toBe(false);
});
