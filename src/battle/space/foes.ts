// A ship's enemies, by where they are.
import { distance, plus } from "../../rules/flight/cell.ts";
import { anyFoe, isFoe, rangeBetween, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** Nearest first. */
export function foesOf(battle: Battle, id: ShipId): ShipId[] {
  const away = (other: ShipId): number => rangeBetween(battle, id, other);
  return battle.order.filter((other) => isFoe(battle, id, other)).sort((a, b) => away(a) - away(b));
}

/** Cells by which the range shrinks in a turn if both keep their vectors. Negative while it opens. */
export function closingSpeed(battle: Battle, a: ShipId, b: ShipId): number {
  const [one, other] = [vesselOf(battle, a), vesselOf(battle, b)];
  const next = distance(battle.map.grid, plus(one.cell, one.vector), plus(other.cell, other.vector));
  return rangeBetween(battle, a, b) - next;
}

/** A ship's standing target while that is a foe, or else the nearest one. */
export function chosenEnemy(battle: Battle, id: ShipId): ShipId | null {
  const { target } = vesselOf(battle, id);
  if (target !== null && isFoe(battle, id, target)) return target;
  if (!anyFoe(battle, id)) return null;
  let nearest: ShipId | null = null;
  let least = Infinity;
  for (const other of battle.order) {
    const range = rangeBetween(battle, id, other);
    if (range < least && isFoe(battle, id, other)) [nearest, least] = [other, range];
  }
  return nearest;
}
