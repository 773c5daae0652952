import { isOutOfBattle, type Battle, type ShipId } from "../../../../battle/state/state.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import type { Switches } from "../../../../rules/switches/switches.ts";
import { shipOf } from "../../../documents/ships/ship-of.ts";
import { viewOf } from "../../../session/act.ts";
import { actorState, type SheetState } from "../layout.ts";

/** A ship with the battle that it is in, or a temporary one when it is in none. */
export interface ShipInPlay {
  readonly actor: Actor.Implementation;
  readonly ship: Ship;
  readonly view: Battle;
  readonly id: ShipId;
  readonly rules: Switches;
}

export type ShipState = SheetState<Actor.Implementation> & ShipInPlay;

export function shipInPlay(actor: Actor.Implementation): ShipInPlay {
  const { view, ship: id } = viewOf(actor);
  // What happens aboard a hidden ship is in its side's view, and not yet on the actor.
  return { actor, ship: (!isOutOfBattle(view) && view.sheets[id]) || shipOf(actor), view, id, rules: view.switches };
}

export function shipState(sheet: SheetState): ShipState {
  const state = actorState(sheet);
  return { ...state, ...shipInPlay(state.document) };
}
