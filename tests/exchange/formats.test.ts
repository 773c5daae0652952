import { describe, expect, test } from "vitest";
import { fixture, problemsOf, read, shipsOf } from "./support.ts";

const paragraph = (sentences: string) => `Using a 400-ton hull, it makes 2-G. ${sentences}`;

describe("prose", () => {
  test("reads each ship of a page, and takes no tonnage from a carried craft", () => {
    expect(shipsOf(fixture("paragraphs.txt"))).toMatchObject([
      {
        ...{ name: "TL12 Heron Escort", tons: 1000, thrust: 4, jump: 2, maneuverDrive: "P", jumpDrive: "H" },
        ...{ computer: { model: 4 }, sensorClass: 3, armor: "D", material: "bondedSuperdense" },
        capacity: { fuel: 256.5, cargo: 75, missiles: 48, sand: 0 },
        arms: ["1 x bay (1 particle beam)", "4 x turret (3 pulse lasers)", "2 x turret (2 missile racks)"],
        ...{ unplaced: [], particulars: { techLevel: 12, staterooms: 24 }, craft: [{ name: "Launch", quantity: 1 }] },
        notes: expect.stringContaining("twenty-four staterooms"),
      },
      { name: "Mudlark Tug", tons: 80, thrust: 2, jump: 0, computer: { model: 1, bis: true }, arms: [] },
    ]);
  });

  test("a printed figure wins over the drive letters, and says so", () => {
    const [ship] = shipsOf(
      "Using a 200-ton hull, it mounts maneuver drive A and power plant A, for a performance of 5-G.",
    );
    expect(ship).toMatchObject({ thrust: 5, maneuverDrive: "A" });
    expect(ship.assumed).toContain("The printed 5 G is kept, though the drive letters would give 1 G.");
  });

  test.each([
    ["jump-3 and 1G", 1, 3],
    ["Jump-2 and 6-G", 6, 2],
    ["Maneuver-6", 6, 0],
    ["jump 1 and two gees", 2, 1],
  ])("performance: %s", (words, thrust, jump) => {
    expect(shipsOf(`Using a 400-ton hull, it has a performance of ${words}.`)).toMatchObject([{ thrust, jump }]);
  });

  test.each([
    ["It has a double turret (B-Laser, Sandcaster).", ["1 x turret (1 beam laser, 1 sandcaster)"]],
    [
      "It has two triple laser turrets and 3 missile barbettes.",
      ["2 x turret (3 beam lasers)", "3 x barbette (4 missile racks)"],
    ],
    ["lnstalled are twenty-one single turrets armed with pulse lasers.", ["21 x turret (1 pulse laser)"]],
    ["It has one triple turret with two beam lasers and a sandcaster.", ["1 x turret (2 beam lasers, 1 sandcaster)"]],
    ["It mounts six pulse lasers in two turrets.", ["2 x turret (3 pulse lasers)"]],
    [
      "It has six triple turrets, four with lasers and two with sandcasters.",
      ["4 x turret (3 beam lasers)", "2 x turret (3 sandcasters)"],
    ],
    ["It has a 50-ton meson gun bay and a cargo bay.", ["1 x bay (1 meson gun)"]],
    ["It has triple turret (pulse laser) x2.", ["2 x turret (3 pulse lasers)"]],
    ["It has two triple missile turrets, with 60 missiles carried as ammunition.", ["2 x turret (3 missile racks)"]],
    ["It has four hardpoints, with two double turrets armed with missiles.", ["2 x turret (2 missile racks)"]],
    ["It has two triple laser turrets, but no missiles.", ["2 x turret (3 beam lasers)"]],
    ["One double turret is installed, but no weapons.", []],
    ["It can be fitted with two laser turrets.", []],
    ["It was built to outrun missiles.", []],
  ])("weapons: %s", (sentence, arms) => {
    expect(shipsOf(paragraph(sentence))).toMatchObject([{ tons: 400, arms }]);
  });

  test("a carried craft's hull starts no ship, but one under a table of berths does", () => {
    const text = `${paragraph("It carries a boat with a 30-ton hull.")}\n\nLow berths 4\n\nGnat\n\nUsing a 10-ton hull, it makes 6-G.`;
    expect(shipsOf(text).map(({ tons }) => tons)).toEqual([400, 10]);
  });

  test("a line that looks like a spreadsheet's labels is still prose", () => {
    expect(shipsOf(paragraph("It has room for\ncargo, fuel, missiles\nand little else."))).toMatchObject([
      { tons: 400 },
    ]);
  });

  test("a ship with no hull does not melt into its neighbour", () => {
    const text = "Using a 100-ton hull, it has a performance of 2-G.\n\nThis one has a performance of 6-G.";
    expect(problemsOf(text)).toEqual([expect.stringMatching(/^line 1: .*two ships/)]);
  });

  test.each(["2.000-ton", "l00-ton"])("a %s hull is refused, not guessed", (tons) => {
    expect(problemsOf(`Tug\n\nUsing a ${tons} hull, it makes 1-G.`)).toEqual([expect.stringMatching(/^line 1: /)]);
  });
});

