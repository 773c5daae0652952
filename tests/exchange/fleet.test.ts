import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { catalogCharacter, catalogEntry, CREW_SLUGS, SHIP_SLUGS } from "../../src/exchange/catalog.ts";
import { shipOfEntry } from "../../src/exchange/entry.ts";
import { fleetText } from "../../src/exchange/fleet.ts";
import { characterInputOf, shipInputOf } from "../../src/exchange/foundry-data/from-documents.ts";
import { characterData, shipData } from "../../src/exchange/foundry-data/to-documents.ts";
import { ShipEntry, type ShipInput } from "../../src/exchange/schema.ts";
import { armamentLines, forumText, sheetText } from "../../src/exchange/ship-text.ts";
import { PROGRAM_KINDS, PROGRAM_LOADS } from "../../src/rules/programs/catalog.ts";
import { DAMAGE_LEVELS, SHIP_SYSTEMS } from "../../src/rules/ship/damage.ts";
import { DRIVE_LETTERS } from "../../src/rules/ship/drives.ts";
import { CONFIGURATIONS, HULL_MATERIALS, STREAMLINING } from "../../src/rules/ship/hull.ts";
import { MOUNT_ARCS, MOUNT_KINDS, WEAPONS } from "../../src/rules/ship/mount.ts";
import { ARMOR_CLASSES } from "../../src/rules/ship/protection.ts";
import { builtJump, builtThrust } from "../../src/rules/ship/ratings.ts";
import { COMPONENT_KINDS, OVERRIDES } from "../../src/rules/ship/ship.ts";
import { MISSILES } from "../../src/rules/weapons/weapon.ts";
import { fixture, problemsOf, read, shipsOf } from "./support.ts";

const oneOf = <T>(values: readonly T[]) => fc.constantFrom(...values);
const someOf = <T>(keys: readonly string[], value: fc.Arbitrary<T>, minKeys = 0) =>
  fc.dictionary(oneOf(keys), value, { minKeys, maxKeys: 3, noNullPrototype: true });
const text = fc.string({ unit: "binary", maxLength: 20 });
const name = text.map((words) => `N${words}.`);
const letter = oneOf(["", ...DRIVE_LETTERS]);
const damage = fc.record({ hits: fc.nat(9), patched: fc.nat(2), level: oneOf(DAMAGE_LEVELS), rigged: fc.boolean() });
const stores = fc.record({
  fuel: fc.nat(4000).map((n) => n / 8),
  cargo: fc.nat(900),
  missiles: fc.nat(99),
  sand: fc.nat(99),
});
const mount = fc.record({
  ...{
    name,
    count: fc.integer({ min: 1, max: 3 }),
    kind: oneOf(MOUNT_KINDS),
    arc: oneOf(MOUNT_ARCS),
    damage,
    notes: text,
  },
  ...{ weapons: someOf(WEAPONS, fc.integer({ min: 1, max: 30 }), 1), missile: oneOf(MISSILES), folded: fc.boolean() },
});
const ship = fc
  .record({
    ...{ name, notes: text, gmNotes: text, tons: fc.integer({ min: 1, max: 1e6 }), armor: oneOf(ARMOR_CLASSES) },
    ...{ configuration: oneOf(CONFIGURATIONS), material: oneOf(HULL_MATERIALS), streamlining: oneOf(STREAMLINING) },
    ...{ maneuverDrive: letter, jumpDrive: letter, powerPlant: oneOf(DRIVE_LETTERS), capacity: stores, stores },
    screens: fc.record({ fore: fc.nat(5), starboard: fc.nat(5), aft: fc.nat(5), port: fc.nat(5) }),
    computer: fc.record({ model: fc.nat(9), bis: fc.boolean() }),
    overrides: someOf(OVERRIDES, fc.nat(9)),
    damage: someOf(SHIP_SYSTEMS, damage),
    mounts: fc.array(mount, { maxLength: 4 }),
    components: fc.array(fc.record({ name, kind: oneOf(COMPONENT_KINDS), tons: fc.nat(50) }), { maxLength: 3 }),
    programs: fc.array(fc.record({ kind: oneOf(PROGRAM_KINDS), load: oneOf(PROGRAM_LOADS) }), { maxLength: 5 }),
    crew: fc
      .option(oneOf(CREW_SLUGS))
      .map((slug) => (slug ? [{ ...catalogCharacter(slug), stations: ["captain", "pilot"] }] : [])),
  })
  .map((draft) => v.parse(ShipEntry, draft));

function exported(entry: ShipEntry, everything: boolean) {
  const characterAt = () => characterInputOf(characterData(entry.crew[0]));
  const draft = shipInputOf(
    shipData(entry, ["Actor.a"]),
    everything ? { condition: true, gmNotes: true, characterAt } : {},
  );
  return fleetText([draft as ShipInput]);
}

