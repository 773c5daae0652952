import type { Command } from "../../battle/commands.ts";
import { FIRER_ID } from "../../battle/opening/out-of-battle.ts";
import type { Battle, ShipId } from "../../battle/state/state.ts";
import type { Station } from "../../rules/ship/crew.ts";
import { refusal, type Result } from "../../rules/words.ts";
import type { FirerAndTarget } from "../documents/cards/firer-and-target.ts";
import { isWriterOnline, showRefusal } from "../platform/relay/this-tab.ts";
import { accessIn, holds } from "./battle/access.ts";
import { placeOf } from "./battle/client.ts";
import { isFighting } from "./battle/stored.ts";
import { sendAfterWarning } from "./battle/warnings.ts";
import { firerAndTargetOf } from "./out-of-battle/aim.ts";
import { sendOutOfBattle } from "./out-of-battle/commands.ts";
import { temporaryBattleOf } from "./out-of-battle/temporary-battle.ts";
import { copiesInPlay, patternRefusal, shipMeant } from "./patterns.ts";

type WithoutShip<Each> = Each extends { readonly ship: string } ? Omit<Each, "ship"> : never;

/** Any command that a ship gives, less the ship. */
export type ShipCommand = WithoutShip<Command>;

/** Gives a command for a ship, in its battle or outside any. `parties` matters only outside. */
export async function act(
  given: Actor.Implementation,
  command: ShipCommand,
  parties?: FirerAndTarget,
): Promise<Result<unknown>> {
  const actor = shipMeant(given);
  if (!actor) return showRefusal(patternRefusal(given));
  const place = placeOf(actor);
  if (place) return sendAfterWarning({ ...command, ship: place.ship }, place.battle.id);
  if (isFighting(actor)) return showRefusal(refusal(isWriterOnline() ? "noSuchShip" : "noGm"));
  return sendOutOfBattle({ parties: parties ?? firerAndTargetOf(actor), command: { ...command, ship: FIRER_ID } });
}

export function mayActOn(actor: Actor.Implementation, station: Station): boolean {
  if (copiesInPlay(actor).length > 0) return false;
  const place = placeOf(actor);
  return holds(game.user, place ? accessIn(place.battle, place.ship) : { actor }, station);
}

/** The battle that the ship is in, or a temporary one, for any function that reads a view. */
export function viewOf(actor: Actor.Implementation): { view: Battle; ship: ShipId } {
  const place = placeOf(actor);
  if (place) return { view: place.battle.view, ship: place.ship };
  return { view: temporaryBattleOf(firerAndTargetOf(actor), actor), ship: FIRER_ID };
}
