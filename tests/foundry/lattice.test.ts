import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellOfToken, facingOfToken, latticeOf, tokenPlace } from "../../src/foundry/documents/scenes/scene-grid.ts";
import { distance } from "../../src/rules/flight/cell.ts";
import { DIRECTIONS } from "../../src/rules/flight/grid.ts";

const SIZE = 100;
const PITCH = (SIZE * Math.sqrt(3)) / 2;

/** The center of the cell in row i and column j, written from how each layout offsets its lines. */
const CENTERS = {
  1: (i, j) => ({ x: (j + 0.5) * SIZE, y: (i + 0.5) * SIZE }),
  2: (i, j) => ({ x: (j + (i % 2) / 2) * SIZE, y: (i + 2 / 3) * PITCH }),
  3: (i, j) => ({ x: (j + 0.5 - (i % 2) / 2) * SIZE, y: (i + 2 / 3) * PITCH }),
  4: (i, j) => ({ x: (j + 2 / 3) * PITCH, y: (i + (j % 2) / 2) * SIZE }),
  5: (i, j) => ({ x: (j + 2 / 3) * PITCH, y: (i + 0.5 - (j % 2) / 2) * SIZE }),
};

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function sceneOf(type) {
  const centers = Array.from({ length: 900 }, (_, index) => CENTERS[type](Math.floor(index / 30), index % 30));
  const getCenterPoint = (point) => centers.reduce((a, b) => (apart(b, point) < apart(a, point) ? b : a));
  const dimensions = { sceneX: 300, sceneY: 200, sceneWidth: 2000, sceneHeight: 1500 };
  return { centers, grid: { type, size: SIZE, getCenterPoint }, dimensions };
}

function tokenAt({ x, y }, cells = 1, rotation = 0) {
  const getCenterPoint = () => ({ x: x + (cells * SIZE) / 2, y: y + (cells * SIZE) / 2 });
  return { x, y, _source: { x, y, rotation }, getCenterPoint };
}

test("a gridless scene has no cells", () => {
  expect(latticeOf({ grid: { type: 0 } })).toBeNull();
  expect(latticeOf(null)).toBeNull();
});

describe.each([
  ["squares", 1, [180, 225, 270, 315, 0, 45, 90, 135]],
  ["hexes with odd rows offset", 2, [210, 270, 330, 30, 90, 150]],
  ["hexes with even rows offset", 3, [210, 270, 330, 30, 90, 150]],
  ["hexes with odd columns offset", 4, [180, 240, 300, 0, 60, 120]],
  ["hexes with even columns offset", 5, [180, 240, 300, 0, 60, 120]],
])("on %s", (_name, type, rotations) => {
  const scene = sceneOf(type);
  const lattice = latticeOf(scene);
  const anyCell = fc.record({ x: fc.integer({ min: -500, max: 500 }), y: fc.integer({ min: -500, max: 500 }) });

  test("every point lies in the cell whose center is nearest", () => {
    const pixel = fc.integer({ min: 200, max: 2300 }).map((whole) => whole + 0.37);
    fc.assert(
      fc.property(fc.record({ x: pixel, y: pixel }), (point) => {
        expect(apart(lattice.center(lattice.cellAt(point)), scene.grid.getCenterPoint(point))).toBeLessThan(1e-6);
      }),
    );
  });

  test("cells that touch on the scene are one apart in the battle, and no others", () => {
    const middle = CENTERS[type](9, 12);
    for (const center of scene.centers) {
      const touches = apart(center, middle) > 1 && apart(center, middle) < SIZE * 1.5;
      expect(distance(lattice.kind, lattice.cellAt(center), lattice.cellAt(middle)) === 1).toBe(touches);
    }
  });

  test("a token's art, which points south unturned, points along its facing", () => {
    DIRECTIONS[lattice.kind].forEach((direction, facing) => {
      expect(lattice.rotationOf(facing)).toBe(rotations[facing]);
      const turn = (rotations[facing] * Math.PI) / 180;
      const { x, y } = lattice.span(direction);
      expect((-Math.sin(turn) * x + Math.cos(turn) * y) / Math.hypot(x, y)).toBeCloseTo(1);
      for (const off of [-20, 0, 20]) {
        expect(facingOfToken(lattice, tokenAt({ x: 0, y: 0 }, 1, (rotations[facing] + off + 360) % 360))).toBe(facing);
      }
    });
  });

  test("a token of any size is read back from the cell that it was put on", () => {
    fc.assert(
      fc.property(anyCell, fc.constantFrom(0.5, 1, 2, 3, 4), (cell, cells) => {
        const place = tokenPlace(lattice, tokenAt({ x: 17, y: 4 }, cells), cell);
        expect(Number.isInteger(place.x) && Number.isInteger(place.y)).toBe(true);
        expect(cellOfToken(lattice, tokenAt(place, cells))).toEqual(cell);
      }),
    );
  });

  test("cell 0,0 is at the scene's middle, and the padding is off the scene", () => {
    expect(apart(lattice.origin, { x: 1300, y: 950 })).toBeLessThan(SIZE * 0.75);
    const holds = (x, y) => lattice.holds(lattice.cellAt({ x, y }));
    expect([holds(400, 300), holds(2200, 1600)]).toEqual([true, true]);
    expect([holds(230, 900), holds(2370, 900), holds(1300, 130), holds(1300, 1770)]).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });

  test("a slid lattice draws a far cell where it is told to", () => {
    fc.assert(
      fc.property(anyCell, anyCell, (far, near) => {
        expect(lattice.cellAt(lattice.showing(far, near).center(far))).toEqual(near);
      }),
    );
  });
});
