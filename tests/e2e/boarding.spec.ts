// Two pirates are boarded, one by the quick rule and one on foot, and then looted and sold.
import type { Page } from "@playwright/test";
import { launch, placeShips, pushOnToEnding } from "./support/battle.ts";
import { boardBeaten, fightToTheEnd } from "./support/boarding.ts";
import { storedLines } from "./support/books.ts";
import { deckPanel, expectOnScene, knockOut, partyOnDeck, playItOut } from "./support/deck.ts";
import { attackOnFoot, woundsOf } from "./support/foot.ts";
import { choosePrize, dealWithPrize, openPrizes, searchBody } from "./support/prizes.ts";
import { button, stored, update } from "./support/sheets.ts";
import { clickToken, closeWindows, expect, loadDice, reload, screenshot, test, whenReady } from "./support/table.ts";
import { caughtUp, press, tracker, trackerButton } from "./support/tracker.ts";

const KIT = [
  { name: "Gun Combat", type: "skill", system: { level: 2 } },
  { name: "Shotgun", type: "gear", system: { weapon: { dice: 4, skill: "Gun Combat", range: 20, magazine: 6 } } },
];
const PRICE = 40_000_000;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The credits, tons and pieces of gear that these actors hold between them. */
function heldBy(page: Page, uuids: string[]) {
  return page.evaluate((uuids) => {
    const held = { credits: 0, tons: 0, gear: 0 };
    for (const { system, itemTypes } of uuids.map((uuid) => fromUuidSync(uuid))) {
      held.credits += system.credits ?? system.ledger.account;
      for (const lot of itemTypes.cargo) held.tons += lot.system.tons;
      for (const piece of itemTypes.gear) held.gear += piece.system.quantity;
    }
    return held;
  }, uuids);
}

test("a ship is taken each way, looted and sold, and a GM's reload loses nothing", async ({ table }) => {
  const [gm, player] = [await table.open("gm"), await table.open("player1")];
  const pirate = { particulars: { price: PRICE }, maneuverDrive: "" };
  const ships = await placeShips(gm, [
    { name: "Kestrel", side: "a", gunner: "player1", system: { complement: { crew: 4, marines: 2 } } },
    { name: "Corsair", side: "b", x: 2, copies: 2, system: pirate },
  ]);
  const [own, ...prey] = ships;
  await gm.evaluate(
    async ([own, prey, kit]) => {
      await fromUuidSync(own.character).createEmbeddedDocuments("Item", kit);
      for (const [at, { token, actor }] of prey.entries()) {
        await fromUuidSync(token).update({ name: ["Adder", "Boa"][at] });
        await fromUuidSync(actor).update({ "system.ledger.account": 7000, "system.complement.crew": [4, 2][at] });
        await fromUuidSync(actor).createEmbeddedDocuments("Item", [
          { name: "Spice", type: "cargo", system: { tons: 12 } },
          { name: "Cutlass", type: "gear", system: { quantity: 3 } },
        ]);
      }
    },
    [own, prey, KIT],
  );
  await update(gm, own.actor, { "system.stations.captain": own.character });
  await launch(gm, [{ ...own, isPlayers: true }, ...prey]);
  for (const { actor } of prey) await update(gm, actor, { "system.crippled": true });
  await pushOnToEnding(gm);

  await test.step("Adder is settled quickly", async () => {
    await caughtUp(gm, player);
    await boardBeaten(player, "Adder");
    await press(trackerButton(gm, "Settle it quickly"));
    await expect(trackerButton(player, "Storm in")).toContainText("%");
    await reload(gm);
    await loadDice(gm, Array(100).fill(5));
    await fightToTheEnd([gm, player]);
    await expect(tracker(player).locator("li[data-ship=s2]")).toContainText("Taken by Kestrel");
  });

  await test.step("Boa is played out on her deck, where a body is searched", async () => {
    await boardBeaten(player, "Boa");
    await playItOut(gm, player);
    const [officer, ...others] = await partyOnDeck(gm, "defenders");
    const body = await gm.evaluate(async (id) => {
      const [token, { x, y }] = [canvas.scene.tokens.get(id), canvas.scene.tokens.getName("Gunner")];
      await token.update({ x, y: y + 200 });
      return { name: token.name, uuid: token.actor.uuid };
    }, officer);
    await screenshot(player, "boarding-deck");
    // The first turn may be one of the player's hands'.
    await clickToken(player, "Gunner");
    const card = await attackOnFoot(player, gm, "Shotgun", body.name, [6, 6, 6, 6, 6, 6]);
    await expect(card).toContainText(body.name);
    const wounds = await woundsOf(gm, body.name);
    expect(wounds).toBeGreaterThan(14);
    await reload(gm);
    await expect(deckPanel(gm)).toContainText(`Down: ${body.name}`);
    expect(await woundsOf(gm, body.name)).toBe(wounds);

    const between = await heldBy(gm, [body.uuid, own.character]);
    await button(await searchBody(player, body.name), "Take all").click();
    await expect.poll(() => heldBy(gm, [own.character])).toEqual(between);
    await expect.poll(() => heldBy(gm, [body.uuid])).toEqual({ credits: 0, tons: 0, gear: 0 });

    await knockOut(gm, others);
    await button(deckPanel(gm), "Boarders win").click();
    await expectOnScene([gm, player], "Space");
    await caughtUp(gm, player);
    await expect(tracker(player).locator("li[data-ship=s3]")).toContainText("Taken by Kestrel");
    await press(trackerButton(gm, "End the battle"));
  });

  await test.step("both are plundered and sold, though the GM's tab is cut off in the middle of each", async () => {
    const window = await openPrizes(player);
    await screenshot(player, "boarding-prizes");
    for (const [name, cutAt] of [
      ["Adder", "Item"],
      ["Boa", "Actor"],
    ]) {
      await choosePrize(window, name);
      for (const act of ["takeAll", "sellPrize"] as const) {
        const cutsLeft = table.cutGmOffAt(({ type }) => type === cutAt);
        await dealWithPrize(window, act);
        await whenReady(gm);
        expect(cutsLeft).toEqual([]);
      }
    }
    await closeWindows(player);
    // A port pays a tenth of her price, less the Cr250,000 that it costs to refit a crippled ship.
    const credits = 2 * (7000 + (PRICE - 250_000) / 10);
    expect(await heldBy(gm, [own.actor])).toEqual({ credits, tons: 24, gear: 6 });
    const emptied = await heldBy(
      gm,
      prey.map(({ actor }) => actor),
    );
    expect(emptied).toEqual({ credits: 0, tons: 0, gear: 0 });
    expect(sum((await storedLines(gm, own.actor)).map((line) => line.credits))).toBe(credits);
    for (const { actor } of prey) expect(await stored(gm, actor, "system.voyage.prize.fate")).toBe("sold");
  });
});
