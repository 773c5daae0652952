import {
  cards,
  FAILED_REPAIR,
  hitsOn,
  HULL_HIT,
  inStep,
  launch,
  logged,
  notice,
  placeShips,
  pushOnTo,
  revisionOf,
  send,
  viewOf,
} from "./support/battle.ts";
import { button, stored, update } from "./support/sheets.ts";
import { expect, loadDice, openSheet, reload, sidebar, test, USER, whenReady } from "./support/table.ts";

const FIRE = { type: "fire", ship: "s1", target: "s2" };
const PAIR = [
  { name: "Kestrel", x: -1, gunner: "player1" },
  { name: "Raider", x: 1, copies: 1 },
];

/** A battle in which it is the go of player 1's turret. */
async function atTheTrigger(table, specs = PAIR) {
  const gm = await table.open("gm");
  const ships = await placeShips(gm, specs);
  await launch(gm, ships);
  await pushOnTo(gm, "fire", "s1");
  const player = await table.open("player1");
  await inStep(gm, player);
  return { gm, player, ships };
}

function loadHit(page) {
  return loadDice(page, [...HULL_HIT, ...FAILED_REPAIR]);
}

function undo(gm) {
  return gm.evaluate(async () => (await game.system.api.battle.undo()).refusal?.code ?? "ok");
}

function untilWriter(page) {
  return page.waitForFunction(() => game.system.api.battle.isWriter(), null, { polling: 20 });
}

function standingAttackCards(page) {
  return page.evaluate(
    () =>
      game.messages.filter(({ system }) => system.status === "open" && system.data.includes('"code":"attack"')).length,
  );
}

/** One shot in the log, one card for it, and one hit on the target. */
async function expectOneHit(page, target) {
  await inStep(page);
  expect(await logged(page, "attack")).toHaveLength(1);
  expect(await standingAttackCards(page)).toBe(1);
  expect(await hitsOn(page, target.actor)).toBe(1);
}

/** Cuts the GM's connection in place of their nth write from now. Resolves once the tab is back. */
function dropAtWrite(table, gm, nth, seen = []) {
  let left = nth;
  table.beforeWrite = ({ type }, userId) => {
    if (userId !== USER.gm || --left !== 0) return true;
    seen.push(type);
    return false;
  };
  return gm.waitForEvent("load").then(() => whenReady(gm));
}

test("the GM drops before each write of a command in turn", async ({ table }) => {
  const { gm, player, ships } = await atTheTrigger(table);
  // A writer that comes back and has to roll gets the same dice.
  await gm.addInitScript((faces) => {
    const timer = setInterval(() => {
      if (!globalThis.CONFIG?.Dice) return;
      CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 1) - 0.5) / 6;
      clearInterval(timer);
    });
  }, HULL_HIT);
  const writes = [];
  table.beforeWrite = ({ type }) => writes.push(type) > 0;
  await loadHit(gm);
  await send(player, FIRE);
  await expectOneHit(player, ships[1]);
  const order = [...writes];
  expect(order.length).toBeGreaterThanOrEqual(5);

  const dropped = [];
  for (let nth = 1; nth <= order.length; nth++) {
    expect(await undo(gm)).toBe("ok");
    await inStep(gm, player);
    expect(await hitsOn(player, ships[1].actor)).toBe(0);
    await loadHit(gm);
    const back = dropAtWrite(table, gm, nth, dropped);
    expect(await send(player, FIRE)).toBe("ok");
    await back;
    await expectOneHit(player, ships[1]);
  }
  expect(dropped).toEqual(order);
});

test("the GM drops between a card and its damage, outside a battle", async ({ table }) => {
  const gm = await table.open("gm");
  const [kestrel, raider] = await placeShips(gm, PAIR);
  const player = await table.open("player1");
  await loadHit(gm);
  const back = dropAtWrite(table, gm, 2);
  const parties = { ship: kestrel.actor, target: raider.actor, range: 2, sand: 0 };
  const answer = await player.evaluate(
    (parties) => game.system.api.act(fromUuidSync(parties.ship), { type: "fire" }, parties),
    parties,
  );
  await back;
  expect(answer.ok).toBe(true);
  expect(await hitsOn(player, raider.actor)).toBe(1);
  expect(await standingAttackCards(player)).toBe(1);
});

