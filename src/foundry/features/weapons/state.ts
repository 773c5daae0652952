import { isMissileKey, type StockKey, type WeaponDefinition } from "../../../rules/weapons/weapon.ts";
import { t } from "../../platform/words/words.ts";
import type { SheetState } from "../../surfaces/sheets/layout.ts";

export interface WeaponState extends SheetState {
  readonly weapon: WeaponDefinition;
}

/** One of ours, as the compendium names it. */
export function baseName(key: StockKey): string {
  return isMissileKey(key) ? t("weaponSheet.stockMissile", { type: t(`missile.${key}`) }) : t(`weapon.${key}`);
}
