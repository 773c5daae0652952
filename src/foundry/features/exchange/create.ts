// Makes Actors of what an import read.
import { Refused } from "../../../battle/state/refused.ts";
import {
  FOLDER_DEPTH,
  fleetDocuments,
  fleetMembers,
  folderKey,
  withPictures,
  type FleetActor,
  type FleetMember,
  type FolderData,
} from "../../../exchange/foundry-data/fleet-documents.ts";
import { stockArtOf } from "../../../exchange/foundry-data/to-documents.ts";
import type { HouseRules } from "../../../exchange/house-rules.ts";
import { withOwnWeapons } from "../../../exchange/read/foreign-weapons.ts";
import type { CharacterEntry, ShipEntry } from "../../../exchange/schema.ts";
import { createWeapons, weaponsCarriedBy, worldWeapons } from "../../documents/weapons/library.ts";
import { createDocuments, idOf } from "../../platform/casts.ts";
import { refusalText } from "../../platform/words/words.ts";
import { importSet } from "../../session/house-rules/sets.ts";
import { duplicateKey } from "./duplicate-key.ts";
import { replaceActor } from "./replace.ts";
import { actorPack, foldersAbove, type ActorPack } from "./ship-lists.ts";
import { unpackedArt } from "./token-art.ts";

export const DUPLICATE_CHOICES = ["keep", "skip", "replace"] as const;

export interface ImportRequest {
  readonly ships: readonly ShipEntry[];
  readonly characters: readonly CharacterEntry[];
  /** They go to the world, wherever the ships do, and only for a GM. */
  readonly houseRules?: readonly HouseRules[];
  /** A compendium's id, or "" for the world. */
  readonly pack: string;
  readonly duplicates: (typeof DUPLICATE_CHOICES)[number];
  /** Whether a character who is already here serves in place of the file's. Left out, they do unless both are kept. */
  readonly reuseCrew?: boolean;
}

export interface ImportCounts {
  readonly created: Actor.Implementation[];
  readonly replaced: Actor.Implementation[];
  skipped: number;
  /** The names of the sets of house rules that were stored. */
  readonly sets: string[];
  /** Names of those whose own picture could not be uploaded. */
  readonly withoutArt: string[];
}

/** One request to the server for each. */
const BATCH = 25;

/** The ids of the Actors in the world or a compendium, by type and name. A player is not told of hidden ones. */
export function existingActors(pack: ActorPack | undefined): Map<string, string[]> {
  const existing = new Map<string, string[]>();
  for (const { type, name, _id } of pack ? pack.index.contents : game.actors.filter(({ visible }) => visible)) {
    const key = duplicateKey(String(type), name ?? "");
    existing.set(key, [...(existing.get(key) ?? []), _id ?? ""]);
  }
  return existing;
}

/** The names of those in these ships' crews who are already in the world, or in the compendium with that id. */
export function knownCrew(ships: readonly ShipEntry[], pack: string): string[] {
  const existing = existingActors(actorPack(pack));
  const names = new Set(ships.flatMap(({ crew }) => crew.map(({ name }) => name)));
  return [...names].filter((name) => existing.has(duplicateKey("character", name)));
}

/** The ids of the folders of Actors in the world or a compendium, by `folderKey`. */
function existingFolders(pack: ActorPack | undefined): Map<string, string> {
  const folders = pack ? pack.folders.contents : game.folders.filter(({ type }) => type === "Actor");
  const pathOf = (folder: Folder.Implementation): string[] =>
    [folder, ...foldersAbove(folder)].map(({ name }) => name).reverse();
  return new Map(folders.map((folder) => [folderKey(pathOf(folder)), idOf(folder)]));
}

/** The id of the Actor that is already here, by the key of each member that is not to be made anew. */
function duplicatesOf(members: readonly FleetMember[], request: ImportRequest): Map<string, string> {
  const { duplicates, reuseCrew = duplicates !== "keep" } = request;
  const existing = existingActors(actorPack(request.pack));
  const found = members.flatMap(({ type, key, entry }) => {
    if (type === "crew" ? !reuseCrew : duplicates === "keep") return [];
    const ids = existing.get(duplicateKey(type === "ship" ? type : "character", entry.name)) ?? [];
    // Each Actor stands for one of the file's, so a further one of that name is another, unless it is skipped too.
    const id = type !== "crew" && duplicates === "skip" && ids.length === 1 ? ids[0] : ids.shift();
    return id ? [[key, id] as const] : [];
  });
  return new Map(found);
}

class Import {
  readonly counts: ImportCounts = { created: [], replaced: [], skipped: 0, sets: [], withoutArt: [] };
  readonly #request: ImportRequest;
  readonly #pack: ActorPack | undefined;
  /** Those that are not here yet, by id. Each is made when the first Actor needs it. */
  #newFolders = new Map<string, FolderData>();
  #waiting: FleetActor[] = [];

