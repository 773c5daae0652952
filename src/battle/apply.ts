import * as v from "valibot";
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
import { malformedValues } from "./turn/malformed.ts";

export interface Applied {
  readonly state: Battle;
  readonly events: readonly BattleEvent[];
}

const RULES: ReadonlyMap<unknown, CommandRule<unknown>> = new Map(Object.entries(COMMANDS));

/** Commands come from sockets and macros, so they are checked whatever their declared type. */
function read(command: unknown): { rule: CommandRule<unknown>; fields: unknown } {
  const type = typeof command === "object" && command !== null && "type" in command ? command.type : undefined;
  const rule = RULES.get(type) ?? refuse("unknownCommand", { type: typeof type === "string" ? type.slice(0, 40) : "" });
  const parsed = v.safeParse(rule.schema, command, { abortEarly: true });
  if (!parsed.success)
    refuse("malformedCommand", { command: String(type), ...malformedValues(rule.schema, parsed.issues[0]) });
  return { rule, fields: parsed.output };
}

/** The one way to change a battle. It runs on to the next point at which somebody has a choice. */
export function apply(state: Battle, command: Command, dice: Dice): Result<Applied> {
  return attempt(() => {
    const { rule, fields } = read(command);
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
    const { rule, fields } = read(command);
    return rule.authority(trueState(state), fields);
  });
}
