import { isServedByOwnCrew, mountIdOf, stationsOf, type Crewman, type Skill, type Station } from "../ship/crew.ts";
import type { Ship } from "../ship/ship.ts";

const BRIDGE_SKILLS: Partial<Record<Station, readonly [Skill, ...Skill[]]>> = {
  captain: ["shipTactics", "leadership", "fleetTactics"],
  pilot: ["pilot"],
  sensors: ["sensors", "navigation", "computer"],
  engineer: ["engineering"],
  medic: ["medic"],
};

/** The skills that a station calls for, the chief one first. */
export function skillsFor(station: Station): readonly [Skill, ...Skill[]] {
  return BRIDGE_SKILLS[station] ?? ["gunnery"];
}

/** The best character aboard who has the skill for a station, if the ship's own crew serves it with a higher one. */
export function outdoneAt(ship: Ship, station: Station): Crewman | undefined {
  if (!isServedByOwnCrew(ship, station)) return undefined;
  const [skill] = skillsFor(station);
  const levelOf = (crewman: Crewman | undefined): number => crewman?.skills[skill] ?? -1;
  const [best] = Object.values(ship.crew).sort((a, b) => levelOf(b) - levelOf(a));
  return levelOf(best) >= 0 && levelOf(best) < ship.crewSkill ? best : undefined;
}

/** The free station that a character is best at. Someone with no skill for any goes to a mount, where there is work. */
export function bestFreeStation(ship: Ship, { skills }: Crewman): Station | null {
  const fitness = (station: Station): number =>
    Math.max(mountIdOf(station) ? -1 : -2, ...skillsFor(station).map((skill) => skills[skill] ?? -2));
  const free = stationsOf(ship).filter((station) => !ship.crew[station]);
  return free.sort((a, b) => fitness(b) - fitness(a))[0] ?? null;
}
