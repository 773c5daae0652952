import fc from "fast-check";
import { expect, test } from "vitest";
import { GM, view } from "../../src/battle/view.ts";
import { Lattice } from "../../src/foundry/documents/scenes/lattice.ts";
import { chartOf } from "../../src/foundry/surfaces/canvas/drawing/chart.ts";
import { gap, Pen } from "../../src/foundry/surfaces/canvas/drawing/pen.ts";
import { damage } from "../../src/foundry/surfaces/canvas/overlays/damage.ts";
import { names } from "../../src/foundry/surfaces/canvas/overlays/names.ts";
import { salvos } from "../../src/foundry/surfaces/canvas/overlays/salvos.ts";
import { viewShowing } from "../../src/foundry/surfaces/canvas/screen-area.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";
import { hull } from "../support/fire.ts";
import { speakEnglish } from "../support/english.ts";

speakEnglish();

const HERE = { x: 0, y: 0 };
const lattice = new Lattice("square", 100, { x: 3050, y: 2050 }, { x: 0, y: 0, width: 6100, height: 4100 });
const chart = (seen, zoom = 0.5) => chartOf(seen, lattice, { zoom, focus: null, tokenCells: () => 1 });

function salvo(index, count, side = "a") {
  return { id: `s${index}`, ship: side, side, target: "b", cell: HERE, vector: HERE, trail: [], mounts: 1, count };
}

function drawn(overlay, seen) {
  const pen = new Pen();
  pen.clear(0.5);
  overlay.draw(pen, chart(seen));
  return pen;
}

function crowd(ships) {
  const more = Array.from({ length: ships - 1 }, (_, index) => ({
    id: `x${index}`,
    side: "a",
    cell: HERE,
    sheet: newShip("x"),
  }));
  return view(duel({ more }).state, GM);
}

test("however many ships and salvos share a cell, none is drawn over another", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 14 }), fc.nat(30), fc.constantFrom(0.05, 0.3, 1, 3), (ships, count, zoom) => {
      const seen = { ...crowd(ships), salvos: Array.from({ length: count }, (_, index) => salvo(index, 1)) };
      const marks = [...chart(seen, zoom).ships.filter(({ vessel }) => vessel.id !== "b"), ...chart(seen, zoom).salvos];
      expect(marks).toHaveLength(ships + count);
      const touches = (a, b) => a !== b && gap(a.at, b.at) * zoom < a.radius + b.radius;
      expect(marks.filter((a) => marks.some((b) => touches(a, b)))).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test("ships keep their places in a shared cell when the initiative changes, and a lone one has the middle", () => {
  const seen = crowd(3);
  const places = (order) =>
    Object.fromEntries(chart({ ...seen, order }).ships.map(({ vessel, at }) => [vessel.id, at]));
  expect(places(seen.order.toReversed())).toEqual(places(seen.order));
  expect(places(seen.order).b).toEqual({ x: 4250, y: 2050 });
});

test("a ship keeps its place in a shared cell while the other breaks up", () => {
  const seen = crowd(2);
  const { ships } = chart({ ...seen, order: seen.order.filter((id) => id !== "x0") });
  expect(ships).toEqual(chart(seen).ships.filter(({ vessel }) => vessel.id !== "x0"));
});

test("from afar, the ships of a small fight still show what they have lost", () => {
  const quads = (hits) => {
    const pen = new Pen();
    pen.clear(0.1);
    damage.draw(pen, chart(view(duel({ b: { sheet: hull({}, { system: "maneuver", hits }) } }).state, "a"), 0.1));
    return pen.quads;
  };
  expect(quads(30)).toBeGreaterThan(quads(1));
});

test("copies with a long name keep their numbers", () => {
  const more = [2, 13].map((x) => ({
    id: `x${x}`,
    side: "a",
    cell: { x, y: 3 },
    sheet: newShip(`Imperial Interstellar Scout ${x}`),
  }));
  expect(drawn(names, view(duel({ more }).state, GM)).labels.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["Imperial Interstellar… 2", "Imperial Interstella… 13"]),
  );
});

test("a cell's missiles are counted together, side by side", () => {
  const seen = { ...crowd(1), salvos: [{ ...salvo(0, 3), mounts: 2 }, salvo(1, 6), salvo(2, 4, "b"), salvo(3, 1)] };
  expect(drawn(salvos, seen).labels.map(({ text }) => text)).toEqual(["×13 in 3 salvos", "×4"]);
});

test("damage is drawn for a hurt ship, and in a hunt only to those who see it", () => {
  const b = { sheet: hull({}, { system: "maneuver", hits: 30 }) };
  expect(drawn(damage, view(duel().state, "a")).quads).toBe(0);
  expect(drawn(damage, view(duel({ b }).state, "a")).quads).toBeGreaterThan(0);
  const { state } = duel({ b, switches: { hiddenMovement: true } });
  expect(drawn(damage, view(state, "b")).quads).toBeGreaterThan(0);
  expect(drawn(damage, view(state, "a")).quads).toBe(0);
});

test("a view shows every point with its margin, and is left alone if it did already", () => {
  const [area, middle] = [
    { left: 444, right: 1016, top: 0, bottom: 563 },
    { x: 683, y: 384 },
  ];
  const place = fc.integer({ min: 0, max: 6000 });
  const points = fc.array(fc.record({ x: place, y: place, margin: fc.constantFrom(8, 70) }), { minLength: 1 });
  const from = fc.record({ x: place, y: place, scale: fc.constantFrom(0.05, 0.5, 2) });
  fc.assert(
    fc.property(points, from, (points, from) => {
      const to = viewShowing(points, area, from, middle);
      expect(to.scale).toBeLessThanOrEqual(from.scale);
      for (const { x, y, margin } of points) {
        const [across, down] = [(x - to.x) * to.scale + 683, (y - to.y) * to.scale + 384];
        expect(Math.min(across - 444, 1016 - across, down, 563 - down)).toBeGreaterThan(margin - 0.01);
      }
      expect(gap(viewShowing(points, area, to, middle), to)).toBeLessThan(0.01);
    }),
  );
});
