import { BRIBE_STEP } from "../rules/pools/bribe.ts";
import { facesTotal, type PoolResult } from "../rules/pools/pool.ts";
import { diceOf } from "./dice.ts";
import type { Check, EncounterCheckKind, StoredEncounter } from "./state.ts";

export function checkTotal({ faces, pool, after }: Check): number {
  return facesTotal(faces) + pool.pips + after;
}

export function checkResultOf(state: StoredEncounter, check: Check): PoolResult {
  return check.ruled ?? diceOf(state).result(check.faces, checkTotal(check), check.level);
}

export function passed(state: StoredEncounter, check: Check): boolean {
  return ["success", "autoSuccess"].includes(checkResultOf(state, check));
}

export function checksOf({ checks }: StoredEncounter, ...kinds: EncounterCheckKind[]): Check[] {
  return checks.filter(({ kind }) => kinds.includes(kind));
}

export function successesOf(state: StoredEncounter, ...kinds: EncounterCheckKind[]): Check[] {
  return checksOf(state, ...kinds).filter((check) => passed(state, check));
}

/** A bribe is spent whether or not it works. */
export function paidFor(state: StoredEncounter, check: Check): number {
  return Math.max(0, check.offer - (checkResultOf(state, check) === "autoSuccess" ? BRIBE_STEP : 0));
}
