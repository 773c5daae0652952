// A battle's conditions in words.
import { bearerName } from "../../../battle/conditions/bearer-name.ts";
import { asAboard, turnsLeft } from "../../../battle/conditions/in-force.ts";
import type { Battle, PlacedCondition } from "../../../battle/state/state.ts";
import type { Dms } from "../../../rules/condition.ts";
import { dmsText } from "../../platform/words/conditions.ts";
import { t } from "../../platform/words/words.ts";

export const CONDITION_ICON = "fa-smog";

/** "Own fire -2; for 3 turns". */
export function termsText(dms: Dms, turns: number | null): string {
  if (turns === null) return dmsText(dms);
  return t(turns > 0 ? "conditions.forTurns" : "conditions.ending", { dms: dmsText(dms), turns });
}

export function placedTitle(view: Battle, { name, on }: PlacedCondition): string {
  return t("conditions.placed", { condition: name, bearer: bearerName(view, on) });
}

export function placedTerms(view: Battle, placed: PlacedCondition): string {
  return termsText(asAboard(placed).dms, turnsLeft(view, placed));
}

export function placedText(view: Battle, placed: PlacedCondition): string {
  return t("conditions.line", { title: placedTitle(view, placed), terms: placedTerms(view, placed) });
}
