import { distance } from "../../rules/flight/cell.ts";
import { canStillFire, isBuiltArmed } from "../../rules/ship/arms.ts";
import type { Mount } from "../../rules/ship/mount.ts";
import { builtThrust, ratingsOf } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { ceasefireRefusal, isAnythingHidden, possibleFoes, sideKnows } from "./questions.ts";
import { refuse } from "./refused.ts";
import type { Battle, ShipId, SideId, StoredBattle, Vessel } from "./state.ts";
import { isBystanderSide, shipOfGoal, teamOf } from "./teams.ts";

export function findVessel(battle: StoredBattle, id: ShipId | null | undefined): Vessel | undefined {
  return id && Object.hasOwn(battle.vessels, id) ? battle.vessels[id] : undefined;
}

export function vesselOf(battle: StoredBattle, id: ShipId): Vessel {
  return findVessel(battle, id) ?? refuse("noSuchShip");
}

export function sheetOf(battle: Battle, id: ShipId): Ship {
  return (Object.hasOwn(battle.sheets, id) ? battle.sheets[id] : undefined) ?? refuse("noSuchShip");
}

export function mountOf(ship: Ship, mountId: string): Mount {
  return ship.mounts.find((mount) => mount.id === mountId) ?? refuse("noSuchMount", { ship: ship.name });
}

export function nameOf(battle: Battle, id: ShipId): string {
  return sheetOf(battle, id).name;
}

export function areAllies(battle: StoredBattle, a: SideId, b: SideId): boolean {
  return a === b || teamOf(battle, a) === teamOf(battle, b);
}

/** On the map, if only as a hulk. */
export function isPresent({ status }: Vessel): boolean {
  return status === "active" || status === "surrendered";
}

/** Able to take orders. */
export function isActive(battle: Battle, id: ShipId): boolean {
  return findVessel(battle, id)?.status === "active" && ratingsOf(sheetOf(battle, id)).wreck === null;
}

export function activeShips(battle: Battle): ShipId[] {
  return battle.order.filter((id) => isActive(battle, id));
}

/** A ship on the map that this one knows of. Its commands treat any other ship as if it did not exist. */
export function findKnown(battle: StoredBattle, id: ShipId, other: ShipId | null | undefined): Vessel | undefined {
  const vessel = findVessel(battle, other);
  return vessel && isPresent(vessel) && sideKnows(battle, vesselOf(battle, id).side, vessel.id) ? vessel : undefined;
}

export function isBystander(battle: StoredBattle, id: ShipId): boolean {
  return isBystanderSide(battle, vesselOf(battle, id).side);
}

export function isAboardCarrier({ status, carrier }: Vessel): boolean {
  return status === "reserve" && carrier !== null;
}

/** The ship itself or, for a craft that is aboard, its carrier, whose fate it shares. */
export function bearerOf(battle: StoredBattle, vessel: Vessel): Vessel {
  return (isAboardCarrier(vessel) && findVessel(battle, vessel.carrier)) || vessel;
}

/** A reinforcement that has yet to come. Only the GM knows of it, unless it is a player's own ship. */
export function isUnannounced(battle: StoredBattle, vessel: Vessel): boolean {
  if (vessel.status !== "reserve" || vessel.protected) return false;
  const carrier = findVessel(battle, vessel.carrier);
  return !carrier || isUnannounced(battle, carrier);
}

/** Whether a ship of the side has been on the map. */
export function hasCome({ order, vessels }: StoredBattle, side: SideId): boolean {
  return order.some((id) => vessels[id]?.side === side && vessels[id].status !== "reserve");
}

/**
 * A bystander is left alone, unless this team is out to take it, or another team to protect it. Only goals that the
 * team knows of count, so that its view and the battle agree on who is a foe.
 */
function isAtStake(battle: StoredBattle, team: string, bystander: ShipId): boolean {
  return battle.sides.some(({ id, team: other, goal }) => {
    if (!goal || shipOfGoal(goal) !== bystander || !hasCome(battle, id)) return false;
    return other === team ? "take" in goal : "protect" in goal && !isAnythingHidden(battle);
  });
}

/** An active ship of another team, that this one knows of. A bystander has no foe. */
export function isFoe(battle: Battle, id: ShipId, other: ShipId): boolean {
  const [own, their] = [vesselOf(battle, id).side, findVessel(battle, other)?.side];
  if (their === undefined || areAllies(battle, own, their) || !isActive(battle, other)) return false;
  if (isBystanderSide(battle, own)) return false;
  return isBystanderSide(battle, their) ? isAtStake(battle, teamOf(battle, own), other) : sideKnows(battle, own, other);
}

/** Whether any foe passes the test.  */
export function anyFoe(battle: Battle, id: ShipId, holds: (foe: ShipId) => boolean = () => true): boolean {
  const ships = possibleFoes(battle, vesselOf(battle, id).side);
  return ships.some((other) => isFoe(battle, id, other) && holds(other));
}

export function rangeBetween(battle: StoredBattle, a: ShipId, b: ShipId): number {
  return distance(battle.map.grid, vesselOf(battle, a).cell, vesselOf(battle, b).cell);
}

export function hasSpent(battle: StoredBattle, id: ShipId, act: string): boolean {
  return vesselOf(battle, id).thisTurn.spent.includes(act);
}

/** Why a ship's crew will not attack anyone, though it could. */
export function willRefusal(battle: Battle, id: ShipId): Refusal | null {
  if (vesselOf(battle, id).morale.broken) return refusal("running", { ship: nameOf(battle, id) });
  return isBystander(battle, id) ? refusal("bystander", { ship: nameOf(battle, id) }) : null;
}

/** Why a ship may use no weapon at all now. */
export function shipRefusal(battle: Battle, id: ShipId): Refusal | null {
  const { status, surprised } = vesselOf(battle, id);
  const ceasefire = ceasefireRefusal(battle);
  if (ceasefire) return ceasefire;
  if (status !== "active") return refusal("outOfFight", { ship: nameOf(battle, id) });
  return surprised && battle.turn === 1 ? refusal("surprised", { ship: nameOf(battle, id) }) : null;
}

/** Built with neither guns nor a drive, as a station may be. It counts as beaten, though it has lost nothing. */
export function isBuiltHelpless(ship: Ship): boolean {
  return !isBuiltArmed(ship) && builtThrust(ship) === 0;
}

/** Out of the fight, by its damage or its crew's morale. A reinforcement that is due is not. */
export function isBeaten(battle: Battle, id: ShipId): boolean {
  const { status, arrives, morale } = vesselOf(battle, id);
  if (!isActive(battle, id)) return status !== "reserve" || arrives === null;
  const ship = sheetOf(battle, id);
  return morale.broken || (isBuiltArmed(ship) ? !canStillFire(ship) : ratingsOf(ship).thrust === 0);
}