describe("High Guard profiles", () => {
  test("a block gives its batteries, not those bearing, and its printed tonnage", () => {
    expect(shipsOf(fixture("profile.txt"))).toMatchObject([
      {
        ...{ name: "Kittiwake", tons: 5400, jump: 3, thrust: 4, configuration: "cone", armor: "D" },
        ...{
          computer: { model: 5 },
          capacity: { fuel: 1900 },
          overrides: { agility: 3 },
          unplaced: ["Nuclear damper 1"],
        },
        arms: [
          "2 x turret (3 sandcasters)",
          "8 x vane (4 beam lasers)",
          "1 x spinal mount (1 particle beam)",
          "4 x tubes (5 missile racks)",
        ],
      },
    ]);
  });

  test.each([
    ["sc-12222R1-000000-00000-0", 100],
    ["SC 12222R1 000000 00000 0", 100],
    ["SC- 12222R1- 000000- 00000- 0 150 tons", 150],
    ["SC-32222R1-000000-00000-0 MCr 368 350 Dton", 350],
    ["SC-B2222R1-000000-00000-0 2 500 tons Cargo=3D20", 2500],
    ["SC-Q2222R1-000000-00000-0 carries 200 tons of cargo", 75_000],
    ["SC-42222R1-000000-00000-0 [SC-5211111]", 400],
    ["SC-Z2222R1-000000-00000-0 1,200,000 tons", 1_200_000],
  ])("%s", (line, tons) => {
    expect(shipsOf(line)).toMatchObject([{ tons, jump: 2, thrust: 2, computer: { model: 1, bis: true } }]);
  });

  test("a paragraph among profiles is not dropped in silence", () => {
    const [{ assumed }] = shipsOf(`${paragraph("")}\n\nSC-12222R1-000000-00000-0`);
    expect(assumed).toContainEqual(expect.stringContaining("only the profiles were read"));
  });

  test("each profile of a list takes the title above it", () => {
    const list = "Tern\nSC-12222R1-000000-00000-0\nCrew=4\n\nGull\nAF-21211R1-000000-00000-0";
    expect(shipsOf(list).map(({ name }) => name)).toEqual(["Tern", "Gull"]);
  });

  test.each([
    ["\nSC-1222R1-000000-00000-0", /^line 2: .*not a whole profile/],
    ["SC-12222R1-0O0000-00000-0", /^line 1: .*“O”/],
    ["SC-Z2222R1-000000-00000-0", /no tonnage/],
  ])("%j is refused", (text, message) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(message)]);
  });
});

describe("spreadsheets", () => {
  test("a ship on each row, with unknown columns kept in the notes", () => {
    expect(shipsOf(fixture("ships.csv"))).toMatchObject([
      {
        name: "Écrevisse",
        tons: 200,
        thrust: 2,
        jump: 1,
        armor: "E",
        capacity: { fuel: 42.5 },
        notes: "Owner: Brée Lines",
      },
      { name: "Old Mule", tons: 4000, thrust: 0.5, jump: 1, computer: { model: 3 }, arms: [] },
      { name: "Pike, the Younger", thrust: 6, armor: "D", arms: ["1 x fixed mount (2 pulse lasers)"] },
    ]);
  });

  test.each([
    "My fleet;;\n;;\nNAME;TONS (dt);thrust\n\nMule;4.000;0,5\n;;\nTotal;4.000;",
    'name\ttonnage\tG\nMule\t"4,000"\t0.5 G',
    "| Name | Tons | Thrust |\n|---|--:|---|\n| **Mule** | 4 000 | .5 |",
    "sep=,\nName,Tons,Thrust\nMule,4E+03,0.500",
  ])("%j", (text) => {
    expect(shipsOf(text)).toMatchObject([{ name: "Mule", tons: 4000, thrust: 0.5 }]);
  });

  test.each([
    ["B,lots,1", "line 4: “lots” cannot be read as Tons."],
    ["B,1,200,1", "line 4: This row has 4 values under 3 labels."],
    ["B,1.500,1", "line 4: “1.500” could be thousands or a decimal."],
    ["B,,1", "line 4: The ship has no tonnage."],
    ['"B,100,1', "line 4: A quotation mark"],
  ])("the row %s is named by its line, and the others are read", (row, message) => {
    const text = `Name,Tons,Thrust\n"Two\nlines",100,1\n${row}`;
    expect(problemsOf(text)).toEqual([expect.stringContaining(message)]);
    expect(read(text).ships).toHaveLength(1);
  });
});

