import { expect, test } from "vitest";
import { UNDAMAGED } from "../../src/rules/ship/damage.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { strengthOf } from "../../src/rules/ship/strength.ts";

const turret = (id, more = {}) => newMount(id, { weapons: { beamLaser: 1 }, ...more });
function ship({ damage = {}, ...more }) {
  const sound = newShip("Test", {
    mounts: [turret("m1"), turret("m2")],
    overrides: { structureCapacity: 10 },
    ...more,
  });
  const hurt = Object.entries(damage).map(([system, change]) => [system, { ...UNDAMAGED, ...change }]);
  return { ...sound, damage: { ...sound.damage, ...Object.fromEntries(hurt) } };
}

test.each([
  ["a sound ship", {}, 1, []],
  [
    "one turret of two knocked out",
    { mounts: [turret("m1"), turret("m2", { damage: { ...UNDAMAGED, hits: 1 } })] },
    0.75,
    [],
  ],
  ["a folded vane", { mounts: [turret("m1", { folded: true })] }, 1, []],
  ["no drive", { damage: { maneuver: { level: "critical" } } }, 0.5, ["thrust"]],
  [
    "no drive, and four structure hits of ten",
    { damage: { maneuver: { hits: 30 }, structure: { hits: 4 } } },
    0.3,
    ["thrust"],
  ],
  ["no computer", { damage: { computer: { hits: 12 } } }, 0.5, ["guns"]],
  ["a holed hull and no power", { damage: { hull: { hits: 1 }, power: { hits: 30 } } }, 0, ["thrust", "guns", "air"]],
  ["a patched hull", { damage: { hull: { hits: 1, patched: 1 } } }, 1, []],
  ["an unarmed station", { mounts: [], maneuverDrive: "" }, 1, []],
])("the strength of %s", (_name, design, share, losses) => {
  expect(strengthOf(ship(design))).toEqual({ share: expect.closeTo(share), losses });
});
