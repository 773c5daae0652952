import { expect, test } from "vitest";
import { UNDAMAGED } from "../../src/rules/ship/damage.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { shortfallsOf } from "../../src/rules/ship/shortfalls.ts";

// On 200 tons, drives of letter C give 3 G and jump 3, and B gives 2.
const built = newShip("a", {
  tons: 200,
  maneuverDrive: "C",
  jumpDrive: "C",
  powerPlant: "C",
  mounts: [newMount("m1"), newMount("m2")],
});
const hit = (hits) => ({ ...UNDAMAGED, hits });
const lost = (ship) => shortfallsOf(ship).map(({ ability, now, built }) => `${ability} ${now}/${built}`);

test.each([
  ["maneuver", 1, ["thrust 2/3"]],
  ["maneuver", 3, ["thrust 0/3"]],
  ["power", 3, ["power 0/1", "thrust 0/3", "jump 0/3"]],
  ["hull", 1, ["air 0/1"]],
  ["computer", 1, []],
  ["computer", 12, ["computer 0/1"]],
])("the %s with %i hits", (system, hits, expected) => {
  expect(lost({ ...built, damage: { ...built.damage, [system]: hit(hits) } })).toEqual(expected);
});

test("a mount that is hit is lost, and one that is folded is not", () => {
  const [first, second] = built.mounts;
  expect(
    lost({
      ...built,
      mounts: [
        { ...first, damage: hit(1) },
        { ...second, folded: true },
      ],
    }),
  ).toEqual(["mounts 1/2"]);
});

test("what a ship never had is no loss, and a wreck lists none", () => {
  expect(lost({ ...built, jumpDrive: "" })).toEqual([]);
  expect(lost({ ...built, crippled: true })).toEqual([]);
});
