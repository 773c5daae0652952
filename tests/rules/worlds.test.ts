import { describe, expect, test } from "vitest";
import { HOME_PORT, shippedSector } from "../../src/exchange/sectors/shipped.ts";
import { worldText } from "../../src/foundry/platform/words/worlds.ts";
import { parsecsBetween, tradeCodes } from "../../src/rules/index.ts";
import { Atlas } from "../../src/rules/worlds/atlas.ts";
import { freePlace } from "../../src/rules/worlds/places.ts";
import { isProfile } from "../../src/rules/worlds/profile.ts";
import { rollSubsector } from "../../src/rules/worlds/roll.ts";
import { updatedWorlds } from "../../src/rules/worlds/update.ts";
import { speakEnglish } from "../support/english.ts";

speakEnglish();

test.each([
  ["0101", "0101", 0],
  ["0101", "0201", 1],
  ["0101", "0202", 2],
  ["0201", "0102", 1],
  ["0101", "0110", 9],
  ["0101", "3240", 55],
])("from %s to %s is %i parsecs", (from, to, parsecs) => {
  expect([parsecsBetween(from, to), parsecsBetween(to, from)]).toEqual([parsecs, parsecs]);
});

test.each([1010, "101", "01O1", null, undefined])("%s is no hex", (hex) => {
  expect(() => parsecsBetween("0101", hex)).toThrow(/is not a hex. Write four digits/);
});

test.each([
  ["B564612-9", "Ag Ga Ni Ri"],
  ["A8779A8-C", "Hi Ht In"],
  ["E200100-7", "Lo Va"],
  ["X000000-0", "As Ba Lt Va"],
  ["C4A1300-B", "Fl Lo"],
  ["B311633-A", "Ic Na Ni"],
  ["D420700-6", "De Na Po"],
  [" c79a865-8 ", "Wa"],
  ["B5?4612-?", "Ni"],
])("%s has the codes %s", (uwp, codes) => {
  expect(tradeCodes(uwp).join(" ")).toBe(codes);
});

test.each(["", "B564612", "B56I612-9", "Q564612-9", 7, null])("%j is no profile", (uwp) => {
  expect(() => tradeCodes(uwp)).toThrow(/is not a world's profile/);
});

test("a world is put into words, whatever its digits", () => {
  const facts = (uwp) =>
    worldText({ name: "", uwp, zone: "amber", gasGiants: 1, codes: [] }).facts.map(({ text }) => text);
  expect(facts("B564612-9")).toEqual([
    "Class B, a busy port",
    "About 8,000 km across",
    "Good to breathe",
    "Seas cover about 40%",
    "Millions",
    "A company",
    "2, easygoing",
    "9, the first starships",
    "1 gas giant",
    "Amber: take care",
  ]);
  for (const digit of "0123456789ABCDEFGZ?") expect(facts(`?${digit.repeat(6)}-${digit}`).join()).not.toMatch(/[{]|VB/);
});

describe("a rolled subsector", () => {
  test("follows from its seed", () => {
    expect(rollSubsector(7)).toEqual(rollSubsector(7));
    expect(rollSubsector(8)).not.toEqual(rollSubsector(7));
  });

  test("has sound worlds with names of their own, and fuel to buy at about half of them", () => {
    const rolled = Array.from({ length: 50 }, (_, seed) => rollSubsector(seed).worlds);
    for (const worlds of rolled) expect(new Set(worlds.map(({ name }) => name)).size).toBe(worlds.length);
    const all = rolled.flat();
    const share = (holds) => all.filter(holds).length / all.length;
    expect(share(({ uwp, hex }) => isProfile(uwp) && /^0[1-8](0[1-9]|10)$/.test(hex))).toBe(1);
    expect(share(({ uwp }) => /^[ABC]/.test(uwp))).toBeGreaterThan(0.5);
    expect(share(({ zone }) => zone === "green")).toBeGreaterThan(0.7);
  });

  test.each([-1, 1.5, "7", NaN, 2 ** 31])("has no seed %s", (seed) => {
    expect(() => rollSubsector(seed)).toThrow(/A seed is a whole number/);
  });
});

test("our subsector has a jump-1 main, and jump-2 reaches the rest", () => {
  const sector = shippedSector();
  const atlas = new Atlas([sector]);
  const reached = (jump) => {
    const found = new Set([HOME_PORT]);
    for (const from of found) for (const { address } of atlas.within(from, jump)) found.add(address);
    return found.size;
  };
  expect([reached(1), reached(2)]).toEqual([16, sector.worlds.length]);
});

test("a sector takes the place that it wants, or the first that is free", () => {
  const taken = [{ x: 0, y: 0 }];
  expect([freePlace(taken, { x: -3, y: 1 }), freePlace(taken, { x: 0, y: 0 })]).toEqual([
    { x: -3, y: 1 },
    { x: 1, y: 0 },
  ]);
});

test("an update replaces only the subsectors that it has worlds in", () => {
  const at = (...hexes) => hexes.map((hex) => ({ hex }));
  expect(updatedWorlds(at("0101", "0810", "0901", "0111"), at("0202"))).toEqual(at("0901", "0111", "0202"));
});
