import type { Address } from "../../rules/worlds/world.ts";
import type { Booking, PortCall } from "./port-call.ts";

/** What a ship stores under `voyage`. */
export interface Voyage {
  /** Where it is, or "" until the GM puts it on the star map. */
  readonly at: Address;
  readonly bookings: readonly Booking[];
  /** Those of the last week in which it traded. */
  readonly calls: readonly PortCall[];
  /** The stops that are plotted, the next one first. */
  readonly route: readonly Address[];
}
