// How a ship or a character is written down, in the compendium sources and in a fleet file alike.
// The defaults are part of format 1: changing one would change ships that people have already saved.
import * as v from "valibot";
import { BOUNDS, overrideBound } from "../rules/bounds.ts";
import { CHARACTERISTICS } from "../rules/character/characteristics.ts";
import { CONDITION_FIELDS, DMS } from "../rules/condition-schema.ts";
import { LIMITS } from "../rules/limits.ts";
import { recordOf } from "../rules/numbers.ts";
import { DRILLS } from "../rules/orders/training.ts";
import { POOL_CODES } from "../rules/pools/pool.ts";
import { PROGRAM_KINDS, PROGRAM_LOADS } from "../rules/programs/catalog.ts";
import { BRIDGE_STATIONS, SKILLS } from "../rules/ship/crew.ts";
import { DAMAGE_LEVELS, SHIP_SYSTEMS } from "../rules/ship/damage.ts";
import { DRIVE_LETTERS } from "../rules/ship/drives.ts";
import { CONFIGURATIONS, HULL_MATERIALS, STREAMLINING } from "../rules/ship/hull.ts";
import { MOUNT_ARCS, MOUNT_KINDS, WEAPONS } from "../rules/ship/mount.ts";
import { ARMOR_CLASSES, FACINGS } from "../rules/ship/protection.ts";
import { ALERTNESS, BRIDGES, COMPONENT_KINDS, CREW_QUALITIES, HUDS, OVERRIDES } from "../rules/ship/ship.ts";
import { MOST_HOUSE_WEAPONS } from "../rules/weapons/bounds.ts";
import { BEAMS, MISSILES } from "../rules/weapons/weapon.ts";
import { BOOKS_FIELDS } from "./books-schema.ts";
import { count, listOf, MAX_LIST, name, text, within } from "./fields.ts";
import { weaponEntryOf } from "./weapon-schema.ts";

export const MAX_CRAFT = MAX_LIST;

const amount = within(BOUNDS.tons);
const mountNumber = within({ min: 1, max: LIMITS.mountsPerShip, integer: true });
const flag = v.optional(v.boolean(), false);
const letter = v.picklist(["", ...DRIVE_LETTERS]);
const screen = within(BOUNDS.screen);

const shapes = v.optional(listOf(v.picklist(CONFIGURATIONS)), []);

const DamageEntry = v.strictObject({
  hits: v.optional(count, 0),
  patched: v.optional(count, 0),
  level: v.optional(v.picklist(DAMAGE_LEVELS), "none"),
  rigged: flag,
});

const StoresEntry = v.strictObject({
  fuel: v.optional(amount, 0),
  cargo: v.optional(amount, 0),
  missiles: v.optional(count, 0),
  sand: v.optional(count, 0),
});

const HandsEntry = v.strictObject({ crew: v.exactOptional(count), marines: v.exactOptional(count) });

const FittedEntry = v.strictObject({
  weapon: weaponEntryOf(BEAMS),
  count: v.optional(within(BOUNDS.weapons), 1),
  spent: v.optional(count, 0),
});

export const MountEntry = v.strictObject({
  name,
  /** Identical mounts, which are numbered. */
  count: v.optional(mountNumber, 1),
  kind: v.optional(v.picklist(MOUNT_KINDS), "turret"),
  arc: v.optional(v.picklist(MOUNT_ARCS)),
  weapons: v.optional(v.strictObject(recordOf(WEAPONS, () => v.optional(within(BOUNDS.weapons)))), {}),
  houseWeapons: v.optional(
    v.pipe(
      v.array(FittedEntry),
      v.maxLength(MOST_HOUSE_WEAPONS),
      v.check((all) => new Set(all.map(({ weapon }) => weapon.key)).size === all.length, "each weapon once"),
    ),
  ),
  missile: v.optional(v.picklist(MISSILES), "standard"),
  houseMissile: v.optional(weaponEntryOf(MISSILES)),
  computerPoints: v.optional(within(BOUNDS.computerPoints), 0),
  ready: v.optional(v.strictObject({ missiles: count, sand: count })),
  unmanned: flag,
  folded: flag,
  burntOut: v.optional(count, 0),
  damage: v.optional(DamageEntry, {}),
  notes: text,
});

