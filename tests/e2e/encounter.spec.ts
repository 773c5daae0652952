import type { Page } from "@playwright/test";
import { cards, notice, pushOnTo, send } from "./support/battle.ts";
import { actionsAt, button, windowOf } from "./support/encounter.ts";
import { stored } from "./support/sheets.ts";
import {
  expect,
  expectAccessible,
  loadDice,
  openSheet,
  reload,
  screenshot,
  setTheme,
  sidebar,
  test,
  USER,
} from "./support/table.ts";
import { caughtUp, press, trackerButton } from "./support/tracker.ts";

/** So that no move or shot of the autopilot's changes the figures. */
async function flyEnemiesByHand(gm: Page) {
  const rules = JSON.stringify({ rules: { npcAutopilot: false } });
  await gm.evaluate(async (rules) => void (await game.settings.set("vector-broadside", "lastRules", rules)), rules);
}

/** Ana, the first player, is captain and gunner. Bo is pilot, engineer and medic. */
async function castOff(gm: Page) {
  await flyEnemiesByHand(gm);
  return gm.evaluate(async (USER) => {
    const character = (name, user, skills, system) => {
      const items = Object.entries(skills).map(([kind, level]) => ({
        name: kind,
        type: "skill",
        system: { kind, level },
      }));
      return Actor.create({ name, type: "character", items, system, ownership: { default: 0, [user]: 3 } });
    };
    const ana = await character(
      "Ana",
      USER.player1,
      { gunnery: 2, broker: 2, shipTactics: 2 },
      { credits: 1200, progressPoints: 1 },
    );
    const bo = await character("Bo", USER.player2, { pilot: 2, engineering: 2, medic: 2 }, {});
    const stations = { captain: ana.uuid, sensors: ana.uuid, pilot: bo.uuid, engineer: bo.uuid, medic: bo.uuid };
    const ship = await Actor.create({ name: "Lantern", type: "ship", system: { stations } });
    await ship.items.find(({ type }) => type === "mount").update({ "system.gunner": ana.uuid });
    const enemy = await Actor.create({ name: "Shrike", type: "ship" });
    return { ana: ana.uuid, bo: bo.uuid, ship: ship.uuid, own: ship.id, enemy: enemy.id };
  }, USER);
}

