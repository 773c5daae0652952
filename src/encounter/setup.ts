import { MODERATE } from "../rules/pools/ladder.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import type { Ship } from "../rules/ship/ship.ts";
import { ENCOUNTER_DEFAULTS } from "./defaults.ts";
import { deltaVOf, marginOf, usualNeed } from "./pursuit.ts";
import { ENCOUNTER_FORMAT, type EncounterContact, type StoredEncounter } from "./state.ts";

export const MOST_CONTACTS = 20;

/** An enemy starts with no flight plan. The difficulties are the same for all, or they would give it away. */
export function contactOf(ship: Ship, hostile: boolean, allied = false): EncounterContact {
  const { thrust } = ratingsOf(ship);
  const deltaV = deltaVOf(ship);
  return {
    ...{ name: ship.name, tons: ship.tons, thrust, hostile, allied },
    ...{ hidden: false, coasting: thrust === 0, filed: !hostile },
    ...{ secrecy: MODERATE + 1, bargain: MODERATE, opposing: MODERATE + 1, origin: "", dossier: "" },
    tanks: thrust === 0 ? 0 : marginOf(deltaV, usualNeed(deltaV)),
  };
}

export function newEncounter(
  ship: Ship,
  contacts: readonly EncounterContact[],
  {
    short = false,
    ladder = "steep",
    plainRolls = false,
  }: Partial<Pick<StoredEncounter, "short" | "ladder" | "plainRolls">> = {},
): StoredEncounter {
  const deltaV = deltaVOf(ship);
  return {
    ...ENCOUNTER_DEFAULTS,
    format: ENCOUNTER_FORMAT,
    short,
    ladder,
    plainRolls,
    level: MODERATE,
    phase: "setup",
    contacts,
    deltaV,
    needed: usualNeed(deltaV),
    advice: "",
    choice: null,
    checks: [],
    awards: [],
    battle: null,
    closed: false,
  };
}