test("a second GM, and a second tab of one GM, watch and take over", async ({ table }) => {
  const { gm, player, ships } = await atTheTrigger(table);
  const fireAndUndo = async (writer, watcher) => {
    await untilWriter(writer);
    await loadHit(writer);
    expect(await send(player, FIRE)).toBe("ok");
    await expectOneHit(player, ships[1]);
    await inStep(player, watcher);
    expect(await undo(watcher)).toBe("ok");
    await inStep(watcher, player);
  };
  const secondTab = await table.open("gm");
  await fireAndUndo(secondTab, gm);
  expect(await gm.evaluate(() => game.system.api.battle.isWriter())).toBe(false);

  // Foundry tells nobody when one of a user's two tabs goes.
  await secondTab.close();
  await loadHit(gm);
  expect(await send(player, FIRE)).toBe("ok");
  await expectOneHit(player, ships[1]);
  await inStep(player, gm);
  expect(await undo(gm)).toBe("ok");

  const other = await table.open("gm2");
  await fireAndUndo(gm, other);
  await gm.close();
  await fireAndUndo(other, other);

  await other.close();
  await expect.poll(() => player.evaluate(() => game.users.activeGM?.id)).toBeFalsy();
  expect(await send(player, FIRE)).toBe("noGm");
  await expect(notice(player, "No GM is online")).toBeVisible();
});

test("a GM's two tabs play on though the server ignores recipients, or keeps a user's tabs apart", async ({
  table,
}) => {
  const { gm, player, ships } = await atTheTrigger(table);
  const secondTab = await table.open("gm");
  await untilWriter(secondTab);
  const route = (page, how) =>
    page.evaluate((how) => {
      const { emit } = Object.getPrototypeOf(game.socket);
      game.socket.emit = (channel, packet, { recipients }) =>
        emit.call(game.socket, channel, packet, {
          recipients: how === "toAll" ? undefined : recipients.filter((id) => id !== game.user.id),
        });
    }, how);

  await route(secondTab, "toAll");
  await loadHit(secondTab);
  expect(await send(player, FIRE)).toBe("ok");
  await expectOneHit(player, ships[1]);
  await inStep(player, gm);
  expect([(await viewOf(player)).viewer, (await viewOf(gm)).viewer]).toEqual([
    "Kestrel",
    (await viewOf(secondTab)).viewer,
  ]);

  for (const tab of [gm, secondTab]) await route(tab, "notToOwn");
  expect(await undo(gm)).toBe("ok");
  await untilWriter(gm);
  await inStep(gm, player);
  expect(await hitsOn(player, ships[1].actor)).toBe(0);
});

test("a tab that misses a view catches up by itself, with its log", async ({ table }) => {
  const { gm, player, ships } = await atTheTrigger(table);
  await gm.evaluate(() => {
    const { emit } = Object.getPrototypeOf(game.socket);
    let isLost = false;
    game.socket.emit = (channel, packet, options) => {
      if (!isLost && packet.kind === "battle" && !packet.to.includes(game.user.id)) isLost = true;
      else emit.call(game.socket, channel, packet, options);
    };
  });
  await loadHit(gm);
  expect(await send(player, FIRE)).toBe("ok");
  await inStep(gm, player);
  await expectOneHit(player, ships[1]);

  expect(await send(gm, { type: "pushOn" })).toBe("ok");
  await inStep(gm, player);
  const patched = await viewOf(player);
  await reload(player);
  expect(await viewOf(player)).toEqual(patched);
});

