import type { Throw } from "../../rules/dice/dice.ts";
import type { Modifier } from "../../rules/modifier.ts";
import type { EventCode } from "../../rules/text-keys.ts";
import type { Values } from "../../rules/words.ts";
import type { ShipId, SideId } from "./state.ts";

/** A sentence that is put into words when it is shown: from `VB.event.<code>`, unless `Code` is of another section. */
export interface Line<Code extends string = EventCode> {
  readonly code: Code;
  readonly values: Values;
}

export interface BattleEvent extends Line {
  readonly turn: number;
  /** Everyone, or these sides and their allies. The GM hears all. */
  readonly audience: "all" | readonly SideId[];
  /** Who acted, and on whom. */
  readonly ship?: ShipId;
  readonly target?: ShipId;
  /** For the log only: not worth a chat card. */
  readonly quiet?: boolean;
  /** The very list that produced the throws. */
  readonly modifiers?: readonly Modifier[];
  readonly throws?: readonly Throw[];
  /** What came of it. */
  readonly results?: readonly Line[];
}

export type EventDetails = Partial<Omit<BattleEvent, "code" | "values" | "turn">>;

export function isEnding({ code }: Line): boolean {
  return code === "won" || code === "drawn";
}

/** A result that says only that somebody has been asked. */
export function isWait({ code }: Line): boolean {
  return code.endsWith("Waits");
}
