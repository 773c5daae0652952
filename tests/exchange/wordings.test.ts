// Each form that people post, in many wordings, and what the reader says of the words that it did not use.
import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { ShipEntry } from "../../src/exchange/schema.ts";
import { forumText, sheetText } from "../../src/exchange/ship-text.ts";
import { fixture, problemsOf, read, shipsOf, summaryOf } from "./support.ts";
import { TURRET_WORDINGS } from "./turret-wordings.ts";
import { UNTIDY_WORDINGS } from "./untidy-wordings.ts";
import { WORDINGS } from "./wordings.ts";

const summaries = (text: string) => read(text).ships.map(({ entry }) => summaryOf(entry).toLowerCase());
const told = (sentences: string) => `Lark\n\nUsing a 400-ton hull, it makes 2-G. ${sentences}`;

function marked(text: string, figure: string) {
  const [{ remarks }] = read(text).ships;
  return remarks.marks
    .filter((mark) => mark.figure === figure)
    .map(({ start, end }) => remarks.source.slice(start, end));
}

function doubts(text: string) {
  return read(text).ships.flatMap(({ remarks }) =>
    remarks.assumed.filter(({ code }) => /unused|otherFigure/i.test(code)),
  );
}

describe.each([WORDINGS, UNTIDY_WORDINGS, TURRET_WORDINGS].flatMap((wordings) => Object.entries(wordings)))(
  "%s",
  (_, wordings) => {
    test.each(wordings.map(([text, ...ships]) => ({ text, ships })))("$ships", ({ text, ships }) => {
      expect(problemsOf(text)).toEqual([]);
      expect(read(text).ships.map(({ entry }) => summaryOf(entry))).toEqual(ships);
      expect(doubts(text)).toEqual([]);
      const changed = [
        text.toLowerCase(),
        text.toUpperCase().replace(/&\w+;/g, (entity) => entity.toLowerCase()),
        ...["\r\n", "\r", "\n\n"].map((end) => text.replaceAll("\n", end)),
      ];
      for (const each of changed) expect(summaries(each), each).toEqual(summaries(text));
    });
  },
);

test.each([
  [told("Originally Jump-1, now refitted to Jump-2."), 2],
  [told("Its drive was upgraded from Jump-1 to Jump-3."), 3],
  [told("Its drive was upgraded from Jump-1 to 3."), 3],
  [told("It has Jump-1. It can be upgraded to Jump-2."), 1],
  [told("It has Jump-1. Some were refitted to Jump-2."), 1],
  [told("It has Jump-1. It is now rare to see a Jump-3 ship."), 1],
  ["Tons: 200\nJump: originally 1, now 2", 2],
  ["Tons: 200\nJump: 2 (was 1)", 2],
])("a refitted ship has its present rating: %j", (text, jump) => expect(shipsOf(text)).toMatchObject([{ jump }]));

test("port and starboard turrets take one side each", () => {
  const [{ mounts }] = shipsOf(told("It has port and starboard laser turrets."));
  expect(mounts.map(({ arc }) => arc)).toEqual(["port", "starboard"]);
});

test.each([",", ";", "\t"])("a character's quoted cell may hold line breaks, between %j", (mark) => {
  const rows = [
    ["Name", "Notes", "STR", "DEX", "END", "INT", "EDU", "SOC", "Skills"],
    ["Ana Roe", '"Tall\nand\n\nvery\nquiet"', 7, 9, 8, 10, 6, 5, '"Pilot-2\nMedic-1"'],
    ["Bo", "", 7, 7, 7, 7, 7, 7, "Gunner-1"],
  ];
  const { characters, problems } = read(rows.map((row) => row.join(mark)).join("\n"));
  expect(problems).toEqual([]);
  expect(characters.map(({ entry }) => [entry.name, entry.skills.length])).toEqual([
    ["Ana Roe", 2],
    ["Bo", 1],
  ]);
});

