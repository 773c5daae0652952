import { sourceOf } from "../../platform/casts.ts";

/** The ships that are on the star map, unlinked copies among them. */
export function shipsOnStarMap(): Actor.Implementation[] {
  const copies = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => (!token.actorLink && token.actor) || []),
  );
  return [...game.actors.contents, ...copies].filter((actor) => sourceOf(actor, "ship")?.voyage.at);
}
