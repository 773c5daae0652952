import * as v from "valibot";
import type { Dice } from "../rules/dice/dice.ts";
import type { Refusal } from "../rules/words.ts";
import type { Authority, CommandRule } from "./command.ts";
import { COMMANDS, type Command } from "./commands.ts";
import { Draft } from "./draft.ts";
import { reviewEnding } from "./ending.ts";
import type { BattleEvent } from "./event.ts";
import { unveiled, veil } from "./hunt/veil.ts";
import { malformedValues } from "./malformed.ts";
import { dropIdleQuestions } from "./missiles/impact.ts";
import { refuse, Refused } from "./refused.ts";
import type { Battle } from "./state.ts";
import { settle } from "./turn/settle.ts";

export interface Applied {
  readonly state: Battle;
  readonly events: readonly BattleEvent[];
}
export type Outcome = Applied | { readonly refusal: Refusal };

const RULES: ReadonlyMap<unknown, CommandRule<unknown>> = new Map(Object.entries(COMMANDS));

/** Commands come from sockets and macros, so their type promises nothing. */
function read(command: unknown): { rule: CommandRule<unknown>; fields: unknown } {
  const type = typeof command === "object" && command !== null && "type" in command ? command.type : undefined;
  const rule = RULES.get(type) ?? refuse("unknownCommand", { type: typeof type === "string" ? type.slice(0, 40) : "" });
  const parsed = v.safeParse(rule.schema, command, { abortEarly: true });
  if (!parsed.success)
    refuse("malformedCommand", { command: String(type), ...malformedValues(rule.schema, parsed.issues[0]) });
  return { rule, fields: parsed.output };
}

/** Runs something that may call `refuse`. */
export function attempt<Result>(work: () => Result): Result | { readonly refusal: Refusal } {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

/** The one way to change a battle. It runs on to the next point at which somebody has a choice. */
export function apply(state: Battle, command: Command, dice: Dice): Outcome {
  return attempt(() => {
    const { rule, fields } = read(command);
    if (state.ended) refuse("battleOver");
    const draft = new Draft(unveiled(state), dice);
    rule.run(draft, fields);
    dropIdleQuestions(draft);
    reviewEnding(draft);
    settle(draft);
    veil(draft, state);
    return { state: draft.battle, events: draft.events };
  });
}

/** Who may give this command. The host checks it against the sender before it calls `apply`. */
export function authorityFor(state: Battle, command: Command): Authority | { readonly refusal: Refusal } {
  return attempt(() => {
    const { rule, fields } = read(command);
    return rule.authority(unveiled(state), fields);
  });
}
