import { hasEnemy, pursuitOf } from "./pursuit.ts";
import { ENCOUNTER_PHASES, type EncounterPhase, type StoredEncounter } from "./state.ts";

const LONG_FORM_ONLY: readonly EncounterPhase[] = ["determination", "decision", "engagement"];

export function hasReached({ phase }: StoredEncounter, other: EncounterPhase): boolean {
  return ENCOUNTER_PHASES.indexOf(phase) >= ENCOUNTER_PHASES.indexOf(other);
}

function leadsToBattle(state: StoredEncounter, forCrew: boolean): boolean {
  if (state.battle !== null) return true;
  if (hasReached(state, "engagement") && pursuitOf(state).ending === "escaped") return false;
  return hasEnemy(state) || (forCrew && !hasReached(state, "battle"));
}

/** The phases that this encounter goes through. The crew cannot tell beforehand that no contact is hostile. */
export function routeOf(state: StoredEncounter, { forCrew = false } = {}): EncounterPhase[] {
  return ENCOUNTER_PHASES.filter((phase) => {
    if (phase === state.phase) return true;
    if (state.short && LONG_FORM_ONLY.includes(phase)) return false;
    if (phase === "engagement")
      return state.choice === "flight" || (!state.choice && !hasReached(state, "preparation"));
    return phase !== "battle" || leadsToBattle(state, forCrew);
  });
}

export function phaseBeside(state: StoredEncounter, step: 1 | -1): EncounterPhase | undefined {
  const route = routeOf(state);
  return route[route.indexOf(state.phase) + step];
}
