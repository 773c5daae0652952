import { memo } from "../memo.ts";
import { refusal, word, type Refusal } from "../words.ts";
import { isDisabled, openHits } from "./damage.ts";
import { gunnerRefusal, mannedMounts } from "./manning.ts";
import { beamsOf, gunsIn, liveBeamsOf, missileOf, type Mount } from "./mount.ts";
import { ratingsOf } from "./ratings.ts";
import { isSmallCraft, type Ship } from "./ship.ts";

/** Why a mount would not work even with a gunner. */
export function mountFault(ship: Ship, mount: Mount): Refusal | null {
  const { wreck } = ratingsOf(ship);
  if (wreck) return refusal("wrecked", { ship: ship.name, wreck: word(`wreck.${wreck}`) });
  if (isDisabled(mount.damage) || openHits(mount.damage) > 0) return refusal("mountDown", { mount: mount.name });
  if (isDisabled(ship.damage.surface)) return refusal("surfaceDown");
  return mount.folded ? refusal("mountFolded", { mount: mount.name }) : null;
}

/** Why a mount can do nothing at all, or `null` when it works. */
export function brokenMountRefusal(ship: Ship, mount: Mount): Refusal | null {
  return mountFault(ship, mount) ?? gunnerRefusal(ship, mount);
}

/** Why a mount's beams cannot fire, wherever the target is. */
export function beamRefusal(ship: Ship, mount: Mount): Refusal | null {
  const fault = brokenMountRefusal(ship, mount);
  if (fault) return fault;
  if (beamsOf(mount).length === 0) return refusal("noBeams", { mount: mount.name });
  if (liveBeamsOf(mount).length === 0)
    return refusal(mount.burntOut < gunsIn(beamsOf(mount)) ? "noAmmunition" : "burntOut", { mount: mount.name });
  const { powerPlant, fueled } = ratingsOf(ship);
  if (!powerPlant || (isSmallCraft(ship) && ship.damage.maneuver.level === "destroyed")) return refusal("noPower");
  return fueled ? null : refusal("noFuel");
}

export const workingBeamMounts = memo((ship: Ship) => ship.mounts.filter((mount) => !beamRefusal(ship, mount)));

/** The longest range of the weapons that still work, or `Infinity` with none. */
export const weaponReach = memo((ship: Ship): number => {
  const beams = workingBeamMounts(ship).flatMap((mount) => liveBeamsOf(mount).map(({ weapon }) => weapon));
  const racks = ship.mounts.filter((mount) => mount.ready.missiles > 0 && !brokenMountRefusal(ship, mount));
  const ranges = [...beams, ...racks.map(missileOf)].map(({ range }) => range);
  return ranges.length > 0 ? Math.max(...ranges) : Infinity;
});

/** A ship that mans none of its guns fights as an unarmed one does, and is not beaten for want of them. */
export function isBuiltArmed(ship: Ship): boolean {
  return mannedMounts(ship).some((mount) => mount.weapons.missileRack > 0 || beamsOf(mount).length > 0);
}

export const canStillFire = memo((ship: Ship): boolean => {
  if (ship.computer.model > 0 && ratingsOf(ship).computer === 0) return false;
  const hasMissiles = (mount: Mount): boolean =>
    mount.weapons.missileRack > 0 && mount.ready.missiles + ship.stores.missiles > 0;
  // A folded vane can be raised again.
  return ship.mounts
    .map((mount) => (mount.folded ? { ...mount, folded: false } : mount))
    .some((mount) => !beamRefusal(ship, mount) || (hasMissiles(mount) && !brokenMountRefusal(ship, mount)));
});
