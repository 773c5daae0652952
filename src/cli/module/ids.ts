// An Actor's id comes from its name, so links into a module outlive its next version.
import type { FleetMember } from "../../exchange/foundry-data/fleet-documents.ts";
import { stableId } from "../../exchange/stable-id.ts";

export interface PublishedActor {
  readonly id: string;
  /** Its type and its name, as in "ship/Dart". */
  readonly name: string;
  /** Tells it from its namesakes, wherever it stands in the file. */
  readonly fingerprint: string;
}

/**
 * What each member is published as, by its key. Namesakes are numbered: one that was published before keeps its id,
 * and the others take the free numbers in the order of their fingerprints.
 */
export function publishedActors(
  moduleId: string,
  members: readonly FleetMember[],
  before: readonly PublishedActor[],
): Map<string, PublishedActor> {
  const earlier = new Map<string, string[]>();
  for (const { id, name, fingerprint } of before)
    earlier.set(name + fingerprint, [...(earlier.get(name + fingerprint) ?? []), id]);
  const actors = members
    .map(({ key, type, entry }) => {
      const name = `${type === "ship" ? "ship" : "character"}/${entry.name}`;
      const fingerprint = stableId(entry.id ?? JSON.stringify({ ...entry, stations: undefined }));
      return { key, name, fingerprint, id: earlier.get(name + fingerprint)?.shift() };
    })
    .sort((a, b) => a.fingerprint.localeCompare(b.fingerprint, "en"));
  const kept = new Set(actors.map(({ id }) => id));
  const numbers = new Map<string, number>();
  const freeId = (name: string): string => {
    for (;;) {
      numbers.set(name, (numbers.get(name) ?? 0) + 1);
      const id = stableId(`${moduleId}/${numbers.get(name)}/${name}`);
      if (!kept.has(id)) return id;
    }
  };
  return new Map(actors.map(({ key, id, ...actor }) => [key, { id: id ?? freeId(actor.name), ...actor }]));
}