test("a GM and two players go from detection into a battle that shows their preparation, and on to resolution", async ({
  table,
}) => {
  test.slow();
  const [gm, ana, bo] = [await table.open("gm"), await table.open("player1"), await table.open("player2")];
  const cast = await castOff(gm);
  const { change, click, roll } = actionsAt(gm);
  const shoot = async (phase: string, player: Page) => {
    await screenshot(gm, `encounter-${phase}-gm`);
    await screenshot(player, `encounter-${phase}-player`);
  };

  await test.step("the GM sets it up, unseen", async () => {
    await (await sidebar(gm, "combat")).getByRole("button", { name: "Encounter" }).click();
    await screenshot(gm, "encounter-casting");
    await click(gm, "Full encounter");
    await change(gm, () => windowOf(gm).getByLabel("To outfly").selectOption("Moderate"));
    await change(gm, async () => {
      await windowOf(gm).getByLabel("Your advice").fill("Run <b>now</b>.");
      await gm.keyboard.press("Tab");
    });
    await screenshot(gm, "encounter-setup");
    await expect(windowOf(ana)).toBeHidden();
    await click(gm, "On to Detection");
  });

  await test.step("detection", async () => {
    await expect(button(ana, "Avionics sweep")).toContainText("83%");
    await expect(windowOf(bo)).toContainText("Nothing for your station");
    await roll(ana, "Avionics sweep", [4, 4]);
    await expect(windowOf(bo)).toContainText("200 tons");
    await shoot("detection", ana);
    await click(gm, "On to Determination");
  });

  await test.step("a bribe that cannot be paid costs nothing, and one that can names the enemy", async () => {
    const offer = windowOf(ana).getByLabel("Offer").first();
    await offer.fill("1500");
    await offer.blur();
    await expect(windowOf(ana)).toContainText("5D against Easy (8)");
    await button(ana, "Bribe an informant").click();
    await expect(notice(ana, "Ana has 1,200 credits, and that would take 1,500.")).toBeVisible();
    await offer.fill("1000");
    await offer.blur();
    await shoot("determination", ana);
    await roll(ana, "Bribe an informant", [3, 3, 3, 2, 2]);
    expect(await bo.evaluate(() => JSON.stringify(game.system.api.encounter.current()))).not.toContain("Shrike");
    await click(ana, "Spend a point");
    await expect(windowOf(bo)).toContainText("Contact 1: Shrike");
    expect(await stored(gm, cast.ana, "system")).toMatchObject({ credits: 200, progressPoints: 0 });
    await click(gm, "On to Decision");
  });

  await test.step("decision", async () => {
    await roll(bo, /^Engineering/, [4, 4, 4, 4, 4]);
    await expect(windowOf(ana)).toContainText("The GM advises: Run <b>now</b>.");
    await click(ana, "Run");
    await shoot("decision", ana);
    await click(gm, "On to Preparation");
  });

  await test.step("preparation, with a private result that outlasts a reload", async () => {
    await roll(ana, "Gunnery Maintenance", [6, 2, 4, 4, 4, 4]);
    await windowOf(bo).getByLabel("Keep the result").check();
    await roll(bo, "Nuclear Engineering", [1, 2, 2, 2, 2]);
    await click(gm, "Give Bo a Progress Point");
    await reload(bo);
    await expect(windowOf(bo)).toContainText("Safety threshold -2.");
    await expect(windowOf(ana)).toContainText("Kept private");
    await expect(windowOf(ana)).toContainText("safety threshold 10");
    await shoot("preparation", bo);
    await setTheme(bo, "light");
    await expectAccessible(bo, "#vb-encounter");
    await click(gm, "On to Pursuit");
  });

  await test.step("a pursuit that spends the margin, with one result overruled", async () => {
    await roll(bo, "evasive program", [2, 2, 2, 2, 2]);
    await change(gm, () =>
      windowOf(gm)
        .getByLabel(/Overrule.*Round 1/)
        .selectOption("Success"),
    );
    await windowOf(ana).getByLabel("Delta-V to burn").selectOption("6");
    await shoot("pursuit", ana);
    await roll(ana, "Round 2", [2, 2, 2, 2, 2]);
    await roll(gm, "Stay conscious", [5, 5, 5]);
    await roll(bo, "Stay conscious", [5, 5, 5]);
    await roll(bo, "Round 3", [2, 2, 2, 2, 2]);
    await expect(windowOf(ana)).toContainText("The safety threshold is reached.");
    await click(gm, "On to Battle");
  });

  await test.step("the battle", async () => {
    await shoot("battle", ana);
    await button(gm, "Open the battle").click();
    await expect(windowOf(ana)).toBeHidden();
    await pushOnTo(gm, "fire", cast.own);
    await caughtUp(gm, ana);
    await loadDice(gm, Array(8).fill(1));
    await press(trackerButton(ana, /^Fire/));
    await expect((await cards(ana)).filter({ hasText: "Lantern fires" })).toContainText(/Gunnery Maintenance\s*\+2/);
    await screenshot(ana, "encounter-card");
    await gm.evaluate(
      (uuid) => foundry.utils.fromUuidSync(uuid).update({ "system.characteristics.end.damage": 4 }),
      cast.ana,
    );
    expect(await send(gm, { type: "end" })).toBe("ok");
  });

  await test.step("resolution", async () => {
    await expect(windowOf(bo)).toContainText("60 delta-V");
    await roll(bo, "Treat Ana", [4, 4, 4, 4, 4]);
    await shoot("resolution", bo);
    const fuel = await stored(gm, cast.ship, "system.stores.fuel");
    await button(gm, "Finish and write the log").click();
    await expect(windowOf(bo)).toBeHidden();
    expect(await stored(gm, cast.ana, "system.characteristics.end.damage")).toBe(1);
    // Eight points burned and eight owed, of the eighty in forty tons.
    expect(await stored(gm, cast.ship, "system.stores.fuel")).toBe(fuel - 8);
    const log = await ana.evaluate(() => game.journal.getName("Encounter log: Lantern").pages.contents[0].text.content);
    expect(log).toContain("Paid 1,000 credits.");
    expect(log).toContain("The battle ends undecided in turn");
    expect(log).toMatch(/Nuclear Engineering<\/strong>: Kept private/);
    await expect((await openSheet(bo, cast.bo)).getByLabel("Progress Points")).toHaveValue("1");
    await screenshot(bo, "encounter-sheet");
  });
});

