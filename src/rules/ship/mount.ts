import { memo } from "../memo.ts";
import { clamp, sum } from "../numbers.ts";
import { STOCK_WEAPONS } from "../weapons/stock.ts";
import { BEAMS, type Missile, type WeaponDefinition } from "../weapons/weapon.ts";
import type { Damage } from "./damage.ts";

export const MOUNT_KINDS = ["turret", "fixed", "barbette", "vane", "tubes", "bay", "spinal"] as const;
export const MOUNT_ARCS = ["all", "forward", "port", "starboard", "aft"] as const;
/** What a mount counts by name. A house weapon is in its `houseWeapons`. */
export const WEAPONS = [...BEAMS, "missileRack", "sandcaster"] as const;

export type MountKind = (typeof MOUNT_KINDS)[number];
export type MountArc = (typeof MOUNT_ARCS)[number];
export type Weapon = (typeof WEAPONS)[number];

export const READY_ROUNDS_PER_LAUNCHER = 3;
export const MOST_IN_A_VANE = 30;

/** The beams of one kind in a mount. */
export interface Fitted {
  /** The mount's own copy, so that it outlives the Item that it came from. */
  readonly weapon: WeaponDefinition;
  readonly count: number;
  /** Rounds that each has fired, if it uses ammunition. */
  readonly spent: number;
}

export interface Mount {
  readonly id: string;
  readonly name: string;
  readonly kind: MountKind;
  readonly arc: MountArc;
  /** How many of each of our weapons it holds. */
  readonly weapons: Readonly<Record<Weapon, number>>;
  readonly houseWeapons: readonly Fitted[];
  readonly missile: Missile;
  /** What the racks launch in place of `missile`. */
  readonly houseMissile: WeaponDefinition | null;
  /** Rounds in the launchers. */
  readonly ready: { readonly missiles: number; readonly sand: number };
  /** Computer points of the mount's own. */
  readonly computerPoints: number;
  /** The ship's own crew does not serve it. A character still may. */
  readonly unmanned: boolean;
  readonly folded: boolean;
  /** Beams that only a port can bring back, counted from the first kind in `beamsOf`. */
  readonly burntOut: number;
  readonly damage: Damage;
}

export const LAUNCHER_OF = { missiles: "missileRack", sand: "sandcaster" } as const;
export type Ordnance = keyof typeof LAUNCHER_OF;

const stockBeams = memo((weapons: Mount["weapons"]): readonly Fitted[] =>
  BEAMS.filter((key) => weapons[key] > 0).map((key) => ({ weapon: STOCK_WEAPONS[key], count: weapons[key], spent: 0 })),
);

/** Ours first, and then the house's. */
export function beamsOf({ weapons, houseWeapons }: Pick<Mount, "weapons" | "houseWeapons">): readonly Fitted[] {
  const stock = stockBeams(weapons);
  return houseWeapons.length === 0 ? stock : [...stock, ...houseWeapons.filter(({ count }) => count > 0)];
}

export function gunsIn(beams: readonly Fitted[]): number {
  return beams.reduce((guns, { count }) => guns + count, 0);
}

export function lasersAmong(beams: readonly Fitted[]): number {
  return beams.reduce((lasers, { weapon, count }) => lasers + (weapon.laser ? count : 0), 0);
}

/** A vane holds lasers and nothing else, and only so many. */
export function isMisbuiltVane(mount: Pick<Mount, "kind" | "weapons" | "houseWeapons">): boolean {
  const held = sum(Object.values(mount.weapons)) + gunsIn(mount.houseWeapons);
  return mount.kind === "vane" && (held > MOST_IN_A_VANE || held > lasersAmong(beamsOf(mount)));
}

/** `Infinity` for a weapon that uses no ammunition. */
export function roundsLeft({ weapon, spent }: Fitted): number {
  return weapon.rounds === 0 ? Infinity : Math.max(0, weapon.rounds - spent);
}

/** The rounds that a mount's weapons have fired, by key. It is apart from their figures, which a GM may change at any time. */
export type SpentRounds = readonly (readonly [key: string, spent: number])[];

export function spentRoundsOf(beams: readonly Fitted[]): SpentRounds {
  return beams.flatMap(({ weapon, spent }) => (spent > 0 ? [[weapon.key, spent] as const] : []));
}

export function withSpentRounds(beams: readonly Fitted[], rounds: SpentRounds): Fitted[] {
  const spent = new Map(rounds);
  return beams.map((beam) => ({ ...beam, spent: spent.get(beam.weapon.key) ?? 0 }));
}

/** Each kind of beam, counting only those that have burnt out. */
export function burntBeamsOf(mount: Mount): Fitted[] {
  return beamsOf(mount).map((beam, at, all) => ({
    ...beam,
    count: clamp(mount.burntOut - gunsIn(all.slice(0, at)), 0, beam.count),
  }));
}

/** The beams that have neither burnt out nor run out of ammunition. */
export function liveBeamsOf(mount: Mount): readonly Fitted[] {
  if (mount.burntOut === 0 && mount.houseWeapons.length === 0) return beamsOf(mount);
  const burnt = burntBeamsOf(mount);
  return beamsOf(mount)
    .map((beam, at) => ({ ...beam, count: beam.count - (burnt[at]?.count ?? 0) }))
    .filter((beam) => beam.count > 0 && roundsLeft(beam) > 0);
}

export function beamsReaching(mount: Mount, range: number): Fitted[] {
  return liveBeamsOf(mount).filter(({ weapon }) => range <= weapon.range);
}

export function liveGuns(mount: Mount): number {
  return gunsIn(liveBeamsOf(mount));
}

/** What a mount's racks launch, or what a salvo is made of. */
export function missileOf(load: Pick<Mount, "missile" | "houseMissile">): WeaponDefinition {
  return load.houseMissile ?? STOCK_WEAPONS[load.missile];
}

/** Every house weapon that a mount has a copy of. */
export function houseWeaponsOn(mount: Pick<Mount, "houseWeapons" | "houseMissile">): WeaponDefinition[] {
  return [...mount.houseWeapons.map(({ weapon }) => weapon), ...(mount.houseMissile ? [mount.houseMissile] : [])];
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
