import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogShip } from "../../src/exchange/catalog.ts";
import { hexUnder, middleOf } from "../../src/foundry/features/voyage/map/geometry.ts";
import { isRefusal } from "../../src/rules/words.ts";
import { Atlas } from "../../src/rules/worlds/atlas.ts";
import { rollSubsector } from "../../src/rules/worlds/roll.ts";
import { worldsMatching } from "../../src/rules/worlds/search.ts";
import { findRoute, plottedLegs, reachNow } from "../../src/voyage/travel/find-route.ts";
import { canRefuelAt } from "../../src/voyage/travel/fuel.ts";
import { booksOf, world } from "../support/campaign.ts";

const port = (hex, more) => world(hex, hex, "A867865-B", { gasGiants: 0, ...more });
const bare = (hex, more) => world(hex, hex, "E867865-B", { gasGiants: 0, ...more });
const atlasOf = (...worlds) => new Atlas([{ id: "s", name: "S", x: 0, y: 0, worlds }]);

/** 200 tons, so a parsec takes 20 of fuel. */
function trader({ jump = 1, tank = 20, fuel = tank, at = "s/0101", route = [], ...more } = {}) {
  const ship = catalogShip("trader");
  const drive = " ABC"[jump].trim();
  const fitted = { jumpDrive: drive, powerPlant: drive || "A", computer: { ...ship.computer, model: 3 }, ...more };
  const tanks = { capacity: { ...ship.capacity, fuel: tank }, stores: { ...ship.stores, fuel } };
  return booksOf("ship", { ship: { ...ship, ...fitted, ...tanks }, voyage: { at, route } });
}

function told(atlas, books, hex) {
  const route = findRoute(atlas, books, `s/${hex}`);
  return isRefusal(route) ? route : route.map(({ to, refuel }) => [refuel, to.slice(2)].filter(Boolean).join(" "));
}

test("a route fills the tanks only where it must", () => {
  const atlas = atlasOf(port("0101"), port("0102"), port("0103"), bare("0104"), bare("0105"));
  expect(told(atlas, trader({ tank: 40 }), "0105")).toEqual(["0102", "0103", "port 0104", "0105"]);
  expect(told(atlas, trader({ tank: 40, fuel: 0 }), "0102")).toEqual(["port 0102"]);
});

test("a route makes a detour for fuel, and skims only if the hull can", () => {
  const atlas = atlasOf(port("0101"), bare("0102", { gasGiants: 1 }), port("0201"), port("0202"), port("0103"));
  expect(told(atlas, trader({ streamlining: "subsonic" }), "0103")).toEqual(["0102", "skim 0103"]);
  expect(told(atlas, trader({ streamlining: "simple" }), "0103")).toEqual(["0201", "port 0202", "port 0103"]);
});

test("a route goes round a red zone, unless that is the goal", () => {
  const worlds = [port("0101"), port("0102", { zone: "red" }), port("0103")];
  expect(told(atlasOf(...worlds, port("0201"), port("0202")), trader(), "0103")).toHaveLength(3);
  expect(told(atlasOf(...worlds), trader(), "0102")).toEqual(["0102"]);
  expect(told(atlasOf(...worlds), trader(), "0103").code).toBe("route.onlyRed");
});

test("of two routes as long, it takes the one with no amber zone", () => {
  const atlas = atlasOf(port("0101"), port("0102", { zone: "amber" }), port("0201"), port("0202"));
  expect(told(atlas, trader(), "0202")).toEqual(["0201", "port 0202"]);
});

test("a gap is crossed by a better drive, or by way of empty space with bigger tanks", () => {
  const atlas = atlasOf(port("0101"), port("0103"));
  expect(told(atlas, trader(), "0103")).toMatchObject({ code: "route.gap", values: { needs: 2, jump: 1 } });
  expect(told(atlas, trader({ jump: 2, tank: 40 }), "0103")).toEqual(["0103"]);
  expect(told(atlas, trader({ tank: 40 }), "0103")).toEqual(["0102", "0103"]);
});

