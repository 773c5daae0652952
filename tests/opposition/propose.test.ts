import { describe, expect, test } from "vitest";
import { battleSeed, simulateBattle } from "../../src/autopilot/simulate.ts";
import { catalogShip } from "../../src/exchange/catalog.ts";
import { hullsFor } from "../../src/opposition/hulls.ts";
import { startingCells } from "../../src/opposition/placing.ts";
import { proposal, proposeOpposition } from "../../src/opposition/propose.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { distance, ORIGIN } from "../../src/rules/flight/cell.ts";

const partyOf = (slug, side = {}) => ({
  map: { grid: "line" },
  sides: [{ id: "party", ...side }],
  ships: [{ id: "s2", side: "party", sheet: catalogShip(slug) }],
});
const request = (more) => ({ setup: partyOf("raider"), kind: "pirates", difficulty: "fair", seed: 1, ...more });
const only = (slug) => ({ catalog: false, designs: false, candidates: [{ key: "Actor.1", sheet: catalogShip(slug) }] });

test("a proposal pauses when asked, and its figure is that of its own setup", () => {
  let asked = 0;
  const run = proposal(request(only("raider")), () => ++asked % 500 === 0);
  const progress = [];
  let step = run.next();
  for (; !step.done; step = run.next()) progress.push(step.value.battles);
  const { ships, setup, chance, fits, battles } = step.value;
  expect(progress.at(-1)).toBeGreaterThan(progress[0]);
  expect(battles).toBeLessThanOrEqual(900);
  expect(fits).toBe(true);
  expect(ships).toMatchObject([{ id: "s3", source: { from: "candidate", key: "Actor.1" }, cell: { x: 12, y: 0 } }]);
  expect(setup.ships[1]).toMatchObject({ side: "pirates", target: "s2", morale: "steady", sheet: ships[0].crew });
  const results = Array.from({ length: 300 }, (_, battle) => simulateBattle(setup, battleSeed(1, battle)));
  expect(results.filter(({ winner }) => winner === "party").length / 300).toBe(chance);
});

test("where the party cannot lose, the proposal says that it does not fit", () => {
  const setup = partyOf("courier", { goal: { reach: ORIGIN, within: 5 } });
  const found = proposeOpposition(request({ setup, ...only("skiff"), difficulty: "deadly" }));
  expect(found.fits).toBe(false);
  expect(found.chance).toBeGreaterThan(0.9);
});

test.each([
  ["noParty", { setup: { sides: [], ships: [] } }],
  ["noParty", { setup: partyOf("raider", { bystander: true }) }],
  ["partyUnarmed", { setup: partyOf("yacht") }],
  ["oppositionAllied", { side: { id: "friends", team: "party" } }],
  ["noRoomForOpposition", { canPlace: () => false }],
  ["noOpposition", only("courier")],
  ["noOpposition", only("trader")],
  ["designTechLevel", { techLevel: 30 }],
])("it refuses with %s", (code, change) => {
  expect(proposeOpposition(request(change))).toMatchObject({ code });
});

test.each([
  ["pirates", ["raider"]],
  ["navy", ["cruiser"]],
  ["merchants", ["trader"]],
])("of the world's ships, %s take those that suit them", (kind, keys) => {
  const candidates = ["raider", "cruiser", "trader", "station"].map((key) => ({ key, sheet: catalogShip(key) }));
  const hulls = hullsFor(seededDice(1), { kind, candidates, catalog: false, designs: false, techLevel: 12 });
  expect(hulls.map(({ source }) => source.key)).toEqual(keys);
});

describe.each(["square", "hex"])("on %s cells the opposition starts", (grid) => {
  const cellsFor = (seed, more, planets = []) =>
    startingCells(
      seededDice(seed),
      { map: { grid, planets, sun: null }, from: ORIGIN, taken: [], canPlace: () => true, ...more },
      5,
    );

  test.each([1, 2, 3, 4])("in cells of its own, on the scene and clear of gravity (seed %i)", (seed) => {
    const planet = { cell: { x: 10, y: 0 }, gravity: 1 };
    const cells = cellsFor(seed, { canPlace: ({ x }) => x > -5 }, [planet]);
    expect(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size).toBe(5);
    for (const cell of cells) {
      expect(cell.x).toBeGreaterThan(-5);
      expect(distance(grid, cell, planet.cell)).toBeGreaterThan(6);
      expect(distance(grid, cell, ORIGIN)).toBeGreaterThanOrEqual(12);
    }
  });

  test("in the way of a party that is bound for a jump point", () => {
    expect(cellsFor(1, { toward: { x: 0, y: -30 } })[0]).toEqual({ x: 0, y: -12 });
    expect(cellsFor(3, { toward: { x: 0, y: -12 } })).not.toContainEqual({ x: 0, y: -12 });
  });
});
