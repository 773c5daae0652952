import type { Dice } from "../rules/dice/dice.ts";
import type { Result } from "../rules/words.ts";
import { COMMANDS, type Command } from "./commands.ts";
import { reviewEnding } from "./endings/verdict.ts";
import { dropIdleQuestions } from "./missiles/impact.ts";
import { OPTIONAL_RULES, trueState } from "./optional-rules.ts";
import type { Authority, CommandRule } from "./state/command.ts";
import { Draft } from "./state/draft.ts";
import type { BattleEvent } from "./state/event.ts";
import { attempt, refuse } from "./state/refused.ts";
import type { Battle } from "./state/state.ts";
import { advance } from "./turn/advance.ts";
import { readCommand } from "./turn/malformed.ts";

export interface Applied {
  readonly state: Battle;
  readonly events: readonly BattleEvent[];
}

const RULES: ReadonlyMap<unknown, CommandRule<unknown>> = new Map(Object.entries(COMMANDS));

/** The one way to change a battle. It runs on to the next point at which somebody has a choice. */
export function apply(state: Battle, command: Command, dice: Dice): Result<Applied> {
  return attempt(() => {
    const { rule, fields } = readCommand(RULES, command);
    if (state.ended) refuse("battleOver");
    const draft = new Draft(trueState(state), dice, OPTIONAL_RULES);
    rule.run(draft, fields);
    dropIdleQuestions(draft);
    reviewEnding(draft);
    advance(draft);
    draft.callHooks("commandEnd", state);
    return { state: draft.battle, events: draft.events };
  });
}

/** Who may give this command. The host checks it against the sender before it calls `apply`. */
export function authorityFor(state: Battle, command: Command): Result<Authority> {
  return attempt(() => {
    const { rule, fields } = readCommand(RULES, command);
    return rule.authority(trueState(state), fields);
  });
}
