import type { Address } from "../../rules/worlds/world.ts";
import type { Passage } from "./ledger.ts";

/** Passengers who have paid for a passage. `ledger.passengers` counts them too, with any that were entered by hand. */
export interface Booking {
  readonly from: Address;
  readonly to: Address;
  readonly passage: Passage;
  readonly count: number;
  /** What each of them paid. */
  readonly fare: number;
}

/** A figure for one of a port's offers, such as `buy:timber` or `s/0304:freight:2`. */
export interface Tally {
  readonly offer: string;
  readonly amount: number;
}

/** What one ship has done at one world in one week. The offers themselves follow from the world and the week. */
export interface PortCall {
  readonly at: Address;
  readonly week: number;
  /** Tons or passengers. */
  readonly taken: readonly Tally[];
  /** The total of its Broker roll, or `null` until that is made. */
  readonly haggled: number | null;
  /** The GM's own, in credits a ton. */
  readonly prices: readonly Tally[];
}
