// A fleet as the documents and the pictures of a module.
import { embeddedArt } from "../../exchange/art.ts";
import {
  fleetDocuments,
  fleetMembers,
  FOLDER_DEPTH,
  withPictures,
  type FleetActor,
} from "../../exchange/foundry-data/fleet-documents.ts";
import type { HouseRules } from "../../exchange/house-rules.ts";
import type { CharacterEntry, ShipEntry } from "../../exchange/schema.ts";
import { stableId } from "../../exchange/stable-id.ts";
import { stamped, type PackDocument } from "../packs/stamp.ts";
import { publishedActors, type PublishedActor } from "./ids.ts";
import { PACK_NAME } from "./manifest.ts";

export interface Fleet {
  readonly ships: readonly ShipEntry[];
  readonly characters: readonly CharacterEntry[];
  readonly houseRules?: readonly HouseRules[];
}

export interface ModuleContents {
  readonly documents: readonly PackDocument[];
  readonly actors: readonly PublishedActor[];
  /** By their paths in the module. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

/** Items are numbered within their Actor, so their ids last as long as its id does. */
function packedActor(actor: FleetActor): PackDocument {
  const numbers = new Map<string, number>();
  const items = actor.items.map((item) => {
    const name = `${item.type}/${item.name}`;
    numbers.set(name, (numbers.get(name) ?? 0) + 1);
    return stamped("actors.items", [actor._id, stableId(`${actor._id}/${numbers.get(name)}/${name}`)], item);
  });
  return stamped("actors", [actor._id], { ...actor, items });
}

export function moduleContents(
  moduleId: string,
  { ships, characters }: Fleet,
  before: readonly PublishedActor[],
): ModuleContents {
  const published = publishedActors(moduleId, fleetMembers(ships, characters), before);
  const { folders, actors } = fleetDocuments(ships, characters, {
    idFor: (key) => published.get(key)?.id ?? stableId(`${moduleId}/${key}`),
    uuidFor: (id) => `Compendium.${moduleId}.${PACK_NAME}.Actor.${id}`,
    folderDepth: FOLDER_DEPTH.compendium,
  });
  const pictures = new Map<string, Uint8Array>();
  const asFile = (art: string, name: string): string => {
    const embedded = embeddedArt(art);
    if (!embedded) return art;
    const path = `art/${name}.${embedded.type}`;
    pictures.set(path, Buffer.from(embedded.base64, "base64"));
    return `modules/${moduleId}/${path}`;
  };
  // A file is named for its Actor, so a copy in somebody's world still finds it after the picture is redrawn.
  const withFiles = (actor: FleetActor): FleetActor => {
    const { src } = actor.prototypeToken.texture;
    const token = asFile(src, actor._id);
    return withPictures(actor, actor.img === src ? token : asFile(actor.img, `${actor._id}-portrait`), token);
  };
  const documents = [
    ...folders.map((folder) => stamped("folders", [folder._id], { ...folder, sorting: "a" })),
    ...actors.map(withFiles).map(packedActor),
  ];
  return { documents, actors: [...published.values()], pictures };
}
