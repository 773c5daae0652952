import type { RangeBand } from "../fire/range.ts";
import type { MoveLimits } from "../flight/maneuver.ts";
import type { AttackAspect } from "../modifier.ts";
import type { Facing } from "../ship/protection.ts";
import type { ComponentKind, Ship } from "../ship/ship.ts";
import type { Refusal } from "../words.ts";

export type Aspects = Partial<Record<AttackAspect, number>>;

/** The three ranges that orders know. */
export type OrderRange = "short" | "medium" | "long";

export function reachOf(band: RangeBand): OrderRange {
  if (band === "close" || band === "short") return "short";
  return band === "medium" ? "medium" : "long";
}

/** A die that an order makes the ship throw, and what a bad face costs. */
export interface Risk {
  /** One die for each of these. */
  readonly per: "extraG" | "turning" | "weaponFired" | "turn";
  readonly faces: readonly number[];
  readonly costs: "driveHit" | "stall" | "burnout" | "screenHit";
}

/** All that an order does. The battle turns it into modifiers and restrictions, and no fire model knows of it. */
export interface SailingOrder<Id extends string = string> {
  /** What the captain names with it. An order by bank applies to those mounts' beams alone. */
  readonly names?: "banks" | "facing";
  /** Orders that cannot be in force with it. Naming a pair on either side is enough. */
  readonly excludes?: readonly Id[];
  /** It is about how the ship fires, so it cannot go with one that holds fire. */
  readonly firing?: true;
  readonly holdsFire?: true;
  readonly fireStep?: "first" | "last";
  readonly rams?: true;
  /** No active sensors: no lock and no radar. */
  readonly passive?: true;
  readonly barsGear?: ComponentKind;
  readonly risk?: Risk;
  needs?(ship: Ship): Refusal | null;
  outgoing?(reach: OrderRange): Aspects;
  incoming?(reach: OrderRange, struck: Facing, named: Facing | undefined): Aspects;
  helm?(limits: MoveLimits): MoveLimits;
}
