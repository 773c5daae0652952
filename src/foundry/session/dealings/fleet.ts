import { isPattern } from "../../documents/ships/copies.ts";
import { everyActor } from "../../documents/ships/token-actors.ts";
import { sourceOf } from "../../platform/casts.ts";

function isVoyaging(actor: Actor.Implementation): boolean {
  const source = sourceOf(actor, "ship");
  return source !== null && (source.voyage.at !== "" || source.ledger.nextBill !== null) && !isPattern(actor);
}

/** The ships that are on the star map or are sent bills, unlinked copies among them. */
export function voyagingShips(): Actor.Implementation[] {
  return everyActor().filter(isVoyaging);
}
