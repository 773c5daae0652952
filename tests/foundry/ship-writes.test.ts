import { expect, test } from "vitest";
import { shipOf } from "../../src/foundry/documents/ships/ship-of.ts";
import { changesOf, storedValue, writesFor } from "../../src/foundry/documents/writes/ship-writes.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { houseWeapon } from "../../src/rules/weapons/stock.ts";

/** As much of an Actor as reading a crewless ship needs. */
function actorOf({ name, mounts, programs, components, crew, ...system }) {
  const item = (type, id, system, sort) => ({
    type,
    id,
    name: id,
    uuid: `Actor.a.Item.${id}`,
    sort,
    _source: { system },
  });
  const contents = [
    ...mounts.map(({ id, name, ...mount }, sort) => item("mount", id, { ...mount, gunner: "" }, sort)),
    ...programs.map((program, sort) => item("program", program.kind, program, sort)),
  ].reverse();
  const items = { contents, get: (id) => contents.find((each) => each.id === id) };
  return {
    type: "ship",
    uuid: "Actor.a",
    name,
    items,
    _source: { system: structuredClone({ ...system, gmNotes: "Secret" }) },
  };
}

const ship = newShip("Kestrel", { readiness: { pilot: 2 } });

test("an actor reads as its ship, in the order of its sheet and without its notes", () => {
  expect(shipOf(actorOf(ship))).toEqual(ship);
});

test("the ship is the same object until what is stored changes, and an old one never changes", () => {
  const actor = actorOf(ship);
  const before = shipOf(actor);
  expect(shipOf(actor)).toBe(before);
  actor._source.system.stores.fuel = 5;
  expect([before.stores.fuel, shipOf(actor).stores.fuel]).toEqual([40, 5]);
});

test("each changed value is one write to the document that holds it", () => {
  const hurt = [
    { system: "fuel", hits: 1 },
    { system: "mount", mount: "turret", level: "light" },
  ].reduce(harmed, ship);
  expect(writesFor(actorOf(ship), ship, hurt)).toEqual([
    { uuid: "Actor.a", path: "system.damage.fuel.hits", before: 0, after: 1 },
    { uuid: "Actor.a", path: "system.stores.fuel", before: 40, after: 30 },
    { uuid: "Actor.a.Item.turret", path: "system.damage.level", before: "none", after: "light" },
  ]);
});

test("readiness that comes or goes is written from or to 0, so no key is deleted", () => {
  expect(writesFor(actorOf(ship), ship, { ...ship, readiness: { "mount:turret": -1, lasers: 0 } })).toEqual([
    { uuid: "Actor.a", path: "system.readiness.pilot", before: 2, after: 0 },
    { uuid: "Actor.a", path: "system.readiness.mount:turret", before: 0, after: -1 },
  ]);
});

test("an item's change in place, its new name, its place in the list and its loss are each seen", () => {
  const actor = actorOf(ship);
  const { contents } = actor.items;
  const mount = contents.find(({ type }) => type === "mount");
  const program = contents.find(({ type }) => type === "program");
  shipOf(actor);
  mount._source.system.damage = { ...mount._source.system.damage, hits: 2 };
  expect(shipOf(actor).mounts.at(-1).damage.hits).toBe(2);
  mount.name = "Chaser";
  expect(shipOf(actor).mounts.at(-1).name).toBe("Chaser");
  program.sort = -1;
  expect(shipOf(actor).programs[0].kind).toBe(program.id);
  contents.splice(contents.indexOf(mount), 1);
  expect(shipOf(actor).mounts).toHaveLength(ship.mounts.length - 1);
});

test("a spent round can be taken back after the weapon's figures have changed", () => {
  const armed = (spent, damage) => {
    const weapon = houseWeapon({ key: "zap", name: "Zap", basedOn: "beamLaser", rounds: 3, damage });
    return { ...ship, mounts: [newMount("turret", { houseWeapons: [{ weapon, count: 1, spent }] })] };
  };
  const [write] = writesFor(actorOf(armed(0, 1)), armed(0, 1), armed(1, 1));
  const edited = actorOf(armed(1, 5)).items.get("turret");
  expect(storedValue(edited, write.path)).toEqual(write.after);
  expect(changesOf(edited, [{ ...write, after: write.before }])).toEqual({
    "system.houseWeapons": armed(0, 5).mounts[0].houseWeapons,
  });
});
