// Putting weapons into a mount. Each function gives the fields that change.
import { isSameJson } from "../diff.ts";
import { LIMITS } from "../limits.ts";
import { MOST_HOUSE_WEAPONS } from "../weapons/bounds.ts";
import { BEAMS, isLaunched, isMissileKey, type WeaponDefinition } from "../weapons/weapon.ts";
import { refusal, type Result } from "../words.ts";
import { fullLoad, type Mount } from "./mount.ts";

export type Load = Pick<Mount, "weapons" | "houseWeapons" | "missile" | "houseMissile" | "ready">;

/** A mount with no rack is given one, loaded. */
function withMissile(mount: Load, missile: WeaponDefinition): Partial<Load> {
  const type = isMissileKey(missile.key) ? { missile: missile.key, houseMissile: null } : { houseMissile: missile };
  if (mount.weapons.missileRack > 0) return type;
  const weapons = { ...mount.weapons, missileRack: 1 };
  return { ...type, weapons, ready: { ...mount.ready, missiles: fullLoad(weapons).missiles } };
}

/** One more of a beam, or that missile in every rack. */
export function fitted(mount: Load, weapon: WeaponDefinition): Result<Partial<Load>> {
  const { key } = weapon;
  if (isLaunched(weapon)) return withMissile(mount, weapon);
  const held = mount.houseWeapons.find((each) => each.weapon.key === key);
  const stock = BEAMS.find((each) => each === key);
  const count = 1 + (stock ? mount.weapons[stock] : (held?.count ?? 0));
  if (count > LIMITS.weaponsPerMount) return refusal("mountFull", { most: LIMITS.weaponsPerMount });
  if (stock) return { weapons: { ...mount.weapons, [stock]: count } };
  if (held)
    return { houseWeapons: mount.houseWeapons.map((each) => (each === held ? { ...each, weapon, count } : each)) };
  if (mount.houseWeapons.length >= MOST_HOUSE_WEAPONS) return refusal("tooManyKinds", { most: MOST_HOUSE_WEAPONS });
  return { houseWeapons: [...mount.houseWeapons, { weapon, count, spent: 0 }] };
}

/** The mount's copy of a house weapon, made the same as this one. `null` if it has none that differs. */
export function updatedCopy({ houseWeapons, houseMissile }: Load, weapon: WeaponDefinition): Partial<Load> | null {
  const isStale = (copy: WeaponDefinition | null): boolean => copy?.key === weapon.key && !isSameJson(copy, weapon);
  if (isLaunched(weapon)) return isStale(houseMissile) ? { houseMissile: weapon } : null;
  if (!houseWeapons.some((each) => isStale(each.weapon))) return null;
  return { houseWeapons: houseWeapons.map((each) => (isStale(each.weapon) ? { ...each, weapon } : each)) };
}
