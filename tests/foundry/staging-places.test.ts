import { expect, test } from "vitest";
import { skyOf } from "../../src/battle/space/sky.ts";
import { shipPlace } from "../../src/foundry/features/start/staging/places.ts";
import { distance, ORIGIN } from "../../src/rules/flight/cell.ts";

test.each(["square", "hex"])(
  "on %s cells a late enemy comes from the enemy's quarter, and not the relief's",
  (grid) => {
    const board = { space: skyOf({ grid, planets: [], sun: null }), ships: [ORIGIN], holds: () => true };
    const [foe, lateFoe, relief] = ["opposition", "lateFoe", "reinforcement"].map((part) =>
      shipPlace(board, part, ORIGIN),
    );
    expect(distance(grid, lateFoe, foe)).toBeLessThan(10);
    expect(distance(grid, lateFoe, relief)).toBeGreaterThan(20);
  },
);
