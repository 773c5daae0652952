// From an Actor's stored data back to how a ship or character is written down. A schema checks the result.
import * as v from "valibot";
import { CHARACTERISTICS } from "../../rules/character/characteristics.ts";
import { recordOf } from "../../rules/numbers.ts";
import { PROGRAM_KINDS } from "../../rules/programs/catalog.ts";
import { UNDAMAGED } from "../../rules/ship/damage.ts";
import type { LedgerLine } from "../../voyage/state/ledger.ts";
import { BOOKS_FIELDS, LotEntry } from "../books-schema.ts";
import {
  ComponentEntry,
  ConditionEntry,
  GearEntry,
  MountEntry,
  ShipEntry,
  SkillEntry,
  type CrewStation,
} from "../schema.ts";
import { itemsOfType, UncheckedData } from "../unchecked-data.ts";
import { WeaponEntry, weaponInputOf } from "../weapon-schema.ts";
import { programData } from "./to-documents.ts";

/** What goes into a file besides the design. */
export interface Extras {
  readonly condition?: boolean;
  readonly gmNotes?: boolean;
  readonly books?: boolean;
  /** What no rule reads: a portrait apart from the token, the token's link, and programs' own names and notes. */
  readonly presentation?: boolean;
  /** The character with this UUID, as it is written down, if the crew is to go too. */
  readonly characterAt?: (uuid: string) => Fields | undefined;
  /** The `id` in the file of the ship with this UUID, if carried craft are to go too. */
  readonly craftIdAt?: (uuid: string) => string | undefined;
}

const SHIP_WEAR = ["damage", "stores", "crippled"];
const MOUNT_WEAR = ["damage", "ready", "folded", "burntOut"];

export type Fields = Record<string, unknown>;

/** Only fields that the schema names, so that nothing else that a world keeps can leak into a file. */
function fieldsOf(document: UncheckedData, schema: { entries: object }, without: readonly string[] = []): Fields {
  const fields = Object.keys(schema.entries).filter((field) => !without.includes(field));
  const values = fields.map((field) => [field, document.system.child(field).value] as const);
  const written = values.filter(([field, value]) => value !== undefined && !(field === "notes" && value === ""));
  return { name: document.text("name"), ...Object.fromEntries(written) };
}

function entriesWhere(group: UncheckedData, keep: (value: UncheckedData) => boolean): Fields {
  return Object.fromEntries(group.entries().flatMap(([key, each]) => (keep(each) ? [[key, each.value]] : [])));
}

const ORDER = new Intl.Collator("en", { numeric: true });

function inSheetOrder(actor: UncheckedData, type: string): UncheckedData[] {
  return itemsOfType(actor, type).sort(
    (a, b) => (a.number("sort") ?? 0) - (b.number("sort") ?? 0) || ORDER.compare(a.text("name"), b.text("name")),
  );
}

/** A component or a piece of gear has `dms` only if it carries a condition. */
function carrierOf(item: UncheckedData, schema: { entries: object }): Fields {
  const dms = entriesWhere(item.system.at("dms"), ({ value }) => value !== 0);
  return { ...fieldsOf(item, schema, ["dms"]), ...(Object.keys(dms).length > 0 && { dms }) };
}

export function conditionInputOf(data: unknown): Fields {
  return { dms: {}, ...carrierOf(new UncheckedData(data), ConditionEntry) };
}

function conditionsOf(actor: UncheckedData): Fields {
  const conditions = inSheetOrder(actor, "condition").map(({ value }) => conditionInputOf(value));
  return conditions.length > 0 ? { conditions } : {};
}

function picturesOf(actor: UncheckedData): { portrait: string; token: string } {
  const portrait = actor.text("img");
  return { portrait, token: actor.text("prototypeToken.texture.src") || portrait };
}

function linkOf(actor: UncheckedData): Fields {
  const linked = actor.at("prototypeToken.actorLink").value;
  return linked === undefined ? {} : { linked };
}

export function characterInputOf(data: unknown): Fields {
  const actor = new UncheckedData(data);
  const { portrait, token } = picturesOf(actor);
  const scores = (field: string): Fields =>
    recordOf(CHARACTERISTICS, (each) => actor.system.number(`characteristics.${each}.${field}`));
  return {
    name: actor.text("name"),
    characteristics: scores("value"),
    wounds: entriesWhere(new UncheckedData(scores("damage")), ({ value }) => Boolean(value)),
    skills: inSheetOrder(actor, "skill").map((item) => fieldsOf(item, SkillEntry)),
    gear: inSheetOrder(actor, "gear").map((item) => carrierOf(item, GearEntry)),
    ...conditionsOf(actor),
    credits: actor.system.number("credits"),
    progressPoints: actor.system.number("progressPoints"),
    notes: actor.system.at("notes").value,
    art: portrait,
    ...(token !== portrait && { tokenArt: token }),
    ...linkOf(actor),
  };
}

function postingsOf(actor: UncheckedData): (readonly [CrewStation | string, unknown])[] {
  return [
    ...actor.system
      .at("stations")
      .entries()
      .map(([station, { value }]) => [station, value] as const),
    ...inSheetOrder(actor, "mount").map((item, at) => [at + 1, item.system.text("gunner")] as const),
  ];
}

function crewOf(actor: UncheckedData, characterAt: Required<Extras>["characterAt"]): Fields[] {
  const postings = postingsOf(actor);
  return [...new Set(postings.map(([, uuid]) => uuid))].flatMap((uuid) => {
    const character = uuid && typeof uuid === "string" ? characterAt(uuid) : undefined;
    const stations = postings.flatMap(([station, holder]) => (holder === uuid ? [station] : []));
    return character ? [{ ...character, stations }] : [];
  });
}