test("a fleet's turn is stored compressed, and is finished and undone after the GM drops", async ({ table }) => {
  const gm = await table.open("gm");
  const fleets = ["Blue", "Red"].map((name, at) => ({ name, x: at * 2 - 1, y: -9, copies: 18 }));
  const ships = await placeShips(gm, fleets);
  await launch(gm, ships);
  const before = await viewOf(gm);
  const hits = async () => (await Promise.all(ships.map(({ actor }) => hitsOn(gm, actor)))).reduce((a, b) => a + b);

  let [shipWrites, isDropped] = [0, false];
  table.beforeWrite = ({ type }) => isDropped || !(isDropped = ["Actor", "Item"].includes(type) && ++shipWrites === 3);
  await loadDice(gm, []);
  await gm.evaluate(() => void game.system.api.autopilot.playNpcs());
  await gm.waitForEvent("load");
  await whenReady(gm);
  await inStep(gm);
  const combat = await gm.evaluate(() => game.combats.contents[0].uuid);
  expect(JSON.parse(await stored(gm, combat, "system.data"))).toHaveProperty("deflated");
  expect((await viewOf(gm)).turn).toBe(2);
  expect(await logged(gm, "attack")).not.toEqual([]);
  expect(await hits()).toBeGreaterThan(3);

  await reload(gm);
  await inStep(gm);
  expect(await undo(gm)).toBe("ok");
  expect(await viewOf(gm)).toEqual(before);
});

test("a double click, two players at once, and commands that are malformed, stale or not theirs", async ({ table }) => {
  const { gm, player, ships } = await atTheTrigger(table, [{ ...PAIR[0], owner: "player2" }, PAIR[1]]);
  const owner = await table.open("player2");
  await inStep(gm, owner);
  const revision = await revisionOf(gm);

  for (const [command, code] of [
    [{ type: "warp" }, "unknownCommand"],
    [{ type: "fire", ship: "s1", shots: -1 }, "malformedCommand"],
    [{ type: "fire", ship: "__proto__" }, "noSuchShip"],
    [{ type: "fire", ship: "s1", note: "x".repeat(500_000) }, "tooLarge"],
    [{ type: "fire", ship: "s2" }, "notAboard"],
    [{ type: "repair", ship: "s1" }, "notYourStation"],
    [{ type: "end" }, "gmOnly"],
  ]) {
    expect(await send(player, command), code).toBe(code);
  }
  await expect(notice(player, "You hold no station on that ship")).toBeAttached();
  expect(await undo(player)).toBe("gmOnly");

  // What a client with an old view, or another build, would put on the socket.
  const answers = await player.evaluate(async (command) => {
    const channel = "system.vector-broadside";
    const { id: battle, revision, view } = game.system.api.battle.current();
    const to = game.settings.get("vector-broadside", "writer").split("/")[1];
    const codes = [];
    const post = (json) => {
      const body = { id: foundry.utils.randomID(), to, again: false, rollMode: "public", name: "commands", json };
      game.socket.emit(channel, { kind: "request", tab: "other", to: [game.users.activeGM.id], body });
    };
    const done = new Promise((resolve) =>
      game.socket.on(
        channel,
        ({ kind, body }) => kind === "answer" && codes.push(body.answer.refusal?.code) === 4 && resolve(),
      ),
    );
    for (const junk of [null, "text", { kind: "request", tab: "other", to: [game.users.activeGM.id], body: 7 }])
      game.socket.emit(channel, junk);
    game.socket.emit(channel, {
      kind: "battle",
      tab: "other",
      to: [game.users.activeGM.id],
      body: { id: battle, revision: 999, view: {}, events: [] },
    });
    post("{");
    post(" ".repeat(500_001));
    post(JSON.stringify({ battle, commands: [null] }));
    post(JSON.stringify({ battle, commands: [command], seen: { revision, turn: view.turn - 1, phase: "fire" } }));
    await done;
    return codes.sort();
  }, FIRE);
  expect(answers).toEqual(["malformedCommand", "malformedCommand", "stale", "tooLarge"]);
  const batch = await player.evaluate((fire) => game.system.api.battle.sendAll([fire, { type: "end" }]), FIRE);
  expect(batch.refusal.code).toBe("gmOnly");
  expect(await hitsOn(gm, ships[1].actor)).toBe(0);
  expect(await revisionOf(gm)).toBe(revision);

  await loadHit(gm);
  const both = await Promise.all([send(player, FIRE), send(owner, FIRE)]);
  expect(both.filter((code) => code === "ok")).toHaveLength(1);
  await expectOneHit(player, ships[1]);
  await inStep(player, gm);
  expect(await undo(gm)).toBe("ok");

  await loadHit(gm);
  await button(await openSheet(player, ships[0].character), /^Fire Turret/).dblclick();
  await expect.poll(() => revisionOf(player)).toBe(revision + 3);
  await expectOneHit(player, ships[1]);

  // Core's buttons are commands, and a double click on one is a single step.
  const tracker = await sidebar(gm, "combat");
  await tracker.locator("[data-action=nextTurn]").dblclick();
  await expect.poll(() => revisionOf(player)).toBe(revision + 4);
  await inStep(gm);
  await tracker.locator("[data-action=previousTurn]").click();
  await expect.poll(() => revisionOf(player)).toBe(revision + 5);
  await expectOneHit(player, ships[1]);

  const standing = { type: "setStanding", ship: "s2", matter: "sand", answer: "never" };
  await gm.evaluate((user) => game.system.api.battle.lend("s2", "pilot", user), USER.player1);
  expect(await send(player, standing)).toBe("ok");
  await gm.evaluate(() => game.system.api.battle.lend("s2", "pilot", null));
  expect(await send(player, standing)).toBe("notAboard");
});