const TABLE = [
  ["TL12", "", "Tons", "Cost (MCr)"],
  ["Hull", "400 tons, Streamlined", "-", "24"],
  ["M-Drive", "Thrust 3", "12", "24"],
  ["J-Drive", "Jump 2", "25", "37.5"],
  ["Fuel Tanks", "J-2, 4 weeks", "82", "-"],
  ["Weapons", "Triple Turret (beam lasers) x2", "2", "5"],
  ["Ammunition", "Missile Storage (24 missiles)", "2", "-"],
  ["Craft", "Docking Space (20 tons)", "22", "5.5"],
  ["", "Launch x2", "-", "2.63"],
  ["Staterooms", "Standard x8", "32", "4"],
  ["", "High x1", "6", "0.8"],
  ["", "Low Berths x4", "2", "0.2"],
  ["Cargo", "", "96.5", "-"],
  ["Total", "", "", "MCr151.975"],
];
const quoted = (mark: string) => (cells: string[]) => cells.map((cell) => `"${cell}"`).join(mark);

test.each<[string, (cells: string[]) => string]>([
  ["tabs", (cells) => cells.join("\t")],
  ["commas", quoted(",")],
  ["semicolons", quoted(";")],
  ["bars", (cells) => `| ${cells.join(" | ")} |`],
  ["spaces", (cells) => cells.filter(Boolean).join(" ")],
])("a component table with %s gives its stores, particulars and craft", (_, line) => {
  expect(shipsOf(`Sedge\n${TABLE.map(line).join("\n")}`)).toMatchObject([
    {
      ...{ name: "Sedge", tons: 400, thrust: 3, jump: 2, arms: ["2 x turret (3 beam lasers)"] },
      capacity: { fuel: 82, cargo: 96.5, missiles: 24 },
      particulars: { techLevel: 12, price: 151_975_000, staterooms: 9, lowBerths: 4 },
      craft: [{ name: "Launch", quantity: 2 }],
    },
  ]);
});

describe("the words that gave a figure are marked", () => {
  test.each([
    [told("It has Jump-3."), "jump", ["Jump-3"]],
    [told(""), "tons", ["400-ton hull"]],
    [told(""), "name", ["Lark"]],
    [told("It carries a 6-G launch."), "thrust", ["2-G"]],
    [fixture("block.txt"), "thrust", ["Thrust: 3"]],
    ["Name,Tons,Jump\nLark,200,1", "jump", ["Jump: 1"]],
    ["Tern SC-12322R1-000000-00000-0 150 tons", "tons", ["1", "150 tons"]],
    ["Tern SC-12322R1-000000-00000-0", "jump", ["3"]],
    ["{{InfoboxShip|size=100|g=2}}", "thrust", ["g = 2"]],
    [TABLE.map((cells) => cells.join("\t")).join("\n"), "jump", ["J-Drive | Jump 2 | 25 | 37.5"]],
  ])("%j: %s", (text, figure, words) => expect(marked(text, figure)).toEqual(words));
});

describe("a mention that gave no figure, or another, is marked and quoted", () => {
  test.each([
    [told("It jumps as far as any courier."), "jumps", "It jumps as far"],
    [told("It has Jump-1. With drop tanks it reaches Jump-3."), "Jump-3", "reaches Jump-3"],
    [told("Its armour is very thick."), "armour", "armour is very thick"],
    [told("It replaced a 200-ton design."), "200-ton", "a 200-ton design"],
    [told("It can be fitted with a barbette."), "barbette", "fitted with a barbette"],
    [told("It has a laser turret and a tractor beam."), "tractor beam", "and a tractor beam"],
    ["Tons: 200\nThrust: 2\nRefit: thrust 4", "thrust 4", "Refit: thrust 4"],
    ["Name,Tons,Thrust,Guns\nLark,200,1,one laser", "laser", "Guns: one laser"],
    ["Name,Tons,Thrust,Notes\nLark,200,1,Makes jump-2", "jump-2", "Makes jump-2"],
    ["SC-12222R1-000000-00000-0\nRefitted to Jump-3", "Jump-3", "Refitted to Jump-3"],
  ])("%j", (text, word, quote) => {
    expect(marked(text, "unused")).toEqual([word]);
    expect(doubts(text).map(({ values }) => values.text)).toEqual([expect.stringContaining(quote)]);
  });

  test("as is a profile that disagrees with its infobox", () => {
    const [{ jump, assumed }] = shipsOf("{{InfoboxShip|size=100|jump=1|g=2|USP=S-1222221-000000-00000-0}}");
    expect([jump, assumed.join()]).toEqual([
      1,
      expect.stringContaining("was taken to be 1, and not what is said in “1222221"),
    ]);
  });

  test.each(["It has laser turrets.", "Each has a laser turret.", "It has two laser turrets on either side."])(
    "as are mounts with no count: %s",
    (words) => {
      expect(shipsOf(told(words))[0].assumed.join()).toContain("does not say how many");
    },
  );

  test("but nothing is in a clean text", () => {
    const denied = told("It has no jump drive and no armor. Five tons of fuel processors are fitted.");
    expect([denied, ...["paragraphs.txt", "profile.txt", "ships.csv"].map(fixture)].flatMap(doubts)).toEqual([]);
  });

  test("or in the export of any ship of the compendium", () => {
    const folder = new URL("../../packs/ships/", import.meta.url);
    const ships = readdirSync(folder).flatMap((name) =>
      Object.values(JSON.parse(readFileSync(new URL(name, folder), "utf8"))),
    );
    const entries = ships.map((ship) => v.parse(ShipEntry, ship));
    for (const text of [sheetText(entries), entries.map(forumText).join("\n")]) {
      expect(read(text).ships).toHaveLength(entries.length);
      expect(doubts(text)).toEqual([]);
    }
  });
});

