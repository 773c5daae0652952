import { tidy } from "../numbers.ts";
import { damageAfter, UNDAMAGED, type Damage, type DamageLevel, type ShipSystem } from "./damage.ts";
import type { Mount } from "./mount.ts";
import type { Ship } from "./ship.ts";

/** A place on a ship that can be hurt. */
export type Part = { readonly system: ShipSystem } | { readonly system: "mount"; readonly mount: string };

/** What one hit does to one part: some hits, a damage level, or both. */
export type Harm = Part & { readonly hits?: number; readonly level?: DamageLevel };

export const TONS_LOST_PER_HIT = 10;
const STORE_BEHIND: Partial<Record<Part["system"], "fuel" | "cargo">> = { fuel: "fuel", hold: "cargo" };

export function damageOf(ship: Ship, part: Part): Damage {
  if (part.system !== "mount") return ship.damage[part.system];
  return ship.mounts.find((mount) => mount.id === part.mount)?.damage ?? UNDAMAGED;
}

export function withMount(ship: Ship, mountId: string, change: Partial<Mount>): Ship {
  return { ...ship, mounts: ship.mounts.map((mount) => (mount.id === mountId ? { ...mount, ...change } : mount)) };
}

export function withDamage(ship: Ship, part: Part, damage: Damage): Ship {
  if (part.system === "mount") return withMount(ship, part.mount, { damage });
  return { ...ship, damage: { ...ship.damage, [part.system]: damage } };
}

export function harmed(ship: Ship, harm: Harm): Ship {
  const { hits = 0, level = "none" } = harm;
  if (hits === 0 && level === "none") return ship;
  const before = damageOf(ship, harm);
  const after = withDamage(ship, harm, {
    hits: before.hits + hits,
    // A macro or a file may give more patches than hits. The extra ones must not cancel the new hits.
    patched: Math.min(before.patched, before.hits),
    level: damageAfter(before.level, level),
    rigged: false,
  });
  const store = STORE_BEHIND[harm.system];
  if (!store) return after;
  return {
    ...after,
    stores: { ...after.stores, [store]: Math.max(0, tidy(after.stores[store] - hits * TONS_LOST_PER_HIT)) },
  };
}