test.each([
  [{ at: "gone/0101" }, "0102", { code: "voyage.notPlaced" }],
  [{}, "0101", { code: "voyage.alreadyThere" }],
  [{}, "9901", { code: "voyage.offTheMap" }],
  [{ jump: 0 }, "0102", { code: "cannotJump" }],
  [{ tank: 15 }, "0102", { code: "voyage.smallTanks", values: { short: 5 } }],
  [{ at: "s/0102", fuel: 12 }, "0101", { code: "route.stranded", values: { short: 8 } }],
  [{}, "0103", { code: "route.noFuel" }],
  [{}, "3240", { code: "route.noWay" }],
])("a ship with %j is told why it cannot reach %s", (ship, hex, refusal) => {
  const atlas = atlasOf(port("0101"), bare("0102"), port("0103"), port("3240"));
  expect(told(atlas, trader(ship), hex)).toMatchObject(refusal);
});

test("a route crosses into the next sector", () => {
  const west = { id: "w", name: "W", x: -1, y: 0, worlds: [port("3201")] };
  const atlas = new Atlas([...atlasOf(port("0101")).sectors, west]);
  expect(findRoute(atlas, trader(), "w/3201")).toEqual([{ from: "s/0101", to: "w/3201", parsecs: 1, refuel: null }]);
});

test("a course is shown as far as it is on the map, and the reach by drive and by fuel", () => {
  const [atlas, books] = [atlasOf(), trader({ jump: 2, tank: 40, fuel: 39, route: ["s/0102", "gone/0101", "s/0103"] })];
  expect(plottedLegs(atlas, books).map(({ to }) => to)).toEqual(["s/0102"]);
  expect(reachNow(atlas, books)).toEqual({ drive: 2, fuel: 1 });
});

test("any route that is found can be flown", () => {
  const ships = fc.record({ jump: fc.constantFrom(1, 2, 3), tank: fc.constantFrom(20, 50, 80), fuel: fc.nat(20) });
  let flown = 0;
  fc.assert(
    fc.property(fc.nat(999), ships, fc.nat(), fc.nat(), (seed, ship, first, last) => {
      const { worlds } = rollSubsector(seed);
      const [at, goal] = [first, last].map((index) => `s/${worlds[index % worlds.length].hex}`);
      const [atlas, books] = [atlasOf(...worlds), trader({ ...ship, at })];
      const route = findRoute(atlas, books, goal);
      if (isRefusal(route)) return;
      let { fuel } = ship;
      for (const { from, to, parsecs, refuel } of route) {
        if (refuel) expect(canRefuelAt(books.ship, atlas.worldAt(from))).toBe(true);
        fuel = (refuel ? ship.tank : fuel) - 20 * parsecs;
        expect([fuel >= 0, parsecs <= ship.jump, atlas.parsecs(from, to)]).toEqual([true, true, parsecs]);
        if (to !== goal) expect(atlas.worldAt(to)?.zone).not.toBe("red");
      }
      expect([route[0].from, route.at(-1).to]).toEqual([at, goal]);
      flown++;
    }),
  );
  expect(flown).toBeGreaterThan(20);
});

test("a search ignores case and accents, and puts names that start so first", () => {
  const atlas = atlasOf(port("0101", { name: "Old Dépôt" }), port("0909", { name: "Dépôt 9" }), port("0102"));
  expect(["DEPOT", "0909", " "].map((text) => worldsMatching(atlas, text, "s/0101"))).toEqual([
    ["s/0909", "s/0101"],
    ["s/0909"],
    [],
  ]);
});

test("a click near a hex's corner finds that hex", () => {
  for (const hex of [
    { column: 3, row: 4 },
    { column: -2, row: -7 },
  ]) {
    const { x, y } = middleOf(hex);
    expect([hexUnder({ x: x + 38, y }), hexUnder({ x: x - 18, y: y + 33 })]).toEqual([hex, hex]);
  }
});
