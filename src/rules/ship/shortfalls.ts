// What a ship can no longer do, beside what it could when new.
import { memo } from "../memo.ts";
import { mountFault } from "./arms.ts";
import { noWear } from "./new-ship.ts";
import { FACINGS } from "./protection.ts";
import { ratingsOf } from "./ratings.ts";
import type { Ship } from "./ship.ts";

/** The gravest first. */
const ABILITIES = ["power", "fuel", "thrust", "mounts", "computer", "sensors", "air", "jump", "screens"] as const;
type Ability = (typeof ABILITIES)[number];

/** An ability that a ship either has or lacks counts as 1 or 0. */
export interface Shortfall {
  readonly ability: Ability;
  readonly now: number;
  readonly built: number;
}

function abilitiesOf(ship: Ship): Record<Ability, number> {
  const { powerPlant, fueled, thrust, computer, sensorClass, pressurized, jump, screens } = ratingsOf(ship);
  return {
    power: Number(powerPlant !== ""),
    fuel: Number(fueled),
    thrust,
    // A folded vane can be raised again.
    mounts: ship.mounts.filter((mount) => !mountFault(ship, { ...mount, folded: false })).length,
    computer: Number(computer > 0),
    sensors: Number(sensorClass > 0),
    air: Number(pressurized),
    jump,
    screens: FACINGS.filter((facing) => screens[facing] > 0).length,
  };
}

/** A wreck has none: that it is one says it all. */
export const shortfallsOf = memo((ship: Ship): readonly Shortfall[] => {
  if (ratingsOf(ship).wreck) return [];
  const now = abilitiesOf(ship);
  const built = { ...abilitiesOf({ ...ship, ...noWear(ship) }), mounts: ship.mounts.length };
  return ABILITIES.filter((ability) => now[ability] < built[ability]).map((ability) => ({
    ability,
    now: now[ability],
    built: built[ability],
  }));
});
