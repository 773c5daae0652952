import * as v from "valibot";
import { answerBoarding } from "../boarding/dock.ts";
import { answerAct, answerRound } from "../boarding/quick.ts";
import { answerConfirmDamage, answerFatal, answerLocation } from "../damage/damage.ts";
import { answerDemand } from "../endings/hail.ts";
import { answerEnding } from "../endings/verdict.ts";
import { answerReturnFire } from "../fire/return-fire.ts";
import { answerMissiles } from "../missiles/impact.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import type { Decision } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { refuse } from "../state/refused.ts";
import type { Battle } from "../state/state.ts";

function pendingDecision(battle: Battle, id: string): Decision {
  return battle.pending.find((decision) => decision.id === id) ?? refuse("alreadyDecided");
}

/** With no option given, the default is taken. */
export function answer(draft: Draft, decision: Decision, chosen?: string): void {
  const option = chosen ?? decision.options[0];
  if (option === undefined || !decision.options.includes(option)) refuse("noSuchOption");
  draft.set({ pending: draft.battle.pending.filter(({ id }) => id !== decision.id) });
  switch (decision.kind) {
    case "location":
      return answerLocation(draft, decision, option);
    case "confirmDamage":
      return answerConfirmDamage(draft, decision, option);
    case "fatal":
      return answerFatal(draft, decision, option);
    case "returnFire":
      return answerReturnFire(draft, decision, option);
    case "demand":
      return answerDemand(draft, decision, option);
    case "boarding":
      return answerBoarding(draft, decision, option);
    case "boardingAct":
      return answerAct(draft, decision, option);
    case "boardingRound":
      return answerRound(draft, decision, option);
    case "ecm":
    case "antiMissile":
      return answerMissiles(draft, decision, option);
    case "ending":
      return answerEnding(draft, decision, option);
    case "nextTurn":
      return;
  }
}

export const decide = commandRule({
  schema: v.object({ decision: v.pipe(v.string(), v.maxLength(200)), option: v.optional(ID) }),
  authority(battle, { decision }) {
    const { ship, stations } = pendingDecision(battle, decision);
    return ship === null || stations.length === 0 ? GM_ONLY : { of: "anyStation", ship, stations };
  },
  run: (draft, { decision, option }) => answer(draft, pendingDecision(draft.battle, decision), option),
});
