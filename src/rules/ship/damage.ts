import type { Facing } from "./protection.ts";

export const DAMAGE_LEVELS = ["none", "light", "severe", "critical", "destroyed"] as const;
export type DamageLevel = (typeof DAMAGE_LEVELS)[number];

export const SCREEN_SYSTEMS = {
  fore: "screenFore",
  aft: "screenAft",
  port: "screenPort",
  starboard: "screenStarboard",
} as const satisfies Record<Facing, string>;

export const SHIP_SYSTEMS = [
  "power",
  "maneuver",
  "jump",
  "computer",
  "sensors",
  "crew",
  "hull",
  "structure",
  "skin",
  "surface",
  "comms",
  "sandGrid",
  "jumpGrid",
  ...Object.values(SCREEN_SYSTEMS),
  "fuel",
  "hold",
  // Damage throws that a large hull has taken, and that have not yet added up to a hit.
  "plating",
] as const;
export type ShipSystem = (typeof SHIP_SYSTEMS)[number];

/** The state of one system or mount, whichever fire model hurt it. */
export interface Damage {
  readonly hits: number;
  /** Hits made good in battle. They hold until a port repairs them properly. */
  readonly patched: number;
  readonly level: DamageLevel;
  /** A jury rig treats the level as one better. */
  readonly rigged: boolean;
}

export const UNDAMAGED: Damage = { hits: 0, patched: 0, level: "none", rigged: false };

export function openHits(damage: Damage): number {
  return Math.max(0, damage.hits - damage.patched);
}

export function levelRank(level: DamageLevel): number {
  const rank = DAMAGE_LEVELS.indexOf(level);
  if (rank < 0) throw new RangeError(`"${level}" is not a damage level. Use one of: ${DAMAGE_LEVELS.join(", ")}.`);
  return rank;
}

export function workingLevel({ level, rigged }: Damage): DamageLevel {
  return rigged && level !== "destroyed" ? (DAMAGE_LEVELS[levelRank(level) - 1] ?? "none") : level;
}

export function isDisabled(damage: Damage): boolean {
  const level = workingLevel(damage);
  return level === "critical" || level === "destroyed";
}

/** What the damage level takes from rolls and values: 0, 1 or 3. */
export function levelPenalty(damage: Damage): number {
  const level = workingLevel(damage);
  if (level === "none") return 0;
  return level === "light" ? 1 : 3;
}

/** The worse level stands; an equal one goes up a step. */
export function damageAfter(current: DamageLevel, incoming: DamageLevel): DamageLevel {
  const had = levelRank(current);
  const takes = levelRank(incoming);
  return DAMAGE_LEVELS[takes > 0 && takes === had ? had + 1 : Math.max(had, takes)] ?? "destroyed";
}
