// Who may be searched, and who has a price on their head.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { healthOf } from "../../../rules/character/wounds.ts";
import { sourceOf } from "../../platform/casts.ts";

/** The tokens of the compendium's pirates, which rolled raiders use too. */
const PIRATE_PICTURE = /\/ships\/(skiff|raider|corsair|decoy|marauder)\.svg$/;
const PIRATE_NAME = /\b(pirate|corsair|raider|marauder|reaver)s?\b/i;

/** A token that was known for one by its pattern's name has a flag once it is an actor of its own. */
export function isPirate({ img, name, token, flags }: Actor.Implementation): boolean {
  if (foundry.utils.getProperty(flags, `${SYSTEM_ID}.pirate`) === true) return true;
  return PIRATE_PICTURE.test(img ?? "") || PIRATE_NAME.test(`${name} ${token?.name ?? ""}`);
}

/** A player's character is not searched without its player's say, and a hidden token is not there to be found. */
export function isBody(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
  const scores = sourceOf(actor, "character")?.characteristics;
  if (!actor || !scores || actor.hasPlayerOwner || actor.token?.hidden) return false;
  return ["unconscious", "dead"].includes(healthOf(scores));
}
