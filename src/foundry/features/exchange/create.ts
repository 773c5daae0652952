// Makes Actors of what an import read.
import { characterData, shipData, type ActorData } from "../../../exchange/foundry-data/to-documents.ts";
import type { CharacterEntry, ShipEntry } from "../../../exchange/schema.ts";
import { itemsOf } from "../../documents/ships/items.ts";
import { createActors, createItems, idOf, sourceOf, updateDocument } from "../../platform/casts.ts";
import { actorPack, type ActorPack } from "./ship-lists.ts";
import { unpackedArt } from "./token-art.ts";

export const DUPLICATE_CHOICES = ["keep", "skip", "replace"] as const;

export interface ImportRequest {
  readonly ships: readonly ShipEntry[];
  readonly characters: readonly CharacterEntry[];
  /** A compendium's id, or "" for the world. */
  readonly pack: string;
  readonly duplicates: (typeof DUPLICATE_CHOICES)[number];
}

export interface ImportCounts {
  readonly created: Actor.Implementation[];
  readonly replaced: Actor.Implementation[];
  skipped: number;
  /** Names of those whose own picture could not be uploaded. */
  readonly withoutArt: string[];
}

/** One request to the server for each. */
const BATCH = 25;

export function duplicateKey(type: string, name: string): string {
  return `${type} ${name.trim().toLowerCase()}`;
}

/** The ids of the Actors in the world or a compendium, by type and name. */
export function existingActors(pack: ActorPack | undefined): Map<string, string> {
  const actors = pack ? pack.index.contents : game.actors.contents;
  return new Map(actors.map(({ type, name, _id }) => [duplicateKey(String(type), name ?? ""), _id ?? ""]));
}

/** What the file does not bring. */
interface Kept {
  readonly keepCrew: boolean;
  readonly keepArt: boolean;
}

/** The Actor stays, so its tokens, owners and account do. The old items go last, so a failure loses nothing. */
async function replace(actor: Actor.Implementation, data: ActorData, { keepCrew, keepArt }: Kept): Promise<void> {
  const old = actor.items.contents.map(idOf);
  const gunners = itemsOf(actor, "mount").map(({ source }) => source.gunner);
  const items = data.items.map((item, at) =>
    keepCrew && item.type === "mount"
      ? { ...item, system: { ...item.system, gunner: gunners[at] ?? "" } }
      : { ...item },
  );
  const ship = sourceOf(actor, "ship");
  const kept = ship && { gmNotes: data.system.gmNotes || ship.gmNotes, ...(keepCrew && { stations: ship.stations }) };
  await createItems(actor, items);
  await updateDocument(actor, {
    ...(!keepArt && { img: data.img, "prototypeToken.texture.src": data.img }),
    system: { ...data.system, ...kept },
  });
  await actor.deleteEmbeddedDocuments("Item", old);
}

class Import {
  readonly counts: ImportCounts = { created: [], replaced: [], skipped: 0, withoutArt: [] };
  readonly #request: ImportRequest;
  readonly #pack: ActorPack | undefined;
  readonly #existing: Map<string, string>;
  #waiting: ActorData[] = [];

  constructor(request: ImportRequest) {
    this.#request = request;
    this.#pack = actorPack(request.pack);
    this.#existing = request.duplicates === "keep" ? new Map() : existingActors(this.#pack);
  }

  async #duplicateOf(type: string, name: string): Promise<Actor.Implementation | undefined> {
    const id = this.#existing.get(duplicateKey(type, name));
    return id ? ((await this.#pack?.getDocument(id)) ?? game.actors.get(id)) : undefined;
  }

  async #withArt<Entry extends { name: string; art: string }>(entry: Entry): Promise<Entry> {
    const art = await unpackedArt(entry.art);
    if (art === null) this.counts.withoutArt.push(entry.name);
    return { ...entry, art: art ?? "" };
  }

  async #create(actors: readonly ActorData[]): Promise<Actor.Implementation[]> {
    const created = await createActors(actors, this.#request.pack || null);
    this.counts.created.push(...created);
    if (created.length < actors.length) throw new Error(`Foundry refused ${actors.length - created.length} of them.`);
    return created;
  }

  /** A character who is already here joins the crew as they are: importing a ship never overwrites a player's. */
  async #crewOf({ crew }: ShipEntry): Promise<string[]> {
    const uuids: string[] = [];
    for (const member of crew) {
      const duplicate = await this.#duplicateOf("character", member.name);
      const [actor] = duplicate ? [duplicate] : await this.#create([characterData(await this.#withArt(member))]);
      uuids.push(actor?.uuid ?? "");
    }
    return uuids;
  }

  async add(entry: ShipEntry | CharacterEntry): Promise<void> {
    const isShip = "tons" in entry;
    const type = isShip ? "ship" : "character";
    const duplicate = await this.#duplicateOf(type, entry.name);
    if (duplicate && this.#request.duplicates === "skip") return void this.counts.skipped++;
    const data = isShip
      ? shipData(await this.#withArt(entry), await this.#crewOf(entry))
      : characterData(await this.#withArt(entry));
    if (!duplicate) return this.#waiting.push(data) < BATCH ? undefined : this.flush();
    // A second of the same name in the file is another ship, not a second replacement.
    this.#existing.delete(duplicateKey(type, entry.name));
    await replace(duplicate, data, { keepCrew: isShip && entry.crew.length === 0, keepArt: !entry.art });
    this.counts.replaced.push(duplicate);
  }

  async flush(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    if (batch.length > 0) await this.#create(batch);
  }
}

/** If it stops part way, `failure` says why and the counts say how far it got. */
export async function createImported(
  request: ImportRequest,
  onProgress?: (share: number) => void,
): Promise<ImportCounts & { failure?: string }> {
  const work = new Import(request);
  const entries = [...request.ships, ...request.characters];
  try {
    for (const [at, entry] of entries.entries()) {
      await work.add(entry);
      onProgress?.((at + 1) / entries.length);
    }
    await work.flush();
    return work.counts;
  } catch (error) {
    return { ...work.counts, failure: error instanceof Error ? error.message : String(error) };
  }
}
