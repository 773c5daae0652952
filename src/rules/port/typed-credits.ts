// Credits as people type them.

/** In the box of a balance, "-300" subtracts. So a debt is shown with this sign, which sets. */
const DEBT = "\u2212";
/** Credits are whole, so a mark before exactly three digits can only part the thousands. */
const AMOUNT = String.raw`(?:Cr\s*)?(\d{1,3}(?:[,.'\s]\d{3})+|\d+)`;
const TYPED = new RegExp(String.raw`^(?:(=\s*-?|${DEBT})?\s*${AMOUNT})?\s*(?:([+-])\s*${AMOUNT})?$`, "i");

export type TypedCredits = { readonly add: number } | { readonly set: number };

export function balanceText(balance: number): string {
  return balance < 0 ? `${DEBT}${-balance}` : String(balance);
}

function amountOf(digits: string, isNegative: boolean): number {
  return Number(digits.replace(/\D/g, "")) * (isNegative ? -1 : 1) + 0;
}

/** "+45,000" and "-300" add and subtract, also when typed after the balance that is shown. "500" and "=-300" set. */
export function readCredits(text: string, shown = 0): TypedCredits | null {
  const [, prefix = "", first, sign, second] = TYPED.exec(text.trim()) ?? [];
  const add = second === undefined ? 0 : amountOf(second, sign === "-");
  if (first === undefined) return second === undefined ? null : { add };
  const base = amountOf(first, prefix === DEBT || prefix.endsWith("-"));
  return second !== undefined && base === shown ? { add } : { set: base + add };
}

export function creditsAfter(balance: number, typed: TypedCredits): number {
  return "add" in typed ? balance + typed.add : typed.set;
}
