// The opponents and hands for hire of the compendium, by role.
import opponents from "../../packs/opponents.json" with { type: "json" };
import type { CharacterEntry } from "./schema.ts";
import { stockCharacter } from "./stock-characters.ts";

/** Compendium ids are made from these, so none is ever renamed. */
export type OpponentSlug = keyof typeof opponents;
export const OPPONENT_SLUGS = Object.keys(opponents) as OpponentSlug[];

/** Unlinked, so that each token has wounds, rounds and credits of its own. */
export function catalogOpponent(slug: OpponentSlug): CharacterEntry {
  return { ...stockCharacter(slug, opponents[slug]), linked: false };
}
