import { BOUNDS, rangeOf } from "../../../rules/bounds.ts";
import { creditsAfter } from "../../../rules/port/typed-credits.ts";
import type { Input } from "../../platform/windows/control-window.ts";
import { typedCredits } from "../../platform/words/typed-credits.ts";
import { numberText } from "../../platform/words/words.ts";

interface CreditsInput extends Pick<Input, "key" | "label" | "hint" | "bare"> {
  /** `null` is an empty box. */
  readonly credits: number | null;
  change(credits: number | null): unknown;
}

/** A box for a sum of 0 or more, which may be typed as "45,000". */
export function creditsInput({ credits, change, ...labelled }: CreditsInput): Input {
  return {
    ...labelled,
    type: "text",
    value: credits === null ? "" : numberText(credits),
    change(text) {
      if (text.trim() === "") return change(null);
      const typed = typedCredits(text, labelled.label, credits ?? 0, rangeOf(BOUNDS.charge));
      return typed !== null && change(creditsAfter(credits ?? 0, typed));
    },
  };
}
