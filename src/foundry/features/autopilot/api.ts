// The autopilot, for macros.
import type { Advice } from "../../../autopilot/advice.ts";
import type { CommandOf } from "../../../battle/commands.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { Result } from "../../../rules/words.ts";
import { currentBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { shipContextOf, trackerContextOf } from "../../surfaces/tracker/context.ts";
import { adviserFor, reasonText } from "./suggest.ts";

/** `null` unless the battle waits for a station of that ship at which this user may act. */
export function suggest(ship: ShipId): (Advice & { text: string }) | null {
  const battle = currentBattle();
  const tracker = battle && trackerContextOf(battle, ship);
  const advice = tracker?.picked === ship ? adviserFor(shipContextOf(tracker, ship))?.() : undefined;
  return advice ? { ...advice, text: reasonText(advice) } : null;
}

export function setAutopilotOf(
  ship: ShipId,
  choices: Omit<CommandOf<"setAutopilot">, "type" | "ship">,
): Promise<Result<unknown>> {
  return send({ ...choices, type: "setAutopilot", ship });
}
