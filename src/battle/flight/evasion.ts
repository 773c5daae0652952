// The modifiers of the Dogfighting switch. They follow from the cell and facing that a pilot picks, so the rule has no
// control of its own. With the switch off, or with no battle, every list here is empty.
import { ASTERN_DM, jinkDm } from "../../rules/flight/dogfighting.ts";
import { modifier, type Modifier } from "../../rules/modifier.ts";
import type { Facing } from "../../rules/ship/protection.ts";
import { expectedMotion, sideFacing } from "../space/sky.ts";
import { vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type ShipId, type StoredBattle } from "../state/state.ts";
import type { Move } from "./moves.ts";

export function isDogfight(battle: StoredBattle): boolean {
  return battle.switches.dogfighting && !isOutOfBattle(battle);
}

/** On every attack against a ship that burns `g` this turn. For a lit cell, pass its move's `g`. */
export function jinkModifiers(battle: StoredBattle, g: number): Modifier[] {
  return isDogfight(battle) ? modifier("jinking", "attack", jinkDm(g), { g }) : [];
}

/** On beams that strike this side of a ship. */
export function asternModifiers(battle: StoredBattle, struck: Facing): Modifier[] {
  return isDogfight(battle) && struck === "aft" ? modifier("astern", "attack", ASTERN_DM) : [];
}

/** What a move is worth against one enemy, who is taken to drift if it has yet to move. */
export interface MoveWorth {
  /** On the ship's beams against that enemy. */
  readonly own: readonly Modifier[];
  /** On that enemy's beams against the ship. */
  readonly incoming: readonly Modifier[];
}

/** Cheap enough to ask for every lit cell. With no enemy it holds the jink alone. */
export function moveWorth(battle: StoredBattle, id: ShipId, move: Move, enemy: ShipId | null): MoveWorth {
  const jink = jinkModifiers(battle, move.g);
  if (enemy === null || !isDogfight(battle)) return { own: [], incoming: jink };
  const { grid } = battle.map;
  const { facing, rolled, thisTurn } = vesselOf(battle, enemy);
  const { cell, vector } = expectedMotion(battle, enemy);
  const other = { cell, vector, facing, rolled };
  const ship = { cell: move.cell, vector: move.vector, facing: move.facing, rolled: vesselOf(battle, id).rolled };
  return {
    own: [...jinkModifiers(battle, thisTurn.burn), ...asternModifiers(battle, sideFacing(grid, other, ship))],
    incoming: [...jink, ...asternModifiers(battle, sideFacing(grid, ship, other))],
  };
}
