import { jumpFuel } from "../../battle/endings/leave.ts";
import { tidy } from "../../rules/numbers.ts";
import { STREAMLINING } from "../../rules/ship/hull.ts";
import { ratingsOf, type Ratings } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { profileOf } from "../../rules/worlds/profile.ts";
import type { World } from "../../rules/worlds/world.ts";
import { fuelSold } from "../trade/fuel-sold.ts";

export function fuelToJump(ship: Ship, parsecs: number): number {
  return tidy(jumpFuel(ship) * parsecs);
}

export function withFuel(ship: Ship, fuel: number): Ship {
  return { ...ship, stores: { ...ship.stores, fuel: tidy(fuel) } };
}

/** What the ship could do with fuel in its tanks. */
export function ratingsFueled(ship: Ship): Ratings {
  return ratingsOf(ship.stores.fuel > 0 ? ship : withFuel(ship, ship.capacity.fuel));
}

export function hullCanSkim(ship: Ship): boolean {
  return ratingsOf(ship).streamlining !== STREAMLINING[0];
}

export function canRefuelAt(ship: Ship, world: World | null): boolean {
  if (ship.capacity.fuel === 0) return true;
  if (!world) return false;
  return fuelSold(profileOf(world.uwp).starport).length > 0 || (world.gasGiants > 0 && hullCanSkim(ship));
}
