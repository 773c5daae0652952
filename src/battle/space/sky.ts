import { isZero, minus, type Cell, type GridKind } from "../../rules/flight/cell.ts";
import { drifted, planetAt, type Motion } from "../../rules/flight/gravity.ts";
import {
  blockedSight,
  mountBears,
  sideToward,
  type Attitude,
  type SightBlock,
  type Sky,
} from "../../rules/flight/sight.ts";
import { memo } from "../../rules/memo.ts";
import type { Mount } from "../../rules/ship/mount.ts";
import type { Facing } from "../../rules/ship/protection.ts";
import { vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type BattleMap, type Planet, type ShipId, type StoredBattle } from "../state/state.ts";

/** A battle's map as the flight rules take it. */
export const skyOf = memo((map: BattleMap): Sky<Planet & Cell> => ({
  ...map,
  planets: map.planets.map((planet) => ({ ...planet, ...planet.cell })),
}));

/** The planet that a ship stands on. */
export function landedOn(battle: StoredBattle, id: ShipId): (Planet & Cell) | undefined {
  const { cell, vector } = vesselOf(battle, id);
  return isZero(vector) ? planetAt(skyOf(battle.map), cell) : undefined;
}

/** Where a ship's next move ends if it does not thrust. */
export function driftOf(battle: StoredBattle, id: ShipId): Motion {
  return drifted(skyOf(battle.map), vesselOf(battle, id));
}

/** Where a ship will be once all have moved this turn, taking one that has yet to move to drift. */
export function expectedMotion(battle: StoredBattle, id: ShipId): Motion {
  const { cell, vector, thisTurn } = vesselOf(battle, id);
  return thisTurn.moved ? { cell, vector } : driftOf(battle, id);
}

/** What keeps a ship from seeing another ship, or a cell. */
export function sightBlock(battle: StoredBattle, from: ShipId, to: ShipId | Cell): SightBlock | null {
  const { cell, facing, thisTurn } = vesselOf(battle, from);
  const place = typeof to === "string" ? vesselOf(battle, to).cell : to;
  return blockedSight(skyOf(battle.map), { cell, facing, thrusting: thisTurn.thrusted }, place);
}

/** Whether a target lies in a mount's arc. With no battle there is no telling, so it does. */
export function bearsOn(battle: StoredBattle, id: ShipId, mount: Mount, target: ShipId): boolean {
  return (
    isOutOfBattle(battle) || mountBears(battle.map.grid, vesselOf(battle, id), mount.arc, vesselOf(battle, target).cell)
  );
}

/** The side that a ship shows to another. In one cell, it is the side that the other came in on. */
export function sideFacing(grid: GridKind, ship: Motion & Attitude, other: Motion): Facing {
  const bearing = minus(other.cell, ship.cell);
  return sideToward(grid, ship, isZero(bearing) ? minus(ship.vector, other.vector) : bearing);
}

/** The side of the target that a beam strikes. */
export function sideStruck(battle: StoredBattle, firer: ShipId, target: ShipId): Facing {
  if (isOutOfBattle(battle)) return battle.looseSide ?? "fore";
  return sideFacing(battle.map.grid, vesselOf(battle, target), vesselOf(battle, firer));
}
