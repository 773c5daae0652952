import type { Starport } from "../../rules/worlds/profile.ts";

export const FUELS = ["refined", "unrefined"] as const;
export type Fuel = (typeof FUELS)[number];

/** The better kind first. */
export function fuelSold(starport: Starport | null): readonly Fuel[] {
  if (starport === "A" || starport === "B") return FUELS;
  return starport === "C" ? ["unrefined"] : [];
}
