// Commands that a user should think twice about.
import type { Command } from "../../../battle/commands.ts";
import type { BattleView } from "../../../battle/view.ts";
import { refusal, type Result } from "../../../rules/words.ts";
import { Slot } from "../../platform/slot.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import { battleById } from "./client.ts";
import { send } from "./send.ts";

/** Questions to put to a user who has pressed a button for this command. */
export const COMMAND_WARNINGS = new Slot<(view: BattleView, command: Command) => string[]>();

/** `send`, once the user has said yes to any warnings. */
export async function sendAfterWarning(command: Command, battleId: string): Promise<Result<unknown>> {
  const view = battleById(battleId)?.view;
  const warnings = view ? COMMAND_WARNINGS.parts.flatMap((provide) => provide(view, command)) : [];
  if (warnings.length > 0 && !(await confirmed("goals.warningTitle", warnings.join(" ")))) return refusal("calledOff");
  return send(command, battleId);
}
