import type { Address } from "../../rules/worlds/world.ts";
import type { Contacts } from "./contact.ts";
import type { Booking, PortCall } from "./port-call.ts";
import type { Prize } from "./prize.ts";

/** What a ship stores under `voyage`. */
export interface Voyage extends Contacts {
  /** Where it is, or "" until the GM puts it on the star map. */
  readonly at: Address;
  readonly bookings: readonly Booking[];
  /** Those of the last week in which it traded. */
  readonly calls: readonly PortCall[];
  readonly prize: Prize;
  /** The stops that are plotted, the next one first. */
  readonly route: readonly Address[];
  /** The time up to which its days are accounted for. */
  readonly clock: number | null;
  /** Since it arrived, and those of them that it has paid a berth for. */
  readonly daysHere: number;
  readonly daysBerthed: number;
  /** Some of the fuel in its tanks is. */
  readonly unrefined: boolean;
  /** It has left a battle by a jump, which is yet to be completed on the star map. */
  readonly jumpedOut: boolean;
}

/** For a ship that has just come to a place. */
export function freshAt(at: Address, clock: number): Partial<Voyage> {
  return { at, clock, daysHere: 0, daysBerthed: 0, jumpedOut: false };
}
