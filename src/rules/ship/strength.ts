// How much of a ship still works, in the same terms under every fire model. It is shown, and decides nothing.
import { memo } from "../memo.ts";
import { sum } from "../numbers.ts";
import { beamRefusal, brokenMountRefusal, canStillFire } from "./arms.ts";
import { isUnmanned } from "./crew.ts";
import { levelRank, openHits, workingLevel, type Damage } from "./damage.ts";
import { structureCapacity } from "./hull.ts";
import { mannedMounts } from "./manning.ts";
import { beamsOf, type Mount } from "./mount.ts";
import { builtThrust, CREW_HITS, ratingsOf } from "./ratings.ts";
import type { Ship } from "./ship.ts";

export type Loss = "thrust" | "guns" | "air";

export interface Strength {
  /** From 0 to 1: the mean share of its thrust and of its armed mounts, times that of its hull or crew, if less. */
  readonly share: number;
  /** What it was built with, and has none of now. */
  readonly losses: readonly Loss[];
}

/** What a damage level leaves of a system. A critical one disables it. */
function leftByLevel(damage: Damage): number {
  return 1 - levelRank(workingLevel(damage)) / levelRank("critical");
}

function gunsLeft(ship: Ship): number | null {
  const hasRacks = (mount: Mount): boolean => mount.weapons.missileRack > 0;
  const armed = mannedMounts(ship).filter((mount) => hasRacks(mount) || beamsOf(mount).length > 0);
  if (armed.length === 0) return null;
  if (!canStillFire(ship)) return 0;
  // A folded vane can be raised again.
  const works = (mount: Mount): boolean =>
    !(hasRacks(mount) ? brokenMountRefusal : beamRefusal)(ship, { ...mount, folded: false });
  return armed.filter(works).length / armed.length;
}

export const strengthOf = memo((ship: Ship): Strength => {
  const { wreck, drive: thrust, pressurized } = ratingsOf(ship);
  const { hull, structure, crew } = ship.damage;
  const drive = builtThrust(ship) > 0 && !isUnmanned(ship, "pilot") ? thrust / builtThrust(ship) : null;
  const guns = gunsLeft(ship);
  const fitted = [drive, guns].filter((share) => share !== null);
  const body = Math.min(
    1 - openHits(structure) / structureCapacity(ship),
    1 - openHits(crew) / CREW_HITS,
    leftByLevel(hull),
    leftByLevel(crew),
  );
  return {
    share: wreck ? 0 : body * (fitted.length > 0 ? sum(fitted) / fitted.length : 1),
    losses: ([drive === 0 && "thrust", guns === 0 && "guns", !pressurized && "air"] as const).filter((loss) => !!loss),
  };
});