describe("Foundry actors", () => {
  test("a Twodsix ship", () => {
    const [ship] = shipsOf(fixture("twodsix-ship.json"));
    expect(ship).toMatchObject({
      ...{ name: "Plover", tons: 400, thrust: 3, jump: 2, computer: { model: 4 }, sensorClass: 2, armor: "D" },
      components: [{ name: "Staterooms ×6", tons: 24 }],
    });
    expect(ship.arms).toEqual([
      "1 x turret (2 beam lasers, 1 railgun)",
      "1 x turret (2 beam lasers)",
      "1 x turret (2 missile racks)",
    ]);
    expect(ship.notes).toMatch(/^Ex-navy & proud\.[^<]*$/);
  });

  test("the oldest Twodsix ships have no tonnage, and say so", () => {
    const old = JSON.stringify({ name: "Hulk", type: "ship", data: { shipStats: { hull: "0" } } });
    expect(problemsOf(old)).toEqual([expect.stringMatching(/Hulk.*no tonnage/)]);
  });

  test("an mgt2e ship, with its gunner at a mount", () => {
    expect(shipsOf(fixture("mgt2e.json"))).toMatchObject([
      {
        ...{ name: "Whimbrel", tons: 600, thrust: 3, jump: 2, armor: "C", computer: { model: 3 }, sensorClass: 3 },
        arms: ["2 x turret (3 pulse lasers)", "1 x bay (1 fusion gun)"],
        unplaced: ["Sandcaster"],
        crew: { "mount:m1": { name: "Turret Hand", skills: { gunnery: 2 } } },
      },
    ]);
  });

  test("a spacecraft of the unrelated mgt2 system is not mistaken for one of mgt2e", () => {
    const system = {
      hull: { tons: 300 },
      drives: { thrust: 2, jump: 1 },
      mounts: [{ label: "Double turret with beam lasers" }],
    };
    expect(shipsOf(JSON.stringify({ name: "Dunlin", type: "spacecraft", system }))).toMatchObject([
      { name: "Dunlin", tons: 300, thrust: 2, jump: 1, arms: ["1 x turret (2 beam lasers)"] },
    ]);
  });

  test("among several ships, a character joins the one that lists them", () => {
    const { ships } = read(fixture("mgt2e.json"), fixture("twodsix-character.json"), fixture("twodsix-ship.json"));
    expect(ships.map(({ entry }) => entry.crew)).toMatchObject([
      [{ name: "Turret Hand", wounds: { end: 3 }, skills: [{ level: 0 }, { name: "Gunner (Turret)", level: 2 }] }],
      [
        {
          ...{ name: "Old Hand", stations: ["pilot"], characteristics: { dex: 11 }, wounds: { str: 2 }, credits: 1250 },
          skills: [{ kind: "pilot", level: 2 }, { kind: "" }],
          gear: [{ name: "Revolver", weapon: { dice: 2, bonus: 1, skill: "Slug Pistol" } }],
        },
      ],
    ]);
  });
});

describe("pasted characters", () => {
  test("a profile string and a skill list", () => {
    const [{ entry }] = read(fixture("character.txt")).characters;
    expect(entry).toMatchObject({ name: "Chief Gunner", credits: 12_500, notes: expect.stringContaining("Age 34") });
    expect(entry.characteristics).toEqual({ str: 8, dex: 10, end: 7, int: 9, edu: 6, soc: 5 });
    expect(entry.skills.map(({ kind, level }) => `${kind}${level}`)).toEqual([
      "gunnery3",
      "1",
      "pilot2",
      "sensors0",
      "1",
    ]);
  });

  test.each([
    "Scout 777A87 Pilot-2, Medic-1",
    "Scout\n777A87\nSkills: Pilot 2, Medic 1",
    "Scout, UPP 777a87\n\nPilot–2; Medic–1.",
  ])("%j", (text) => {
    const skills = [
      { kind: "pilot", level: 2 },
      { kind: "medic", level: 1 },
    ];
    expect(read(text).characters).toMatchObject([{ entry: { name: "Scout", characteristics: { int: 10 }, skills } }]);
  });

  test("those pasted with a ship are given stations", () => {
    const [{ entry }] = read(`${fixture("block.txt")}\n${fixture("character.txt")}\nCook 555555 Steward-2`).ships;
    expect(entry.crew).toMatchObject([
      { name: "Chief Gunner", stations: [1] },
      { name: "Cook", stations: [] },
    ]);
  });
});
