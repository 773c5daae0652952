import { ratingsOf } from "../rules/ship/ratings.ts";
import type { Ship } from "../rules/ship/ship.ts";
import { checksOf, passed } from "./checks.ts";
import { bonusFrom } from "./preparation.ts";
import type { Check, EncounterContact, Encounter, StoredEncounter } from "./state.ts";

/** Points of delta-V in full tanks. */
export const FULL_TANKS = 80;
export const BLACKOUT_G = 5;
const FAILURES_TO_BE_CAUGHT = 3;
/** A point to get into position, and one to regain course. */
export const COST_OF_FIGHTING = 2;

/** A ship with no tankage entered never runs dry. */
export function deltaVOf({ stores, capacity }: Ship): number {
  return Math.round(FULL_TANKS * (capacity.fuel === 0 ? 1 : Math.min(1, stores.fuel / capacity.fuel)));
}

/** By default the voyage needs three quarters of the delta-V, which leaves a quarter in reserve. */
export function usualNeed(deltaV: number): number {
  return Math.ceil(deltaV * 0.75);
}

/** What a chase may burn: half the delta-V that the voyage does not need, since regaining course costs as much again. */
export function marginOf(deltaV: number, needed: number): number {
  return Math.floor((deltaV - needed) / 2);
}

export function safetyThreshold(state: StoredEncounter): number {
  return Math.max(0, marginOf(state.deltaV, state.needed) + bonusFrom(state, "nuclear"));
}

export function avionicsDice(ship: Ship): number {
  return Math.max(1, ratingsOf(ship).computer);
}

export function hasEnemy({ contacts }: StoredEncounter): boolean {
  return contacts.some(({ hostile }) => hostile);
}

/** Of several enemies, the one that can keep up the longest. */
export function pursuerOf({ contacts }: StoredEncounter): EncounterContact | undefined {
  return contacts.filter(({ hostile }) => hostile).sort((a, b) => b.tanks - a.tanks)[0];
}

export interface Pursuit {
  readonly rounds: readonly Check[];
  readonly won: number;
  readonly failed: number;
  /** Points burned by the ship, and left to its pursuer. */
  readonly spent: number;
  readonly pursuerLeft: number;
  readonly ending: "escaped" | "caught" | "spent" | null;
}

/** Rounds that an overruling has left after the end do not count. */
export function pursuitOf(state: StoredEncounter): Pursuit {
  const threshold = safetyThreshold(state);
  const rounds: Check[] = [];
  let [won, failed, spent, pursuerLeft] = [0, 0, 0, pursuerOf(state)?.tanks ?? 0];
  const ending = (): Pursuit["ending"] => {
    if (state.choice !== "flight") return null;
    if (failed >= FAILURES_TO_BE_CAUGHT) return "caught";
    if (pursuerLeft === 0) return "escaped";
    return spent >= threshold ? "spent" : null;
  };
  for (const round of checksOf(state, "program", "round")) {
    if (ending()) break;
    const isWon = passed(state, round);
    rounds.push(round);
    if (isWon) won++;
    else failed++;
    spent += round.burn;
    pursuerLeft = Math.max(0, pursuerLeft - (isWon ? 2 : 1));
  }
  return { rounds, won, failed, spent, pursuerLeft, ending: ending() };
}

/** The ids of the crew members who blacked out in the latest round. */
export function blackedOut(state: StoredEncounter): string[] {
  const latest = pursuitOf(state).rounds.length;
  return checksOf(state, "stamina")
    .filter((check) => check.subject === latest && !passed(state, check))
    .map(({ by }) => by);
}

/** A captain who chooses to fight pays to get into position, whether or not anybody comes. */
function hasStoodToFight(state: StoredEncounter): boolean {
  return state.choice === "fight" && state.phase !== "decision" && (!state.undecided || hasEnemy(state));
}

/** The delta-V burned, and as much again to regain course. A battle that follows a chase takes no more. */
export function deltaVUsed(state: StoredEncounter): number {
  const { spent } = pursuitOf(state);
  if (spent > 0) return 2 * spent;
  return state.battle !== null || hasStoodToFight(state) ? COST_OF_FIGHTING : 0;
}

/** Once the ship is back on course. Fuel lost in battle counts, and so does the tuning of the drive. */
export function deltaVLeft(state: Encounter): number {
  // Closing has taken what was used out of the tanks, if there are any.
  const owed = state.closed && state.ship.capacity.fuel > 0 ? 0 : deltaVUsed(state);
  return Math.max(0, deltaVOf(state.ship) + 2 * bonusFrom(state, "nuclear") - owed);
}
