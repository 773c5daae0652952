// How a weapon gets into a mount, and how the mount's copy keeps up with the world's Item.
import { fitted, updatedCopy } from "../../../rules/ship/fitting.ts";
import { newMount } from "../../../rules/ship/new-ship.ts";
import { weaponName, type WeaponDefinition } from "../../../rules/weapons/weapon.ts";
import { isRefusal } from "../../../rules/words.ts";
import { itemData } from "../../documents/models/first-data.ts";
import { mountsCarrying, weaponOf } from "../../documents/weapons/library.ts";
import { sourceOf, updateDocument, type SheetDocument } from "../../platform/casts.ts";
import { inBackground, showRefusal } from "../../platform/relay/this-tab.ts";
import { notify, t } from "../../platform/words/words.ts";
import { addItem } from "../../surfaces/sheets/item-actions.ts";
import { itemAt } from "../../surfaces/sheets/layout.ts";

export async function fitWeapon(item: SheetDocument, weapon: WeaponDefinition): Promise<boolean> {
  const mount = sourceOf(item, "mount");
  if (!mount) return false;
  const system = fitted(mount, weapon);
  if (isRefusal(system)) showRefusal(system);
  else await updateDocument(item, { system });
  return !isRefusal(system);
}

async function addTurret(actor: Actor.Implementation, weapon: WeaponDefinition): Promise<SheetDocument | undefined> {
  const { id: _id, name: _name, ...empty } = newMount("", { weapons: {} });
  const load = fitted(empty, weapon);
  if (isRefusal(load)) return undefined;
  const name = t("weaponSheet.turretOf", { weapon: weaponName(weapon) });
  return addItem(actor, itemData("mount", name, { ...empty, ...load }));
}

/** On a mount it joins that mount. Anywhere else on a ship's sheet it gets a turret of its own. */
export async function dropWeapon(
  document: SheetDocument,
  item: Item.Implementation,
  at: Element | null,
): Promise<boolean> {
  const weapon = weaponOf(item);
  if (!weapon) return false;
  const mount = [document, at && itemAt(document, at)].find((each) => sourceOf(each, "mount"));
  const ship = document.documentName === "Actor" && sourceOf(document, "ship") ? document : null;
  const holder = mount ? (await fitWeapon(mount, weapon)) && mount : ship && (await addTurret(ship, weapon));
  if (holder) notify("info", t("weaponSheet.fitted", { weapon: weaponName(weapon), mount: holder.name }));
  return Boolean(mount ?? ship);
}

export async function updateCopy(item: SheetDocument, weapon: WeaponDefinition): Promise<void> {
  const mount = sourceOf(item, "mount");
  const system = mount && updatedCopy(mount, weapon);
  if (system) await updateDocument(item, { system });
}

/** The writer does it between commands, so that it cannot cross a shot that spends a mount's ammunition. */
export function followWeapon(item: Item.Implementation): void {
  if (item.pack || item.actor || !sourceOf(item, "weapon")) return;
  inBackground(async () => {
    const weapon = weaponOf(item);
    if (!weapon) return;
    for (const { uuid } of mountsCarrying(weapon.key)) {
      // A token's mount is made anew when its actor's changes, and may need nothing then.
      const mount = await foundry.utils.fromUuid(uuid);
      if (mount instanceof Item) await updateCopy(mount, weapon);
    }
  });
}
