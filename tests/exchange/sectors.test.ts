import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { say } from "../../src/cli/words.ts";
import { catalogEntry } from "../../src/exchange/catalog.ts";
import { fleetText } from "../../src/exchange/fleet.ts";
import { readAll } from "../../src/exchange/read/read.ts";
import { problemText } from "../../src/exchange/report.ts";

const FORMS = ["tabs.tab", "columns.txt", "Skerry.sec"];
const WORLDS = [
  { name: "Saint Odile", hex: "0102", uwp: "A867865-B", zone: "green", gasGiants: 2, codes: ["Ga", "Ri", "Cp"] },
  { name: "Dépôt 9", hex: "0203", uwp: "C200413-9", zone: "amber", gasGiants: 10, codes: ["Ni", "Va"] },
  { name: "Gull's Rest", hex: "0710", uwp: "X5?4000-0", zone: "red", gasGiants: 0, codes: ["Ba", "Lt"] },
  { name: "3240", hex: "3240", uwp: "E430220-6", zone: "green", gasGiants: 1, codes: ["De", "Lo", "Po"] },
];

const fixture = (name) => readFileSync(`tests/fixtures/sectors/${name}`, "utf8");

function read(content, name = "") {
  const { sectors, ships, problems } = readAll([{ name, content }]);
  const worlds = sectors.flatMap((sector) => sector.worlds);
  return { sectors, ships, worlds, problems: problems.map((problem) => problemText(say, problem)) };
}

