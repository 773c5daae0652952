// World to file to world or compendium. The ships are drawn from the data models themselves, so a new field gets
// values here by itself, and fails until it travels or is listed in LEFT_OUT.
import type { Page } from "@playwright/test";
import fc from "fast-check";
import { assetPath } from "../../../src/exchange/art.ts";
import { FORMAT } from "../../../src/exchange/foundry-data/format.ts";
import { expect, test } from "../support/table.ts";

/** Paths in an Actor, where `items` stands for each of its items. */
const LEFT_OUT = [
  // These belong to the world that holds it.
  /^(items\.)?(_id|_stats|ownership|flags|sort|effects)$/,
  // An item has its kind's icon, and a token the system's settings but for its picture and its link.
  /^items\.img$/,
  /^prototypeToken\.(?!actorLink$|texture$|texture\.src$)/,
  // These belong to a world's own star map and clock.
  /^system\.(voyage|ledger\.nextBill)$/,
  // These belong to a battle.
  /^system\.(readiness|readinessRolled|pointsPlan)$/,
];

interface FieldSpec {
  fields?: Record<string, FieldSpec>;
  element?: FieldSpec;
  choices?: string[];
  kind: "number" | "string" | "boolean" | "object";
  min: number;
  max: number;
  integer: boolean;
  nullable: boolean;
}

function modelSpecs(page: Page): Promise<Record<string, FieldSpec>> {
  return page.evaluate(() => {
    const { NumberField, StringField, BooleanField } = foundry.data.fields;
    const kinds = Object.entries({ number: NumberField, string: StringField, boolean: BooleanField });
    const specOf = (field) => ({
      kind: kinds.find(([, Class]) => field instanceof Class)?.[0] ?? "object",
      ...{ min: field.min, max: field.max, integer: field.integer, nullable: field.nullable, choices: field.choices },
      element: field.element && specOf(field.element),
      fields: field.fields && specsOf(field.fields, specOf),
    });
    const specsOf = (group, read) => Object.fromEntries(Object.entries(group).map(([key, each]) => [key, read(each)]));
    return specsOf({ ...CONFIG.Actor.dataModels, ...CONFIG.Item.dataModels }, ({ schema }) => specOf(schema));
  });
}

const words = fc.string({ unit: "grapheme", maxLength: 12 });
const name = words.map((middle) => `N${middle}.`);
const picture = fc.constantFrom(...["scout", "yacht", "gig"].map((slug) => assetPath("ships", slug)));

/** The texts of a house weapon that cannot be just any. */
const WEAPON_TEXTS = { name, key: fc.uuid(), color: fc.constantFrom("#48b4ff", "#102030") };

function valuesOf({ fields, element, choices, kind, min, max, integer, nullable }: FieldSpec): fc.Arbitrary<unknown> {
  if (fields) {
    const values = Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, valuesOf(each)]));
    const record = fc.record("basedOn" in fields ? { ...values, ...WEAPON_TEXTS } : values);
    return nullable ? fc.option(record) : record;
  }
  if (element) return fc.array(valuesOf(element), { maxLength: 2 });
  if (choices) return fc.constantFrom(...choices);
  if (kind === "boolean") return fc.boolean();
  if (kind === "string") return words;
  if (kind === "object") return fc.constant({ anything: 1 });
  const number = fc
    .integer({ min: Math.max(Math.ceil(min), -1e9), max: Math.min(Math.floor(max), 1e9) })
    .map((whole) => (integer ? whole : Math.min(max, whole + 0.25)));
  return nullable ? fc.option(number) : number;
}

/** Crew and craft are numbers, which count round the characters and the ships. */
function worlds(specs: Record<string, FieldSpec>) {
  const system = (type: string) => {
    const { format: _format, ...fields } = specs[type].fields;
    return valuesOf({ ...specs[type], fields }).map((values: object) => ({ ...values, format: FORMAT }));
  };
  const item = (type: string) => fc.record({ type: fc.constant(type), name, system: system(type) });
  const emptyMount = item("mount").map((mount) => ({ ...mount, system: { ...mount.system, weapons: {} } }));
  const actor = (type: string, ...items: fc.Arbitrary<object>[]) =>
    fc.record({
      ...{ type: fc.constant(type), name, img: picture, system: system(type) },
      prototypeToken: fc.record({ actorLink: fc.boolean(), texture: fc.record({ src: picture }) }),
      items: fc.oneof(
        fc.constant([]),
        ...[1, 4].map((minLength) => fc.array(fc.oneof(...items), { minLength, maxLength: 6 })),
      ),
      path: fc.array(fc.constantFrom("Navy", "Réserve / 2"), { maxLength: 3 }),
    });
  const ship = fc.record({
    data: actor(
      "ship",
      item("mount"),
      emptyMount,
      item("component"),
      ...["program", "condition", "cargo", "gear"].map(item),
    ),
    seats: fc.array(fc.option(fc.nat(9), { freq: 2 }), { minLength: 20, maxLength: 20 }),
    carried: fc.array(fc.record({ at: fc.option(fc.nat(9)), name }), { minLength: 2, maxLength: 2 }),
  });
  return fc.record({
    characters: fc.array(actor("character", item("skill"), item("gear"), item("condition")), {
      minLength: 1,
      maxLength: 3,
    }),
    ships: fc.array(ship, { minLength: 2, maxLength: 4 }),
  });
}

