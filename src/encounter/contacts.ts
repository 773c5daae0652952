// What the crew has found out.
import { checksOf, checkResultOf, successesOf, checkTotal } from "./checks.ts";
import { diceOf } from "./dice.ts";
import { INQUIRIES, type EncounterContact, type StoredEncounter } from "./state.ts";

/** An ally is known from the start, so it never counts as a detected contact. */
export function isDetected(state: StoredEncounter, { hidden, allied }: EncounterContact): boolean {
  return !hidden && !allied && successesOf(state, "detect").length > 0;
}

/** Levels by which detection eases the checks of Determination. */
export function easing(state: StoredEncounter): number {
  const [check] = successesOf(state, "detect");
  return check ? diceOf(state).easing(checkTotal(check)) : 0;
}

export function isBacktracked(state: StoredEncounter, index: number): boolean {
  return successesOf(state, "backtrack").some(({ contact }) => contact === index);
}

export function isIdentified(state: StoredEncounter, index: number): boolean {
  return successesOf(state, ...INQUIRIES).some(
    ({ kind, contact }) => contact === index && (kind !== "search" || state.contacts[index]?.filed),
  );
}

/** Someone took a bribe and warned the enemy. */
export function isBetrayed(state: StoredEncounter): boolean {
  return checksOf(state, "bribe", "stranger").some((check) => checkResultOf(state, check) === "autoFailure");
}

/**
 * Hidden contacts come after the rest, so that no gap in the numbers gives one away. Allies, which go by name, come
 * last.
 */
export function contactNumber({ contacts }: StoredEncounter, index: number): number {
  const order = contacts
    .map(({ hidden, allied }, at) => ({ rank: allied ? 2 : Number(hidden), at }))
    .sort((a, b) => a.rank - b.rank);
  return order.findIndex(({ at }) => at === index) + 1;
}
