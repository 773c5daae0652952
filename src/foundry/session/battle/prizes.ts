// The ships of the world that are prizes.
import type { Prize } from "../../../voyage/state/prize.ts";
import { everyActor } from "../../documents/ships/token-actors.ts";
import { sourceOf } from "../../platform/casts.ts";
import { shipActorAt } from "./stage.ts";

/** `null` for any other ship, and for a copy of a prize. */
export function prizeRecordOf(actor: Actor.Implementation | null): Prize | null {
  const prize = sourceOf(actor, "ship")?.voyage.prize;
  return prize?.of && shipActorAt(prize.of)?.uuid === actor?.uuid ? prize : null;
}

/** Those whose fate is settled too. */
export function allPrizes(): Actor.Implementation[] {
  return everyActor().filter(prizeRecordOf);
}
