import { resultChances } from "../../../rules/fire/hit-tables.ts";
import type { Attack } from "../../../rules/fire/model.ts";
import { FIRE_MODELS } from "../../../rules/fire/models.ts";
import type { Switches } from "../../../rules/switches/switches.ts";
import { listText, percent, t } from "../../platform/words/words.ts";

/** Where these attacks' hits would land, for each table of the house's own that they may be rolled on. */
export function houseHitChances(attacks: readonly Attack[], { fireModel, hitTables = {} }: Switches): string[] {
  // A weapon that strikes only certain systems rolls on no table.
  const attack = attacks.find(({ weapon }) => weapon.strikes.length === 0);
  if (!attack) return [];
  return FIRE_MODELS[fireModel]
    .hitTables(attack.target, attack.facing, hitTables)
    .filter(({ id }) => id in hitTables)
    .map(({ id, rows }) => {
      const chances = resultChances(rows).map(([result, chance]) => `${t(`location.${result}`)} ${percent(chance)}`);
      return t("fire.houseTable", { table: t(`hitTable.${id}`), chances: listText(chances, "unit") });
    });
}
