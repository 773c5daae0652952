import { canStillFire } from "./arms.ts";
import { isDisabled, openHits, SHIP_SYSTEMS, type Damage, type ShipSystem } from "./damage.ts";
import { letterRank } from "./drives.ts";
import { damageOf, withDamage, type Part } from "./harm.ts";
import { COMPUTER_HITS, ratingsOf } from "./ratings.ts";
import type { Ship } from "./ship.ts";

/** Damage control cannot restore lost fuel, cargo or plating, and casualties are treated by the medic. */
const NOT_THE_ENGINEERS: readonly ShipSystem[] = ["fuel", "hold", "plating", "crew"];
const HIT_TARGET = 9;
const RIG_TARGETS = { light: 8, severe: 10, critical: 12 } as const;

function rigTarget({ level, rigged }: Damage): number | null {
  return rigged || level === "none" || level === "destroyed" ? null : RIG_TARGETS[level];
}

/** A drive or plant that was reduced below A is gone for good, and so is a computer after its last hit. */
export function isLost(ship: Ship, part: Part): boolean {
  const damage = damageOf(ship, part);
  const letters: Partial<Record<Part["system"], string>> = {
    power: ship.powerPlant,
    maneuver: ship.maneuverDrive,
    jump: ship.jumpDrive,
  };
  const letter = letters[part.system];
  if (letter !== undefined && openHits(damage) >= Math.max(1, letterRank(letter))) return true;
  return damage.level === "destroyed" || (part.system === "computer" && openHits(damage) >= COMPUTER_HITS);
}

/** What 2D + skill must reach to mend the part, or `null` when nothing on it can be mended in battle. */
export function repairTarget(ship: Ship, part: Part): number | null {
  const damage = damageOf(ship, part);
  const target = rigTarget(damage) ?? (openHits(damage) > 0 ? HIT_TARGET : null);
  if (target === null || NOT_THE_ENGINEERS.some((system) => system === part.system)) return null;
  return isLost(ship, part) ? null : target;
}

/** A part that silences every mount while it is out. */
function isVital(ship: Ship, part: Part): boolean {
  return ["hull", "power", "computer", "surface"].includes(part.system) && isDisabled(damageOf(ship, part));
}

/** Most urgent first: what keeps the ship fighting, then the rest. */
export function repairableParts(ship: Ship): Part[] {
  const { wreck } = ratingsOf(ship);
  if (wreck !== null && wreck !== "derelict") return [];
  const parts: Part[] = SHIP_SYSTEMS.map((system) => ({ system }));
  parts.splice(1, 0, ...ship.mounts.map(({ id }): Part => ({ system: "mount", mount: id })));
  const open = parts.filter((part) => repairTarget(ship, part) !== null);
  if (open.length < 2 || canStillFire(ship)) return open;
  const rearming = open.filter((part) => canStillFire(repaired(ship, part)));
  return [...new Set([...rearming, ...open.filter((part) => isVital(ship, part)), ...open])];
}

/** Jury-rigs a damage level if there is one to rig, else patches one hit. */
export function repaired(ship: Ship, part: Part): Ship {
  const damage = damageOf(ship, part);
  if (rigTarget(damage) !== null) return withDamage(ship, part, { ...damage, rigged: true });
  return withDamage(ship, part, { ...damage, patched: Math.min(damage.hits, damage.patched + 1) });
}
