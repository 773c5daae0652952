import type { Goal } from "../../../battle/state/state.ts";
import { t } from "../../platform/words/words.ts";

/** A goal in a few words, for a list. */
export function goalText(goal: Goal, nameOf: (ship: string) => string): string {
  if ("lastUntil" in goal) return t("start.goal.lastUntilTurn", { turn: goal.lastUntil });
  if ("protect" in goal) return t("start.goal.protect", { ship: nameOf(goal.protect) });
  if ("take" in goal) return t("start.goal.take", { ship: nameOf(goal.take) });
  return goal.ship === undefined ? t("start.goal.reachAny") : t("start.goal.reach", { ship: nameOf(goal.ship) });
}
