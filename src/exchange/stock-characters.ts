import * as v from "valibot";
import gear from "../../packs/gear.json" with { type: "json" };
import { assetPath } from "./art.ts";
import { CharacterEntry } from "./schema.ts";

/** A character of the compendia, whose source names each piece of gear from packs/gear.json. */
export function stockCharacter(slug: string, source: { readonly gear: readonly string[] }): CharacterEntry {
  const carried = source.gear.map((name) => gear.find((each) => each.name === name));
  return { ...v.parse(CharacterEntry, { ...source, gear: carried }), art: assetPath("crew", slug) };
}
