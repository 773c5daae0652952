import type { Choice, Phase } from "../state/phase.ts";
import { findVessel } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { PHASES } from "./phases.ts";

export interface Wait extends Choice {
  readonly ship: ShipId;
}

export function phaseOf(battle: Battle): Phase {
  const phase = PHASES.find(({ id }) => id === battle.phase);
  if (!phase) throw new RangeError(`The battle is in an unknown phase, "${battle.phase}".`);
  return phase;
}

export function waitsOf(battle: Battle, ship: ShipId): Wait[] {
  const vessel = findVessel(battle, ship);
  if (!vessel) return [];
  return phaseOf(battle)
    .choices(battle, ship)
    .filter(({ station }) => !vessel.passed.includes(station))
    .map((choice) => ({ ship, ...choice }));
}

/** The stations that the phase is waiting for. Pending decisions are waited for too. */
export function awaited(battle: Battle): Wait[] {
  return (battle.queue[0] ?? []).flatMap((ship) => waitsOf(battle, ship));
}
