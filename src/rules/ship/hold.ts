import { sum, tidy } from "../numbers.ts";
import type { Address } from "../worlds/world.ts";
import type { Ship } from "./ship.ts";

/** One lot of cargo. */
export interface Lot {
  readonly id: string;
  readonly name: string;
  /** Which of the market's goods it is, or "". */
  readonly good: string;
  readonly tons: number;
  /** What the ship paid for each ton. */
  readonly cost: number;
  /** What each ton earns on delivery. A lot with a fee is freight, and not the ship's to sell. */
  readonly fee: number;
  readonly origin: Address;
  readonly destination: Address;
}

export function tonsIn(lots: readonly Lot[]): number {
  return tidy(sum(lots.map(({ tons }) => tons)));
}

/** A hit lowers only the hold's total. It is loose cargo that goes first, and then the lots that were loaded last. */
export function lotsAboard({ lots = [], stores }: Ship): readonly Lot[] {
  let left = stores.cargo;
  if (left >= tonsIn(lots)) return lots;
  return lots.flatMap((lot) => {
    const tons = Math.min(lot.tons, left);
    left = tidy(left - tons);
    return tons > 0 || lot.tons === 0 ? [{ ...lot, tons }] : [];
  });
}

/** The tons in the hold that belong to no lot. */
export function looseCargo({ lots = [], stores }: Ship): number {
  return lots.length === 0 ? stores.cargo : Math.max(0, tidy(stores.cargo - tonsIn(lots)));
}

export function roomInHold({ capacity, stores }: Ship): number {
  return Math.max(0, tidy(capacity.cargo - stores.cargo));
}

/** With these lots in place of its own, and the same loose cargo. */
export function withLots(ship: Ship, lots: readonly Lot[]): Ship {
  return { ...ship, lots, stores: { ...ship.stores, cargo: tidy(looseCargo(ship) + tonsIn(lots)) } };
}
