// The world's weapon Items, and the mounts that carry copies of them.
import { weaponData } from "../../../exchange/foundry-data/to-documents.ts";
import { isSameJson } from "../../../rules/diff.ts";
import { houseWeaponsOn } from "../../../rules/ship/mount.ts";
import { STOCK_WEAPONS } from "../../../rules/weapons/stock.ts";
import { isLaunched, isStockKey, type WeaponDefinition } from "../../../rules/weapons/weapon.ts";
import { createDocuments, sourceOf, updateDocument } from "../../platform/casts.ts";

export interface WeaponItem {
  readonly item: Item.Implementation;
  readonly weapon: WeaponDefinition;
}

/** The definition that an Item holds, or `null` for any other document. */
export function weaponOf(item: { readonly name: string }): WeaponDefinition | null {
  const source = sourceOf(item, "weapon");
  if (!source) return null;
  if (isStockKey(source.key)) return STOCK_WEAPONS[source.key];
  const { format: _format, ...figures } = source;
  // Foundry changes its source objects in place.
  return structuredClone({ ...figures, name: item.name });
}

/** By name. */
export function houseWeaponItems(): WeaponItem[] {
  const found = game.items.contents.flatMap((item) => {
    const weapon = weaponOf(item);
    return weapon && !isStockKey(weapon.key) ? [{ item, weapon }] : [];
  });
  return found.sort((a, b) => a.weapon.name.localeCompare(b.weapon.name, game.i18n.lang));
}

export function worldWeapons(): WeaponDefinition[] {
  return houseWeaponItems().map(({ weapon }) => weapon);
}

export function houseWeaponItem(key: string): WeaponItem | undefined {
  return houseWeaponItems().find(({ weapon }) => weapon.key === key);
}

/** Makes an Item, which players may read, of each weapon that the world lacks. One that it has is left as it is. */
export async function createWeapons(weapons: readonly WeaponDefinition[]): Promise<Item.Implementation[]> {
  const known = new Set(worldWeapons().map(({ key }) => key));
  const fresh = weapons.filter(({ key }) => !known.has(key) && known.add(key));
  if (fresh.length === 0 || !game.user.isGM) return [];
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = fresh.map((weapon) => ({ ...weaponData(weapon), ownership }));
  return createDocuments<Item.Implementation>(Item.implementation, data);
}

/** Those for which the world has an Item with other figures. */
export function differingWeapons(weapons: readonly WeaponDefinition[]): WeaponDefinition[] {
  const known = worldWeapons();
  return weapons.filter((weapon) => known.some((own) => own.key === weapon.key && !isSameJson(own, weapon)));
}

/** Gives the world's Items these figures, which their mounts then follow. A beam never becomes a missile. */
export async function overwriteWeapons(weapons: readonly WeaponDefinition[]): Promise<void> {
  for (const { name, ...system } of differingWeapons(weapons)) {
    const known = houseWeaponItem(system.key);
    if (known && isLaunched(known.weapon) === isLaunched(system)) await updateDocument(known.item, { name, system });
  }
}

export function weaponsCarriedBy(item: Item.Implementation): WeaponDefinition[] {
  const mount = sourceOf(item, "mount");
  return mount ? structuredClone(houseWeaponsOn(mount)) : [];
}

/** The world's mounts that carry that weapon. Those of unlinked tokens come last, after the actors' that they follow. */
export function mountsCarrying(key: string): Item.Implementation[] {
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors.contents, ...tokens.flatMap(({ actor }) => actor ?? [])];
  return [...game.items.contents, ...actors.flatMap(({ items }) => items.contents)].filter((item) =>
    weaponsCarriedBy(item).some((weapon) => weapon.key === key),
  );
}