describe.each(FORMS)("%s", (file) => {
  const text = fixture(file);
  const lineOf = (part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;

  test.each([
    ["as it is", text],
    ["with CRLF and a BOM", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["in Windows-1252", Buffer.from(text, "latin1")],
    ["with trailing blanks and blank lines", text.replaceAll("\n", "  \n\n")],
    ["in a Markdown fence", `\`\`\`\n${text}\`\`\`\n`],
    ["with its accents apart", text.normalize("NFD")],
  ])("gives its worlds %s", (_, content) => {
    const { sectors, ships, problems } = read(content, `maps/${file}`);
    expect({ sectors, ships, problems }).toMatchObject({
      sectors: [{ name: "Skerry", worlds: WORLDS, assumed: [] }],
      ships: [],
      problems: [],
    });
  });

  test.each([
    ["0203", "3301", /Hex 3301 is outside a sector/],
    ["0203", "0200", /Hex 0200 is outside a sector/],
    ["0203", "0102", /Hex 0102 already holds Saint Odile, from line \d/],
    ["0203", "02O3", /hex/],
    ["C200413-9", "C2O0413-9", /“O” in the profile C2O0413-9 is not a digit/],
    ["C200413-9", "Q200413-9", /must start with a starport/],
    ["C200413-9", "C20413-9 ", /“C20413-9” is not a profile/],
    ["10A", "1-A", /PBG/],
    ["10A", "inf", /PBG/],
  ])("names the line on which %s is %s, and keeps the rest", (good, bad, cause) => {
    const { worlds, problems } = read(text.replace(good, bad));
    expect(worlds).toEqual(WORLDS.toSpliced(1, 1));
    expect(problems).toEqual([expect.stringMatching(cause)]);
    expect(problems[0]).toMatch(new RegExp(`^line ${lineOf("Dépôt")}: `));
  });

  test("names a bad first world too", () => {
    expect(read(text.replace("A867865-B", "A867865  ")).problems).toEqual([
      expect.stringContaining(`line ${lineOf("Odile")}: “A867865” is not a profile`),
    ]);
  });

  test("never gives another zone or other gas giants for a line that is cut short", () => {
    const [head, line] = [text.slice(0, text.indexOf("0710")), text.slice(text.indexOf("0710")).split("\n")[0]];
    for (let length = 1; length < line.length; length++) {
      const { worlds, problems } = read(head + line.slice(0, length));
      if (worlds.length === 3) expect(worlds[2]).toEqual(WORLDS[2]);
      else expect(problems).toHaveLength(1);
    }
  });

  test("accounts for every line, whatever one character becomes", () => {
    const start = text.lastIndexOf("\n", text.indexOf("Dépôt")) + 2;
    const places = fc.integer({ min: start, max: text.indexOf("\n", start) - 1 });
    fc.assert(
      fc.property(places, fc.constantFrom("", " ", "\t", '"', "-", "Z", "7", "é", "("), (at, put) => {
        const { worlds, problems } = read(text.slice(0, at) + put + text.slice(at + 1));
        expect(worlds.length + problems.length).toBe(WORLDS.length);
      }),
    );
  });
});

describe("a file with a header", () => {
  test("may have been through a spreadsheet", () => {
    const { worlds } = read(
      'My map\nHex;Name;UWP;Zone;PBG;Remarks;Remarks\n102;"Odile; Saint";a867865-b;Red;2.0\n;;;;\n',
    );
    expect(worlds).toMatchObject([{ hex: "0102", name: "Odile; Saint", uwp: "A867865-B", zone: "red", gasGiants: 2 }]);
  });

  test("may hold several sectors", () => {
    const { sectors } = read(`${fixture("tabs.tab")}Holm\tA867865-B\tTwin\t0102\t\t\t\t502\n`);
    expect(sectors.map(({ name, worlds }) => [name, worlds.length])).toEqual([
      ["Skerry", 4],
      ["Holm", 1],
    ]);
  });

  test("gives the place that its comments name", () => {
    expect(read(fixture("columns.txt")).sectors[0].place).toEqual({ x: -1, y: 2 });
  });

  test("says which fields it is without", () => {
    const { assumed } = read("Hex\tUWP\n0101\tA867865-B").sectors[0];
    expect(assumed.map(({ code }) => code)).toEqual(["sector.lacks.name", "sector.lacks.zone", "sector.lacks.pbg"]);
  });

  test.each([
    ["Name\tUWP\tPBG\nOdile\tA867865-B\t502", /no field called Hex/],
    ["Hex\tUWP\tZone\tZ\n0101\tA867865-B\tA\tR", /the field Z twice/],
    ["Hex\tName\tUWP\n", /no worlds/],
    ["Hex\tUWP\tZone\n0101\tA867865-B\tQ", /line 2: “Q” is not a zone/],
    ["Hex\tUWP\tZone\n0101\tA867865-B\t\tR", /line 2: The header has 3 fields, and this line has 4/],
    [`Hex\tUWP\n${"0101\tA867865-B\n".repeat(30_001)}`, /at most 30000 lines/],
    [fixture("columns.txt").replace("Ni Va", "Ni Va Da Pz"), /line 7: The line does not keep to the columns/],
  ])("is refused with its cause (%#)", (text, cause) => {
    expect(read(text).problems).toEqual([expect.stringMatching(cause)]);
  });
});

describe("a legacy line", () => {
  test.each([
    ["Odile 0102 A867865-B  A                    502 Na", { zone: "green" }],
    ["Odile 0102 A867865-B                    A  502 Na", { zone: "amber" }],
    ["Odile 0102 A867865-B  R                 A  502 Na", { zone: "amber" }],
    ["Odile 0102 A867865-B N 502 Na A2 V", { zone: "green" }],
    ["Odile 0102 A867865-B  N Ag (A Ri) O:0304 R502Na", { zone: "red", gasGiants: 2, codes: ["Ag"] }],
    ["Odile 0102 A867865-B  N Ag            F  502 As", { zone: "red", codes: ["Ag"] }],
    ["Outpost 20010102 A867865-B    Ri    502 Na", { name: "Outpost 2001", hex: "0102" }],
    ["0304 0102 A867865-B    Ri    502 Na", { name: "0304", hex: "0102" }],
    ["0102 Saint Odile   A867865-B  N Ri   A  502 Na", { name: "Saint Odile", hex: "0102", zone: "amber" }],
    ["Odile\t0102\tA867865-B\tN\tRi\tR\t502", { zone: "red", gasGiants: 2 }],
    ["Odile 0102 A867865-B  A Ri   R G", { zone: "red", gasGiants: 1 }],
    [". 0102 XXXXXXX-X            XXX --", { name: "0102", uwp: "???????-?", gasGiants: 0, codes: [] }],
  ])("%s", (line, world) => {
    expect(read(line)).toMatchObject({ worlds: [world], problems: [] });
  });

  test.each([
    "Odile 0102 A867865-B A 502 Na",
    "Odile 0102 A867865-B  N Ri R            502 Na",
    "Odile 0102 A867865-B  N Ri              502 Na R",
  ])("is not guessed at: %s", (line) => {
    expect(read(line)).toMatchObject({ worlds: [], problems: [expect.stringMatching(/could be a zone, a base/)] });
  });

  test("of prose that names a world does not take its hex", () => {
    const { worlds } = read(`The capital is 0102 A867865-B and very fine\n${fixture("Skerry.sec")}`);
    expect(worlds).toEqual(WORLDS);
  });
});

test.each([
  "Name: Gull\nTons: 200\nThrust: 1\nJump: 1\nNotes: Calls at\nSaint Odile 0102 A867865-B  N Ri   502 Na",
  "The Gull is a 200-ton trader with jump-1 and 1-G. Built at Saint Odile 0102 A867865-B",
  "Name,Tons,Hex,UWP\nGull,200,0102,A867865-B",
  fleetText([{ ...catalogEntry("trader"), notes: fixture("Skerry.sec") }], [], []),
])("a ship that names a world is a ship (%#)", (text) => {
  expect(read(text)).toMatchObject({ ships: [{ entry: { tons: 200 } }], sectors: [] });
});
