import { describe, expect, test } from "vitest";
import { decode } from "../../src/exchange/read/decode.ts";
import { textOf } from "../../src/exchange/read/html.ts";
import { readJsonFile } from "../../src/exchange/read/parse-json.ts";

const littleEndian = (text: string) => Buffer.from(text, "utf16le");
const bigEndian = (text: string) => littleEndian(text).swap16();
const refusal = (code: string, values = {}) =>
  expect.objectContaining({ notice: { code, values: expect.objectContaining(values) } });

describe.each<[string, (text: string) => Uint8Array]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-8 padded with zeros", (text) => Buffer.from(`${text}\0\0\0`)],
  ["UTF-16LE", littleEndian],
  ["UTF-16LE with a mark", (text) => littleEndian(`\ufeff${text}`)],
  ["UTF-16BE", bigEndian],
  ["UTF-16BE with a mark", (text) => bigEndian(`\ufeff${text}`)],
])("%s", (_, save) => {
  test.each([
    "Tons:9",
    "Zoë 777777 Pilot-1",
    "Name,Tons\nA,400\nB,600\n",
    "BM-A1234 Señor’s Pride",
    "Name,Tons\nЗвезда,100\n大和 🚀,200",
    "\x1b[1mName\x1b[0m: Étoile\x1a",
  ])("gives back %j", (text) => expect(decode(save(text))).toBe(text));
});

test.each([
  ["Zo\xeb", "Zoë"],
  ["\x93\x8cuvre\x94 \x96 \x805", "“Œuvre” – €5"],
  [`${"A,100\n".repeat(50_000)}\xc9toile`, `${"A,100\n".repeat(50_000)}Étoile`],
])("Windows-1252 is known by even one letter (%#)", (bytes, text) => {
  expect(decode(Buffer.from(bytes, "latin1"))).toBe(text);
});

test.each(["PK\x03\x04\x14\x00", "%PDF-1.7\n", "{\\rtf1 Tons: 100}", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])(
  "a file that begins %j is no text",
  (start) => expect(() => decode(Buffer.from(start, "latin1"))).toThrow(refusal("notText")),
);

describe("a JSON file", () => {
  test("is read in UTF-16", () => {
    expect(readJsonFile(littleEndian('\ufeff{"name": "Zoë"}'))).toEqual({ name: "Zoë" });
  });

  test.each([
    ["a missing comma", '{\n"a": 1\n"b": 2\n}', 3],
    ["a word with no quotes", '{\r\n"a": x\r\n}', 2],
    ["a comment", '{\n"a": 1,\n\n/* b */ "b": 2}', 4],
    ["no end", '{\n"a": [\n1,', 3],
  ])("with %s is refused at its line", (_, text, line) => {
    expect(() => readJsonFile(Buffer.from(text))).toThrow(refusal("notJsonAt", { line }));
  });

  test("of brackets without end is refused", () => {
    expect(() => readJsonFile(Buffer.from("[".repeat(200_000)))).toThrow(refusal("notJson"));
  });
});

test("rich text loses its tags, and its entities become letters once", () => {
  expect(textOf("<p>Caf&eacute;&nbsp;&#x2013; &lt;b&gt; &amp;lt; R&D &bogus;</p>")).toBe("Café – <b> &lt; R&D &bogus;");
});
