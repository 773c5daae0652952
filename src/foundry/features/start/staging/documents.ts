// The actors and tokens of the ships and worlds that the start window adds.
import { refuse } from "../../../../battle/state/refused.ts";
import type { ActorData } from "../../../../exchange/foundry-data/to-documents.ts";
import { SYSTEM_ID } from "../../../../exchange/system-id.ts";
import { ORIGIN, type Cell } from "../../../../rules/flight/cell.ts";
import { latticeOf, tokenPlace } from "../../../documents/scenes/scene-grid.ts";
import { isShip, shipOf } from "../../../documents/ships/ship-of.ts";
import { createDocuments, idOf, type Data } from "../../../platform/casts.ts";
import { isPlayersShip } from "../../../session/battle/access.ts";

/** An actor of the world or of a compendium, or the data for a new one. */
export type ActorSource = Actor.Implementation | ActorData;

export function ownedBy(users: readonly User.Implementation[]): Data {
  return Object.fromEntries(users.map((user) => [idOf(user), CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
}

function dataOf(source: ActorSource): Data {
  if (!(source instanceof Actor)) return { ...source };
  if (source.pack) return { ...game.actors.fromCompendium(source) };
  const { _id, ownership: _ownership, ...copy } = source.toObject();
  return copy;
}

/** A new actor of the world. With `isLinked` it is one of a kind, and otherwise the pattern of its tokens. */
export async function createActorFrom(
  source: ActorSource,
  changes: Data = {},
  isLinked = true,
): Promise<Actor.Implementation> {
  const { name = source.name } = changes;
  const data = foundry.utils.mergeObject(
    dataOf(source),
    { ...changes, prototypeToken: { name, actorLink: isLinked } },
    { inplace: false },
  );
  const [actor] = await createDocuments<Actor.Implementation>(Actor.implementation, [data]);
  return actor ?? refuse("notCreated", { name: source.name });
}

/** The UUID of the ship that a pattern was made from: one of a compendium, or one of a kind. */
export function originOf(actor: Actor.Implementation): string | null {
  const copied = foundry.utils.getProperty(actor.flags, `${SYSTEM_ID}.copyOf`);
  return typeof copied === "string" ? copied : actor._stats.compendiumSource;
}

/**
 * The world's actor of which a token can be a copy. A ship that is one of a kind cannot be that, since its damage would
 * show on the copies. Such a ship, or a compendium's, gets a pattern once, and another if the two come to differ.
 * `changesForNew` is asked only if one has to be made.
 */
export async function patternOf(
  source: ActorSource,
  changesForNew = async (): Promise<Data> => ({}),
): Promise<Actor.Implementation> {
  if (!(source instanceof Actor)) return createActorFrom(source, await changesForNew(), false);
  if (!source.pack && !source.prototypeToken.actorLink) return source;
  const isSame = (actor: Actor.Implementation): boolean =>
    originOf(actor) === source.uuid &&
    !actor.prototypeToken.actorLink &&
    !isPlayersShip(actor) &&
    isShip(actor) &&
    JSON.stringify(shipOf(actor)) === JSON.stringify(shipOf(source));
  const origin = source.pack ? {} : { flags: { [SYSTEM_ID]: { copyOf: source.uuid } } };
  return game.actors.find(isSame) ?? createActorFrom(source, { ...origin, ...(await changesForNew()) }, false);
}

/** On a scene with no grid it stands in the middle. */
export async function tokenData(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  cell: Cell = ORIGIN,
): Promise<Data> {
  const token = await actor.getTokenDocument({}, { parent: scene });
  const { width, height } = scene.dimensions;
  const lattice = latticeOf(scene);
  const place = lattice ? tokenPlace(lattice, token, cell) : { x: Math.round(width / 2), y: Math.round(height / 2) };
  return { ...token.toObject(), ...place };
}
