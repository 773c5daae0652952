import { refusal, word, type Refusal } from "../../rules/words.ts";
import { holdsEveryone } from "./decision.ts";
import { nameOf } from "./roster.ts";
import { isOutOfBattle, type Battle, type PhaseId, type ShipId } from "./state.ts";

export function isUp(battle: Battle, id: ShipId): boolean {
  return battle.queue[0]?.includes(id) ?? false;
}

/** Why it is not this ship's go in that phase, or `null` when it is. */
export function goRefusal(battle: Battle, id: ShipId, phase: PhaseId): Refusal | null {
  if (isOutOfBattle(battle)) return null;
  if (battle.phase !== phase) return refusal("wrongPhase", { phase: word(`phase.${phase}`) });
  if (!isUp(battle, id)) return refusal("notYourGo", { ship: nameOf(battle, id) });
  return battle.pending.some(holdsEveryone) ? refusal("decisionPending") : null;
}