/** Each Actor's name ends in a number of its own, by which the two sides are compared. */
function build(page: Page, world: unknown) {
  return page.evaluate(async ({ characters, ships }) => {
    let count = 0;
    const create = async ({ path, ...data }, _id = foundry.utils.randomID()) => {
      let folder = null;
      for (const name of path) {
        const known = game.folders.find((each) => each.name === name && (each.folder?.id ?? null) === folder);
        folder = (known ?? (await Folder.create({ name, type: "Actor", folder }))).id;
      }
      const items = data.items.map((item, sort) => ({ ...item, sort }));
      return Actor.create({ ...data, _id, name: `${data.name}${count++}`, folder, items }, { keepId: true });
    };
    const crew = [];
    for (const character of characters) crew.push(await create(character));
    const ids = ships.map(() => foundry.utils.randomID());
    for (const [at, { data, seats, carried }] of ships.entries()) {
      const { system, items } = data;
      const seat = (place = seats.pop()) => (place === null ? "" : crew[place % crew.length].uuid);
      for (const station of Object.keys(system.stations)) system.stations[station] = seat();
      for (const item of items) if (item.type === "mount") item.system.gunner = seat();
      system.craft.forEach((craft, row) => {
        const { name, at } = carried[row];
        Object.assign(craft, { name, uuid: at === null ? "" : `Actor.${ids[at % ids.length]}` });
      });
      await create(data, ids[at]);
    }
    // A character with no station is in no fleet.
    const seated = JSON.stringify(game.actors.filter(({ type }) => type === "ship").map((ship) => ship.toObject()));
    for (const character of crew) if (!seated.includes(character.uuid)) await character.delete();
  }, world);
}

function without(value: unknown, path = ""): unknown {
  if (Array.isArray(value)) return value.map((each) => without(each, path));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([key, each]) => [key, each, path ? `${path}.${key}` : key]);
  const kept = fields.filter(([, , at]) => !LEFT_OUT.some((pattern) => pattern.test(at)));
  return Object.fromEntries(kept.map(([key, each, at]) => [key, without(each, at)]));
}

/** Everything stored, with names in place of the UUIDs of its own Actors, and items in the order of the sheet. */
async function stored(page: Page, pack = "") {
  const actors = await page.evaluate(async (pack) => {
    const all = pack ? await game.packs.get(pack).getDocuments() : game.actors.contents;
    const names = new Map(all.map(({ uuid, name }) => [uuid, `to ${name}`]));
    const pathOf = (folder) => (folder ? [...pathOf(folder.folder), folder.name] : []);
    return all.map((actor) => {
      const data = JSON.parse(JSON.stringify(actor.toObject()), (_, value) => names.get(value) ?? value);
      data.items.sort((a, b) => a.type.localeCompare(b.type) || a.sort - b.sort);
      return { ...data, folder: pathOf(actor.folder) };
    });
  }, pack);
  return actors.sort((a, b) => (a.name < b.name ? -1 : 1)).map((actor) => without(actor));
}

function emptyWorld(page: Page) {
  return page.evaluate(async () => {
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await Folder.deleteDocuments(game.folders.map(({ id }) => id));
  });
}

/** A ship that is taken out of a compendium has no folder yet, and its craft stay in the compendium. */
function asTakenOut(actors) {
  return actors.map(({ folder: _folder, system, ...actor }) => ({
    ...actor,
    system: { ...system, craft: system.craft?.map(({ uuid, ...craft }) => ({ ...craft, opens: uuid !== "" })) },
  }));
}

test("every stored field of a fleet arrives, in a world and in a compendium", async ({ table }) => {
  const gm = await table.open("gm");
  const importInto = (text: string, options: object) =>
    gm.evaluate(async ([text, options]) => void (await game.system.api.importShips(text, options)), [text, options]);
  const arrives = async (world: unknown) => {
    await emptyWorld(gm);
    await build(gm, world);
    const sent = await stored(gm);
    const file = await gm.evaluate(() => {
      const ships = game.actors.filter(({ type }) => type === "ship");
      return game.system.api.exportShips(ships, { condition: true, crew: true, books: true, gmNotes: true });
    });
    await importInto(file, { duplicates: "replace" });
    expect(await stored(gm), "in place of itself").toEqual(sent);

    await emptyWorld(gm);
    await importInto(file, {});
    expect(await stored(gm), "in a world").toEqual(sent);

    await emptyWorld(gm);
    const pack = await gm.evaluate(async () => {
      const { CompendiumCollection } = foundry.documents.collections;
      return (await CompendiumCollection.createCompendium({ label: foundry.utils.randomID(), type: "Actor" }))
        .collection;
    });
    await importInto(file, { pack });
    expect(await stored(gm, pack), "in a compendium").toEqual(sent);

    await gm.evaluate(async (id) => {
      const pack = game.packs.get(id);
      const ships = pack.index.filter(({ type }) => type === "ship");
      await Promise.all(ships.map(({ _id }) => game.actors.importFromCompendium(pack, _id)));
    }, pack);
    await expect.poll(async () => asTakenOut(await stored(gm)), "taken out of it").toEqual(asTakenOut(sent));
  };
  await fc.assert(fc.asyncProperty(worlds(await modelSpecs(gm)), arrives), {
    seed: 1977,
    numRuns: 12,
    unbiased: true,
    endOnFailure: true,
    includeErrorInReport: true,
  });
});
