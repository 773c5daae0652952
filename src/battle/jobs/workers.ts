import { stationsOf, type Station } from "../../rules/ship/crew.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { hasSpent, sheetOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** All the stations of the character who holds this one. A station with no character counts as one person. */
export function stationsWith(ship: Ship, station: Station): Station[] {
  const ref = ship.crew[station]?.ref;
  return ref === undefined ? [station] : stationsOf(ship).filter((each) => ship.crew[each]?.ref === ref);
}

/** A job uses up the turn of the person who does it, and so the engineer's try at a repair. */
export function actsOfJob(ship: Ship, station: Station): string[] {
  return stationsWith(ship, station).map((each) => (each === "engineer" ? "repair" : `job:${each}`));
}

export function hasDoneJob(battle: Battle, id: ShipId, station: Station): boolean {
  return actsOfJob(sheetOf(battle, id), station).some((act) => hasSpent(battle, id, act));
}