test("a ship exported with everything comes back as the same documents", () => {
  fc.assert(
    fc.property(ship, (entry) => {
      const [{ entry: back }] = read(Buffer.from(exported(entry, true))).ships;
      expect(shipData(back, ["Actor.a"])).toEqual(shipData(entry, ["Actor.a"]));
      expect(back.crew.map(characterData)).toEqual(entry.crew.map(characterData));
    }),
  );
});

test("by default a file holds the design alone", () => {
  fc.assert(
    fc.property(ship, (entry) => {
      const [{ entry: back }] = read(exported(entry, false)).ships;
      const mounts = entry.mounts.map(({ damage: _d, folded: _f, ...design }) => design);
      const fresh = v.parse(ShipEntry, { ...entry, mounts, damage: {}, stores: undefined, crew: [], gmNotes: "" });
      expect(shipData(back, ["Actor.a"])).toEqual(shipData(fresh));
    }),
  );
});

test.each([
  ["forum text", forumText],
  ["a spreadsheet", (entry: ShipEntry) => sheetText([entry])],
])("%s reads back with the same figures and weapons", (_, write) => {
  const readsBack = (entry: ShipEntry) => {
    const was = shipOfEntry(entry);
    const { name, tons, armor, screens, computer, capacity, powerPlant, configuration, material, streamlining } = was;
    const rated = { thrust: builtThrust(was), jump: builtJump(was), arms: armamentLines(was.mounts) };
    expect(shipsOf(write(entry))).toMatchObject([
      { name, tons, armor, screens, computer, capacity, powerPlant, configuration, material, streamlining, ...rated },
    ]);
  };
  SHIP_SLUGS.map(catalogEntry).forEach(readsBack);
  fc.assert(fc.property(ship, (entry) => readsBack({ ...entry, name: "=Lark, 2nd", notes: "" })));
});

test("a spreadsheet runs no formula from a ship's name", () => {
  expect(sheetText([{ ...catalogEntry("gig"), name: "=1+1" }])).toContain(`"'=1+1"`);
});

test("a fleet file of format 1 opens whole", () => {
  const file = fixture("../fleet-format-1.json");
  const { ships, characters, problems } = read(file);
  expect(problems).toEqual([]);
  expect({ ships: ships.map(({ entry }) => entry), characters: characters.map(({ entry }) => entry) }).toMatchObject({
    ships: JSON.parse(file).ships,
    characters: JSON.parse(file).characters,
  });
  // What the second ship leaves out is part of the format too.
  expect(shipOfEntry(ships[1].entry)).toMatchObject({
    ...{ configuration: "wedge", material: "crystaliron", streamlining: "supersonic", armor: "EE", maneuverDrive: "" },
    ...{ computer: { model: 1, bis: false }, sensorClass: 1, crewSkill: 2, crewQuality: "experienced" },
    mounts: [{ name: "Rack 1", kind: "turret", arc: "all", ready: { missiles: 3 } }, { name: "Rack 2" }],
  });
});

test("a fleet file of format 2 opens whole", () => {
  const file = fixture("../fleet-format-2.json");
  const { ships, houseRules, problems } = read(file);
  expect(problems).toEqual([]);
  expect(ships.map(({ entry }) => entry)).toMatchObject(JSON.parse(file).ships);
  expect(houseRules).toMatchObject(JSON.parse(file).houseRules);
});

const fleet = (changes: object, format = 1) =>
  JSON.stringify({
    kind: "vector-broadside-fleet",
    format,
    ships: [{ name: "Lark", tons: 100, powerPlant: "A", ...changes }],
  });

test.each([
  [fleet({}, 3), "This was saved in format 3, and this release reads up to format 2."],
  [fleet({ tonns: 5 }), "entry 1 (Lark): There is no field “tonns”."],
  [fleet({ tons: undefined }), "The field “tons” is missing."],
  [fleet({ mounts: [{ name: "T", weapons: { beamLaser: -1 } }] }), "“mounts.1.weapons.beamLaser” cannot be -1."],
  [fleet({ mounts: [300, 300].map((count) => ({ name: "T", count, weapons: {} })) }), "at most 500 mounts"],
])("%s is refused", (file, message) => {
  expect(problemsOf(file)).toEqual([expect.stringContaining(message)]);
});

test.each([
  "https://example.invalid/a.png",
  "data:image/svg+xml;base64,AAAA",
  "systems/vector-broadside/assets/../x.svg",
])("the art %s is not taken from a file", (art) => {
  expect(read(fleet({ art })).ships).toMatchObject([
    { entry: { art: "" }, remarks: { assumed: [{ code: "artDropped" }] } },
  ]);
});

test("an Actor that Foundry exported from this system is read as it is", () => {
  const actor = shipData(catalogEntry("frigate"));
  expect(shipData(read(JSON.stringify(actor)).ships[0].entry)).toEqual(actor);
});
