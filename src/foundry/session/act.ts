import type { Command } from "../../battle/commands.ts";
import type { FireOrder } from "../../battle/fire/plan.ts";
import { FIRER_ID } from "../../battle/out-of-battle.ts";
import { refusal } from "../../rules/words.ts";
import { firerAndTargetOf } from "../features/fire/aim.ts";
import { showRefusal, type Answer } from "../platform/relay/requests.ts";
import { isWriterOnline, placeOf } from "./battle/client.ts";
import { send } from "./battle/send.ts";
import { isFighting } from "./battle/stored.ts";
import { sendOutOfBattle } from "./out-of-battle/commands.ts";
import type { FirerAndTarget } from "./out-of-battle/firer-and-target.ts";
import { patternRefusal, shipMeant } from "./patterns.ts";

type WithoutShip<Each> = Each extends { readonly ship: string } ? Omit<Each, "ship"> : never;

/** Any command that a ship gives, less the ship. */
export type ShipCommand = WithoutShip<Command>;

/** Gives a command for a ship, in its battle or outside any. `parties` matters only outside. */
export async function act(
  given: Actor.Implementation,
  command: ShipCommand,
  parties?: FirerAndTarget,
): Promise<Answer> {
  const actor = shipMeant(given);
  if (!actor) return showRefusal(patternRefusal(given));
  const place = placeOf(actor);
  if (place) return send({ ...command, ship: place.ship }, place.battle.id);
  if (isFighting(actor)) return showRefusal(refusal(isWriterOnline() ? "noSuchShip" : "noGm"));
  return sendOutOfBattle({ parties: parties ?? firerAndTargetOf(actor), command: { ...command, ship: FIRER_ID } });
}

export function fireCommand({ ship: _ship, mounts, without, ...rest }: FireOrder): ShipCommand {
  return { type: "fire", ...rest, ...(mounts && { mounts: [...mounts] }), ...(without && { without: [...without] }) };
}
