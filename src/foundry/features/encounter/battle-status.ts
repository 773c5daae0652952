import { attempt } from "../../../battle/state/refused.ts";
import { battleStatusOf } from "../../../encounter/battle-status.ts";
import type { BattleStatus } from "../../../encounter/state.ts";
import { isRefusal } from "../../../rules/words.ts";
import { actorIn, withSheets } from "../../session/battle/stage.ts";
import { BATTLES, lastSteps } from "../../session/battle/stored.ts";
import type { SavedEncounter } from "./stored.ts";

/** For the writer only. A battle that is sealed or deleted leaves what was last known of it. */
export function battleStatusNow({ encounter: { battle: id, battleStatus: was }, cast }: SavedEncounter): BattleStatus {
  if (id === null) return was;
  const combat = BATTLES.find(id);
  if (!combat) return { ...was, over: true };
  const status = attempt(() => {
    const { battle, stage } = BATTLES.read(combat).play;
    const actor = actorIn(cast.stage, cast.ship);
    const ship = Object.keys(stage.ships).find((each) => actor && actorIn(stage, each) === actor) ?? cast.ship;
    const hasJumped = (): boolean => {
      // The whole record is read only when the ship has just gone.
      if (was.fate === "jumped" || was.fate === "brokeOff") return was.fate === "jumped";
      const events = lastSteps(combat, Infinity).flatMap((step) => step.events);
      return events.some((event) => event.code === "jumped" && event.ship === ship);
    };
    return battleStatusOf(withSheets(battle, stage), ship, hasJumped);
  });
  return isRefusal(status) ? was : status;
}
