import { poolText, skillPool } from "../../../rules/pools/pool.ts";
import { sourceOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { field, type FieldView } from "./fields.ts";
import type { SheetState } from "./layout.ts";

/** On a skill's own sheet. */
export function poolField(sheet: SheetState): FieldView {
  const pool = poolText(skillPool(sourceOf(sheet.document, "skill")?.level ?? null));
  return field(sheet, "pool", { placeholder: t("encounter.poolByLevel", { pool }) });
}
