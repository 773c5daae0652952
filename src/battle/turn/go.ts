import { refusal, word, type Refusal } from "../../rules/words.ts";
import { nameOf } from "../roster.ts";
import type { Battle, PhaseId, ShipId } from "../state.ts";

export function isUp(battle: Battle, id: ShipId): boolean {
  return battle.queue[0]?.includes(id) ?? false;
}

/** Why it is not this ship's go in that phase, or `null` when it is. */
export function goRefusal(battle: Battle, id: ShipId, phase: PhaseId): Refusal | null {
  if (battle.loose) return null;
  if (battle.phase !== phase) return refusal("wrongPhase", { phase: word(`phase.${phase}`) });
  if (!isUp(battle, id)) return refusal("notYourGo", { ship: nameOf(battle, id) });
  // A ship's own stations carry on while one of them decides; anybody else's decision comes first.
  const held = battle.pending.some((decision) => decision.kind === "returnFire" || decision.ship === null);
  return held ? refusal("decisionPending") : null;
}
