import fc from "fast-check";
import { expect, test } from "vitest";
import { billFor, DEFAULT_PRICES, quoteFor, settle, wholeAgain } from "../../src/rules/port/quote.ts";
import { DAMAGE_LEVELS, SHIP_SYSTEMS } from "../../src/rules/ship/damage.ts";
import { harmed, withMount } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { repaired } from "../../src/rules/ship/repair.ts";

const built = newShip("Trader", {
  capacity: { fuel: 40, cargo: 60, missiles: 6, sand: 0 },
  mounts: [newMount("top", { weapons: { missileRack: 1, sandcaster: 1 } })],
});
const hurt = (...harms) => harms.reduce(harmed, built);
const quoted = (ship, prices = DEFAULT_PRICES) =>
  quoteFor(ship, prices).map(({ id, work, amount, credits, days }) => [id, work, amount, credits, days]);

test("a whole ship needs nothing, and a destroyed one can get nothing", () => {
  expect(quoted(built)).toEqual([]);
  expect(quoted(hurt({ system: "hull", level: "destroyed" }))).toEqual([]);
});

test("hits and damage levels are repaired, and what is lost is replaced", () => {
  const ship = hurt(
    { system: "jump", hits: 1 },
    { system: "sensors", hits: 1, level: "severe" },
    { system: "mount", mount: "top", level: "destroyed" },
  );
  expect(quoted(ship)).toEqual([
    // A drive A does not survive one hit.
    ["jump", "replace", 1, 250_000, 7],
    ["sensors", "repair", 3, 60_000, 3],
    ["mount:top", "replace", 1, 250_000, 7],
  ]);
  expect(billFor(quoteFor(ship, DEFAULT_PRICES))).toEqual({ credits: 560_000, days: 17 });
});

test("a patch made in battle still needs the yard", () => {
  const patched = repaired(hurt({ system: "maneuver", hits: 1 }), { system: "maneuver" });
  expect(quoted(patched)).toEqual([["maneuver", "repair", 1, 20_000, 1]]);
});

test("supplies fill the launchers as well as the stores, at the prices given", () => {
  const spent = {
    ...withMount(built, "top", { ready: { missiles: 1, sand: 0 } }),
    stores: { fuel: 27.5, cargo: 0, missiles: 3, sand: 0 },
  };
  expect(quoted(spent, { ...DEFAULT_PRICES, fuel: 101 })).toEqual([
    ["store:missiles", "missiles", 5, 25_000, 0],
    ["store:sand", "sand", 3, 1200, 0],
    ["store:fuel", "fuel", 12.5, 1263, 0],
  ]);
});

test("paying restores the ticked lines and no others", () => {
  const ship = hurt({ system: "fuel", hits: 1 });
  const [tanks] = quoteFor(ship, DEFAULT_PRICES);
  const paid = settle(ship, 21_000, [tanks]);
  expect(paid.account).toBe(1000);
  expect(quoted(paid.ship)).toEqual([["store:fuel", "fuel", 10, 5000, 0]]);
});

test("an account that is short pays nothing, and is told by how much", () => {
  const ship = hurt({ system: "fuel", hits: 1 });
  expect(settle(ship, 24_000, quoteFor(ship, DEFAULT_PRICES))).toEqual({
    code: "cannotPay",
    values: { short: 1000 },
  });
  expect(settle(ship, 24_000, []).code).toBe("nothingTicked");
});

test("paying the whole quote gives back the ship as built", () => {
  const harm = fc.record({
    system: fc.constantFrom(...SHIP_SYSTEMS),
    hits: fc.nat(4),
    level: fc.constantFrom(...DAMAGE_LEVELS),
  });
  fc.assert(
    fc.property(fc.array(harm), (harms) => {
      const ship = { ...hurt(...harms), crippled: true };
      fc.pre(ship.damage.hull.level !== "destroyed");
      expect(settle(ship, 1e9, quoteFor(ship, DEFAULT_PRICES)).ship).toEqual(built);
    }),
  );
});

test("clearing all damage fills holed tanks, and leaves sound ones as they are", () => {
  const low = { ...built, stores: { ...built.stores, fuel: 10 } };
  const drained = harmed(low, { system: "fuel", hits: 1 });
  expect([low, drained].map((ship) => wholeAgain(ship).stores.fuel)).toEqual([10, 40]);
});

test("tenths of a ton cost what long multiplication says, and only a real part of a credit is rounded up", () => {
  const fuelLine = (room: number, tenthsShort: number, fuel: number) => {
    const stores = { ...built.stores, fuel: (room * 10 - tenthsShort) / 10 };
    return quoted({ ...built, capacity: { ...built.capacity, fuel: room }, stores }, { ...DEFAULT_PRICES, fuel })[0];
  };
  expect(fuelLine(30, 199, 500)).toEqual(["store:fuel", "fuel", 19.9, 9950, 0]);
  fc.assert(
    fc.property(
      fc.integer({ min: 40, max: 1_000_000 }),
      fc.integer({ min: 1, max: 400 }),
      fc.integer({ min: 1, max: 1_000_000 }),
      (room, tenths, price) => {
        expect(fuelLine(room, tenths, price)[3]).toBe(Number((BigInt(tenths * price) + 9n) / 10n));
      },
    ),
  );
});

test("parts of days that add up to whole ones begin no further day", () => {
  const bill = billFor(quoteFor(hurt({ system: "hull", hits: 25 }), { ...DEFAULT_PRICES, hitDays: 0.28 }));
  expect(bill.days).toBe(7);
});

test("a holed tank leaves a figure that a person would write", () => {
  const ship = { ...built, stores: { ...built.stores, fuel: 20.1 } };
  expect(harmed(ship, { system: "fuel", hits: 1 }).stores.fuel).toBe(10.1);
});

test("clearing all damage brings back burnt-out beams and spilled cargo, and invents none", () => {
  const laden = (cargo: number) => ({ ...built, stores: { ...built.stores, cargo } });
  const spilled = (cargo: number) => harmed(laden(cargo), { system: "hold", hits: 2 });
  expect(wholeAgain(withMount(spilled(45), "top", { burntOut: 1 }))).toEqual(laden(45));
  expect(wholeAgain(spilled(0))).toEqual(laden(0));
  expect(wholeAgain({ ...spilled(45), stores: laden(55).stores })).toEqual(laden(60));
});

test("patches beyond the hits do not soak up later ones", () => {
  const damage = { ...built.damage, hull: { ...built.damage.hull, hits: 1, patched: 5 } };
  expect(harmed({ ...built, damage }, { system: "hull", hits: 2 }).damage.hull).toMatchObject({ hits: 3, patched: 1 });
});
