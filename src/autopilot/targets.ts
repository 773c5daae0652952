import { isInPlay, isKeyShip } from "../battle/sides/goals.ts";
import { isFoe, vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { distance } from "../rules/flight/cell.ts";
import { wardOf } from "./stance.ts";

/** A ship keeps its target unless another is this many cells nearer, since damage pays only when it piles up. */
const LOYALTY = 4;
const BEATEN = 1000;
/** A ship on which a goal turns is worth going this many cells out of the way for. */
const KEY_SHIP = 20;

/** The foes most worth going after, best first: those that can still fight or that a goal turns on, and the nearest to the ship or its ward. */
export function bestTargets(view: Battle, id: ShipId, most: number): ShipId[] {
  const { target, side } = vesselOf(view, id);
  const { cell } = vesselOf(view, wardOf(view, id) ?? id);
  const hasGoals = view.sides.some(({ goal }) => goal);
  const best: { other: ShipId; cost: number }[] = [];
  for (const other of view.order) {
    const vessel = vesselOf(view, other);
    if (vessel.side === side) continue;
    const near =
      distance(view.map.grid, cell, vessel.cell) -
      (other === target ? LOYALTY : 0) -
      (hasGoals && isKeyShip(view, other) ? KEY_SHIP : 0);
    if (near >= (best[most - 1]?.cost ?? Infinity) || !isFoe(view, id, other)) continue;
    best.push({ other, cost: near + (isInPlay(view, other) ? 0 : BEATEN) });
    best.sort((a, b) => a.cost - b.cost).splice(most);
  }
  return best.map(({ other }) => other);
}
