import type { Battle, ShipId, StoredBattle } from "../../../battle/state/state.ts";
import type { Station } from "../../../rules/ship/crew.ts";
import { newShip } from "../../../rules/ship/new-ship.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { isShip, shipOf } from "../../documents/ships/ship-of.ts";
import { documentAt } from "../../documents/writes/apply.ts";

/** The documents behind one ship. An unlinked copy has its token's own actor. */
export interface ShipDocuments {
  readonly actor: string;
  readonly token: string | null;
  /** Shown if the actor is deleted. */
  readonly name: string;
}

/** How a battle maps onto the world's documents. */
export interface Stage {
  readonly name: string;
  /** The scene's id. */
  readonly scene: string | null;
  readonly ships: Readonly<Record<ShipId, ShipDocuments>>;
}

/** Stations that the GM has lent, each to a user's id. */
export type Lent = Readonly<Record<ShipId, Readonly<Partial<Record<Station, string>>>>>;

export function documentsOf({ ships }: Stage, ship: ShipId): ShipDocuments | undefined {
  return Object.hasOwn(ships, ship) ? ships[ship] : undefined;
}

export function shipActorAt(uuid: string | null | undefined): Actor.Implementation | null {
  const found = documentAt(uuid);
  return found instanceof Actor && isShip(found) ? found : null;
}

export function tokenIn(stage: Stage, ship: ShipId): TokenDocument.Implementation | null {
  const token = documentAt(documentsOf(stage, ship)?.token);
  return token instanceof TokenDocument ? token : null;
}

/** A token that has been linked or unlinked since the battle began still leads to its ship. */
export function actorIn(stage: Stage, ship: ShipId): Actor.Implementation | null {
  return shipActorAt(documentsOf(stage, ship)?.actor) ?? shipActorAt(tokenIn(stage, ship)?.actor?.uuid);
}

const hulks = new Map<string, Ship>();

/** Stands in for a deleted actor. Nothing is stored about it, so the ship is back if the deletion is undone. */
function hulk(name: string): Ship {
  const ship = hulks.get(name) ?? { ...newShip(name, { mounts: [], programs: [] }), crippled: true };
  hulks.set(name, ship);
  return ship;
}

export function sheetIn(stage: Stage, ship: ShipId): Ship {
  const actor = actorIn(stage, ship);
  return actor ? shipOf(actor) : hulk(documentsOf(stage, ship)?.name ?? "?");
}

export function withSheets<Bare extends StoredBattle>(battle: Bare, stage: Stage): Bare & Battle {
  const sheets = Object.fromEntries(Object.keys(battle.vessels).map((id) => [id, sheetIn(stage, id)]));
  return { ...battle, sheets };
}
