import { hiddenMovement } from "./hunt/rule.ts";
import type { OptionalRule } from "./state/optional-rule.ts";
import type { Battle } from "./state/state.ts";
import { tutorialRule } from "./tutorial/rule.ts";

/** The only list of them. Their hooks are called in this order. */
export const OPTIONAL_RULES: readonly OptionalRule[] = [hiddenMovement, tutorialRule];

/** Spread by name, so that each command keeps the type of its fields. */
export const OPTIONAL_COMMANDS = { ...hiddenMovement.commands };

/** The battle, or a view of it, with the ships' sheets as they really are. Never pass it a draft's battle. */
export function trueState<State extends Battle>(battle: State): State {
  let state = battle;
  for (const rule of OPTIONAL_RULES) if (rule.trueState) state = rule.trueState(state);
  return state;
}