/** A condition as a world keeps it. Its name is as long as its Item's. */
export const ConditionEntry = v.strictObject({ ...CONDITION_FIELDS, name, notes: text });

/** The condition that a component or a piece of gear carries, under its own name. */
const dms = v.exactOptional(DMS);
/** Those that a ship or a character carries for good. */
const conditions = v.exactOptional(listOf(ConditionEntry));

export const ComponentEntry = v.strictObject({
  name,
  dms,
  kind: v.optional(v.picklist(COMPONENT_KINDS), "fitting"),
  tons: v.optional(amount, 0),
  notes: text,
});

export const SkillEntry = v.strictObject({
  name,
  kind: v.optional(v.picklist(["", ...SKILLS]), ""),
  level: within(BOUNDS.skill),
  pool: v.optional(v.picklist(["", ...POOL_CODES]), ""),
  characteristic: v.optional(v.picklist(["", ...CHARACTERISTICS]), ""),
  notes: text,
});

export const GearEntry = v.strictObject({
  name,
  dms,
  quantity: v.optional(count, 1),
  price: v.optional(within(BOUNDS.price), 0),
  armor: v.optional(within(BOUNDS.personalArmor), 0),
  weapon: v.optional(
    v.strictObject({
      dice: within(BOUNDS.weaponDice),
      bonus: v.optional(within(BOUNDS.weaponBonus), 0),
      skill: text,
      characteristic: v.optional(v.picklist(CHARACTERISTICS), "dex"),
      range: v.optional(within(BOUNDS.weaponRange), 0),
      magazine: v.optional(count, 0),
      rounds: v.optional(v.nullable(count), null),
    }),
    { dice: 0 },
  ),
  notes: text,
});

/** Left out, `name` and `notes` are those of the compendium's program of that kind. */
const ProgramEntry = v.strictObject({
  kind: v.picklist(PROGRAM_KINDS),
  load: v.optional(v.picklist(PROGRAM_LOADS), "auto"),
  name: v.optional(name),
  notes: v.optional(v.string()),
});

const CraftEntry = v.strictObject({
  name,
  quantity: v.optional(count, 1),
  /** The `id` of a ship that comes with this one, or "" for none. Left out, it is the ship of that name, if one comes. */
  ship: v.optional(v.string()),
});

const BooksEntry = v.strictObject({ ...BOOKS_FIELDS, locker: v.optional(listOf(GearEntry), []) });

const actorFields = {
  name,
  /** Tells it from others in the file. It is not the id that the Actor is given. */
  id: v.optional(v.string()),
  /** The names of the folders around it, outermost first. */
  folder: v.optional(listOf(name)),
  /** Whether its tokens are linked. Left out, all are but those of small craft. */
  linked: v.optional(v.boolean()),
};

const characterFields = {
  ...actorFields,
  characteristics: v.strictObject(recordOf(CHARACTERISTICS, () => within(BOUNDS.characteristic))),
  wounds: v.optional(v.strictObject(recordOf(CHARACTERISTICS, () => v.optional(within(BOUNDS.characteristic)))), {}),
  skills: v.optional(listOf(SkillEntry), []),
  gear: v.optional(listOf(GearEntry), []),
  conditions,
  credits: v.optional(within(BOUNDS.credits), 0),
  progressPoints: v.optional(count, 0),
  notes: text,
  art: text,
  /** Only where it differs from `art`, which is the portrait. */
  tokenArt: v.optional(v.string()),
};
export const CharacterEntry = v.strictObject(characterFields);

