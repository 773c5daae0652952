import fc from "fast-check";
import { expect, test } from "vitest";
import { placeLabels } from "../../src/foundry/surfaces/canvas/drawing/label-layout.ts";

const sizeOf = ({ text }) => ({ width: text.length * 7, height: 16 });
const label = (text, x, y, more = {}) => ({ text, at: { x, y }, color: 0, rank: 1, clear: 10, ...more });
const overlap = (a, b) =>
  Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
  Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height);

test("no label covers another, or a ship, at any zoom", () => {
  const place = fc.integer({ min: -600, max: 600 });
  const labels = fc.array(fc.tuple(fc.string({ minLength: 1, maxLength: 24 }), place, place), { maxLength: 40 });
  fc.assert(
    fc.property(labels, fc.constantFrom(0.05, 0.3, 1, 3), (specs, zoom) => {
      const hull = { x: -20, y: -20, width: 40, height: 40 };
      const boxes = [
        hull,
        ...placeLabels(
          specs.map((spec) => label(...spec)),
          zoom,
          sizeOf,
          [hull],
        ),
      ];
      expect(boxes.some((a, index) => boxes.slice(index + 1).some((b) => overlap(a, b)))).toBe(false);
    }),
  );
});

test("ships in one cell are all named, and the highest rank gets the place beneath", () => {
  const placed = placeLabels([label("One", 0, 0), label("Two", 0, 0, { rank: 2 }), label("Six", 0, 0)], 1, sizeOf);
  expect(placed).toHaveLength(3);
  expect(placed[0]).toMatchObject({ label: { text: "Two" }, x: -10.5, y: 10 });
});

test("a card near the bottom of the screen opens upward", () => {
  const within = { x: 0, y: 0, width: 800, height: 600 };
  const [card] = placeLabels([label("Drift", 400, 590, { plate: true, within })], 1, sizeOf);
  expect(card.y + card.height).toBe(580);
});

test("a long row of ships is all named, and a far-off one does not crowd them", () => {
  const row = Array.from({ length: 200 }, (_, index) => label("Ship", index * 50, 0, { clear: 0 }));
  const others = [
    label("Far", 0, 1536, { clear: 0 }),
    label("First", 0, 0, { clear: 0 }),
    label("Last", 9950, 0, { clear: 0 }),
  ];
  const placed = placeLabels([...row, ...others], 1, sizeOf);
  expect(placed.map(({ label }) => label.text)).toEqual([...row.map(() => "Ship"), "Far"]);
});

test("a readout at any edge of its area slides inside it, and off its own point", () => {
  const within = { x: 450, y: 0, width: 560, height: 600 };
  const spot = fc.record({ x: fc.integer({ min: 300, max: 1100 }), y: fc.integer({ min: -50, max: 650 }) });
  fc.assert(
    fc.property(spot, ({ x, y }) => {
      const [card] = placeLabels([label("A".repeat(50), x, y, { plate: true, within })], 1, sizeOf);
      expect([card.x >= 450, card.x + card.width <= 1010, card.y >= 0, card.y + card.height <= 600]).not.toContain(
        false,
      );
      expect(overlap(card, { x: x - 8, y: y - 8, width: 16, height: 16 })).toBe(false);
    }),
  );
});

test("a name slides out from under the tracker, unless its ship lies there too", () => {
  const room = { x: 444, y: 0, width: 570, height: 768 };
  const names = [label("Carrion Marauder (Aimed Fire)", 460, 100), label("Covered", 440, 300)];
  expect(placeLabels(names, 1, sizeOf, [], room)).toMatchObject([{ x: 444, y: 110 }, { x: 415.5 }]);
});
