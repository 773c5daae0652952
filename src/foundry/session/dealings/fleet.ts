import { isPattern } from "../../documents/ships/copies.ts";
import { sourceOf } from "../../platform/casts.ts";

function isVoyaging(actor: Actor.Implementation): boolean {
  const source = sourceOf(actor, "ship");
  return source !== null && (source.voyage.at !== "" || source.ledger.nextBill !== null) && !isPattern(actor);
}

/** The ships that are on the star map or are sent bills, unlinked copies among them. */
export function voyagingShips(): Actor.Implementation[] {
  const copies = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => (!token.actorLink && token.actor) || []),
  );
  return [...game.actors.contents, ...copies].filter(isVoyaging);
}
