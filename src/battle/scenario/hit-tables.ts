// A house's hit tables as a file or a macro gives them.
import * as v from "valibot";
import { HIT_TABLE_IDS, HIT_TABLES, totalsOf, type HitTableId, type HitTables } from "../../rules/fire/hit-tables.ts";
import { recordOf } from "../../rules/numbers.ts";

/** Every total must be there, and nothing else. */
function tableSchema(id: HitTableId): v.GenericSchema {
  return v.strictObject(recordOf(totalsOf(id).map(String), () => v.picklist(HIT_TABLES[id].results)));
}

export const HouseHitTables = v.strictObject(
  recordOf(HIT_TABLE_IDS, (id) => v.exactOptional(tableSchema(id))),
) as v.GenericSchema<HitTables>;
