import * as v from "valibot";
import { refusal, type Refusal } from "../../rules/words.ts";
import { commandRule, ID } from "../state/command.ts";
import { refuseIf } from "../state/refused.ts";
import { isActive, nameOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { runningHunt } from "./knowledge.ts";

/** Why a ship cannot power down or up now. */
export function switchSilenceRefusal(battle: Battle, id: ShipId): Refusal | null {
  if (!runningHunt(battle)) return refusal("noHunt");
  if (!isActive(battle, id)) return refusal("outOfFight", { ship: nameOf(battle, id) });
  return vesselOf(battle, id).thisTurn.moved ? refusal("silenceTooLate") : null;
}

export const runSilent = commandRule({
  schema: v.object({ ship: ID, silent: v.boolean() }),
  authority: (_, { ship }) => ({ of: "anyStation", ship, stations: ["captain", "pilot", "engineer"] }),
  run(draft, { ship, silent }) {
    refuseIf(switchSilenceRefusal(draft.battle, ship));
    draft.vessel(ship, { silent });
    draft.tell(ship, silent ? "poweredDown" : "poweredUp", { ship: nameOf(draft.battle, ship) }, { quiet: true });
  },
});
