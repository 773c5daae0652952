import { register } from "../../platform/definition.ts";
import { AFTER_BATTLE_BUTTONS, REPLAY_NOTICES } from "../../surfaces/tracker/slots.ts";
import { askPast, replayButton, replayRows } from "./replay.ts";

export function registerReplay(): void {
  register(askPast);
  AFTER_BATTLE_BUTTONS.add(20, ({ battle }) => [replayButton(battle)]);
  REPLAY_NOTICES.add(10, replayRows);
}
