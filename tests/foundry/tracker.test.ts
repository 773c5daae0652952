import { describe, expect, test } from "vitest";
import { GM, view } from "../../src/battle/view.ts";
import { fitBadges } from "../../src/foundry/surfaces/tracker/badges/fit.ts";
import { stateBadges } from "../../src/foundry/surfaces/tracker/badges/state.ts";
import { stretchOf } from "../../src/foundry/surfaces/tracker/stretch.ts";
import { lanesFor } from "../../src/foundry/surfaces/tracker/track.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";
import { speakEnglish } from "../support/english.ts";

speakEnglish();

test("in a fleet, the ship in focus and its target have lanes of the range track", () => {
  const more = [..."cdefghijkl"].map((id, x) => ({
    id,
    side: x % 2 ? "a" : "b",
    cell: { x, y: 0 },
    sheet: newShip(id),
  }));
  const seen = view(duel({ more: more.map((ship) => (ship.id === "l" ? { ...ship, target: "k" } : ship)) }).state, GM);
  const lanes = lanesFor(seen, "l").map(({ id }) => id);
  expect(lanes).toHaveLength(8);
  expect(lanes).toEqual(expect.arrayContaining(["k", "l"]));
});

test("a ship's line names the empty stations that cost it a phase", () => {
  const badgesOf = (sheet) =>
    stateBadges({ view: view(duel({ a: { sheet } }).state, GM) }, "a").map(({ text }) => text);
  expect(badgesOf({ namedCrewOnly: true })).toEqual(["Adrift", "No pilot", "No gunners"]);
  expect(badgesOf({ unmanned: ["medic", "sensors"] })).toEqual([]);
});

describe("badges on a line that cannot grow", () => {
  // With their frames these are 104, 74, 129 and 54 pixels wide, and the third is 29 as an icon.
  const badges = [
    { text: "No thrust" },
    { text: "No air" },
    { text: "6 incoming", icon: "fa-rocket" },
    { text: "Sand" },
  ];
  const fitted = (room, lines = 1) => {
    const { shown, rest } = fitBadges(badges, room, lines, (text) => 10 * text.length);
    return [shown.map(({ text, icon, bare }) => (bare ? icon : text)), rest.map(({ text }) => text)];
  };

  test.each([
    [361, 1, ["No thrust", "No air", "6 incoming", "Sand"], []],
    [183, 2, ["No thrust", "No air", "6 incoming", "Sand"], []],
    [360, 1, ["No thrust", "No air", "fa-rocket", "Sand"], []],
    [210, 1, ["No thrust", "No air"], ["6 incoming", "Sand"]],
    [20, 1, ["No thrust"], ["No air", "6 incoming", "Sand"]],
  ])("in %i pixels and %i lines", (room, lines, shown, rest) => {
    expect(fitted(room, lines)).toEqual([shown, rest]);
  });
});

describe("the stretch of a list that is drawn", () => {
  test("holds every line in sight, and few others", () => {
    for (let top = 0; top <= 92.75; top += 0.25) {
      const { from, to } = stretchOf(100, top, 7.25);
      expect(from).toBeLessThanOrEqual(Math.floor(top));
      expect(to).toBeGreaterThanOrEqual(Math.ceil(top + 7.25));
      expect(to - from).toBeLessThanOrEqual(20);
    }
  });

  test("is the whole of a list that has become short while scrolled far down", () => {
    expect(stretchOf(5, 90, 7.25)).toEqual({ from: 0, to: 5 });
  });
});
