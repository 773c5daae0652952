// The places that hold ships: the world, its folders and the compendia.
import { isShip } from "../../documents/ships/ship-of.ts";
import { idOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";

export type ActorPack = foundry.documents.collections.CompendiumCollection<"Actor">;

export function actorPacks(): ActorPack[] {
  return game.packs.contents.filter((pack): pack is ActorPack => pack.documentName === "Actor" && pack.visible);
}

export function actorPack(id: string): ActorPack | undefined {
  return actorPacks().find(({ collection }) => collection === id);
}

/** Resolves to its id. The name is ours to choose, since a label may be taken already or hold no Latin letter. */
export async function createActorPack(label: string): Promise<string> {
  const name = `fleet-${foundry.utils.randomID(8).toLowerCase()}`;
  const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
    label,
    name,
    type: "Actor",
  });
  return pack.collection;
}

export function mayRead(actor: Actor.Implementation): boolean {
  return actor.testUserPermission(game.user, "OBSERVER");
}

export interface ShipList {
  readonly id: string;
  readonly group: "ships" | "folders" | "compendia";
  readonly name: string;
  ships(): Promise<Actor.Implementation[]>;
}

/** The innermost first. */
export function foldersAbove(inner: Actor.Implementation | Folder.Implementation): Folder.Implementation[] {
  const folders: Folder.Implementation[] = [];
  for (let folder = inner.folder; folder; folder = folder.folder) folders.push(folder);
  return folders;
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** All that this user could export. `extra` may be a token's or a compendium's ship, which the world does not list. */
export function shipLists(extra?: Actor.Implementation): ShipList[] {
  const ships = game.actors.filter((actor) => isShip(actor) && mayRead(actor)).sort(byName);
  const singles = [...new Set([...(extra ? [extra] : []), ...ships])];
  const folders = [...new Set(ships.flatMap(foldersAbove))].sort(byName);
  const packs = actorPacks().filter(({ index }) => index.some(({ type }) => type === "ship"));
  const world: ShipList = { id: "world", group: "folders", name: t("exchange.export.world"), ships: async () => ships };
  return [
    ...(ships.length > 0 ? [world] : []),
    ...folders.map((folder): ShipList => ({
      id: idOf(folder),
      group: "folders",
      name: folder.name,
      ships: async () => ships.filter((ship) => foldersAbove(ship).includes(folder)),
    })),
    ...packs.map((pack): ShipList => ({
      id: pack.collection,
      group: "compendia",
      name: pack.title,
      ships: async () => (await pack.getDocuments()).filter(isShip).sort(byName),
    })),
    ...singles.map((ship): ShipList => ({ id: ship.uuid, group: "ships", name: ship.name, ships: async () => [ship] })),
  ];
}
