import type { Override } from "./ship/ship.ts";

/** Set well above real use, so that a mistake or a hostile message is refused before it costs anything. */
export const LIMITS = {
  shipsPerBattle: 500,
  planetsPerBattle: 100,
  conditionsPerBattle: 200,
  /** In characters. */
  conditionName: 200,
  /** At a planet's surface, in G. */
  gravity: 30,
  mountsPerShip: 500,
  weaponsPerMount: 100,
  shotsPerCommand: 5000,
  skill: 15,
  tons: 10_000_000,
  /** How far from the origin a cell may lie. */
  coordinate: 1_000_000,
} as const;

/** The first of these mounts, as many as one command has rolls for, and at least one. */
export function withinShotLimit<Item>(mounts: readonly Item[], rollsOf: (mount: Item) => number): Item[] {
  let rolls = 0;
  return mounts.filter((mount, index) => (rolls += rollsOf(mount)) <= LIMITS.shotsPerCommand || index === 0);
}

const OVERRIDE_RANGES: Partial<Record<Override, readonly [number, number]>> = {
  thrust: [0, 100],
  jump: [0, 36],
  size: [-20, 50],
  agility: [-20, 100],
  defensiveRating: [-20, 100],
  driveShare: [0, 100],
  gridShare: [0, 100],
  fittingShare: [0, 100],
};

export function overrideRange(figure: Override): readonly [least: number, most: number] {
  return OVERRIDE_RANGES[figure] ?? [0, LIMITS.tons];
}
