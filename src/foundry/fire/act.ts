import type { Command } from "../../battle/commands.ts";
import type { FireOrder } from "../../battle/fire/plan.ts";
import { LOOSE_SHIP } from "../../battle/loose.ts";
import { refusal } from "../../rules/words.ts";
import { isWriterOnline, placeOf } from "../battle/client.ts";
import { send } from "../battle/send.ts";
import { isFighting } from "../battle/stored.ts";
import { showRefusal, type Answer } from "../relay/requests.ts";
import { partiesFor } from "./aim.ts";
import { sendLoose } from "./loose.ts";
import type { Parties } from "./parties.ts";
import { patternRefusal, shipMeant } from "./patterns.ts";

type WithoutShip<Each> = Each extends { readonly ship: string } ? Omit<Each, "ship"> : never;

/** Any command that a ship gives, less the ship. */
export type ShipCommand = WithoutShip<Command>;

/** Gives a command for a ship, in its battle or outside any. `parties` matters only outside. */
export async function act(given: Actor.Implementation, command: ShipCommand, parties?: Parties): Promise<Answer> {
  const actor = shipMeant(given);
  if (!actor) return showRefusal(patternRefusal(given));
  const place = placeOf(actor);
  if (place) return send({ ...command, ship: place.ship }, place.battle.id);
  if (isFighting(actor)) return showRefusal(refusal(isWriterOnline() ? "noSuchShip" : "noGm"));
  return sendLoose({ parties: parties ?? partiesFor(actor), command: { ...command, ship: LOOSE_SHIP } });
}

export function fireCommand({ ship: _ship, mounts, without, ...rest }: FireOrder): ShipCommand {
  return { type: "fire", ...rest, ...(mounts && { mounts: [...mounts] }), ...(without && { without: [...without] }) };
}
