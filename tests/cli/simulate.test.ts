import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import mirror from "../../packs/scenarios/mirror.json" with { type: "json" };
import { simulate } from "../../src/cli/simulate.ts";

const folder = mkdtempSync(join(tmpdir(), "broadside-simulate-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(name, content) {
  const file = join(folder, name);
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  return file;
}

function output(...args) {
  const log = vi.spyOn(console, "log").mockReturnValue();
  try {
    simulate.run(args);
    return log.mock.calls[0][0];
  } finally {
    log.mockRestore();
  }
}

const timeless = (...args) => output(...args, "--battles", "6").replace(/[\d.]+ s\n/, "\n");

test("--json counts every battle once", () => {
  const result = JSON.parse(output("mirror", "--battles", "6", "--json"));
  expect(Object.keys(result)).toEqual(["battles", "wins", "draws", "medianTurns", "seconds"]);
  expect(Object.keys(result.wins)).toEqual(["a", "b"]);
  expect([result.battles, result.wins.a + result.wins.b + result.draws]).toEqual([6, 6]);
});

test("the same seed gives the same battles, by id or from a file", () => {
  expect(timeless(fileWith("mirror.json", mirror), "--seed", "7")).toBe(timeless("mirror", "--seed", "7"));
});

test.each([
  ["--seed", "2"],
  ["--fire", "margin"],
  ["--random", "a"],
  ["--still", "a"],
])("%s changes the battles", (...flag) => {
  const results = (text) => text.split("\n").slice(1);
  expect(results(timeless("mirror", ...flag))).not.toEqual(results(timeless("mirror")));
});

test("--copies fields that many of each ship", () => {
  const risks = output("mirror", "--battles", "1", "--copies", "3").split("Risk of being lost\n")[1];
  expect(risks.split("\n")).toHaveLength(6);
});

const [blue, red] = mirror.ships;
test.each([
  [[], "Name one scenario"],
  [["miror"], /miror: There is no such file or scenario.*mirror/],
  [["tutorial"], "Nobody shoots"],
  [[folder], "This is a folder"],
  [["mirror", "--battles", "0"], '--battles takes a whole number from 1 to 1000000, not "0"'],
  [["mirror", "--seed", "1.5"], "--seed takes a whole number"],
  [["mirror", "--copies", "251"], "--copies takes a whole number from 1 to 250"],
  [["mirror", "--fire", "lasers"], "--fire takes one of gunnery, salvo, margin"],
  [["mirror", "--random", "c"], "--random takes one of a, b"],
  [["mirror", "--still", "c"], "--still takes one of a, b"],
  [[fileWith("torn.json", "{")], "torn.json: This is not valid JSON at line 1"],
  [[fileWith("grid.json", { ...mirror, grid: "round" })], 'At "grid"'],
  [[fileWith("alone.json", { ...mirror, ships: [blue] })], "two sides"],
  [[fileWith("ark.json", { ...mirror, ships: [blue, { ...red, ship: "ark" }] })], 'the catalog has no ship "ark"'],
])("bad input %# is named", (args, message) => {
  expect(() => simulate.run(args)).toThrow(message);
});