test("five unlinked copies, and edits and deletions in mid-battle", async ({ table }) => {
  const { gm, player, ships } = await atTheTrigger(table, [PAIR[0], { ...PAIR[1], y: -2, copies: 5 }]);
  const [kestrel, ...raiders] = ships;
  const damage = (actors) => Promise.all(actors.map((actor) => hitsOn(player, actor)));
  await update(gm, raiders[2].actor, { "system.damage.hull.hits": 2 });
  await update(gm, raiders[2].token, { name: "Raider (3)" });
  await loadHit(gm);
  expect(await send(player, { ...FIRE, target: "s4" })).toBe("ok");
  expect(await damage(raiders.map(({ actor }) => actor))).toEqual([0, 0, 3, 0, 0]);
  expect((await logged(player, "attack"))[0].values.target).toBe("Raider (3)");
  await inStep(player, gm);
  await update(gm, raiders[2].actor, { "system.damage.hull.hits": 1 });
  expect(await undo(gm)).toBe("ok");
  await expect(notice(gm, /edited since.*Raider/)).toBeVisible();
  expect(await hitsOn(gm, raiders[2].actor)).toBe(1);

  // The battle was waiting for this turret, and moves on by itself without it.
  await gm.evaluate(async ({ actor, mount }) => void (await fromUuidSync(actor).items.get(mount).delete()), kestrel);
  await expect.poll(async () => (await viewOf(gm)).queue[0]?.join() + (await viewOf(gm)).phase).not.toBe("s1fire");

  const token = await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).delete()).toObject(), raiders[0].token);
  await expect(notice(gm, "Raider has been deleted")).toBeVisible();
  expect((await viewOf(gm)).sheets.s2.crippled).toBe(true);
  expect(await send(gm, { type: "pushOn" })).toBe("ok");
  await gm.evaluate(
    async (token) => void (await game.scenes.active.createEmbeddedDocuments("Token", [token], { keepId: true })),
    token,
  );
  expect((await viewOf(gm)).sheets.s2.crippled).toBe(false);

  await gm.evaluate(async () => void (await game.scenes.active.delete()));
  await expect(notice(gm, "The battle goes on")).toBeVisible();
  const { sheets } = await viewOf(gm);
  expect(raiders.map(({ id }) => [sheets[id].crippled, sheets[id].damage.hull.hits])).toEqual(
    [0, 0, 1, 0, 0].map((hits) => [false, hits]),
  );

  await gm.evaluate(async ({ actor }) => void (await fromUuidSync(actor).delete()), kestrel);
  await expect(notice(gm, "Kestrel has been deleted")).toBeVisible();
  // Queued behind whatever step the deletion sets off, so that nothing is recorded after it.
  expect(await send(gm, { type: "target", ship: "s2", target: null })).toBe("ok");
  await gm.evaluate(async () => void (await game.journal.get(game.system.api.battle.current().id).delete()));
  await reload(gm);
  expect((await viewOf(gm)).order).toHaveLength(6);
  expect(await undo(gm)).toBe("nothingToUndo");
  expect(await send(gm, { type: "pushOn" })).toBe("ok");
  await inStep(gm, player);
});

