import type { Cell } from "../../rules/flight/cell.ts";
import type { Missile, WeaponDefinition } from "../../rules/weapons/weapon.ts";
import type { Adjustments } from "../fire/plan.ts";
import type { ShipId, SideId } from "./state.ts";

/** Missiles that were launched together and fly as one. */
export interface Salvo {
  readonly id: string;
  /** The ship that launched it. */
  readonly ship: ShipId;
  readonly side: SideId;
  /** The first of the identical mounts that it came from. Its gunner steers. */
  readonly mount: string;
  readonly mounts: number;
  /** Missiles from each of them. */
  readonly count: number;
  readonly missile: Missile;
  /** As it was at the launch. */
  readonly houseMissile: WeaponDefinition | null;
  readonly target: ShipId;
  readonly cell: Cell;
  readonly vector: Cell;
  /** The cells that it came through, oldest first. */
  readonly trail: readonly Cell[];
  /** Moves made. The first has no drift, as the launcher has carried it that far. */
  readonly flown: number;
  /** Its gunner is waited for before each move. */
  readonly manual: boolean;
  /** The burn ordered for its next move, in place of homing. */
  readonly steered: Cell | null;
  readonly adjustments: Adjustments;
}
