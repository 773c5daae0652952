// An encounter is stored as JSON, so one that an earlier release wrote lacks the fields that have been added since.
// The lists below are the first release's fields and are never added to: the compiler asks for a default for any other.
import type { BattleStatus, Check, EncounterContact, StoredEncounter } from "./state.ts";

type FirstOfEncounter =
  | "format"
  | "short"
  | "ladder"
  | "level"
  | "phase"
  | "contacts"
  | "deltaV"
  | "needed"
  | "advice"
  | "choice"
  | "checks"
  | "awards"
  | "battle"
  | "closed";
type FirstOfContact =
  | "name"
  | "tons"
  | "thrust"
  | "hostile"
  | "hidden"
  | "coasting"
  | "filed"
  | "secrecy"
  | "bargain"
  | "opposing"
  | "tanks"
  | "origin"
  | "dossier";
type FirstOfCheck =
  | "key"
  | "kind"
  | "phase"
  | "by"
  | "name"
  | "pool"
  | "faces"
  | "level"
  | "before"
  | "after"
  | "offer"
  | "burn"
  | "secret"
  | "ruled";

export const NOT_OVER: BattleStatus = { over: false, fate: null, verdict: null };

export const ENCOUNTER_DEFAULTS: Omit<StoredEncounter, FirstOfEncounter> = {
  plainRolls: false,
  undecided: false,
  battleStatus: NOT_OVER,
  mended: {},
};
const CONTACT_DEFAULTS: Omit<EncounterContact, FirstOfContact> = { allied: false };
const CHECK_DEFAULTS: Omit<Check, FirstOfCheck> = {};
const AWARD_DEFAULTS: Omit<StoredEncounter["awards"][number], "to" | "name"> = {};

export function withDefaults(stored: StoredEncounter): StoredEncounter {
  return {
    ...ENCOUNTER_DEFAULTS,
    ...stored,
    battleStatus: { ...NOT_OVER, ...stored.battleStatus },
    contacts: stored.contacts.map((contact) => ({ ...CONTACT_DEFAULTS, ...contact })),
    checks: stored.checks.map((check) => ({ ...CHECK_DEFAULTS, ...check })),
    awards: stored.awards.map((award) => ({ ...AWARD_DEFAULTS, ...award })),
  };
}
