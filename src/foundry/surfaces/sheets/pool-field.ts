import { poolText, skillPool } from "../../../rules/pools/pool.ts";
import { sourceOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { worldRules } from "../../session/out-of-battle/world-rules.ts";
import { field, type FieldView } from "./fields.ts";
import type { SheetState } from "./layout.ts";

/** On a skill's own sheet, unless the world makes plain rolls. */
export function poolFields(sheet: SheetState): FieldView[] {
  if (worldRules().plainRolls) return [];
  const pool = poolText(skillPool(sourceOf(sheet.document, "skill")?.level ?? null));
  return [field(sheet, "pool", { placeholder: t("encounter.poolByLevel", { pool }) })];
}
