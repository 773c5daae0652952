/** The actors that live inside these tokens, which only unlinked ones have. */
export function actorsInside(tokens: readonly TokenDocument.Implementation[]): Actor.Implementation[] {
  return tokens.flatMap((token) => (!token.actorLink && token.actor) || []);
}

/** The world's, and the unlinked copies on every scene. */
export function everyActor(): Actor.Implementation[] {
  return [...game.actors.contents, ...game.scenes.contents.flatMap(({ tokens }) => actorsInside(tokens.contents))];
}
