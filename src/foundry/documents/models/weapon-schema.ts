import { BOUNDS } from "../../../rules/bounds.ts";
import { FIGURE_BOUNDS, WEAPON_BOUNDS } from "../../../rules/weapons/bounds.ts";
import { STOCK_WEAPONS } from "../../../rules/weapons/stock.ts";
import {
  ARMOR_EFFECTS,
  BEAMS,
  COLOR,
  FIGURES,
  LOOKS,
  MISSILES,
  SAND_EFFECTS,
  STOCK_KEYS,
  STRUCK_SYSTEMS,
  type StockKey,
  type WeaponDefinition,
} from "../../../rules/weapons/weapon.ts";
import { bounded, boundedOrNull, choice, flag, group, groupOf, listOf, text, type SchemaField } from "./fields.ts";

const { fields } = foundry.data;

/** All of a definition but its name and notes, which an Item has anyway. It starts as the first of `bases`. */
export function weaponFields(
  bases: readonly [StockKey, ...StockKey[]] = STOCK_KEYS,
): Record<Exclude<keyof WeaponDefinition, "name" | "notes">, SchemaField> {
  const first = STOCK_WEAPONS[bases[0]];
  const figure = (name: Exclude<keyof typeof WEAPON_BOUNDS, "price" | "roundPrice">): SchemaField =>
    bounded(first[name], WEAPON_BOUNDS[name]);
  return {
    key: text(),
    basedOn: choice(bases, first.basedOn),
    accuracy: figure("accuracy"),
    penetration: figure("penetration"),
    damage: figure("damage"),
    range: figure("range"),
    armor: choice(ARMOR_EFFECTS, first.armor),
    sand: choice(SAND_EFFECTS, first.sand),
    strikes: listOf(choice(STRUCK_SYSTEMS, "hull")),
    laser: flag(first.laser),
    traceless: flag(),
    rounds: figure("rounds"),
    hardened: flag(),
    thrust: figure("thrust"),
    endurance: figure("endurance"),
    size: figure("size"),
    price: boundedOrNull(WEAPON_BOUNDS.price),
    roundPrice: boundedOrNull(WEAPON_BOUNDS.roundPrice),
    look: choice(LOOKS, first.look),
    color: new fields.StringField({
      required: true,
      initial: first.color,
      validate: (color: unknown) => COLOR.test(String(color)),
    }),
    overrides: groupOf(FIGURES, (each) => boundedOrNull(FIGURE_BOUNDS[each])),
  };
}

export function houseWeaponsField(): SchemaField {
  const weapon = group({ ...weaponFields(BEAMS), name: text(), notes: text() });
  return listOf(group({ weapon, count: bounded(1, BOUNDS.weapons), spent: bounded(0, BOUNDS.count) }));
}

export function houseMissileField(): SchemaField {
  const missile: Record<string, SchemaField> = { ...weaponFields(MISSILES), name: text(), notes: text() };
  return new fields.SchemaField(missile, { nullable: true, initial: null });
}
