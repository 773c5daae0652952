import type { Command } from "../battle/commands.ts";
import type { Decision } from "../battle/state/decision.ts";
import type { Line } from "../battle/state/event.ts";
import type { ShipId } from "../battle/state/state.ts";
import type { Wait } from "../battle/turn/waiting.ts";
import type { BattleView } from "../battle/view.ts";
import type { KeyUnder } from "../rules/text-keys.ts";
import type { Values } from "../rules/words.ts";

export type AdviceReason = KeyUnder<"autopilot.reason">;

/** What the autopilot would do, and why. */
export interface Advice {
  readonly command: Command;
  readonly reason: Line<AdviceReason>;
}

/** The stations of one ship that are awaited for the same action. There is at least one. */
export type AwaitedAction = readonly [Wait, ...Wait[]];

/** Plays a side from its view alone. */
export interface Player {
  answer(view: BattleView, waits: AwaitedAction): Advice;
  /** For a decision that belongs to a ship's station. */
  decide(view: BattleView, decision: Decision): Advice;
  /** Something that the captain should do though nobody waits for it. */
  unprompted(view: BattleView, ship: ShipId): Advice | null;
}

export function advice(command: Command, code: AdviceReason, values: Values = {}): Advice {
  return { command, reason: { code, values } };
}

export function passing(waits: AwaitedAction, code: AdviceReason): Advice {
  return advice({ type: "pass", ship: waits[0].ship, stations: waits.map(({ station }) => station) }, code);
}
