// A boarding as the battle keeps it. It lives in its pending decisions, so whatever hides or withdraws those covers it.
import type { ByRole } from "../../rules/boarding/round.ts";
import type { Modifier } from "../../rules/modifier.ts";
import type { Hands } from "../../rules/ship/ship.ts";
import type { ShipId } from "./state.ts";

/** Two ships that are locked together for a boarding. */
export interface Docking {
  readonly boarder: ShipId;
  readonly boarded: ShipId;
  /** The battle was otherwise over, so its end is proposed again however this one ends. */
  readonly afterFight?: boolean;
}

/** How one side of a quick boarding stands. Characters are named by their `ref`. */
export interface Stand {
  readonly hands: Hands;
  readonly fallen: Hands;
  /** Rounds. */
  readonly won: number;
  /** Out of this boarding, the first to fall first. */
  readonly down: readonly string[];
  readonly rallied: boolean;
  /** Who has yet to act in this round, and what the others have added to its throw. */
  readonly toAct: readonly string[];
  readonly edge: readonly Modifier[];
}

export type Fight = Docking & ByRole<Stand>;
