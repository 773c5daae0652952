import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packDocuments } from "../../scripts/pack-documents.ts";
import { readRulePages, rulesJournal } from "../../scripts/packs/journal.ts";
import { catalogEntry, catalogShip, SHIP_SLUGS } from "../../src/exchange/catalog.ts";
import { SKILLS } from "../../src/rules/ship/crew.ts";
import { MOUNT_KINDS, WEAPONS } from "../../src/rules/ship/mount.ts";
import { COMPONENT_KINDS } from "../../src/rules/ship/ship.ts";
import { hullBudget } from "../../src/rules/shipyard/budget.ts";
import { MISSILES } from "../../src/rules/weapons/weapon.ts";

const packs = packDocuments();
const ships = SHIP_SLUGS.map(catalogShip);
const fileOf = (path: string) => path.replace("systems/vector-broadside/", "");

test("at least thirty ships run from 10 to 50,000 tons", () => {
  const tons = ships.map((ship) => ship.tons);
  expect(tons.length).toBeGreaterThanOrEqual(30);
  expect([Math.min(...tons), Math.max(...tons)]).toEqual([10, 50_000]);
});

test.each(SHIP_SLUGS)("the %s is within its hull budget, and says how it fights", (slug) => {
  expect(hullBudget(catalogShip(slug)).free).toBeGreaterThanOrEqual(0);
  expect(catalogEntry(slug).notes).not.toBe("");
});

test("no two ships share a token", () => {
  const drawings = SHIP_SLUGS.map((slug) => readFileSync(fileOf(catalogEntry(slug).art), "utf8"));
  expect(new Set(drawings).size).toBe(SHIP_SLUGS.length);
});

test.each([
  ["the ships", ships.flatMap(({ mounts }) => mounts)],
  ["the weapons compendium", packs.weapons.filter(({ type }) => type === "mount").map(({ system }) => system)],
])("every weapon, mount and missile is among %s", (_, mounts) => {
  expect(WEAPONS.filter((weapon) => !mounts.some(({ weapons }) => weapons[weapon] > 0))).toEqual([]);
  expect(new Set(mounts.map(({ kind }) => kind))).toEqual(new Set(MOUNT_KINDS));
  expect(new Set(mounts.map(({ missile }) => missile))).toEqual(new Set(MISSILES));
});

test("every skill and kind of component is in a compendium", () => {
  expect(new Set(packs.skills.map(({ system }) => system.kind))).toEqual(new Set(["", ...SKILLS]));
  expect(new Set(packs.components.map(({ system }) => system.kind))).toEqual(new Set(COMPONENT_KINDS));
});

test("every document has a key of its own and a picture that exists", () => {
  const documents = Object.values(packs).flatMap((pack) => pack.flatMap((each) => [each, ...(each.items ?? [])]));
  expect(new Set(documents.map(({ _key }) => _key)).size).toBe(documents.length);
  expect(documents.filter(({ img }) => img && !existsSync(fileOf(img)))).toEqual([]);
});

test("ids never change, since worlds link to them", () => {
  expect(packs.ships.find(({ name }) => name === "Marigold Trader")._id).toBe("0e5c2bd04aab9ab6");
  expect(packs.rules[0].pages.map(({ _key }) => _key)).toContain("!journal.pages!broadsideRules00.gunnery000000000");
});

test("the journal links its own pages, and leaves other links as text", () => {
  const source = "# One\n\nSee [the *other*](two-b.md#part) and [the guide](../guide.md).";
  const { pages } = rulesJournal(
    new Map([
      ["one", source],
      ["two-b", "# Two\n"],
    ]),
  );
  const uuid = "Compendium.vector-broadside.rules.JournalEntry.broadsideRules00.JournalEntryPage.twob000000000000";
  expect(pages[0]).toMatchObject({
    name: "One",
    text: { content: `<p>See @UUID[${uuid}#part]{the other} and the guide.</p>\n` },
  });
  expect(packs.rules[0].pages).toHaveLength(readRulePages().size);
});