/** Its kind alone, unless it differs from the compendium's program of that kind. */
function programOf(item: UncheckedData, { presentation }: Extras): Fields | string {
  const [kind, load] = [item.system.text("kind"), item.system.text("load")];
  const known = PROGRAM_KINDS.find((each) => each === kind);
  const stock = presentation && known ? programData({ kind: known, load: "auto" }) : undefined;
  const [name, notes] = [item.text("name"), item.system.at("notes").value];
  const own = {
    ...(stock && name !== stock.name && { name }),
    ...(stock && notes !== stock.system.notes && { notes }),
  };
  return load === "auto" && Object.keys(own).length === 0 ? kind : { kind, load, ...own };
}

/** Those that have been entered. A tech level or a price may be 0, while 0 staterooms is the default. */
export function particularsOf(actor: UncheckedData): Fields {
  const given = actor.system
    .at("particulars")
    .entries()
    .filter(([key, { value }]) => (key === "techLevel" || key === "price" ? value !== null : Boolean(value)));
  return Object.fromEntries(given.map(([key, { value }]) => [key, value]));
}

function particularsAndCraft(actor: UncheckedData, { craftIdAt }: Extras): Fields {
  const particulars = particularsOf(actor);
  const craft = actor.system.list("craft").map((each) => ({
    name: each.text("name"),
    quantity: each.number("quantity"),
    ...(craftIdAt && { ship: craftIdAt(each.text("uuid")) ?? "" }),
  }));
  return {
    ...(Object.keys(particulars).length > 0 && { particulars }),
    ...(craft.length > 0 && { craft }),
  };
}

/** Only the numbers that the GM has set, and the losses that there are. */
function handsOf({ system }: UncheckedData, { condition }: Extras): Fields {
  const complement = entriesWhere(system.at("complement"), ({ value }) => value !== null);
  const losses = entriesWhere(system.at("losses"), ({ value }) => value !== 0);
  return {
    ...(Object.keys(complement).length > 0 && { complement }),
    ...(condition && Object.keys(losses).length > 0 && { losses }),
  };
}

function linesOf(actor: UncheckedData): Fields[] {
  return itemsOfType(actor, "ledgerPage")
    .flatMap((page) => page.system.list("lines"))
    .flatMap(({ value }) => (value ? [JSON.parse(String(value)) as LedgerLine] : []))
    .sort((a, b) => a.index - b.index)
    .map(({ index: _index, balance: _balance, ...line }) => line);
}

function booksOf(actor: UncheckedData): Fields {
  const ledger = actor.system.at("ledger");
  const stored = Object.keys(BOOKS_FIELDS).map((field) => [field, ledger.child(field).value]);
  return {
    ...Object.fromEntries(stored),
    cargo: inSheetOrder(actor, "cargo").map((item) => fieldsOf(item, LotEntry)),
    locker: inSheetOrder(actor, "gear").map((item) => carrierOf(item, GearEntry)),
    lines: linesOf(actor),
  };
}

/** In short, if it is sound. If not, it goes as it is, for the schema to say what is wrong with it. */
function weaponOf({ value }: UncheckedData): unknown {
  const read = v.safeParse(WeaponEntry, value);
  return read.success ? weaponInputOf(read.output) : value;
}

function houseWeaponsOf({ system }: UncheckedData, { condition }: Extras): Fields {
  const houseWeapons = system.list("houseWeapons").map((each) => ({
    weapon: weaponOf(each.at("weapon")),
    count: each.number("count"),
    ...(condition && { spent: each.number("spent") }),
  }));
  const missile = system.at("houseMissile");
  return {
    ...(houseWeapons.length > 0 && { houseWeapons }),
    ...(Boolean(missile.value) && { houseMissile: weaponOf(missile) }),
  };
}

export function shipInputOf(data: unknown, extras: Extras = {}): Fields {
  const { condition, gmNotes, presentation, characterAt } = extras;
  const actor = new UncheckedData(data);
  const { portrait, token } = picturesOf(actor);
  const isHurt = (damage: UncheckedData): boolean =>
    Object.entries(UNDAMAGED).some(([key, value]) => damage.child(key).value !== value);
  return {
    ...fieldsOf(actor, ShipEntry, [
      "particulars",
      "craft",
      "complement",
      "losses",
      ...(condition ? [] : SHIP_WEAR),
      ...(gmNotes ? [] : ["gmNotes"]),
      // A ship that leaves its named crew behind would arrive with nobody aboard.
      ...(!characterAt && postingsOf(actor).some(([, uuid]) => uuid) ? ["namedCrewOnly"] : []),
    ]),
    ...particularsAndCraft(actor, extras),
    ...handsOf(actor, extras),
    ...(extras.books && { books: booksOf(actor) }),
    overrides: entriesWhere(actor.system.at("overrides"), ({ value }) => value !== null),
    ...(condition && { damage: entriesWhere(actor.system.at("damage"), isHurt) }),
    mounts: inSheetOrder(actor, "mount").map((item) => ({
      ...fieldsOf(item, MountEntry, ["houseWeapons", "houseMissile", ...(condition ? [] : MOUNT_WEAR)]),
      ...houseWeaponsOf(item, extras),
      weapons: entriesWhere(item.system.at("weapons"), ({ value }) => value !== 0),
    })),
    components: inSheetOrder(actor, "component").map((item) => carrierOf(item, ComponentEntry)),
    ...conditionsOf(actor),
    programs: inSheetOrder(actor, "program").map((item) => programOf(item, extras)),
    ...(characterAt && { crew: crewOf(actor, characterAt) }),
    art: token,
    ...(presentation && portrait !== token && { portrait }),
    ...(presentation && linkOf(actor)),
  };
}
