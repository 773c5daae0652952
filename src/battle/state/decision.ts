import type { Blow } from "../../rules/fire/model.ts";
import type { Station } from "../../rules/ship/crew.ts";
import type { Harm } from "../../rules/ship/harm.ts";
import type { Values } from "../../rules/words.ts";
import type { Docking, Fight } from "./fight.ts";
import type { ShipId, Verdict } from "./state.ts";

export type { Docking };

/** Hits that have been scored on a ship, and have yet to be given their locations and damage. */
export interface Impact {
  /** `null` when nobody fired, as in a crash. */
  readonly firer: { readonly ship: ShipId; readonly station: Station } | null;
  readonly target: ShipId;
  readonly blows: readonly Blow[];
  /** Where aimed blows land, once the gunner has said. */
  readonly aim?: string;
  /** The target may shrug off hits on its maneuver drive. */
  readonly driveSave?: boolean;
}

export type Question =
  | { readonly kind: "location"; readonly impact: Impact }
  // A crash or a collision has no blows, only a `harm` that is rolled already.
  | { readonly kind: "confirmDamage"; readonly impact: Impact; readonly harm?: Harm }
  | { readonly kind: "fatal"; readonly impact: Impact; readonly harm: Harm }
  | { readonly kind: "returnFire"; readonly at: ShipId }
  | { readonly kind: "demand"; readonly by: ShipId }
  | ({ readonly kind: "boarding" } & Docking)
  // `who` is the character's `ref`.
  | ({ readonly kind: "boardingAct"; readonly who: string } & Fight)
  | ({ readonly kind: "boardingRound" } & Fight)
  // `rivals` counts the salvo and those that strike the same ship after it this turn.
  | { readonly kind: "ecm"; readonly salvo: string; readonly rivals: number }
  | { readonly kind: "antiMissile"; readonly salvo: string; readonly rivals: number }
  | { readonly kind: "ending"; readonly verdict: Verdict }
  | { readonly kind: "nextTurn" };

export interface Asking {
  /** The ship that it concerns. */
  readonly ship: ShipId | null;
  /** Any of these may answer. When there are none, it is the GM's. */
  readonly stations: readonly Station[];
  /** Shown as `VB.option.<option>`, or for a location as `VB.location.<option>`. The first is the default. */
  readonly options: readonly string[];
  /** For the options that lead to a roll, the chance that it succeeds. */
  readonly chances?: Readonly<Record<string, number>>;
  /** For the question's words, `VB.decision.<kind>`. */
  readonly values: Values;
}

/** A choice that the battle waits for. The turn does not go on while one is pending. */
export type Decision = Question & Asking & { readonly id: string };
export type DecisionOf<Kind extends Decision["kind"]> = Extract<Decision, { kind: Kind }>;

/** Any of the questions of a boarding that is under way. */
export function isBoarding(decision: Decision): decision is Extract<Decision, Docking> {
  return "boarder" in decision;
}

/** While it is pending no station may act. A gunner's choice does not hold up the others in that way. */
export function holdsEveryone(decision: Decision): boolean {
  return decision.ship === null || decision.kind === "returnFire" || isBoarding(decision);
}
