// How a house weapon is written down. Whatever is left out is as in the weapon that it is based on.
import * as v from "valibot";
import type { Bound } from "../rules/bounds.ts";
import { recordOf } from "../rules/numbers.ts";
import { FIGURE_BOUNDS, WEAPON_BOUNDS } from "../rules/weapons/bounds.ts";
import { departuresOf, houseWeapon, type WeaponPlan } from "../rules/weapons/stock.ts";
import {
  ARMOR_EFFECTS,
  COLOR,
  FIGURES,
  isStockKey,
  LOOKS,
  SAND_EFFECTS,
  STOCK_KEYS,
  STRUCK_SYSTEMS,
  type StockKey,
  type WeaponDefinition,
} from "../rules/weapons/weapon.ts";

function within({ min, max, integer }: Bound): v.GenericSchema<number> {
  const message = `${integer ? "a whole number" : "a number"} from ${min} to ${max}`;
  return v.pipe(
    v.number(),
    v.check((value) => value >= min && value <= max && (!integer || Number.isInteger(value)), message),
  );
}

const name = v.pipe(v.string(), v.trim(), v.nonEmpty());
const flag = v.exactOptional(v.boolean());
const figure = (field: keyof typeof WEAPON_BOUNDS): v.ExactOptionalSchema<v.GenericSchema<number>, undefined> =>
  v.exactOptional(within(WEAPON_BOUNDS[field]));

export type WeaponInput = WeaponPlan & Pick<WeaponDefinition, "name" | "basedOn">;

/** For a weapon that comes without a key: those of one name are one weapon. */
export function keyFromName(text: string): string {
  return `house-${text.trim().toLowerCase().replace(/\s+/g, "-")}`;
}

/** A weapon that is based on one of these. */
export function weaponEntryOf(bases: readonly StockKey[]): v.GenericSchema<WeaponInput, WeaponDefinition> {
  return v.pipe(
    v.strictObject({
      key: v.exactOptional(
        v.pipe(
          name,
          v.check((key) => !isStockKey(key), "a key that none of the system's weapons has"),
        ),
      ),
      name,
      basedOn: v.picklist(bases),
      accuracy: figure("accuracy"),
      penetration: figure("penetration"),
      damage: figure("damage"),
      range: figure("range"),
      armor: v.exactOptional(v.picklist(ARMOR_EFFECTS)),
      sand: v.exactOptional(v.picklist(SAND_EFFECTS)),
      strikes: v.exactOptional(v.pipe(v.array(v.picklist(STRUCK_SYSTEMS)), v.maxLength(STRUCK_SYSTEMS.length))),
      laser: flag,
      traceless: flag,
      rounds: figure("rounds"),
      hardened: flag,
      thrust: figure("thrust"),
      endurance: figure("endurance"),
      size: figure("size"),
      price: v.exactOptional(v.nullable(within(WEAPON_BOUNDS.price))),
      roundPrice: v.exactOptional(v.nullable(within(WEAPON_BOUNDS.roundPrice))),
      look: v.exactOptional(v.picklist(LOOKS)),
      color: v.exactOptional(
        v.pipe(
          v.string(),
          v.check((color) => COLOR.test(color), "a color such as #48b4ff"),
        ),
      ),
      overrides: v.exactOptional(
        v.strictObject(recordOf(FIGURES, (each) => v.exactOptional(v.nullable(within(FIGURE_BOUNDS[each]))))),
      ),
      notes: v.exactOptional(v.string()),
    } satisfies Record<keyof WeaponDefinition, unknown>),
    v.transform((plan) => houseWeapon({ key: keyFromName(plan.name), ...plan })),
  ) as v.GenericSchema<WeaponInput, WeaponDefinition>;
}

export const WeaponEntry = weaponEntryOf(STOCK_KEYS);

/** Only what sets a weapon apart from its base, which is all that a file needs. */
export function weaponInputOf(weapon: WeaponDefinition): WeaponInput {
  const { key, name: own, basedOn, overrides } = weapon;
  const overridden = Object.entries(overrides).filter(([, value]) => value !== null);
  return {
    key,
    name: own,
    basedOn,
    ...departuresOf(weapon),
    ...(overridden.length > 0 && { overrides: Object.fromEntries(overridden) }),
  };
}
