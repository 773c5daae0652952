import { BOUNDS } from "../../rules/bounds.ts";
import type { NumberRange } from "../../rules/numbers.ts";
import { DEFAULT_RATES, type Rates } from "./rates.ts";

const PERCENTAGES: readonly (keyof Rates)[] = ["dealerShare", "contactChance"];
/** Something is divided by each of these. */
const DIVISORS: readonly (keyof Rates)[] = ["monthDays", "mortgageShare", "maintenanceShare", "mortgageMonths"];
const MOST_DM = 12;

/** A rate is a price unless its name says that it is days or a risk. */
export function rangeOfRate(key: keyof Rates): NumberRange {
  const least = DIVISORS.includes(key) ? 1 : 0;
  if (key.endsWith("Days")) return { least, most: BOUNDS.days.max, whole: true };
  if (DIVISORS.includes(key)) return { least, most: BOUNDS.count.max, whole: true };
  if (PERCENTAGES.includes(key) || key.endsWith("Percent")) return { least, most: 100, whole: true };
  if (key.startsWith("risk")) return { least, most: MOST_DM, whole: true };
  return { least: 0, most: BOUNDS.price.max, whole: Number.isInteger(DEFAULT_RATES[key]) };
}
