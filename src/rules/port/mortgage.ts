/** A month's payment is the price divided by this. */
export const MORTGAGE_SHARE = 240;

/** Credits a month on the standard mortgage, for a ship of that price. */
export function mortgagePayment(price: number): number {
  if (!Number.isFinite(price) || price < 0) throw new RangeError("The price must be a number of credits, 0 or more.");
  return Math.round(price / MORTGAGE_SHARE);
}
