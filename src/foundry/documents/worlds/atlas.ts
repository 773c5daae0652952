// A sector is a journal entry, with its worlds in a flag.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { Atlas } from "../../../rules/worlds/atlas.ts";
import { isSectorHex } from "../../../rules/worlds/hex.ts";
import { freePlace, isPlace, sectorAt } from "../../../rules/worlds/places.ts";
import { isProfile } from "../../../rules/worlds/profile.ts";
import { ZONES, type Sector } from "../../../rules/worlds/world.ts";
import { idOf } from "../../platform/casts.ts";

export const SECTOR_FLAG = `flags.${SYSTEM_ID}.sector`;

const STORED_WORLD = v.object({
  name: v.string(),
  hex: v.pipe(v.string(), v.check(isSectorHex)),
  uwp: v.custom<string>(isProfile),
  zone: v.fallback(v.picklist(ZONES), "green"),
  gasGiants: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  codes: v.fallback(v.array(v.string()), []),
});
const PLACE = v.fallback(v.custom<number>(isPlace), 0);
const STORED_SECTOR = v.pipe(v.string(), v.parseJson(), v.object({ x: PLACE, y: PLACE, worlds: v.array(v.unknown()) }));

/** A damaged flag gives no sector, and a damaged world is left out: neither stops the others. */
function sectorIn(json: string): Omit<Sector, "id" | "name"> | null {
  const { success, output } = v.safeParse(STORED_SECTOR, json);
  if (!success) return null;
  const worlds = output.worlds.flatMap((world) => {
    const read = v.safeParse(STORED_WORLD, world);
    return read.success ? [[read.output.hex, read.output] as const] : [];
  });
  return { ...output, worlds: [...new Map(worlds).values()] };
}

interface Stored {
  readonly id: string;
  readonly name: string;
  readonly json: string;
  readonly created: number;
}

/** A copy of an entry claims the place of its original. The older keeps it, and the other goes beside. */
export function sectorsOf(stored: readonly Stored[]): Sector[] {
  const byAge = stored.toSorted((a, b) => a.created - b.created || (a.id < b.id ? -1 : 1));
  const sectors = byAge.flatMap(({ id, name, json }) => {
    const sector = sectorIn(json);
    return sector ? [{ ...sector, id, name }] : [];
  });
  for (const [at, sector] of sectors.entries()) {
    if (sectorAt(sectors.slice(0, at), sector)) sectors[at] = { ...sector, ...freePlace(sectors) };
  }
  return sectors;
}

let known: { readonly sources: readonly string[]; readonly atlas: Atlas } | undefined;

export function worldAtlas(): Atlas {
  const stored = game.journal.contents.flatMap((entry) => {
    const json: unknown = foundry.utils.getProperty(entry, SECTOR_FLAG);
    if (typeof json !== "string") return [];
    const created = Number(foundry.utils.getProperty(entry, "_stats.createdTime") ?? 0);
    return [{ id: idOf(entry), name: entry.name, json, created }];
  });
  const sources = stored.flatMap(({ id, name, json }) => [id, name, json]);
  if (known?.sources.length === sources.length && known.sources.every((each, at) => each === sources[at]))
    return known.atlas;
  known = { sources, atlas: new Atlas(sectorsOf(stored)) };
  return known.atlas;
}
