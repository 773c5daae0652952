import { areaScale, hullArea, STANDARD_AREA } from "../../ship/area.ts";
import { builtThrust, ratingsOf } from "../../ship/ratings.ts";
import type { Design, Ship } from "../../ship/ship.ts";

export const G_PER_AGILITY = 3;
/** Up to this size a point of damage is a hit. */
export const TOUGHNESS_TONS = 1000;

/** +1 to be hit for each fourfold of hull area. */
export function sizeDm(design: Design): number {
  // Adding 0 turns -0 into 0.
  return Math.round(Math.log2(Math.max(1, hullArea(design)) / STANDARD_AREA) / 2) + 0;
}

export function builtAgility(design: Design): number {
  return design.overrides.agility ?? Math.floor(builtThrust(design) / G_PER_AGILITY);
}

/** A ship that cannot thrust has none, whatever it was built with. */
export function agilityOf(ship: Ship): number {
  const { thrust } = ratingsOf(ship);
  return thrust > 0 ? (ship.overrides.agility ?? Math.floor(thrust / G_PER_AGILITY)) : 0;
}

export function defensiveRating(design: Design): number {
  return design.overrides.defensiveRating ?? 0;
}

/** The points of damage that make one hit on a system. */
export function toughnessOf({ tons }: Design): number {
  return Math.max(1, Math.round(areaScale(tons) / areaScale(TOUGHNESS_TONS)));
}
