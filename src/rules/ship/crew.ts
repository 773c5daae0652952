import type { Characteristic, Scores } from "../character/characteristics.ts";
import type { Condition } from "../condition.ts";
import type { Ship } from "./ship.ts";

export const BRIDGE_STATIONS = ["captain", "pilot", "sensors", "engineer", "medic"] as const;
export type BridgeStation = (typeof BRIDGE_STATIONS)[number];
export type Station = BridgeStation | `mount:${string}`;

export const SKILLS = [
  "gunnery",
  "pilot",
  "navigation",
  "sensors",
  "engineering",
  "computer",
  "medic",
  "leadership",
  "shipTactics",
  "fleetTactics",
  "broker",
  "jackOfAllTrades",
] as const;
export type Skill = (typeof SKILLS)[number];

/** `null` is untrained, which is worse than 0. */
export type SkillLevel = number | null;

/** A character's best weapon, how well they use it, and their armor. */
export interface Kit {
  /** With no dice it is whatever is at hand, and has no name. */
  readonly weapon: string;
  readonly dice: number;
  readonly skill: string;
  readonly level: SkillLevel;
  readonly characteristic: Characteristic;
  readonly armor: number;
}

export interface Crewman {
  /** The host's name for the character: an Actor's UUID at the table. */
  readonly ref: string;
  readonly name: string;
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  /** Only plain rolls read these. Left out, they give no DM. */
  readonly scores?: Scores;
  /** For the skills that name a characteristic of their own, in place of the usual one. */
  readonly rolledWith?: Readonly<Partial<Record<Skill, Characteristic>>>;
  /** What they take into a boarding. */
  readonly kit?: Kit;
  /** From talents and gear. */
  readonly conditions?: readonly Condition[];
}

export function mountStation(mountId: string): Station {
  return `mount:${mountId}`;
}

export function mountIdOf(station: Station): string | null {
  return station.startsWith("mount:") ? station.slice("mount:".length) : null;
}

export function stationsOf(ship: Ship): Station[] {
  return [...BRIDGE_STATIONS, ...ship.mounts.map((mount) => mountStation(mount.id))];
}

/** Nobody is there: neither a character nor the ship's own crew. */
export function isUnmanned({ crew, namedCrewOnly, unmanned, mounts }: Ship, station: Station): boolean {
  if (crew[station]) return false;
  if (namedCrewOnly) return true;
  const mountId = mountIdOf(station);
  return mountId === null
    ? unmanned.some((each) => each === station)
    : mounts.some((mount) => mount.unmanned && mount.id === mountId);
}

/** `isUnmanned` for a mount that is at hand, which needs no search. */
export function lacksGunner({ crew, namedCrewOnly }: Ship, { id, unmanned }: Ship["mounts"][number]): boolean {
  return (unmanned || namedCrewOnly) && !crew[mountStation(id)];
}

export function isServedByOwnCrew(ship: Ship, station: Station): boolean {
  return !ship.crew[station] && !isUnmanned(ship, station);
}

export function skillAt(ship: Ship, station: Station, skill: Skill): SkillLevel {
  const crewman = ship.crew[station];
  if (crewman) return crewman.skills[skill] ?? null;
  return isUnmanned(ship, station) ? null : ship.crewSkill;
}
