import { healthOf } from "../rules/character/wounds.ts";
import { recordOf, sum } from "../rules/numbers.ts";
import { skillPool } from "../rules/pools/pool.ts";
import { isUnmanned, mountIdOf, SKILLS, type BridgeStation } from "../rules/ship/crew.ts";
import { mannedMounts } from "../rules/ship/manning.ts";
import type { Ship } from "../rules/ship/ship.ts";
import { paidFor } from "./checks.ts";
import type { Encounter, CrewMember, StoredEncounter } from "./state.ts";

export type Position = BridgeStation | "gunner";

const WOUND_LEVELS = { unhurt: 0, wounded: 1, seriouslyWounded: 2, unconscious: null, dead: null };

export function shipsCrew(id: string, ship: Ship, credits: number): CrewMember {
  const pools = recordOf(SKILLS, () => skillPool(ship.crewSkill));
  const skills = recordOf(SKILLS, () => ship.crewSkill);
  return { id, name: ship.name, stations: [], skills, pools, scores: null, credits, points: 0 };
}

/** The levels that wounds add to a crew member's checks, or `null` if it can make none. */
export function woundLevels({ scores }: CrewMember): number | null {
  return scores ? WOUND_LEVELS[healthOf(scores)] : 0;
}

function hasOwnCrewFor(ship: Ship, position: Position | undefined): boolean {
  if (ship.namedCrewOnly || !position) return !ship.namedCrewOnly;
  return position === "gunner"
    ? ship.mounts.length === 0 || mannedMounts(ship).length > 0
    : !isUnmanned(ship, position);
}

/**
 * The characters who hold a position, or any at all, and can act. Failing them, the ship's own crew. An encounter takes
 * hours, so anyone can cross the ship to a position that is unmanned.
 */
export function crewAt(state: Encounter, position?: Position): CrewMember[] {
  const { crew, ship } = state;
  const holds = ({ stations }: CrewMember): boolean =>
    stations.some((station) => !position || position === (mountIdOf(station) === null ? station : "gunner"));
  const able = crew.filter((member) => holds(member) && woundLevels(member) !== null);
  if (able.length > 0) return able;
  if (hasOwnCrewFor(ship, position)) return crew.filter(({ scores }) => !scores);
  return position ? crewAt(state).filter(({ scores }) => scores) : [];
}

export interface Purse {
  readonly credits: number;
  readonly points: number;
}

function costTo(state: StoredEncounter, id: string): Purse {
  const own = state.checks.filter(({ by }) => by === id);
  return {
    credits: sum(own.map((check) => paidFor(state, check))),
    points: sum(own.map(({ before, after }) => before + after)) - state.awards.filter(({ to }) => to === id).length,
  };
}

/** The crew members with their purses as a change leaves them. A check that is taken back is refunded. */
export function crewAfterCosts(was: Encounter, now: StoredEncounter): CrewMember[] {
  return was.crew.map((member) => {
    const [before, after] = [costTo(was, member.id), costTo(now, member.id)];
    const credits = member.credits + before.credits - after.credits;
    return { ...member, credits, points: member.points + before.points - after.points };
  });
}
