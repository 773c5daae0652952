import { sum, tidy } from "../numbers.ts";
import { hullArea } from "../ship/area.ts";
import { beamsOf, type Mount, type MountKind } from "../ship/mount.ts";
import { builtJump, builtThrust } from "../ship/ratings.ts";
import type { Design, Ship } from "../ship/ship.ts";

/** Percent of the hull. */
export const SHARES = { perG: 3, perJump: 4, fittings: 10 } as const;

/** Square meters for the mount itself, and for each weapon in it. */
export const MOUNT_AREAS: Readonly<Record<MountKind, { readonly base: number; readonly each: number }>> = {
  turret: { base: 30, each: 20 },
  fixed: { base: 5, each: 20 },
  barbette: { base: 60, each: 40 },
  vane: { base: 30, each: 15 },
  tubes: { base: 5, each: 15 },
  bay: { base: 300, each: 10 },
  spinal: { base: 1000, each: 500 },
};

/** Square meters. A sandcaster is spread over the hull, so it takes the same wherever it is fitted. */
export const GEAR_AREAS = { sandcaster: 20, sensorClass: 10, screenPoint: 5, comms: 5 } as const;

/** What the hull gives up before anything is fitted to it. */
export const RESERVED_USES = ["drives", "jumpGrid", "fittings"] as const;
export const FITTED_USES = ["weapons", "sensors", "sand", "screens", "comms"] as const;
export type AreaUse = (typeof RESERVED_USES)[number] | (typeof FITTED_USES)[number];

/** All in square meters. */
export interface HullBudget {
  readonly area: number;
  readonly uses: Readonly<Record<AreaUse, number>>;
  /** What drives, jump grid and fittings leave. */
  readonly available: number;
  readonly fitted: number;
  /** Below 0 the ship is over budget, which is a warning and no more. */
  readonly free: number;
}

/** In percent. */
export function reservedShares(design: Design): Record<(typeof RESERVED_USES)[number], number> {
  const { driveShare, gridShare, fittingShare } = design.overrides;
  return {
    drives: driveShare ?? tidy(SHARES.perG * builtThrust(design)),
    jumpGrid: gridShare ?? SHARES.perJump * builtJump(design),
    fittings: fittingShare ?? SHARES.fittings,
  };
}

/** Without its sandcasters, which are budgeted as sand. */
export function mountArea(mount: Mount): number {
  const { base, each } = MOUNT_AREAS[mount.kind];
  const beams = sum(beamsOf(mount).map(({ weapon, count }) => count * weapon.size));
  return tidy(base + each * (beams + mount.weapons.missileRack));
}

export function hullBudget(ship: Ship): HullBudget {
  const area = hullArea(ship);
  const shares = reservedShares(ship);
  const share = (percent: number): number => Math.round(tidy((area * percent) / 100));
  const uses = {
    drives: share(shares.drives),
    jumpGrid: share(shares.jumpGrid),
    fittings: share(shares.fittings),
    weapons: sum(ship.mounts.map(mountArea)),
    sensors: GEAR_AREAS.sensorClass * ship.sensorClass,
    sand: GEAR_AREAS.sandcaster * sum(ship.mounts.map(({ weapons }) => weapons.sandcaster)),
    screens: GEAR_AREAS.screenPoint * sum(Object.values(ship.screens)),
    comms: GEAR_AREAS.comms,
  };
  const available = tidy(area - sum(RESERVED_USES.map((use) => uses[use])));
  const fitted = sum(FITTED_USES.map((use) => uses[use]));
  return { area, uses, available, fitted, free: tidy(available - fitted) };
}
