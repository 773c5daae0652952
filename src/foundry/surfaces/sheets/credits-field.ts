// The box of a balance, in which "+45000" and "-300" add and subtract.
import { balanceText, type TypedCredits } from "../../../rules/port/typed-credits.ts";
import { typedCredits } from "../../platform/words/typed-credits.ts";
import { labelOf } from "../../platform/words/typed-numbers.ts";
import { numberText } from "../../platform/words/words.ts";
import type { SheetState } from "./layout.ts";

/** What the partial `vbCredits` takes. Its panel needs the action `credits`. */
export interface CreditsView {
  readonly label: string;
  readonly value: string;
  readonly text: string;
  readonly open: boolean;
}

export function creditsField({ editable }: SheetState, label: string, balance: number): CreditsView {
  return { label, value: balanceText(balance), text: numberText(balance), open: editable };
}

export function creditsIn(box: HTMLElement, balance: number): TypedCredits | null {
  return box instanceof HTMLInputElement ? typedCredits(box.value, labelOf(box), balance) : null;
}
