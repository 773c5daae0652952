import { describe, expect, test } from "vitest";
import { fitBadges } from "../../src/foundry/surfaces/tracker/badges/fit.ts";
import { stretchOf } from "../../src/foundry/surfaces/tracker/stretch.ts";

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
