import { existsSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { catalogShip } from "../../src/exchange/catalog.ts";
import { shipOfEntry } from "../../src/exchange/entry.ts";
import { ShipEntry } from "../../src/exchange/schema.ts";
import { designShip, ROLES } from "../../src/opposition/design.ts";
import { tacticsOf } from "../../src/opposition/tactics.ts";
import { canStillFire } from "../../src/rules/ship/arms.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { hullBudget } from "../../src/rules/shipyard/budget.ts";

const requests = (techLevel = fc.integer({ min: 7, max: 15 })) =>
  fc.record({
    role: fc.constantFrom(...ROLES),
    tons: fc.integer({ min: 100, max: 600 }).map((power) => Math.round(10 ** (power / 100))),
    techLevel,
    seed: fc.integer(),
  });
const raider = { role: "raider", tons: 400, techLevel: 12, seed: 1 };

test("a design flies, fires, fits its hull, has a token, and is the same ship after a trip through a file", () => {
  fc.assert(
    fc.property(requests(), (request) => {
      const { input, sheet } = designShip(request);
      expect(sheet.tons).toBe(request.tons);
      expect(hullBudget(sheet).free).toBeGreaterThanOrEqual(0);
      expect(ratingsOf(sheet).thrust).toBeGreaterThanOrEqual(1);
      expect(canStillFire(sheet)).toBe(true);
      expect(existsSync(input.art.replace("systems/vector-broadside/", ""))).toBe(true);
      expect(shipOfEntry(v.parse(ShipEntry, JSON.parse(JSON.stringify(input))))).toEqual(sheet);
    }),
    { numRuns: 300 },
  );
});

test("below tech level 9 a design has plain lasers and missiles, no screens and no jump drive", () => {
  fc.assert(
    fc.property(requests(fc.constantFrom(7, 8)), (request) => {
      const { input, sheet } = designShip(request);
      const carried = input.mounts.flatMap(({ weapons }) => Object.keys(weapons));
      expect(["beamLaser", "pulseLaser", "missileRack", "sandcaster"]).toEqual(expect.arrayContaining(carried));
      expect([input.screens, ratingsOf(sheet).jump]).toEqual([0, 0]);
    }),
  );
});

test("a seed gives one ship, and other seeds give others", () => {
  expect(designShip(raider)).toEqual(designShip(raider));
  const builds = [1, 2, 3, 4, 5, 6].map((seed) =>
    JSON.stringify({ ...designShip({ ...raider, seed }).input, name: "" }),
  );
  expect(new Set(builds).size).toBeGreaterThan(4);
});

test.each([
  [{ tons: 9 }, "designTons"],
  [{ tons: NaN }, "designTons"],
  [{ tons: 1_000_001 }, "designTons"],
  [{ techLevel: 6 }, "designTechLevel"],
  [{ techLevel: 11.5 }, "designTechLevel"],
])("%o is refused", (change, code) => {
  expect(designShip({ ...raider, ...change })).toMatchObject({ code });
});

test.each([
  ["fighter", "attack", "attack", "pulseLaser", "bowGuns"],
  ["torpedo", "keepRange", "keepRange", "missileRack", "steady"],
  ["marauder", "board", "board", "pulseLaser", "softStern"],
  ["monitor", "orbit", "attack", "beamLaser", "armored"],
])("the line on how a %s fights names its main weapon and its trait", (slug, stance, way, weapon, trait) => {
  expect(tacticsOf(catalogShip(slug), stance)).toMatchObject({
    word: `opposition.tactics.${way}`,
    values: { weapons: { word: `opposition.weapons.${weapon}` }, trait: { word: `opposition.trait.${trait}` } },
  });
});
