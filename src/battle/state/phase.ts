import type { Station } from "../../rules/ship/crew.ts";
import type { KeyUnder } from "../../rules/text-keys.ts";
import type { Draft } from "./draft.ts";
import type { Battle, PhaseId, ShipId } from "./state.ts";

/** Something that a station may do now. `action` is a command's type, shown as `VB.action.<action>`. */
export interface Choice {
  readonly station: Station;
  readonly action: KeyUnder<"action">;
}

export interface Phase {
  readonly id: PhaseId;
  begin?(draft: Draft): void;
  /** Who acts, in order. The ships of one group act at the same time. */
  groups(battle: Battle): ShipId[][];
  /** What the phase waits for from one ship of the group that is up. */
  choices(battle: Battle, ship: ShipId): Choice[];
  /** Once every ship of the group has acted or passed: defaults, and whatever follows from the group's acts. */
  finish?(draft: Draft, group: readonly ShipId[]): void;
}