export const ShipEntry = v.strictObject({
  ...actorFields,
  tons: within(BOUNDS.hullTons),
  configuration: v.optional(v.picklist(CONFIGURATIONS), "wedge"),
  builder: v.optional(v.strictObject({ name: text, prefers: shapes, dislikes: shapes }), {}),
  material: v.optional(v.picklist(HULL_MATERIALS), "crystaliron"),
  streamlining: v.optional(v.picklist(STREAMLINING), "supersonic"),
  armor: v.optional(v.picklist(ARMOR_CLASSES), "EE"),
  screens: v.optional(v.union([screen, v.strictObject(recordOf(FACINGS, () => screen))]), 0),
  maneuverDrive: v.optional(letter, ""),
  jumpDrive: v.optional(letter, ""),
  powerPlant: letter,
  computer: v.optional(v.strictObject({ model: within(BOUNDS.computerModel), bis: flag }), { model: 1 }),
  sensorClass: v.optional(within(BOUNDS.sensorClass), 1),
  bridge: v.optional(v.picklist(BRIDGES), "bridge"),
  stationQuality: v.optional(v.strictObject({ hud: v.optional(v.picklist(HUDS), "standard"), cramped: flag }), {}),
  capacity: v.optional(StoresEntry, {}),
  crewSkill: v.optional(within(BOUNDS.skill), 2),
  namedCrewOnly: flag,
  /** A number that is left out follows from its size and kind. */
  complement: v.exactOptional(HandsEntry),
  unmanned: v.optional(listOf(v.picklist(BRIDGE_STATIONS)), []),
  alertness: v.optional(v.picklist(ALERTNESS), "normal"),
  crewQuality: v.optional(v.picklist(CREW_QUALITIES), "experienced"),
  training: v.optional(listOf(v.picklist(DRILLS)), []),
  overrides: v.optional(v.strictObject(recordOf(OVERRIDES, (figure) => v.optional(within(overrideBound(figure))))), {}),
  mounts: v.optional(
    v.pipe(
      listOf(MountEntry),
      v.check(
        (mounts) => mounts.reduce((total, mount) => total + mount.count, 0) <= LIMITS.mountsPerShip,
        `at most ${LIMITS.mountsPerShip} mounts`,
      ),
    ),
    [],
  ),
  components: v.optional(listOf(ComponentEntry), []),
  conditions,
  /** Left out, the ship gets the library that suits its computer. */
  programs: v.optional(listOf(v.union([v.picklist(PROGRAM_KINDS), ProgramEntry]))),
  damage: v.optional(v.strictObject(recordOf(SHIP_SYSTEMS, () => v.optional(DamageEntry))), {}),
  stores: v.optional(StoresEntry),
  crippled: flag,
  losses: v.exactOptional(HandsEntry),
  crew: v.optional(
    listOf(
      v.strictObject({
        ...characterFields,
        /** A number is the gunner's seat of that mount, counting from 1. */
        stations: listOf(v.union([v.picklist(BRIDGE_STATIONS), mountNumber])),
      }),
    ),
    [],
  ),
  /** What a ship's description gives, and no battle rule reads. `price` is in credits. */
  particulars: v.optional(
    v.strictObject({
      techLevel: v.optional(v.nullable(count), null),
      source: text,
      price: v.optional(v.nullable(within(BOUNDS.credits)), null),
      staterooms: v.optional(count, 0),
      lowBerths: v.optional(count, 0),
    }),
    {},
  ),
  books: v.exactOptional(BooksEntry),
  /** Carried craft. */
  craft: v.optional(listOf(CraftEntry), []),
  notes: text,
  gmNotes: text,
  art: text,
  /** Only where it differs from `art`, which is the token. */
  portrait: v.optional(v.string()),
});

/** As written, with defaults left out. */
export type ShipInput = v.InferInput<typeof ShipEntry>;
export type MountInput = v.InferInput<typeof MountEntry>;
export type CharacterInput = v.InferInput<typeof CharacterEntry>;
export type GearInput = v.InferInput<typeof GearEntry>;
export type BooksInput = v.InferInput<typeof BooksEntry>;

export type BooksEntry = v.InferOutput<typeof BooksEntry>;
export type ShipEntry = v.InferOutput<typeof ShipEntry>;
export type MountEntry = v.InferOutput<typeof MountEntry>;
export type CharacterEntry = v.InferOutput<typeof CharacterEntry>;
export type ConditionEntry = v.InferOutput<typeof ConditionEntry>;
export type ProgramEntry = v.InferOutput<typeof ProgramEntry>;
export type CraftEntry = v.InferOutput<typeof CraftEntry>;
export type Particulars = ShipEntry["particulars"];
export type CrewEntry = ShipEntry["crew"][number];
export type CrewStation = CrewEntry["stations"][number];
