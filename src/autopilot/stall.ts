import { nameOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { word, type Refusal, type Values } from "../rules/words.ts";

/** A command of the autopilot's that the battle would not take. */
export interface Stall {
  /** `null` when it was no one ship's. */
  readonly ship: ShipId | null;
  readonly refusal: Refusal;
}

/** For a sentence on where the autopilot stopped, and why. */
export function stallValues(battle: Battle, { ship, refusal }: Stall): Values {
  return {
    ship: ship === null ? word("autopilot.aShip") : nameOf(battle, ship),
    turn: battle.turn,
    phase: word(`phase.${battle.phase}`),
    reason: { word: `refusal.${refusal.code}`, values: refusal.values },
  };
}
