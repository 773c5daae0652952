import type { Address } from "../../rules/worlds/world.ts";

/** What a ship stores under `voyage`. */
export interface Voyage {
  /** Where it is, or "" until the GM puts it on the star map. */
  readonly at: Address;
  /** The stops that are plotted, the next one first. */
  readonly route: readonly Address[];
}
