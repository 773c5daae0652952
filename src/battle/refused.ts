import { refusal, type Refusal, type Values } from "../rules/words.ts";

/** Unwinds a command from any depth. `apply` turns it into a refusal, and nothing has changed. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal) {
    super(reason.code);
    this.refusal = reason;
  }
}

export function refuse(code: string, values?: Values): never {
  throw new Refused(refusal(code, values));
}

export function refuseIf(refused: Refusal | null): void {
  if (refused) throw new Refused(refused);
}
