// What passes between a tab that asks (asking.ts) and the writer that answers (answering.ts).
import * as v from "valibot";
import { refuse, Refused } from "../../../battle/state/refused.ts";
import { isRefusal, type Refusal, type Result } from "../../../rules/words.ts";
import { ROLL_MODES, type RollMode } from "../compat.ts";

/** In characters of JSON. Starting a battle of the most ships allowed takes about a third of it. */
const MAX_REQUEST_SIZE = 500_000;

export const REQUEST = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  /** The tab that the sender takes for the writer. No other carries it out. */
  to: v.string(),
  /** Whether it is sent again because no answer came. */
  again: v.boolean(),
  rollMode: v.picklist(ROLL_MODES),
  name: v.string(),
  json: v.string(),
});
export type RequestMessage = v.InferOutput<typeof REQUEST>;

export interface AnswerMessage {
  readonly id: string;
  /** `null` while the request is still in the writer's queue. */
  readonly answer: Answer | null;
}

/** A `Result` as the socket and `game.system.api` carry it. */
export type Answer<Success = unknown> =
  { readonly ok: true; readonly result?: Success } | { readonly ok: false; readonly refusal: Refusal };

export interface Sender {
  /** As the server names them. */
  readonly user: User.Implementation;
  readonly rollMode: RollMode;
  /** The same in every resend, and fit to be a document's id. */
  readonly requestId: string;
}

/** Waits for work that may throw `Refused`. */
export async function catchRefusal<Success>(work: Promise<Success>): Promise<Result<Success>> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

export function answerOf<Success>(result: Result<Success>): Answer<Success> {
  if (isRefusal(result)) return { ok: false, refusal: result };
  return result === undefined ? { ok: true } : { ok: true, result };
}

export function requireSmallEnough(json: string): void {
  if (json.length > MAX_REQUEST_SIZE) refuse("tooLarge", { most: MAX_REQUEST_SIZE });
}

export function requireGm({ user }: Sender): void {
  if (!user.isGM) refuse("gmOnly");
}
