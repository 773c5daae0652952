import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { importFiles } from "../../src/cli/import.ts";
import { fixture, shipsOf } from "./support.ts";

const folder = mkdtempSync(join(tmpdir(), "broadside-import-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function fileWith(text: string) {
  const file = join(folder, "ships.txt");
  writeFileSync(file, text);
  return file;
}

test("--json gives each ship's figures, and --out a fleet file of the same ships", () => {
  const log = vi.spyOn(console, "log").mockReturnValue();
  const out = join(folder, "out.json");
  importFiles.run([fileWith(fixture("block.txt")), "--json", "--out", out]);
  const warnings = expect.arrayContaining(["No sensors were given, so they are class 1."]);
  expect(JSON.parse(log.mock.calls[0][0])).toEqual([
    { name: "Lark", tons: 300, thrust: 3, jump: 2, mounts: 3, warnings },
  ]);
  expect(shipsOf(readFileSync(out))).toMatchObject([{ name: "Lark", thrust: 3, screens: { fore: 2, aft: 0 } }]);
});

test("a bad row fails the command after the good ones are shown", () => {
  const log = vi.spyOn(console, "log").mockReturnValue();
  expect(() => importFiles.run([fileWith("Name,Tons\nGood,100\nBad,many")])).toThrow(/ships\.txt, line 3: “many”/);
  expect(log.mock.calls[0][0]).toContain("Good: 100 tons");
});

test("it never writes over the file that it reads", () => {
  const file = fileWith(fixture("block.txt"));
  expect(() => importFiles.run([file, "--out", file])).toThrow(/overwrite/);
  expect(readFileSync(file, "utf8")).toBe(fixture("block.txt"));
});

test("a character's warnings are printed, and beside the JSON", () => {
  const [log, error] = [vi.spyOn(console, "log").mockReturnValue(), vi.spyOn(console, "error").mockReturnValue()];
  const file = fileWith("Ila\nSTR 7 DEX 9 END 5 INT 8 EDU 6\nPilot-2");
  importFiles.run([file]);
  importFiles.run([file, "--json"]);
  const warning = "SOC is 0 or was not given. Check it on the sheet.";
  expect(log.mock.calls).toEqual([[`Ila: Pilot-2\n  ! ${warning}`], ["[]"]]);
  expect(error.mock.calls).toEqual([[`Ila: ${warning}`]]);
});

test("--json gives a sector's worlds, and a bad line fails the command after them", () => {
  const log = vi.spyOn(console, "log").mockReturnValue();
  const file = fileWith("Odile 0102 A867865-B  N Ri      R  502 Na\nFar 9999 A867865-B  N Ri         502 Na");
  expect(() => importFiles.run([file, "--json"])).toThrow(/line 2: Hex 9999 is outside/);
  expect(JSON.parse(log.mock.calls[0][0])).toEqual([
    { name: "Odile", hex: "0102", uwp: "A867865-B", zone: "red", gasGiants: 2 },
  ]);
  expect(() => importFiles.run([file, "--out", join(folder, "none.json")])).toThrow(/holds no sectors/);
});
