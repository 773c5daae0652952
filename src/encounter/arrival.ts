import { ratingsOf, type Wreck } from "../rules/ship/ratings.ts";
import { aftermath } from "./aftermath.ts";
import { isBattleOn } from "./battle-status.ts";
import { deltaVLeft } from "./pursuit.ts";
import type { Encounter } from "./state.ts";

export type Arrival =
  Wreck | "inBattle" | "surrendered" | "jumped" | "defeated" | "dry" | "adrift" | "stranded" | "arrives";

/** Whether the ship will finish its voyage, and if not, why. The work of Resolution counts as done. */
export function arrivalOf(state: Encounter): Arrival {
  if (isBattleOn(state)) return "inBattle";
  const { wreck, fueled, thrust } = ratingsOf(state.closed ? state.ship : aftermath(state).ship);
  const { fate } = state.battleStatus;
  if (wreck === "destroyed") return wreck;
  if (fate === "surrendered" || fate === "jumped") return fate;
  if (wreck) return wreck;
  if (thrust === 0) return fueled ? "adrift" : "dry";
  if (fate === "defeated") return fate;
  return deltaVLeft(state) >= state.needed ? "arrives" : "stranded";
}
