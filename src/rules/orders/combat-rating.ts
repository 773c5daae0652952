import { MOUNT_WEIGHT } from "../fire/gunnery/weapons.ts";
import { memo } from "../memo.ts";
import { sum } from "../numbers.ts";
import { brokenMountRefusal } from "../ship/arms.ts";
import { openHits } from "../ship/damage.ts";
import { structureCapacity } from "../ship/hull.ts";
import { liveGuns, type Mount } from "../ship/mount.ts";
import { armorRank, FACINGS } from "../ship/protection.ts";
import { protectionOf, ratingsOf } from "../ship/ratings.ts";
import type { CrewQuality, Ship } from "../ship/ship.ts";

export const QUALITY_FACTOR: Readonly<Record<CrewQuality, number>> = {
  green: 0.9,
  trained: 0.95,
  experienced: 1,
  veteran: 1.05,
  crack: 1.1,
};

function firepowerOf(mount: Mount): number {
  const weapons = liveGuns(mount) + mount.weapons.missileRack;
  return weapons * (MOUNT_WEIGHT[mount.kind] ?? 1);
}

/** A rough measure for balancing sides: the geometric mean of what a ship deals and what it can take, as it is now. */
export const combatRating = memo((ship: Ship): number => {
  const firepower = sum(ship.mounts.filter((mount) => !brokenMountRefusal(ship, mount)).map(firepowerOf));
  const protection = sum(FACINGS.map((facing) => armorRank(protectionOf(ship, facing)))) / FACINGS.length;
  const hull = Math.max(0, structureCapacity(ship) - openHits(ship.damage.structure));
  const endurance = hull * (1 + protection / 2) * (1 + ratingsOf(ship).thrust / 6);
  return Math.round(10 * Math.sqrt(firepower * endurance) * QUALITY_FACTOR[ship.crewQuality]);
});
