// The crew of a ship in a compendium. Foundry gives a compendium's documents only asynchronously, so they are fetched ahead.
import { sourceOf } from "../../platform/casts.ts";
import { postingsOf } from "./crew.ts";

const fetched = new Map<string, Actor.Implementation | null>();

/** The Actor of that type, in the world or a compendium, unless it has been deleted. */
export async function fetchActor(uuid: string, type: "ship" | "character"): Promise<Actor.Implementation | null> {
  const found: unknown = uuid ? await foundry.utils.fromUuid(uuid).catch(() => null) : null;
  return found instanceof Actor && sourceOf(found, type) ? found : null;
}

/** Those of its crew who are in a compendium, each once. */
export async function fetchPackedCrew(ship: Actor.Implementation): Promise<Actor.Implementation[]> {
  const uuids = new Set(postingsOf(ship).flatMap(([, uuid]) => (uuid.startsWith("Compendium.") ? [uuid] : [])));
  for (const uuid of uuids) fetched.set(uuid, await fetchActor(uuid, "character"));
  return [...uuids].flatMap((uuid) => fetched.get(uuid) ?? []);
}

/** As `fetchPackedCrew` last found it. */
export function packedCharacterAt(uuid: string): Actor.Implementation | null {
  return fetched.get(uuid) ?? null;
}