test("no slip costs money, and the encounter keeps in step with its battle", async ({ table }) => {
  const [gm, ana] = [await table.open("gm"), await table.open("player1")];
  const cast = await castOff(gm);
  const { click, roll } = actionsAt(gm);
  const phase = () => gm.evaluate(() => game.system.api.encounter.current().view.phase);
  await gm.evaluate(async () => {
    await Actor.create({ name: "Kite", type: "ship" });
    await game.system.api.encounter.begin();
  });
  await click(gm, "On to Detection");
  await roll(ana, "Avionics sweep", [2, 2]);
  await click(gm, "On to Determination");

  await test.step("a check that is made keeps its place, and a mistyped offer is not sent", async () => {
    const before = await button(ana, "Ask an ally").boundingBox();
    await roll(ana, "Ask an ally", [2, 2, 2, 2, 2]);
    await expect(button(ana, "Ask an ally")).toHaveAttribute("aria-disabled", "true");
    expect(Math.abs((await button(ana, "Ask an ally").boundingBox()).y - before.y)).toBeLessThan(5);
    await windowOf(ana).getByLabel("Offer").first().fill("900.5");
    await button(ana, "Bribe an informant").click({ force: true });
    await expect(notice(ana, "Offer a whole number")).toBeVisible();
    await roll(ana, "Hack its records", [2, 2]);
    await expect(button(ana, "Spend a point")).toHaveAttribute("aria-disabled", "true");
    expect(await stored(gm, cast.ana, "system.credits")).toBe(1200);
    await screenshot(ana, "encounter-tried");
    await screenshot(gm, "encounter-tried-gm");
  });

  await test.step("a deleted contact stays out of the battle, which Back cannot leave", async () => {
    for (const next of ["Decision", "Preparation", "Battle"]) await click(gm, `On to ${next}`);
    await gm.evaluate(async () => void (await game.actors.getName("Kite").delete()));
    await button(gm, "Open the battle").click();
    await expect(notice(gm, "Kite is no longer there")).toBeVisible();
    await expect(windowOf(ana)).toBeHidden();
    const answer = await gm.evaluate(() => game.system.api.encounter.send({ type: "back" }));
    expect(answer.refusal.code).toBe("encounter.stillFighting");
  });

  await test.step("resolution follows the end, its undoing, and the battle's deletion", async () => {
    await send(gm, { type: "end" });
    await expect(windowOf(ana)).toContainText("Shrike");
    await gm.evaluate(() => game.system.api.battle.undo());
    await expect.poll(phase).toBe("battle");
    await gm.evaluate(async () => void (await game.combats.find(({ type }) => type === "battle").delete()));
    await expect.poll(phase).toBe("resolution");
  });
});

test.describe("on a map", () => {
  test.use({ scenario: "duel" });

  test("an ambush outlasts the GM's reload, and opens a battle at close range on a surprised crew", async ({
    table,
  }) => {
    const gm = await table.open("gm");
    const { click, roll } = actionsAt(gm);
    await flyEnemiesByHand(gm);
    await gm.locator("[data-tool=vbEncounter]").click();
    await click(gm, "Short ambush");
    await click(gm, "On to Detection");
    await roll(gm, "Avionics sweep", [1, 1]);
    await reload(gm);
    await expect(windowOf(gm)).toContainText("The screens show nothing.");
    // Core's own End Combat would delete it, log and all.
    await windowOf(gm).locator("[data-action=close]").click();
    await gm.evaluate(async () => void (await game.combats.contents[0].endCombat()));
    await expect(windowOf(gm)).toContainText("The screens show nothing.");
    await click(gm, "On to Preparation");
    await screenshot(gm, "encounter-ambush");
    await click(gm, "On to Battle");
    await windowOf(gm).getByLabel("Fire model").selectOption("salvo");
    await button(gm, "Open the battle").click();
    await expect(windowOf(gm)).toBeHidden();
    const { switches, vessels } = await gm.evaluate(() => game.system.api.battle.view());
    const [own, enemy] = Object.values(vessels);
    expect([switches.fireModel, own.surprised, own.protected, enemy.cell.x - own.cell.x]).toEqual([
      "salvo",
      true,
      true,
      4,
    ]);
  });
});
