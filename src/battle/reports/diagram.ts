// A ship as its diagram shows it: the parts that it has, where each lies, and the state that each is in.
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { isDisabled, openHits, SCREEN_SYSTEMS, workingLevel, type ShipSystem } from "../../rules/ship/damage.ts";
import { damageOf, type Part } from "../../rules/ship/harm.ts";
import { structureCapacity } from "../../rules/ship/hull.ts";
import { unnumbered, type Mount } from "../../rules/ship/mount.ts";
import { FACINGS } from "../../rules/ship/protection.ts";
import { builtJump, builtThrust, isCrewLost, ratingsOf } from "../../rules/ship/ratings.ts";
import { isLost } from "../../rules/ship/repair.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Switches } from "../../rules/switches/switches.ts";

/** Best first. "out" does nothing until it is repaired, and "lost" is past repair in battle. */
export const PART_STATES = ["sound", "patched", "hurt", "out", "lost"] as const;
export type PartState = (typeof PART_STATES)[number];

export type MountGroup = readonly [Mount, ...Mount[]];

/** One place in the diagram. */
export type Compartment = { readonly system: ShipSystem } | { readonly mounts: MountGroup };

/** With more mounts than this, like ones are shown together. */
export const MOUNTS_APART = 6;
const MOST_BATTERIES = 12;

function hasFailed(ship: Ship, part: Part): boolean {
  const damage = damageOf(ship, part);
  if (isDisabled(damage)) return true;
  if (part.system === "mount") return openHits(damage) > 0;
  const now = ratingsOf(ship);
  const facing = FACINGS.find((each) => SCREEN_SYSTEMS[each] === part.system);
  if (facing) return now.screens[facing] === 0;
  const failures: Partial<Record<ShipSystem, boolean>> = {
    maneuver: now.thrust === 0,
    jump: now.jump === 0,
    jumpGrid: now.jump === 0,
    sensors: now.sensorClass === 0,
    crew: isCrewLost(ship),
    structure: openHits(damage) >= structureCapacity(ship),
    fuel: !now.fueled,
  };
  return failures[part.system] ?? false;
}

export function stateOf(ship: Ship, part: Part): PartState {
  const damage = damageOf(ship, part);
  if (damage.hits === 0 && damage.level === "none") return "sound";
  if (isLost(ship, part)) return "lost";
  if (openHits(damage) === 0 && workingLevel(damage) === "none") return "patched";
  return hasFailed(ship, part) ? "out" : "hurt";
}

export function mountParts([first, ...rest]: MountGroup): [Part, ...Part[]] {
  const partOf = ({ id }: Mount): Part => ({ system: "mount", mount: id });
  return [partOf(first), ...rest.map(partOf)];
}

export function partsIn(compartment: Compartment): [Part, ...Part[]] {
  return "system" in compartment ? [compartment] : mountParts(compartment.mounts);
}

export function groupedMounts(mounts: readonly Mount[], keyOf: (mount: Mount) => unknown): MountGroup[] {
  const groups = new Map<string, [Mount, ...Mount[]]>();
  for (const mount of mounts) {
    const key = JSON.stringify(keyOf(mount));
    if (!groups.get(key)?.push(mount)) groups.set(key, [mount]);
  }
  return [...groups.values()];
}

/** A character's own mount stays apart, as long as that leaves few enough. */
export function mountGroupsIn({ mounts, crew }: Ship): MountGroup[] {
  if (mounts.length <= MOUNTS_APART) return mounts.map((mount) => [mount]);
  const byName = groupedMounts(mounts, ({ id, name, kind, arc }) => [
    unnumbered(name),
    kind,
    arc,
    crew[mountStation(id)]?.ref,
  ]);
  return byName.length <= MOST_BATTERIES ? byName : groupedMounts(mounts, ({ kind, arc }) => [kind, arc]);
}

function isFitted(ship: Ship, system: ShipSystem): boolean {
  const fitted: Partial<Record<ShipSystem, boolean>> = {
    maneuver: builtThrust(ship) > 0,
    jump: builtJump(ship) > 0,
    jumpGrid: builtJump(ship) > 0,
    computer: ship.computer.model > 0,
    fuel: ship.capacity.fuel > 0,
    hold: ship.capacity.cargo > 0,
    sandGrid: ship.mounts.some(({ weapons }) => weapons.sandcaster > 0),
    plating: false,
  };
  return fitted[system] ?? true;
}

/** The decks from bow to stern, with the parts that the fire model can hit and any that are damaged. */
export function decksOf(ship: Ship, { fireModel }: Pick<Switches, "fireModel">): Compartment[][] {
  const isShown = (system: ShipSystem): boolean =>
    stateOf(ship, { system }) !== "sound" ||
    (FIRE_MODELS[fireModel].systems.includes(system) && isFitted(ship, system));
  const systems = (...listed: ShipSystem[]): Compartment[] => listed.filter(isShown).map((system) => ({ system }));
  const batteries = mountGroupsIn(ship);
  const mounts = (...arcs: Mount["arc"][]): Compartment[] =>
    arcs.flatMap((arc) => batteries.filter(([first]) => first.arc === arc).map((battery) => ({ mounts: battery })));
  return [
    mounts("forward"),
    systems("sensors", "computer", "comms"),
    mounts("all"),
    mounts("port", "starboard"),
    systems("fuel", "crew", "hold"),
    systems(
      "hull",
      "structure",
      "skin",
      "surface",
      "plating",
      "sandGrid",
      "jumpGrid",
      ...Object.values(SCREEN_SYSTEMS),
    ),
    mounts("aft"),
    systems("power", "maneuver", "jump"),
  ].filter((deck) => deck.length > 0);
}
