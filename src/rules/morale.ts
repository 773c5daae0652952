// Morale, a rule of our own: whether a crew that nobody plays fights on, runs or surrenders.
import { MOUNT_WEIGHT } from "./fire/gunnery/weapons.ts";
import { memo } from "./memo.ts";
import { modifier, type Modifier } from "./modifier.ts";
import { sum } from "./numbers.ts";
import { brokenMountRefusal, canStillFire, isBuiltArmed } from "./ship/arms.ts";
import { isUnmanned } from "./ship/crew.ts";
import { levelPenalty, openHits } from "./ship/damage.ts";
import { mannedMounts } from "./ship/manning.ts";
import { liveGuns, type Mount } from "./ship/mount.ts";
import { builtThrust, ratingsOf } from "./ship/ratings.ts";
import type { Ship } from "./ship/ship.ts";
import { word } from "./words.ts";

export const MORALE_LEVELS = ["off", "shaky", "steady", "fierce"] as const;
export type MoraleLevel = (typeof MORALE_LEVELS)[number];

/** A crew holds on this or better with 2D. */
export const TO_HOLD = 4;

const LEVEL_DMS: Readonly<Record<MoraleLevel, number>> = { off: 0, shaky: -2, steady: 0, fierce: 3 };
const OUTGUNNED_RATIO = 2;

export function levelModifiers(level: MoraleLevel): Modifier[] {
  return modifier("morale.level", "morale", LEVEL_DMS[level], { level: word(`morale.${level}`) });
}

function gunsOf(mount: Mount): number {
  const guns = liveGuns(mount) + mount.weapons.missileRack;
  return guns * (MOUNT_WEIGHT[mount.kind] ?? 1);
}

/** Its working weapons, with those of heavy mounts counted as the gunnery rules weigh them. */
export const firepowerOf = memo((ship: Ship): number =>
  canStillFire(ship) ? sum(ship.mounts.filter((mount) => !brokenMountRefusal(ship, mount)).map(gunsOf)) : 0,
);

export function isOutgunned(own: number, enemy: number): boolean {
  return enemy > 0 && enemy >= own * OUTGUNNED_RATIO;
}

export function firepowerModifiers(own: number, enemy: number): Modifier[] {
  return [
    ...modifier("morale.outgunned", "morale", isOutgunned(own, enemy) ? -2 : 0),
    ...modifier("morale.outguns", "morale", isOutgunned(enemy, own) ? 2 : 0),
  ];
}

/** What a ship's own damage does to its crew's morale. */
export function damageModifiers(ship: Ship): Modifier[] {
  const { drive, pressurized } = ratingsOf(ship);
  const isDisarmed = isBuiltArmed(ship) && !canStillFire(ship);
  const hasLostGuns = !isDisarmed && isOutgunned(firepowerOf(ship), sum(mannedMounts(ship).map(gunsOf)));
  const isSlowed = drive < builtThrust(ship) && !isUnmanned(ship, "pilot");
  const { crew } = ship.damage;
  return [
    ...modifier("morale.disarmed", "morale", isDisarmed ? -4 : 0),
    ...modifier("morale.guns", "morale", hasLostGuns ? -2 : 0),
    ...modifier("morale.adrift", "morale", isSlowed && drive === 0 ? -2 : 0),
    ...modifier("morale.slowed", "morale", isSlowed && drive > 0 ? -1 : 0),
    ...modifier("morale.casualties", "morale", !pressurized || openHits(crew) + levelPenalty(crew) > 0 ? -1 : 0),
  ];
}
