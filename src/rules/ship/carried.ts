// The conditions that a ship and its crew carry for good, in a battle or outside one.
import { CONDITION_DMS, hasDms, type Condition, type ConditionDm } from "../condition.ts";
import { memo } from "../memo.ts";
import { mountIdOf, stationsOf, type Station } from "./crew.ts";
import type { Ship } from "./ship.ts";

/** A condition aboard a ship, which may be confined to one station. */
export interface ConditionAboard extends Condition {
  readonly station?: Station | undefined;
}

const isGunner = (station: Station): boolean => mountIdOf(station) !== null;

/** Who makes each roll. The DMs that are not here belong to the whole ship, at whichever station their condition is. */
const ROLLED_AT: Partial<Record<ConditionDm, (station: Station) => boolean>> = {
  fire: isGunner,
  damage: isGunner,
  pilot: (station) => station === "pilot",
  scan: (station) => station === "sensors",
  repair: (station) => station === "engineer",
  job: () => true,
};

/** The condition at one station, with only the DMs that count from there. */
export function confinedTo(station: Station, { name, dms }: Condition): ConditionAboard {
  const kinds = CONDITION_DMS.filter((kind) => dms[kind] && (ROLLED_AT[kind]?.(station) ?? true));
  return { name, dms: Object.fromEntries(kinds.map((kind) => [kind, dms[kind]])), station };
}

const NONE: readonly ConditionAboard[] = [];

const withCrews = memo((ship: Ship): readonly ConditionAboard[] => [
  ...(ship.conditions ?? []),
  ...stationsOf(ship)
    .flatMap((station) => ship.crew[station]?.conditions?.map((condition) => confinedTo(station, condition)) ?? [])
    .filter(hasDms),
]);

/** The ship's own, and each character's at the stations that they hold. */
export function carriedBy(ship: Ship): readonly ConditionAboard[] {
  // Every attack asks, and most ships have no characters aboard.
  return Object.keys(ship.crew).length > 0 ? withCrews(ship) : (ship.conditions ?? NONE);
}

/** Those that bear on a roll which is made at that station. */
export function rolledAt(station: Station, conditions: readonly ConditionAboard[]): readonly ConditionAboard[] {
  return conditions.length === 0 ? conditions : conditions.filter((each) => (each.station ?? station) === station);
}
