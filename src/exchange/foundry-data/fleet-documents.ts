// A whole fleet as the data of its Actors and Folders, which point at each other. Nothing here needs Foundry.
import type { CharacterEntry, CraftEntry, CrewEntry, ShipEntry } from "../schema.ts";
import { characterData, shipData, type ActorData, type ItemData } from "./to-documents.ts";

/** How deep Foundry lets folders nest. */
export const FOLDER_DEPTH = { world: 4, compendium: 3 } as const;

/** The world or the compendium that a fleet goes into. */
export interface FleetDestination {
  /** Asked once for each document. A key is made of names, so it is the same when the fleet grows or is reordered. */
  idFor(key: string): string;
  uuidFor(actorId: string): string;
  /** What lies deeper goes into the last folder that fits. */
  readonly folderDepth: number;
}

export interface FolderData {
  readonly _id: string;
  readonly name: string;
  readonly type: "Actor";
  readonly folder: string | null;
}

export interface FleetActor extends ActorData {
  readonly _id: string;
  readonly folder: string | null;
  readonly items: (ItemData & { readonly _id: string })[];
}

export interface ShipMember {
  readonly type: "ship";
  readonly key: string;
  readonly entry: ShipEntry;
  /** The key of each of `entry.crew`. */
  readonly crew: readonly string[];
}

export interface CharacterMember {
  /** "crew" comes only with a ship. */
  readonly type: "crew" | "character";
  readonly key: string;
  readonly entry: CharacterEntry;
}

/** What becomes one Actor. */
export type FleetMember = ShipMember | CharacterMember;

/** Gives each text back with a count of the times that it has been given, which tells namesakes apart. */
export function numbering(): (text: string) => string {
  const seen = new Map<string, number>();
  return (text) => {
    const number = (seen.get(text) ?? 0) + 1;
    seen.set(text, number);
    return `${number}/${text}`;
  };
}

/**
 * Crew, then ships, then other characters. Entries that are alike in all but their stations are one character,
 * unless they are on the same ship.
 */
export function fleetMembers(ships: readonly ShipEntry[], characters: readonly CharacterEntry[]): FleetMember[] {
  const keyFor = numbering();
  const people = new Map<string, CharacterMember>();
  const enrol = (type: CharacterMember["type"], roster: readonly (CharacterEntry | CrewEntry)[]): string[] => {
    const twin = numbering();
    return roster.map((entry) => {
      const identity = twin(JSON.stringify({ ...entry, stations: undefined }));
      const member = people.get(identity) ?? { type, key: keyFor(`character/${entry.name}`), entry };
      people.set(identity, member);
      return member.key;
    });
  };
  enrol("character", characters);
  const crewed = ships.map((entry): ShipMember => {
    return { type: "ship", key: keyFor(`ship/${entry.name}`), entry, crew: enrol("crew", entry.crew) };
  });
  const all = [...people.values()];
  return [...all.filter(({ type }) => type === "crew"), ...crewed, ...all.filter(({ type }) => type === "character")];
}

export function folderKey(path: readonly string[]): string {
  return `folder/${JSON.stringify(path)}`;
}

/** Finds the key of the ship that a carried craft is. */
function craftFinder(members: readonly FleetMember[]): (craft: CraftEntry) => string | undefined {
  // Reversed, so that the first of an id or a name is the one that is kept.
  const ships = members.filter(({ type }) => type === "ship").reverse();
  const byId = new Map(ships.flatMap(({ entry, key }) => (entry.id ? [[entry.id, key]] : [])));
  const byName = new Map(ships.map(({ entry, key }) => [entry.name.toLowerCase(), key]));
  return ({ name, ship }) => (ship === undefined ? byName.get(name.toLowerCase()) : byId.get(ship));
}

/** `actors` are in the order of `fleetMembers`, and a folder comes before those in it. Pictures are left as the entries give them. */
export function fleetDocuments(
  ships: readonly ShipEntry[],
  characters: readonly CharacterEntry[],
  destination: FleetDestination,
): { folders: FolderData[]; actors: FleetActor[] } {
  const members = fleetMembers(ships, characters);
  const ids = new Map(members.map(({ key }) => [key, destination.idFor(key)]));
  const uuidAt = (key = ""): string => {
    const id = ids.get(key);
    return id ? destination.uuidFor(id) : "";
  };
  const folders = new Map<string, FolderData>();
  const folderAt = (path: readonly string[]): string | null => {
    const [name, key] = [path.at(-1), folderKey(path)];
    if (name === undefined) return null;
    const folder = folderAt(path.slice(0, -1));
    const data = folders.get(key) ?? { _id: destination.idFor(key), name, type: "Actor", folder };
    folders.set(key, data);
    return data._id;
  };
  const keyOfCraft = craftFinder(members);
  const actors = members.map((member): FleetActor => {
    const data =
      member.type === "ship"
        ? shipData(member.entry, member.crew.map(uuidAt), member.entry.craft.map(keyOfCraft).map(uuidAt))
        : characterData(member.entry);
    const itemKey = numbering();
    return {
      ...data,
      _id: ids.get(member.key) ?? "",
      folder: folderAt(member.entry.folder?.slice(0, destination.folderDepth) ?? []),
      items: data.items.map((item) => ({
        ...item,
        _id:
          item._id ?? destination.idFor(`item/${JSON.stringify([member.key, itemKey(`${item.type}/${item.name}`)])}`),
      })),
    };
  });
  return { folders: [...folders.values()], actors };
}

/** The Actor with other addresses for its portrait and its token, such as those of uploaded files. */
export function withPictures<Data extends ActorData>(actor: Data, img: string, src: string): Data {
  return { ...actor, img, prototypeToken: { ...actor.prototypeToken, texture: { src } } };
}
