import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { say } from "../../src/cli/words.ts";
import { shipData } from "../../src/exchange/foundry-data/to-documents.ts";
import { MAX_BYTES } from "../../src/exchange/read/reading.ts";
import { noticeText, problemText } from "../../src/exchange/report.ts";
import { fixture, problemsOf, read, shipsOf } from "./support.ts";

const TEXTS = ["paragraphs.txt", "profile.txt", "block.txt"];
const FILES = [...TEXTS, "ships.csv", "twodsix-ship.json", "mgt2e.json"];

const designs = (content: string | Uint8Array) =>
  shipsOf(content).map(({ notes: _n, unplaced: _u, name, ...ship }) => ({ ...ship, name: name.toLowerCase() }));
const wrapped = (width: number, gap: string) => (text: string) =>
  text.replace(new RegExp(`(?=.{${width}})(.{1,${width}}) `, "g"), `$1${gap}`);

describe.each(FILES)("%s gives the same ships", (name) => {
  const clean = fixture(name);
  test.each([
    ["with a byte order mark", Buffer.from(`\ufeff${clean}`)],
    ["in UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["in big-endian UTF-16 with no mark", Buffer.from(clean, "utf16le").swap16()],
    ["in Windows-1252", Buffer.from(TEXTS.includes(name) ? clean.replaceAll("-", "\x96") : clean, "latin1")],
    ["with CRLF", clean.replaceAll("\n", "\r\n")],
    ["with old Mac line ends", clean.replaceAll("\n", "\r")],
    ["in a code fence", `\`\`\`\n${clean}\`\`\`\n`],
  ])("%s", (_, content) => expect(designs(content)).toEqual(designs(clean)));
});

describe.each(TEXTS)("%s gives the same ships", (name) => {
  test.each<[string, (text: string) => string]>([
    ["in capitals", (text) => text.toUpperCase()],
    ["in lower case", (text) => text.toLowerCase()],
    ["with typographic dashes and spaces", (text) => text.replaceAll("-", "\u2011").replaceAll(" ", "\u00a0")],
    ["quoted in mail", (text) => text.replace(/^/gm, "> ")],
    ["in Markdown", (text) => text.replace(/^(.+)/, "## **$1**").replace(/\b(turrets?|hull|tons)\b/gi, "_$1_")],
    ["with no empty lines", (text) => text.replace(/\n+/g, "\n")],
    ["double spaced", (text) => text.replaceAll("\n", "\n\n")],
  ])("%s", (_, change) => expect(designs(change(fixture(name)))).toEqual(designs(fixture(name))));
});

test("prose reads the same wherever its lines are wrapped and hyphenated", () => {
  const clean = fixture("paragraphs.txt");
  const expected = designs(clean);
  for (let width = 24; width <= 90; width++) expect(designs(wrapped(width, "\n")(clean)), `${width}`).toEqual(expected);
  for (const { index } of clean.matchAll(/(?<=\n\n(?:Using).*)(?:(?<=[a-z]{2})(?=[a-z]{3})|(?<=\w-)(?=\w))/g)) {
    const broken = `${clean.slice(0, index).replace(/-$/, "")}-\n${clean.slice(index)}`;
    expect(designs(broken), broken.slice(index - 20, index + 20)).toEqual(expected);
  }
});

describe("refusals", () => {
  test.each<[string, string | Uint8Array, RegExp]>([
    ["a file past the size limit", new Uint8Array(MAX_BYTES + 1), /larger than 20 MB/],
    ["too many rows", `Name,Tons\n${"A,100\n".repeat(5001)}`, /more than 5000 ships/],
    ["too many profiles", "SC-12222R1-000000-00000-0\n".repeat(5001), /more than 5000 ships/],
    ["too many lines", `Tons: 100${"\n".repeat(250_000)}`, /more lines/],
    ["a workbook", Buffer.from("PK\x03\x04\x14\x00"), /not a text file/],
    ["other text", "Dear diary", /No ship or character/],
    ["nothing", " \n", /no ship/],
    ["JSON cut short", fixture("mgt2e.json").split("\n").slice(0, 4).join("\n"), /not valid JSON at line 4/],
  ])("%s", (_, content, message) => {
    expect(problemsOf(content)).toEqual([expect.stringMatching(message)]);
  });
});

describe("fuzzing", () => {
  /** Whatever comes back can be put into words, and made into documents. */
  function survives(content: string | Uint8Array) {
    const { ships, characters, problems } = read(content);
    const words = [
      ...problems.map((problem) => problemText(say, problem)),
      ...[...ships, ...characters].flatMap(({ remarks }) => remarks.assumed.map((notice) => noticeText(say, notice))),
    ];
    expect(words).not.toContain("");
    expect(ships.length + characters.length + problems.length).toBeGreaterThan(0);
    for (const { entry } of ships) expect(shipData(entry).system.tons).toBeGreaterThanOrEqual(1);
  }

  const samples = [...FILES, "character.txt", "twodsix-character.json", "../fleet-format-1.json"].map(fixture);
  const scrap = fc.oneof(
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom("", "\n", '"', ",", "-1", "0", "1e999", "99999999999", "(", " turret ", "null", "-ton hull"),
  );

  test("any bytes", () => fc.assert(fc.property(fc.uint8Array({ maxLength: 400 }), survives)));

  test("damaged samples", () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), scrap), { minLength: 1, maxLength: 5 });
    const edit = (text: string, [at, cut, put]: [number, number, string]) =>
      text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
    fc.assert(
      fc.property(fc.constantFrom(...samples), edits, (text, all) => survives(all.reduce(edit, text))),
      { numRuns: 1000 },
    );
  });

  test("JSON with any value in any place", () => {
    const json = fc.constantFrom(...samples.filter((text) => /^[[{]/.test(text)));
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-3, 0.5, 1e30, "1e9", "__proto__"));
    const swapped = fc.tuple(json, fc.nat(), value).map(([text, place, put]) => {
      let count = 0;
      JSON.parse(text, (_, each) => (count++, each));
      let at = place % count;
      return JSON.stringify(JSON.parse(text, (_, each) => (at-- === 0 ? put : each)));
    });
    fc.assert(fc.property(swapped, survives), { numRuns: 1000 });
  });

  test.each([" ", "\n", "1", "1 ", "1,", "a", "a-", "(", "<", "[", "_", "-", ":", "one ", "turret, ", "ton hull "])(
    "a long run of %j does not hang any reader",
    (unit) => {
      const run = unit.repeat(100_000 / unit.length);
      for (const head of [
        "",
        "Using a 100-ton hull, ",
        "Name,Tons,Weapons\nA,100,",
        "SC-12222R1-000000-00000-0 ",
        "A 777777 Pilot-1, ",
        "Tons: ",
      ]) {
        survives(`${head}${run}x`);
      }
    },
    40_000,
  );
});
