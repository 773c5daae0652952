import { memo } from "../memo.ts";
import { clamp, sum } from "../numbers.ts";
import type { Damage } from "./damage.ts";

export const MOUNT_KINDS = ["turret", "fixed", "barbette", "vane", "tubes", "bay", "spinal"] as const;
export const MOUNT_ARCS = ["all", "forward", "port", "starboard", "aft"] as const;
export const LASERS = ["beamLaser", "pulseLaser", "xrayLaser"] as const;
export const BEAMS = [...LASERS, "particleBeam", "plasmaGun", "fusionGun", "mesonGun"] as const;
export const WEAPONS = [...BEAMS, "missileRack", "sandcaster"] as const;
export const MISSILES = ["standard", "large", "nuclear", "antimatter"] as const;

export type MountKind = (typeof MOUNT_KINDS)[number];
export type MountArc = (typeof MOUNT_ARCS)[number];
export type Beam = (typeof BEAMS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Missile = (typeof MISSILES)[number];

export const READY_ROUNDS_PER_LAUNCHER = 3;
export const MOST_IN_A_VANE = 30;

export interface Mount {
  readonly id: string;
  readonly name: string;
  readonly kind: MountKind;
  readonly arc: MountArc;
  /** How many of each weapon it holds. */
  readonly weapons: Readonly<Record<Weapon, number>>;
  readonly missile: Missile;
  /** Rounds in the launchers. */
  readonly ready: { readonly missiles: number; readonly sand: number };
  /** Computer points of the mount's own. */
  readonly computerPoints: number;
  /** The ship's own crew does not serve it. A character still may. */
  readonly unmanned: boolean;
  readonly folded: boolean;
  /** Beams that only a port can bring back, counted from the first kind in `BEAMS`. */
  readonly burntOut: number;
  readonly damage: Damage;
}

export const LAUNCHER_OF = { missiles: "missileRack", sand: "sandcaster" } as const;
export type Ordnance = keyof typeof LAUNCHER_OF;

export function isLaser(weapon: Weapon): boolean {
  return LASERS.some((laser) => laser === weapon);
}

/** A vane holds lasers and nothing else, and only so many. */
export function isMisbuiltVane({ kind, weapons }: Pick<Mount, "kind" | "weapons">): boolean {
  const held = sum(Object.values(weapons));
  return kind === "vane" && (held > MOST_IN_A_VANE || held > sum(LASERS.map((laser) => weapons[laser])));
}

const beamsAmong = memo((weapons: Mount["weapons"]): readonly Beam[] => BEAMS.filter((beam) => weapons[beam] > 0));

export function beamsOf(mount: Mount): readonly Beam[] {
  return beamsAmong(mount.weapons);
}

/** How many of one kind of beam have not burnt out. */
export function liveBeams({ weapons, burntOut }: Mount, beam: Beam): number {
  if (burntOut === 0) return weapons[beam];
  const earlier = sum(BEAMS.slice(0, BEAMS.indexOf(beam)).map((each) => weapons[each]));
  return clamp(earlier + weapons[beam] - burntOut, 0, weapons[beam]);
}

export function liveBeamsOf(mount: Mount): readonly Beam[] {
  return mount.burntOut === 0 ? beamsOf(mount) : beamsOf(mount).filter((beam) => liveBeams(mount, beam) > 0);
}

export function unnumbered(name: string): string {
  return name.replace(/ \d+$/, "");
}

/** Like mounts that fire together go by the first one's name, less its number. */
export function batteryName(mounts: readonly Mount[]): string {
  const name = mounts[0]?.name ?? "";
  return mounts.length > 1 ? `${unnumbered(name)} ×${mounts.length}` : name;
}

export function fullLoad(weapons: Mount["weapons"]): Mount["ready"] {
  return {
    missiles: weapons.missileRack * READY_ROUNDS_PER_LAUNCHER,
    sand: weapons.sandcaster * READY_ROUNDS_PER_LAUNCHER,
  };
}
