import { areaScale } from "./area.ts";
import { isDisabled, levelPenalty, openHits } from "./damage.ts";
import type { Design, Ship } from "./ship.ts";

/** Canisters that cover the whole hull once. */
export function sandPerFactor({ tons }: Design): number {
  return Math.max(1, Math.round(areaScale(tons)));
}

/** The canisters that the hull's grid keeps in place. Each hit on the grid lets one factor drift away. */
export function sandHeld(ship: Ship, canisters: number): number {
  const grid = ship.damage.sandGrid;
  if (canisters === 0 || isDisabled(grid)) return 0;
  return Math.max(0, canisters - (openHits(grid) + levelPenalty(grid)) * sandPerFactor(ship));
}

export function sandFactor(ship: Ship, canisters: number): number {
  return Math.floor(sandHeld(ship, canisters) / sandPerFactor(ship));
}
