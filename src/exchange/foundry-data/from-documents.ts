// From an Actor's stored data back to how a ship or character is written down. A schema checks the result.
import { CHARACTERISTICS } from "../../rules/character/characteristics.ts";
import { recordOf } from "../../rules/numbers.ts";
import { UNDAMAGED } from "../../rules/ship/damage.ts";
import { ComponentEntry, GearEntry, MountEntry, ShipEntry, SkillEntry, type CrewStation } from "../schema.ts";
import { itemsOfType, UncheckedData } from "../unchecked-data.ts";

/** What goes into a file besides the design. */
export interface Extras {
  readonly condition?: boolean;
  readonly gmNotes?: boolean;
  /** The stored data of the character with this UUID, if the crew is to go too. */
  readonly characterAt?: (uuid: string) => unknown;
}

const SHIP_CONDITION = ["damage", "stores", "crippled"];
const MOUNT_CONDITION = ["damage", "ready", "folded", "burntOut"];

type Fields = Record<string, unknown>;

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

export function characterInputOf(data: unknown): Fields {
  const actor = new UncheckedData(data);
  const scores = (field: string): Fields =>
    recordOf(CHARACTERISTICS, (each) => actor.system.number(`characteristics.${each}.${field}`));
  return {
    name: actor.text("name"),
    characteristics: scores("value"),
    wounds: entriesWhere(new UncheckedData(scores("damage")), ({ value }) => Boolean(value)),
    skills: inSheetOrder(actor, "skill").map((item) => fieldsOf(item, SkillEntry)),
    gear: inSheetOrder(actor, "gear").map((item) => fieldsOf(item, GearEntry)),
    credits: actor.system.number("credits"),
    progressPoints: actor.system.number("progressPoints"),
    notes: actor.system.at("notes").value,
    art: actor.text("img"),
  };
}

function crewOf(actor: UncheckedData, characterAt: Required<Extras>["characterAt"]): Fields[] {
  const postings: (readonly [CrewStation | string, unknown])[] = [
    ...actor.system
      .at("stations")
      .entries()
      .map(([station, { value }]) => [station, value] as const),
    ...inSheetOrder(actor, "mount").map((item, at) => [at + 1, item.system.text("gunner")] as const),
  ];
  return [...new Set(postings.map(([, uuid]) => uuid))].flatMap((uuid) => {
    const character = uuid && typeof uuid === "string" ? characterAt(uuid) : undefined;
    const stations = postings.flatMap(([station, holder]) => (holder === uuid ? [station] : []));
    return character ? [{ ...characterInputOf(character), stations }] : [];
  });
}

export function shipInputOf(data: unknown, { condition, gmNotes, characterAt }: Extras = {}): Fields {
  const actor = new UncheckedData(data);
  const isHurt = (damage: UncheckedData): boolean =>
    Object.entries(UNDAMAGED).some(([key, value]) => damage.child(key).value !== value);
  return {
    ...fieldsOf(actor, ShipEntry, [...(condition ? [] : SHIP_CONDITION), ...(gmNotes ? [] : ["gmNotes"])]),
    overrides: entriesWhere(actor.system.at("overrides"), ({ value }) => value !== null),
    ...(condition && { damage: entriesWhere(actor.system.at("damage"), isHurt) }),
    mounts: inSheetOrder(actor, "mount").map((item) => ({
      ...fieldsOf(item, MountEntry, condition ? [] : MOUNT_CONDITION),
      weapons: entriesWhere(item.system.at("weapons"), ({ value }) => value !== 0),
    })),
    components: inSheetOrder(actor, "component").map((item) => fieldsOf(item, ComponentEntry)),
    programs: inSheetOrder(actor, "program").map(({ system }) => {
      const [kind, load] = [system.text("kind"), system.text("load")];
      return load === "auto" ? kind : { kind, load };
    }),
    ...(characterAt && { crew: crewOf(actor, characterAt) }),
    art: actor.text("prototypeToken.texture.src") || actor.text("img"),
  };
}