  constructor(request: ImportRequest) {
    this.#request = request;
    this.#pack = actorPack(request.pack);
  }

  async run(onProgress?: (share: number) => void): Promise<void> {
    const [{ characters, duplicates }, own] = [this.#request, worldWeapons()];
    const ships = this.#request.ships.map((ship) => withOwnWeapons(ship, own));
    const members = fleetMembers(ships, characters);
    const [known, knownFolders] = [duplicatesOf(members, this.#request), existingFolders(this.#pack)];
    const { folders, actors } = fleetDocuments(ships, characters, {
      idFor: (key) => known.get(key) ?? knownFolders.get(key) ?? foundry.utils.randomID(),
      uuidFor: (id) => this.#pack?.getUuid(id) ?? `Actor.${id}`,
      folderDepth: this.#pack ? FOLDER_DEPTH.compendium : FOLDER_DEPTH.world,
    });
    const here = new Set(knownFolders.values());
    this.#newFolders = new Map(folders.flatMap((folder) => (here.has(folder._id) ? [] : [[folder._id, folder]])));
    const isSkipped = ({ key }: FleetMember): boolean => duplicates === "skip" && known.has(key);
    const serving = new Set(members.flatMap((each) => (each.type === "ship" && !isSkipped(each) ? each.crew : [])));
    for (const [at, member] of members.entries()) {
      const data = actors[at];
      // Importing a ship never overwrites a player's character, and a skipped ship brings nobody.
      if (!data || (member.type === "crew" && (known.has(member.key) || !serving.has(member.key)))) continue;
      if (isSkipped(member)) this.counts.skipped++;
      else if (known.has(member.key)) await this.#replace(await this.#withArt(data, member));
      else await this.#create(await this.#withArt(data, member));
      onProgress?.((at + 1) / members.length);
    }
    await this.#flush();
    for (const set of game.user.isGM ? (this.#request.houseRules ?? []) : []) {
      const name = await importSet(set, duplicates);
      if (name === null) this.counts.skipped++;
      else this.counts.sets.push(name);
    }
  }

  async #withArt(data: FleetActor, { entry }: FleetMember): Promise<FleetActor> {
    const { src } = data.prototypeToken.texture;
    const token = await unpackedArt(src);
    const portrait = data.img === src ? token : await unpackedArt(data.img);
    if (token === null || portrait === null) this.counts.withoutArt.push(entry.name);
    return withPictures(data, portrait ?? token ?? stockArtOf(entry), token ?? stockArtOf(entry));
  }

  /** Resolves to the id of the innermost of it and the folders around it that is here. Only a GM makes folders. */
  async #folderAt(id: string | null): Promise<string | null> {
    const missing = this.#newFolders.get(id ?? "");
    if (!missing) return id;
    const folder = await this.#folderAt(missing.folder);
    if (!game.user.isGM) return folder;
    await createDocuments(Folder.implementation, [{ ...missing, folder }], this.#options);
    this.#newFolders.delete(missing._id);
    return id;
  }

  get #options(): { pack: string | null; keepId: true } {
    return { pack: this.#request.pack || null, keepId: true };
  }

  async #replace(data: FleetActor): Promise<void> {
    // Its crew may be among those that wait.
    await this.#flush();
    const actor = this.#pack ? await this.#pack.getDocument(data._id) : game.actors.get(data._id);
    if (!actor) throw new Error(`"${data.name}" was deleted before it could be replaced.`);
    await replaceActor(actor, data);
    this.counts.replaced.push(actor);
    await this.#keepWeapons([actor]);
  }

  /** The house weapons of ships that come into the world become its Items, so that the GM can change them. */
  async #keepWeapons(actors: readonly Actor.Implementation[]): Promise<void> {
    if (!this.#pack) await createWeapons(actors.flatMap(({ items }) => items.contents.flatMap(weaponsCarriedBy)));
  }

  async #create(data: FleetActor): Promise<void> {
    this.#waiting.push({ ...data, folder: await this.#folderAt(data.folder) });
    if (this.#waiting.length >= BATCH) await this.#flush();
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting.map((data) => ({ ...data }));
    this.#waiting = [];
    if (batch.length === 0) return;
    const created = await createDocuments<Actor.Implementation>(Actor.implementation, batch, this.#options);
    this.counts.created.push(...created);
    await this.#keepWeapons(created);
    if (created.length < batch.length) throw new Error(`Foundry refused ${batch.length - created.length} of them.`);
  }
}

/** If it stops part way, `failure` says why and the counts say how far it got. */
export async function createImported(
  request: ImportRequest,
  onProgress?: (share: number) => void,
): Promise<ImportCounts & { failure?: string }> {
  const work = new Import(request);
  try {
    await work.run(onProgress);
    return work.counts;
  } catch (error) {
    if (error instanceof Refused) return { ...work.counts, failure: refusalText(error.refusal) };
    return { ...work.counts, failure: error instanceof Error ? error.message : String(error) };
  }
}
