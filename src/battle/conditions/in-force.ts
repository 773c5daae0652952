// Which conditions a ship is under, and what they add to its rolls. All of it takes a view as well as a battle.
import { conditionModifiers, thrustUnder } from "../../rules/condition.ts";
import { distance, type Cell, type GridKind } from "../../rules/flight/cell.ts";
import type { CheckKind, Modifier } from "../../rules/modifier.ts";
import { carriedBy, confinedTo, rolledAt, type ConditionAboard } from "../../rules/ship/carried.ts";
import type { Station } from "../../rules/ship/crew.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { sheetOf, vesselOf } from "../state/roster.ts";
import type { Area, Battle, Bearer, PlacedCondition, ShipId, StoredBattle, Vessel } from "../state/state.ts";

/** The turn from which a length is counted: this one, unless its fire is over or the battle has yet to begin. */
export function firstTurn({ turn, phase }: StoredBattle): number {
  return phase === "upkeep" ? turn + 1 : turn;
}

/** It is 0 in what remains of its last turn after the fire, and `null` for one that has no length. */
export function turnsLeft(battle: StoredBattle, { until }: PlacedCondition): number | null {
  return until === null ? null : until - firstTurn(battle) + 1;
}

function isWithin(grid: GridKind, area: Area, cell: Cell): boolean {
  return distance(grid, area.cell, cell) <= area.radius;
}

function covers(battle: StoredBattle, on: Bearer, vessel: Vessel): boolean {
  if (on.kind === "area") return vessel.status !== "reserve" && isWithin(battle.map.grid, on, vessel.cell);
  return on.kind === "battle" || (on.kind === "side" ? on.side === vessel.side : on.ship === vessel.id);
}

/** Those of the battle's conditions that reach the ship where it is. */
export function placedOn(battle: StoredBattle, id: ShipId): readonly PlacedCondition[] {
  const { conditions } = battle;
  return conditions.length === 0 ? conditions : conditions.filter(({ on }) => covers(battle, on, vesselOf(battle, id)));
}

export function areasAt({ conditions, map }: StoredBattle, cell: Cell): PlacedCondition[] {
  return conditions.filter(({ on }) => on.kind === "area" && isWithin(map.grid, on, cell));
}

/** The condition as it bears on a ship that it reaches. */
export function asAboard(placed: PlacedCondition): ConditionAboard {
  const { on } = placed;
  return on.kind === "ship" && on.station ? confinedTo(on.station, placed) : placed;
}

/** All that a ship is under: what it carries, and what the GM has put on. */
export function conditionsOn(battle: Battle, id: ShipId): readonly ConditionAboard[] {
  const carried = carriedBy(sheetOf(battle, id));
  return battle.conditions.length === 0 ? carried : [...carried, ...placedOn(battle, id).map(asAboard)];
}

/** What both ships' conditions add to an attack from that station. */
export function attackConditions(battle: Battle, ship: ShipId, station: Station, target: ShipId): Modifier[] {
  const own = rolledAt(station, conditionsOn(battle, ship));
  const theirs = conditionsOn(battle, target);
  if (own.length + theirs.length === 0) return [];
  return [
    ...conditionModifiers(own, "fire", "attack"),
    ...conditionModifiers(theirs, "fireAt", "attack"),
    ...conditionModifiers(own, "damage", "damage"),
    ...conditionModifiers(theirs, "damageTaken", "damage"),
  ];
}

export function checkConditions(battle: Battle, id: ShipId, station: Station, kind: CheckKind): Modifier[] {
  return conditionModifiers(rolledAt(station, conditionsOn(battle, id)), kind, kind);
}

/** In G, under all its conditions. The ship's own rating counts only those that it carries. */
export function thrustOf(battle: Battle, id: ShipId): number {
  const { drive, thrust } = ratingsOf(sheetOf(battle, id));
  return battle.conditions.length === 0 || thrust === 0 ? thrust : thrustUnder(conditionsOn(battle, id), drive);
}
