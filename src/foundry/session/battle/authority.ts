// What this user may do, for showing and hiding controls. The writer checks again.
import { switchedOn } from "../../../autopilot/until-choice.ts";
import { authorityFor } from "../../../battle/apply.ts";
import type { Command } from "../../../battle/commands.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { Station } from "../../../rules/ship/crew.ts";
import { isRefusal } from "../../../rules/words.ts";
import { accessIn, authorityRefusal, commandsShip, holds, isAboard, stationsHeld, stationsShared } from "./access.ts";
import { currentBattle, type TableBattle } from "./client.ts";

export function mayAct(ship: ShipId, station: Station, battle = currentBattle()): boolean {
  return battle !== null && holds(game.user, accessIn(battle, ship), station);
}

/** The autopilot will play that station by itself, so nobody is prompted. After an undo or a refusal it is theirs to play by hand. */
export function isAutomatic(ship: ShipId, station: Station, { view, pause }: TableBattle): boolean {
  return pause !== "undone" && pause !== "refused" && switchedOn(view)(ship, station);
}

export function maySend(command: Command, battle = currentBattle()): boolean {
  if (!battle) return false;
  const authority = authorityFor(battle.view, command);
  return !isRefusal(authority) && !authorityRefusal(game.user, authority, (ship) => accessIn(battle, ship));
}

/** The players at a station, all who are aboard for a shared one, or else the ship's owners. With none, the GM runs it. */
export function holdersOf(ship: ShipId, station: Station, battle = currentBattle()): User.Implementation[] {
  if (!battle) return [];
  const access = accessIn(battle, ship);
  const players = game.users.filter((user) => !user.isGM);
  const atStation = players.filter((user) => stationsHeld(user, access).includes(station));
  if (atStation.length > 0) return atStation;
  const aboard = players.filter((user) => isAboard(user, access));
  const isShared = aboard.length > 0 && stationsShared(access).includes(station);
  return isShared ? aboard : aboard.filter((user) => commandsShip(user, access));
}
