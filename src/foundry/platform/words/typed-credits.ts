import { BOUNDS, rangeOf } from "../../../rules/bounds.ts";
import { isInRange, type NumberRange } from "../../../rules/numbers.ts";
import { creditsAfter, readCredits, type TypedCredits } from "../../../rules/port/typed-credits.ts";
import { notify, t } from "./words.ts";

/** What was typed over a balance or, once the user has been told why not, `null`. */
export function typedCredits(
  text: string,
  label: string,
  balance = 0,
  range: NumberRange = rangeOf(BOUNDS.credits),
): TypedCredits | null {
  const typed = readCredits(text, balance);
  if (typed && isInRange(creditsAfter(balance, typed), range)) return typed;
  const { least, most } = range;
  notify("warn", t(typed ? "refusal.notWithin" : "ledger.notCredits", { field: label, least, most }));
  return null;
}
