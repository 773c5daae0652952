// What a move is worth under the Dogfighting switch, before it is made. The DMs follow from the cell and facing that a
// pilot picks, so the rule has no control of its own. They are defined in `space/dogfight.ts`.
import type { Modifier } from "../../rules/modifier.ts";
import { beamModifiers, isDogfight, jinkModifiers } from "../space/dogfight.ts";
import { expectedMotion, sideFacing } from "../space/sky.ts";
import { vesselOf } from "../state/roster.ts";
import type { ShipId, StoredBattle } from "../state/state.ts";
import type { Move } from "./moves.ts";

/** What a move is worth against one enemy, who is taken to drift if it has yet to move. */
export interface MoveWorth {
  /** On the ship's beams against that enemy. */
  readonly own: readonly Modifier[];
  /** On that enemy's beams against the ship. */
  readonly incoming: readonly Modifier[];
}

/** Cheap enough to ask for every lit cell. With no enemy it holds the jink alone. */
export function moveWorth(battle: StoredBattle, id: ShipId, move: Move, enemy: ShipId | null): MoveWorth {
  if (enemy === null || !isDogfight(battle)) return { own: [], incoming: jinkModifiers(battle, move.g) };
  const { grid } = battle.map;
  const { facing, rolled, thisTurn } = vesselOf(battle, enemy);
  const { cell, vector } = expectedMotion(battle, enemy);
  const other = { cell, vector, facing, rolled };
  const ship = { cell: move.cell, vector: move.vector, facing: move.facing, rolled: vesselOf(battle, id).rolled };
  return {
    own: beamModifiers(battle, move.g, thisTurn.burn, sideFacing(grid, other, ship)),
    incoming: beamModifiers(battle, thisTurn.burn, move.g, sideFacing(grid, ship, other)),
  };
}
