// A sector is a journal entry, with its worlds in a flag.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { Atlas } from "../../../rules/worlds/atlas.ts";
import type { Sector } from "../../../rules/worlds/world.ts";
import { idOf } from "../../platform/casts.ts";

let known: { readonly sources: readonly string[]; readonly atlas: Atlas } | undefined;

export function worldAtlas(): Atlas {
  const stored = game.journal.contents.flatMap((entry) => {
    const json: unknown = foundry.utils.getProperty(entry, `flags.${SYSTEM_ID}.sector`);
    return typeof json === "string" ? [{ id: idOf(entry), name: entry.name, json }] : [];
  });
  const sources = stored.flatMap(({ id, name, json }) => [id, name, json]);
  if (known?.sources.length === sources.length && known.sources.every((each, at) => each === sources[at]))
    return known.atlas;
  known = {
    sources,
    atlas: new Atlas(stored.map(({ json, ...entry }) => ({ ...(JSON.parse(json) as Sector), ...entry }))),
  };
  return known.atlas;
}
