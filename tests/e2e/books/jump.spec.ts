import type { Page } from "@playwright/test";
import { cards, placeShips, send, viewOf } from "../support/battle.ts";
import { CLEAN_JUMP, chooseStop, contactWindow, jumpPanel, jumpTo, playContact } from "../support/jump.ts";
import { SECTOR_ID, shippedSectorEntry } from "../support/sector.ts";
import { expectReadable, stored, update } from "../support/sheets.ts";
import { closeWindows, expect, loadDice, openSheet, reload, screenshot, test, USER } from "../support/table.ts";

const WORLDS = [
  { name: "Alder", hex: "0101", uwp: "A867656-9" },
  { name: "Birch", hex: "0102", uwp: "C410612-9" },
  { name: "Cedar", hex: "0103", uwp: "B564612-9" },
].map((world) => ({ ...world, zone: "green", gasGiants: 1, codes: [] }));

/** Player 1 is its pilot, and player 2 its engineer. Every arrival brings a contact. */
function shipAtAlder(gm: Page): Promise<string> {
  return gm.evaluate(
    async ([worlds, USER]) => {
      const flags = { "vector-broadside": { sector: JSON.stringify({ x: 0, y: 0, worlds }) } };
      const { id } = await JournalEntry.create({ name: "Grove", flags });
      await game.settings.set("vector-broadside", "rates", JSON.stringify({ contactChance: 100 }));
      const hand = async (name, kind, seat) => {
        const items = [{ name: kind, type: "skill", system: { kind, level: 1 } }];
        return (await Actor.create({ name, type: "character", items, ownership: { default: 0, [USER[seat]]: 3 } }))
          .uuid;
      };
      const system = {
        stations: {
          pilot: await hand("Pell", "pilot", "player1"),
          engineer: await hand("Eko", "engineering", "player2"),
        },
        ledger: { account: 1000 },
        voyage: { at: `${id}/0101`, route: [`${id}/0102`, `${id}/0103`] },
      };
      return (await Actor.create({ name: "Wren", type: "ship", system, ownership: { default: 2 } })).uuid;
    },
    [WORLDS, USER] as const,
  );
}

async function openVoyage(page: Page, ship: string) {
  await closeWindows(page);
  await (await openSheet(page, ship)).getByRole("button", { name: "Books and voyage" }).click();
  await expect(jumpPanel(page)).toBeVisible();
  return page.locator(".vb-voyage-window");
}

const jumpButton = (page: Page) => jumpPanel(page).locator("[data-key=jump]");
const readout = (page: Page, key: string) => page.locator(`.vb-voyage-window [data-key='readout:${key}'] dd`);

