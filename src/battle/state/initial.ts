// What a ship starts a battle or a turn with.
import type { OrderBook } from "../orders/writing.ts";
import type { Autopilot } from "../ship/autopilot.ts";
import type { Morale, Standing, ThisTurn } from "./state.ts";

export const NO_ORDERS: OrderBook = { now: [], next: [], written: null, standing: false, stalledIn: null };

export const AUTOPILOT_OFF: Autopilot = { stations: [], stance: "attack", ward: null };

export const NO_MORALE: Morale = { level: "off", tested: 0, refusals: 0, broken: false };

export const NEW_TURN: ThisTurn = {
  spent: [],
  steps: 0,
  skipped: 0,
  rank: [],
  moved: false,
  thrusted: false,
  burn: 0,
  sand: 0,
  firedAt: [],
  firedOnBy: [],
  safeFrom: [],
  volleys: {},
  declared: null,
};

/** A player's ship leaves firing, launching and repairs to its players. Its defenses act without asking. */
export function defaultStanding(isPlayers: boolean): Standing {
  return {
    returnFire: isPlayers ? "never" : "auto",
    launch: isPlayers ? "ask" : "auto",
    sand: "auto",
    antiMissile: "auto",
    ecm: "auto",
    repair: isPlayers ? "ask" : "auto",
    jobs: isPlayers ? "ask" : "never",
  };
}
