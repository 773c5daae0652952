import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { onHook, registerSheet } from "../../platform/casts.ts";
import { fullKey } from "../../platform/words/words.ts";
import { ITEM_DROPS, MOUNT_PANELS } from "../../surfaces/sheets/slots.ts";
import { dropWeapon, followWeapon } from "./fitting.ts";
import { houseWeaponsPanel } from "./mount-panel.ts";
import { WeaponSheet } from "./sheet.ts";

export function registerWeapons(): void {
  registerSheet("Item", SYSTEM_ID, WeaponSheet, {
    makeDefault: true,
    label: fullKey("sheet.label"),
    types: ["weapon"],
  });
  MOUNT_PANELS.add(10, houseWeaponsPanel);
  ITEM_DROPS.add(10, { type: "weapon", drop: dropWeapon });
  onHook("updateItem", followWeapon);
}