test.each([
  ["Lark\n\nIt makes Jump-2 and 1-G.", "has no tonnage"],
  ["Lark\n\nA few hundredish tons, with Jump-2.", "could not be read from “A few hundredish tons"],
  ["Name: Lark\nHull: biggish\nJump: 2", "“biggish” cannot be read as Hull"],
])("a missing tonnage is told from one that was not understood: %j", (text, words) => {
  expect(problemsOf(text)).toEqual([expect.stringContaining(words)]);
});

describe("particulars and craft", () => {
  const particulars = {
    techLevel: 0,
    source: "Border Fleets, p. 12",
    price: 36_915_000,
    staterooms: 10,
    lowBerths: 20,
  };
  const craft = [
    { name: "Launch, armed", quantity: 2 },
    { name: "Air/raft", quantity: 1 },
  ];

  test("come back from a text block and a spreadsheet", () => {
    const entry = v.parse(ShipEntry, { name: "Lark", tons: 200, powerPlant: "A", particulars, craft });
    for (const text of [forumText(entry), sheetText([entry])])
      expect(shipsOf(text)).toMatchObject([{ particulars, craft }]);
  });

  test("are read from sentences", () => {
    const text = told("It has ten staterooms and 20 low berths. It carries two launches. It costs MCr36.915 at TL 9.");
    expect(shipsOf(text)).toMatchObject([
      { particulars: { ...particulars, techLevel: 9, source: "" }, craft: [{ name: "Launch", quantity: 2 }] },
    ]);
  });

  test.each([
    ["Cost (MCr)", "36.915", 36_915_000],
    ["Price", '"Cr1,250,000"', 1_250_000],
    ["Price", "250000", 250_000],
    ["Cost", "41.5", 41_500_000],
    ["Cost", "ask the yard", null],
  ])("%s: %s", (label, value, price) => {
    expect(shipsOf(`Name,Tons,${label}\nLark,200,${value}`)).toMatchObject([{ particulars: { price } }]);
  });
});

test.each(["\nTons: 100\nJump: 1", " SC-12222R1-000000-00000-0", "\nHull\t100 tons\nM-Drive\tThrust 1"])(
  "a paragraph is not taken for a name: %j",
  (ship) => expect(shipsOf("and so on ".repeat(30) + ship)[0].name).not.toContain("so on"),
);

test.each(["<a ", "<nav>", "[[", "{{", "|", "\t", "a\n", "Hull 100 tons\n", "turret. "])(
  "a long run of %j hangs no reader of pages, boxes or tables",
  (unit) => {
    for (const head of ["<html>", "{{InfoboxShip|size=100|name=", "Hull\t100 tons\nJump\t1\n", "Tons: 1\nWeapons: "]) {
      const { ships, problems } = read(head + unit.repeat(100_000 / unit.length));
      expect(ships.length + problems.length).toBeGreaterThan(0);
    }
  },
  40_000,
);
