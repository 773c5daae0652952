import type { MountKind } from "../../ship/mount.ts";
import { figuresOf } from "../../weapons/figures.ts";
import { isMissile } from "../common.ts";
import type { Attack } from "../model.ts";

export const MOUNT_WEIGHT: Partial<Record<MountKind, number>> = { barbette: 2, bay: 4, spinal: 20 };

/** Of one beam that hits. For a missile it multiplies the warhead's 1D. */
export function hitsEach(attack: Attack): number {
  return figuresOf(attack.weapon).gunneryHits * (isMissile(attack) ? 1 : (MOUNT_WEIGHT[attack.mountKind] ?? 1));
}
