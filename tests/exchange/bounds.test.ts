// Whatever number a world can store, a fleet file can carry, and the other way round.
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import {
  CharacterEntry,
  ComponentEntry,
  GearEntry,
  MountEntry,
  ShipEntry,
  SkillEntry,
} from "../../src/exchange/schema.ts";
import { WeaponEntry } from "../../src/exchange/weapon-schema.ts";
import { CHARACTERISTICS } from "../../src/rules/character/characteristics.ts";

/** Keeps what a data model gives to one of Foundry's fields. */
class Field {
  constructor(readonly options) {}
}
class NumberField extends Field {}
class SchemaField extends Field {}
const others = { BooleanField: Field, StringField: Field, ArrayField: Field, ObjectField: Field };
vi.stubGlobal("foundry", { data: { fields: { NumberField, SchemaField, ...others } } });
const { SCHEMAS } = await import("../../src/foundry/documents/models/schemas.ts");

function numberFields(schema, above = "") {
  return Object.entries(schema).flatMap(([key, field]) => {
    if (field instanceof SchemaField) return numberFields(field.options, `${above}${key}.`);
    return field instanceof NumberField ? [[`${above}${key}`, field.options]] : [];
  });
}

function withValue(data, [key, ...rest], value) {
  return { ...data, [key]: rest.length > 0 ? withValue(data?.[key], rest, value) : value };
}

const NEVER_EXPORTED = /^(format$|voyage\.|ledger\.nextBill$)/;
const pathInFile = (path) =>
  path
    .replace(/^ledger\./, "books.")
    .replace(/^characteristics\.(\w+)\.damage$/, "wounds.$1")
    .replace(/\.value$/, "")
    .split(".");

describe.each([
  [
    "ship",
    ShipEntry,
    {
      tons: 100,
      books: { mortgage: { payment: 0, months: 0 } },
      powerPlant: "A",
      screens: { fore: 0, aft: 0, port: 0, starboard: 0 },
    },
  ],
  [
    "mount",
    MountEntry,
    { weapons: {}, ready: { missiles: 0, sand: 0 }, houseMissile: { name: "Dart", basedOn: "large" } },
  ],
  ["weapon", WeaponEntry, { basedOn: "beamLaser" }],
  ["component", ComponentEntry, {}],
  ["skill", SkillEntry, { level: 0 }],
  ["gear", GearEntry, { weapon: { dice: 0 } }],
  ["character", CharacterEntry, { characteristics: Object.fromEntries(CHARACTERISTICS.map((each) => [each, 7])) }],
])("a %s", (type, schema, least) => {
  const fields = numberFields(SCHEMAS[type]()).filter(([path]) => !NEVER_EXPORTED.test(path));
  test.each(fields)("has the same bounds for %s in a world and in a file", (path, { min, max, integer }) => {
    const accepts = (value) => v.is(schema, withValue({ name: "Dart", ...least }, pathInFile(path), value));
    expect([min - 1, min, min + 0.5, max, max + 1].map(accepts)).toEqual([false, true, !integer, true, false]);
  });
});

test("a file carries as many burnt-out weapons as a released world could hold", () => {
  expect(v.is(MountEntry, { name: "Turret", weapons: {}, burntOut: 1_000_000 })).toBe(true);
});
