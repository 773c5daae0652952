import * as v from "valibot";
import { releaseHeld } from "../damage/damage.ts";
import { conclude, verdictOf } from "../endings/verdict.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import type { Decision } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { refuse } from "../state/refused.ts";
import { answer } from "./decide.ts";

/** Hits that were scored still land. The GM has not ruled on a fatal one, so it only cripples. */
function landWaitingDamage(draft: Draft): void {
  releaseHeld(draft);
  const next = (): Decision | undefined => draft.battle.pending.find((decision) => "impact" in decision);
  for (let decision = next(); decision; decision = next()) answer(draft, decision);
}

/** The GM ends the battle at once. With no winner named, it ends as it stands. */
export const end = commandRule({
  schema: v.object({ winner: v.optional(v.nullable(ID)) }),
  authority: () => GM_ONLY,
  run(draft, { winner }) {
    if (winner && !draft.battle.sides.some(({ team }) => team === winner)) refuse("noSuchSide");
    landWaitingDamage(draft);
    conclude(draft, { winner: winner === undefined ? (verdictOf(draft.battle)?.winner ?? null) : winner });
  },
});