test("a crew jumps, and the GM makes a battle and an encounter of what it meets", async ({ table }) => {
  const gm = await table.open("gm");
  const ship = await shipAtAlder(gm);
  const [pilot, engineer] = [await table.open("player1"), await table.open("player2")];
  const window = await openVoyage(pilot, ship);

  await test.step("only the pilot may jump, and a double click jumps once", async () => {
    await openVoyage(engineer, ship);
    await expect(jumpButton(engineer)).toHaveAttribute("aria-disabled", "true");
    await expect(jumpPanel(engineer)).toContainText("That is for the captain, the pilot or the navigator");
    await engineer.close();
    await expect(jumpPanel(pilot)).toContainText("Eko, 83%");
    await expectReadable(window, "jump-panel");
    await loadDice(gm, CLEAN_JUMP);
    await jumpButton(pilot).dblclick();
    await expect(readout(pilot, "date")).toHaveText("Day 15, year 1");
    await expect(readout(pilot, "at")).toHaveText("Birch");
    await expect(readout(pilot, "account")).toHaveText("800");
    await expect(await cards(pilot)).toHaveCount(1);
    await expect(await cards(pilot)).toContainText("Eko tunes the drive");
    await screenshot(pilot, "jump-card");
  });

  await test.step("the contact reaches the GM alone, after a reload too, and Undo takes it back", async () => {
    await expect(contactWindow(gm)).toContainText("Wren is met as it arrives at Birch");
    await expect(pilot.locator("body")).not.toContainText(/\bcontact/i);
    await reload(gm);
    await expect(contactWindow(gm)).toBeVisible();
    await chooseStop(pilot, "Alder");
    await (await cards(gm)).getByRole("button", { name: "Undo" }).click();
    await expect(readout(pilot, "date")).toHaveText("Day 1, year 1");
    await expect(readout(pilot, "fuel")).toHaveText("40 of 40");
    await expect(contactWindow(gm)).toHaveCount(0);
  });

  await test.step("one click makes it a battle at that world, against ships on autopilot", async () => {
    await chooseStop(pilot, "Birch");
    await jumpTo(pilot, gm, "Birch");
    await contactWindow(gm).getByLabel("Who it is").selectOption({ label: "Pirates" });
    await expect(contactWindow(gm)).toContainText("Wren wins about", { timeout: 60_000 });
    await expectReadable(contactWindow(gm), "contact");
    await playContact(gm, "Battle");
    const { map, vessels } = await viewOf(gm);
    expect(map.planets).toMatchObject([{ name: "Birch", gravity: 0.5, atmosphere: false }]);
    const enemies = Object.values(vessels).filter(({ side }) => side === "hostile");
    expect(enemies[0]).toMatchObject({ autopilot: { stations: "all" }, morale: { level: "steady" } });
    await expect(window).toHaveCount(0);
    await screenshot(gm, "contact-battle");
    await openVoyage(pilot, ship);
    await chooseStop(pilot, "Cedar");
    await expect(jumpPanel(pilot)).toContainText("Wren is in a battle");
  });

  await test.step("a jump out of the battle is completed on the map, and paid for once", async () => {
    const own = Object.values((await viewOf(gm)).vessels).find(({ side }) => side === "friendly").id;
    await loadDice(gm, Array(2000).fill(2));
    await send(gm, { type: "jumpOut", ship: own });
    for (let push = 0; push < 40 && !(await stored(gm, ship, "system.voyage.jumpedOut")); push++)
      await send(gm, { type: "pushOn" });
    await gm.evaluate(() => Promise.all(game.combats.contents.map((combat) => combat.delete())));
    await expect(readout(pilot, "fuel")).toHaveText("0 of 40");
    await expect(jumpButton(pilot)).toHaveText("Complete the jump to Cedar");
    await jumpTo(pilot, gm, "Cedar");
    await expect(readout(pilot, "date")).toHaveText("Day 22, year 1");
    await contactWindow(gm).getByRole("button", { name: "Dismiss" }).click();
    await expect(contactWindow(gm)).toHaveCount(0);
  });

  await test.step("the GM calls up a contact by hand, and its encounter holds the ship", async () => {
    await update(gm, ship, { "system.stores.fuel": 10 });
    await expectReadable(await openVoyage(gm, ship), "jump-panel-gm");
    await jumpPanel(gm).getByRole("button", { name: "Call up a contact" }).click();
    await playContact(gm, "Encounter", "A ship in distress");
    const { contacts } = await gm.evaluate(() => game.system.api.encounter.current().view.gm);
    expect(contacts).toMatchObject([{ hostile: false, thrust: 0 }]);
    await expect(jumpPanel(pilot).getByRole("button", { name: "Skim fuel" })).toHaveAttribute(
      "data-tooltip-text",
      /in an encounter/,
    );
    await gm.evaluate(() => game.combats.contents[0].delete());
    await jumpPanel(pilot).getByRole("button", { name: "Skim fuel" }).click();
    await expect(readout(pilot, "fuel")).toHaveText("40 of 40");
    await update(gm, ship, { "system.stores.fuel": 39, "system.damage.computer.hits": 1 });
    await expect(window.locator("[data-key=services]")).toContainText(/Refined\s+Cr500.*Repair: Cr20,000/s);
  });

  await test.step("a later contact clears away the scenes of those before", async () => {
    await expect(contactWindow(gm)).toContainText("as it skims at Cedar");
    await playContact(gm, "Battle", "A trader");
    expect((await viewOf(gm)).map.planets).toMatchObject([{ name: "Gas giant of Cedar", gravity: 2 }]);
    expect(await gm.evaluate(() => game.scenes.contents.map(({ name }) => name))).toEqual(["Contact at Cedar"]);
    const loose = await gm.evaluate(() => game.actors.filter(({ folder }) => !folder).map(({ name }) => name));
    expect(loose.sort()).toEqual(["Eko", "Pell", "Wren"]);
  });
});

for (const [copies, form] of [
  [1, "Battle"],
  [2, "Encounter"],
] as const) {
  test(`an unlinked ship, one of ${copies}, meets its contact once: ${form}`, async ({ table }) => {
    const gm = await table.open("gm");
    const [{ actor, token }] = await placeShips(gm, [{ name: "Wren", copies }]);
    await gm.evaluate((entry) => JournalEntry.create(entry, { keepId: true }).then(() => {}), shippedSectorEntry());
    await update(gm, actor, { "system.voyage": { at: `${SECTOR_ID}/0304`, contact: { kind: "traders", number: 1 } } });
    await playContact(gm, form);
    const met = () =>
      gm.evaluate((uuid) => {
        const { isToken, system } = fromUuidSync(uuid).actor;
        return { isToken, seen: system.voyage.contactsSeen, combats: game.combats.size };
      }, token);
    await expect.poll(met).toEqual({ isToken: false, seen: 1, combats: 1 });
    await expect(contactWindow(gm)).toHaveCount(0);
  });
}
