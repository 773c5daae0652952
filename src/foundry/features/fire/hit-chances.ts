import { resultChances } from "../../../rules/fire/hit-tables.ts";
import type { Attack } from "../../../rules/fire/model.ts";
import { FIRE_MODELS } from "../../../rules/fire/models.ts";
import type { Switches } from "../../../rules/switches/switches.ts";
import { listText, percent, t } from "../../platform/words/words.ts";

/** Where this attack's hits would land, for each table of the house's own that they may be rolled on. */
export function houseHitChances({ target, facing }: Attack, { fireModel, hitTables = {} }: Switches): string[] {
  return FIRE_MODELS[fireModel]
    .hitTables(target, facing, hitTables)
    .filter(({ id }) => id in hitTables)
    .map(({ id, rows }) => {
      const chances = resultChances(rows).map(([result, chance]) => `${t(`location.${result}`)} ${percent(chance)}`);
      return t("fire.houseTable", { table: t(`hitTable.${id}`), chances: listText(chances, "unit") });
    });
}
