import type { RefusalCode } from "../../rules/text-keys.ts";
import { isRefusal, refusal, type Refusal, type Result, type Values } from "../../rules/words.ts";

/** Thrown to abandon a command from any depth. `apply` returns its refusal, and nothing has changed. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal) {
    super(reason.code);
    this.refusal = reason;
  }
}

export function refuse(code: RefusalCode, values?: Values): never {
  throw new Refused(refusal(code, values));
}

export function refuseIf(refused: Refusal | null): void {
  if (refused) throw new Refused(refused);
}

/** Gives a result's value, or refuses with it. */
export function orRefuse<Success>(result: Result<Success>): Success {
  if (isRefusal(result)) throw new Refused(result);
  return result;
}

/** Runs something that may call `refuse`, and returns the refusal if it does. */
export function attempt<Success>(work: () => Success): Result<Success> {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
