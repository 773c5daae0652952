import { memo } from "../memo.ts";
import { sum } from "../numbers.ts";
import { computerSize } from "../programs/computer.ts";
import { SECTION_TONS } from "../readiness/posts.ts";
import { beamRefusal, brokenMountRefusal } from "../ship/arms.ts";
import { mountStation } from "../ship/crew.ts";
import { levelPenalty, openHits } from "../ship/damage.ts";
import { beamsOf, gunsIn, type Mount } from "../ship/mount.ts";
import { COMPUTER_HITS, ratingsOf } from "../ship/ratings.ts";
import type { Design, Ship } from "../ship/ship.ts";
import type { Curve } from "./costs.ts";

/** Something that the computer can help with. */
export interface ComputerTask {
  /** `evasion`, `sensors`, `guidance`, or `mount:` and the id of its first mount. */
  readonly id: string;
  readonly kind: "mount" | "guidance" | "sensors" | "evasion";
  readonly mounts: readonly Mount[];
  readonly curve: Curve;
  /** The best bonus that it can use. */
  readonly cap: number;
  /** Points from a mount's own computer. */
  readonly own: number;
  /** The weapons that it serves and that still work. */
  readonly weapons: number;
}

export function builtPool(design: Design): number {
  const { cpu, storage } = computerSize(design.computer);
  return design.overrides.computerPoints ?? cpu + storage;
}

/** Each hit on the computer takes a twelfth of its points. */
export function poolOf(ship: Ship): number {
  if (ship.computer.model > 0 && ratingsOf(ship).computer === 0) return 0;
  const lost = openHits(ship.damage.computer) + levelPenalty(ship.damage.computer);
  return Math.max(0, Math.floor((builtPool(ship) * (COMPUTER_HITS - lost)) / COMPUTER_HITS));
}

function targetingCap(ship: Ship): number {
  const { sensorClass } = ratingsOf(ship);
  return sensorClass > 0 ? sensorClass + 1 : 0;
}

/** A large ship lays each battery of like mounts as one. */
function gunPositions(ship: Ship): Mount[][] {
  const positions = new Map<string, Mount[]>();
  for (const mount of ship.mounts) {
    if (beamsOf(mount).length === 0) continue;
    const byBattery = ship.tons > SECTION_TONS && mount.kind !== "spinal";
    const key = byBattery
      ? [mount.kind, mount.computerPoints, ...beamsOf(mount).flatMap(({ weapon, count }) => [weapon.key, count])].join()
      : mount.id;
    positions.set(key, [...(positions.get(key) ?? []), mount]);
  }
  return [...positions.values()];
}

function mountTask(ship: Ship, mounts: readonly Mount[]): ComputerTask[] {
  const [first] = mounts;
  if (!first) return [];
  const working = mounts.filter((mount) => !beamRefusal(ship, mount));
  return [
    {
      id: mountStation(first.id),
      kind: "mount",
      mounts,
      curve: first.kind === "spinal" ? "evasion" : "targeting",
      cap: targetingCap(ship),
      own: first.computerPoints,
      weapons: working.length * gunsIn(beamsOf(first)),
    },
  ];
}

function guidanceTask(ship: Ship): ComputerTask[] {
  const mounts = ship.mounts.filter(({ weapons }) => weapons.missileRack > 0);
  if (mounts.length === 0) return [];
  const working = mounts.filter((mount) => !brokenMountRefusal(ship, mount));
  // The computer of a mount that also has beams is busy with them.
  const own = Math.max(0, ...working.map((mount) => (beamsOf(mount).length > 0 ? 0 : mount.computerPoints)));
  const weapons = sum(working.map((mount) => mount.weapons.missileRack));
  return [{ id: "guidance", kind: "guidance", mounts, curve: "targeting", cap: targetingCap(ship), own, weapons }];
}

export const tasksOf = memo((ship: Ship): readonly ComputerTask[] => {
  const unarmed = { mounts: [], own: 0, weapons: 0 };
  return [
    { ...unarmed, id: "evasion", kind: "evasion", curve: "evasion", cap: Math.floor(ratingsOf(ship).thrust) },
    ...gunPositions(ship).flatMap((mounts) => mountTask(ship, mounts)),
    ...guidanceTask(ship),
    { ...unarmed, id: "sensors", kind: "sensors", curve: "targeting", cap: targetingCap(ship) },
  ];
});