test("markup in names stays text", async ({ table }) => {
  const markup = "<img src=x onerror=alert(1)>[[/r 1d6]]{target}";
  const { gm, player, ships } = await atTheTrigger(
    table,
    PAIR.map((ship, at) => ({ ...ship, side: `side${at}`, name: markup })),
  );
  const [{ actor, mount, character }] = ships;
  await update(gm, `${actor}.Item.${mount}`, { name: markup, "system.notes": markup });
  await update(gm, character, { name: markup, "system.notes": markup });
  await update(gm, actor, { "system.notes": markup, "system.gmNotes": markup });
  expect(await send(gm, { type: "fire", ship: "s2" })).toBe("notYourGo");
  await expect(notice(gm, `${markup} has to wait for its go.`)).toBeVisible();

  await openSheet(gm, actor);
  const sheet = await openSheet(player, character);
  await sheet.locator("[data-action=fireOptions]").click();
  const dialog = player.locator(".vb-fire-dialog");
  await expect(dialog.locator(".window-title")).toHaveText(`${markup}: ${markup}`);
  await expect(dialog.locator("option").first()).toContainText(markup);
  await loadHit(gm);
  await button(dialog, "Fire").click();
  await expect((await cards(player)).last()).toContainText(`${markup} fires on ${markup} with ${markup}`);
  for (const page of [gm, player]) await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a command writes no more late in a battle than early, and undo reaches back twenty", async ({ table }) => {
  const gm = await table.open("gm");
  await launch(gm, await placeShips(gm, [PAIR[0], { ...PAIR[1], copies: 3 }]));
  let bytes = 0;
  table.beforeWrite = (operation) => (bytes += JSON.stringify(operation).length) > 0;
  const bytesOf = async (steps) => {
    bytes = 0;
    await gm.evaluate(async (steps) => {
      for (let step = 0; step < steps; step++) {
        const { refusal } = await game.system.api.battle.send({ type: "pushOn" });
        if (refusal) throw new Error(refusal.code);
      }
    }, steps);
    return bytes;
  };
  await bytesOf(40);
  const early = await bytesOf(20);
  await bytesOf(20);
  const then = await viewOf(gm);
  const late = await bytesOf(20);
  expect(late).toBeLessThan(early * 1.1);
  expect((await viewOf(gm)).turn).toBeGreaterThan(then.turn);

  for (let step = 0; step < 20; step++) expect(await undo(gm)).toBe("ok");
  expect(await undo(gm)).toBe("nothingToUndo");
  expect(await viewOf(gm)).toEqual(then);

  // A battle from a later release is left as it is.
  const newer = JSON.stringify({ format: 99, value: {} });
  const combat = await gm.evaluate(() => game.combats.contents[0].uuid);
  await update(gm, combat, { "system.data": newer });
  expect(await send(gm, { type: "pushOn" })).toBe("newerFormat");
  expect(await stored(gm, combat, "system.data")).toBe(newer);
});
