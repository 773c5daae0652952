import { describe, expect, test } from "vitest";
import { pick } from "../../src/rules/dice/dice.ts";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { gunnery } from "../../src/rules/fire/gunnery/model.ts";
import { damageThrowsFor } from "../../src/rules/fire/gunnery/penetration.ts";
import { rangeBand, shotOdds } from "../../src/rules/index.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";

describe("range bands", () => {
  const trader = { computer: 1, powerPlant: "A", sensorClass: 1 };

  test.each([
    [0, "close"],
    [1, "short"],
    [2, "medium"],
    [10, "medium"],
    [11, "long"],
    [15, "long"],
    [16, "veryLong"],
    [90, "veryLong"],
    [91, "beyond"],
  ])("the text's trader at %i cells is at %s", (cells, band) => {
    expect(rangeBand(cells, trader)).toBe(band);
  });

  test("letters skip I, so plant J reaches 18", () => {
    const reach = { computer: 3, powerPlant: "J", sensorClass: 2 };
    expect([3, 4, 18, 19, 30, 31].map((cells) => rangeBand(cells, reach))).toEqual([
      "short",
      "medium",
      "medium",
      "long",
      "long",
      "veryLong",
    ]);
  });

  test("medium never outreaches the sensors", () => {
    expect(rangeBand(16, { ...trader, powerPlant: "J" })).toBe("veryLong");
  });

  test("bad input names its cause", () => {
    expect(() => rangeBand(1, { ...trader, computer: "1bis" })).toThrow(/needs numbers/);
    expect(() => rangeBand(-1, trader)).toThrow(/0 or more/);
    expect(() => rangeBand(3, { ...trader, powerPlant: "I" })).toThrow(/not a drive letter/);
  });
});

describe("penetration", () => {
  test("13+ does nothing, 3 earns a throw more, and a 2 earns Gunnery-3 four throws", () => {
    expect([13, 12, 4, 3, 2, -1].map((total) => damageThrowsFor(total, 3))).toEqual([0, 1, 1, 2, 4, 4]);
  });

  test("a 2 is never worse than a 3", () => {
    expect(damageThrowsFor(2, 0)).toBe(2);
  });

  test("one plain shot hits 15 times in 36", () => {
    const { hit, meanDamageThrows } = shotOdds({ attackDm: 0, penetrationDm: 0, skill: 1 });
    expect(hit).toBeCloseTo(15 / 36, 12);
    expect(meanDamageThrows).toBeCloseTo(((15 / 36) * 39) / 36, 12);
  });

  test.each([
    [1, 0, 0.49],
    [2, 2, 0.31],
    [3, 3, 0.21],
    [4, 4, 0.08],
  ])("Gunnery-4 firing %i at a DM of %i averages %d damage throws", (shots, dm, mean) => {
    expect(shots * shotOdds({ attackDm: -dm, penetrationDm: dm, skill: 4 }).meanDamageThrows).toBeCloseTo(mean, 2);
  });
});

describe("hit locations", () => {
  const blow = { kind: "throw", size: 1, facing: "fore", aimed: false };
  const twoDice = (total) => [Math.floor(total / 2), Math.ceil(total / 2)];
  const land = (ship, faces) => gunnery.land(blow, ship, scriptedDice(faces)).harms;
  const totals = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  const starship = newShip("starship");
  const craft = newShip("craft", { tons: 20 });

  test("a starship", () => {
    expect(totals.map((total) => land(starship, twoDice(total))[0].system)).toEqual([
      "power",
      "maneuver",
      "jump",
      "fuel",
      "hull",
      "hull",
      "hold",
      "computer",
      "mount",
      "mount",
    ]);
  });

  test("a small craft loses its drive or its weapons whole", () => {
    expect(
      totals.map((total) => land(craft, twoDice(total))[0]).map(({ system, level }) => `${system} ${level ?? "hit"}`),
    ).toEqual([
      ...Array(4).fill("maneuver destroyed"),
      "hull hit",
      "hull hit",
      "computer hit",
      "hull hit",
      "mount destroyed",
      "mount destroyed",
    ]);
  });

  test("a critical destroys what it strikes", () => {
    expect([1, 2, 3, 4, 5, 6].flatMap((face) => land(starship, [6, 6, face]))).toEqual(
      ["power", "maneuver", "jump", "crew", "computer", "hull"].map((system) => ({ system, level: "destroyed" })),
    );
  });

  test("a ship with no jump drive reads jump as maneuver, and a craft with no computer reads it as drive", () => {
    expect(land(newShip("boat", { jumpDrive: "" }), [2, 2])[0].system).toBe("maneuver");
    expect(land({ ...craft, computer: { model: 0, bis: false } }, [4, 4])[0].system).toBe("maneuver");
  });

  test("a turret hit picks among the mounts", () => {
    const ship = newShip("ship", { mounts: ["a", "b", "c"].map((id) => newMount(id)) });
    expect([1, 2, 3].map((face) => land(ship, [5, 5, face])[0].mount)).toEqual(["a", "b", "c"]);
  });

  test("a hull hit wears down the screen on that side", () => {
    const screened = newShip("ship", { screens: { fore: 2, aft: 2, port: 0, starboard: 0 } });
    expect(land(screened, [3, 4])).toEqual([
      { system: "hull", hits: 1 },
      { system: "screenFore", hits: 1 },
    ]);
  });

  test("2,500 tons feels two throws in five, the remainder carried", () => {
    let ship = newShip("cruiser", { tons: 2500 });
    const felt = Array.from({ length: 10 }, () => {
      const harms = land(ship, [4, 5]);
      ship = harms.reduce(harmed, ship);
      return ship.damage.computer.hits;
    });
    expect(felt).toEqual([0, 0, 1, 1, 2, 2, 2, 3, 3, 4]);
  });
});

test("a pick among five rolls again on a 6, so that all five are as likely", () => {
  expect([[1], [5], [6, 2]].map((faces) => pick(scriptedDice(faces), [..."abcde"]))).toEqual(["a", "e", "b"]);
});
