import { tidy } from "../../rules/numbers.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import type { Books, Campaign } from "../state/campaign.ts";
import { bookingsAboard } from "./berths.ts";
import { freightAboard } from "./deliver.ts";

/**
 * Freight and passengers come aboard during the usual stay, so a ship that has taken any here cannot cut it short.
 * Otherwise it would carry two loads in the time of one. `days` is the whole stay that it means to make.
 */
export function loadingRefusal({ rates }: Campaign, books: Books, days: number): Refusal | null {
  const { at, jumpedOut } = books.voyage;
  const short = tidy(rates.portDays - days);
  if (jumpedOut || short <= 0) return null;
  const isLoading =
    freightAboard(books).some(({ origin }) => origin === at) || bookingsAboard(books).some(({ from }) => from === at);
  return isLoading ? refusal("trade.stillLoading", { days: short }) : null;
}
