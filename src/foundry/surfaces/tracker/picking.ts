// Which ship the user has picked or turned to. None of it is part of the battle.
import type { ShipId } from "../../../battle/state/state.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import { selection, updateSelection } from "../canvas/selection.ts";
import { goOf } from "./console.ts";
import { trackerContextOf, type TrackerContext } from "./context.ts";

let picked: ShipId | null = null;
/** The ship that the user has turned to. It gives way once `go` is over, or to a waiting ship selected on the map. */
let asked: { readonly ship: ShipId; readonly go: string } | null = null;

export function contextAsPicked(battle: TableBattle): TrackerContext {
  const tracker = trackerContextOf(battle, picked);
  const { selected } = selection();
  const isOtherUp = tracker.up.some((ship) => ship === selected && ship !== asked?.ship);
  if (isOtherUp || asked?.go !== goOf(tracker)) asked = null;
  return asked ? trackerContextOf(battle, picked, asked.ship) : tracker;
}

export function turnTo(battle: TableBattle, ship: ShipId | null): void {
  asked = ship === null ? null : { ship, go: goOf(trackerContextOf(battle, picked)) };
  updateSelection({ selected: ship, salvo: null });
}

/** Picks one of the user's ships, or lets go of it. Returns false for any other, and for a player's only ship. */
export function togglePick(battle: TableBattle, ship: ShipId): boolean {
  const { own, focus } = contextAsPicked(battle);
  if (!own.includes(ship) || (own.length === 1 && !game.user.isGM)) return false;
  picked = picked === ship && focus === ship ? null : ship;
  turnTo(battle, picked);
  return true;
}
