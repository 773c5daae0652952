// The switches as a file or a macro gives them.
import * as v from "valibot";
import { HIT_TABLE_IDS, HIT_TABLES, totalsOf, type HitTableId, type HitTables } from "../fire/hit-tables.ts";
import { FIRE_MODEL_IDS } from "../fire/models.ts";
import { recordOf } from "../numbers.ts";
import { INITIATIVE_VARIANTS, SWITCH_FLAGS } from "./switches.ts";

/** Every total must be there, and nothing else. */
function tableSchema(id: HitTableId): v.GenericSchema {
  return v.strictObject(recordOf(totalsOf(id).map(String), () => v.picklist(HIT_TABLES[id].results)));
}

export const HouseHitTables = v.strictObject(
  recordOf(HIT_TABLE_IDS, (id) => v.exactOptional(tableSchema(id))),
) as v.GenericSchema<HitTables>;

export const SwitchChanges = v.strictObject({
  fireModel: v.exactOptional(v.picklist(FIRE_MODEL_IDS)),
  initiative: v.exactOptional(v.picklist(INITIATIVE_VARIANTS)),
  ...recordOf(SWITCH_FLAGS, () => v.exactOptional(v.boolean())),
  hitTables: v.exactOptional(HouseHitTables),
});
