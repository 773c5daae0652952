import { itemsOf } from "../../documents/ships/items.ts";
import { isBody } from "../../documents/ships/spoils.ts";
import { sourceOf } from "../../platform/casts.ts";

function hasAnything(actor: Actor.Implementation): boolean {
  const credits = sourceOf(actor, "character")?.credits ?? 0;
  return credits > 0 || itemsOf(actor, "gear").some(({ source }) => source.quantity > 0);
}

/** Those on the viewed scene that this user can see, and that have something on them. */
export function bodiesHere(): Actor.Implementation[] {
  const tokens = game.scenes.viewed?.tokens.filter((token) => isBody(token.actor) && !token.hidden) ?? [];
  const inSight = tokens.filter((token) => token.object?.isVisible ?? true);
  return [...new Set(inSight.flatMap((token) => token.actor ?? []))].filter(hasAnything);
}
