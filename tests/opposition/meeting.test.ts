import { expect, test } from "vitest";
import { catalogShip } from "../../src/exchange/catalog.ts";
import { meeting } from "../../src/opposition/meeting.ts";
import { switchesOf } from "../../src/rules/switches/presets.ts";

function meet(party, more = {}) {
  const planet = { name: "Alder", gravity: 1, atmosphere: true, large: false };
  const request = { party, switches: switchesOf("skirmish", {}), planet, kind: "pirates", difficulty: "easy" };
  const run = meeting({ ...request, isAmbush: false, seed: 1, ...more }, () => false);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}

test("a trader meets pirates of the catalog that it can beat, clear of the world's gravity", () => {
  const { ships, chance, planet, goal } = meet([catalogShip("trader")]);
  expect(ships.length).toBeGreaterThan(0);
  expect(chance).toBeGreaterThan(0.55);
  expect([planet.cell, goal]).toEqual([{ x: -9, y: 0 }, null]);
});

test("an unarmed ship has to last until help comes", () => {
  const { ships, goal } = meet([catalogShip("courier")]);
  expect([ships.length > 0, goal]).toEqual([true, { lastUntil: 8 }]);
});

test("a wreck, or a ship with dry tanks, still meets somebody", () => {
  const trader = catalogShip("trader");
  for (const ship of [
    { ...trader, crippled: true },
    { ...trader, stores: { ...trader.stores, fuel: 0 } },
  ])
    expect(meet([ship]).ships.length).toBeGreaterThan(0);
});

test("a lone merchant is of about the party's size, and needs no forecast", () => {
  const { ships, chance } = meet([catalogShip("trader")], { kind: "merchants", difficulty: null });
  expect([ships.length, chance]).toEqual([1, null]);
  expect(["prospector", "trader", "packet"]).toContain(ships[0].slug);
});
