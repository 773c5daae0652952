import { BOUNDS, type Bound } from "../../../rules/bounds.ts";
import { CHARACTERISTICS } from "../../../rules/character/characteristics.ts";
import { CONDITION_DMS } from "../../../rules/condition.ts";
import { POOL_CODES } from "../../../rules/pools/pool.ts";
import { PROGRAM_KINDS, PROGRAM_LOADS } from "../../../rules/programs/catalog.ts";
import { SKILLS } from "../../../rules/ship/crew.ts";
import { MOUNT_ARCS, MOUNT_KINDS, WEAPONS } from "../../../rules/ship/mount.ts";
import { COMPONENT_KINDS } from "../../../rules/ship/ship.ts";
import { MISSILES } from "../../../rules/weapons/weapon.ts";
import { MOST_GAS_GIANTS, ZONES } from "../../../rules/worlds/world.ts";
import {
  bounded,
  boundedOrNull,
  choice,
  damage,
  flag,
  group,
  groupOf,
  stored,
  table,
  text,
  whole,
  type SchemaField,
} from "./fields.ts";
import { shipSchema } from "./ship-schema.ts";
import type { Sources } from "./sources.ts";
import { houseMissileField, houseWeaponsField, weaponFields } from "./weapon-schema.ts";

const AVERAGE_SCORE = 7;
const PLANET_GRAVITY: Bound = { min: 0, max: 10, integer: false };

function dms(): SchemaField {
  return groupOf(CONDITION_DMS, () => bounded(0, BOUNDS.conditionDm));
}

export const SCHEMAS: { [Type in keyof Sources]: () => Record<keyof Sources[Type], SchemaField> } = {
  ship: shipSchema,
  character: () => ({
    ...stored(),
    characteristics: groupOf(CHARACTERISTICS, () =>
      group({ value: bounded(AVERAGE_SCORE, BOUNDS.characteristic), damage: bounded(0, BOUNDS.characteristic) }),
    ),
    credits: bounded(0, BOUNDS.credits),
    progressPoints: bounded(0, BOUNDS.count),
  }),
  planet: () => ({
    ...stored(),
    gravity: bounded(1, PLANET_GRAVITY),
    atmosphere: flag(true),
    large: flag(),
    uwp: text(),
    zone: choice(ZONES, "green"),
    gasGiants: whole(0, 0, MOST_GAS_GIANTS),
    codes: text(),
  }),
  mount: () => ({
    ...stored(),
    kind: choice(MOUNT_KINDS, "turret"),
    arc: choice(MOUNT_ARCS, "all"),
    weapons: groupOf(WEAPONS, () => bounded(0, BOUNDS.weapons)),
    houseWeapons: houseWeaponsField(),
    missile: choice(MISSILES, "standard"),
    houseMissile: houseMissileField(),
    ready: group({ missiles: bounded(0, BOUNDS.count), sand: bounded(0, BOUNDS.count) }),
    computerPoints: bounded(0, BOUNDS.computerPoints),
    unmanned: flag(),
    folded: flag(),
    burntOut: bounded(0, BOUNDS.count),
    damage: damage(),
    gunner: text(),
  }),
  weapon: () => ({ ...stored(), ...weaponFields() }),
  component: () => ({
    ...stored(),
    kind: choice(COMPONENT_KINDS, "fitting"),
    tons: bounded(0, BOUNDS.tons),
    dms: dms(),
  }),
  condition: () => ({ ...stored(), dms: dms(), turns: boundedOrNull(BOUNDS.conditionTurns) }),
  program: () => ({ ...stored(), kind: choice(PROGRAM_KINDS, "target"), load: choice(PROGRAM_LOADS, "auto") }),
  skill: () => ({
    ...stored(),
    kind: choice(["", ...SKILLS], ""),
    level: bounded(0, BOUNDS.skill),
    pool: choice(["", ...POOL_CODES], ""),
    characteristic: choice(["", ...CHARACTERISTICS], ""),
  }),
  cargo: () => ({
    ...stored(),
    good: text(),
    tons: bounded(1, BOUNDS.tons),
    cost: bounded(0, BOUNDS.price),
    fee: bounded(0, BOUNDS.price),
    origin: text(),
    destination: text(),
  }),
  ledgerPage: () => ({ ...stored(), lines: table() }),
  gear: () => ({
    ...stored(),
    dms: dms(),
    quantity: bounded(1, BOUNDS.count),
    price: bounded(0, BOUNDS.price),
    armor: bounded(0, BOUNDS.personalArmor),
    weapon: group({
      dice: bounded(0, BOUNDS.weaponDice),
      bonus: bounded(0, BOUNDS.weaponBonus),
      skill: text(),
      characteristic: choice(CHARACTERISTICS, "dex"),
      range: bounded(0, BOUNDS.weaponRange),
      magazine: bounded(0, BOUNDS.count),
      rounds: boundedOrNull(BOUNDS.count),
    }),
  }),
};
