import { DEFAULT_RATES, type Rates } from "../../../voyage/state/rates.ts";
import { defineSetting } from "../../platform/settings.ts";

/** The rates that the GM has changed, as JSON. */
export const changedRates = defineSetting<string>("rates", { scope: "world", default: "{}", hidden: true });

export function worldRates(): Rates {
  return { ...DEFAULT_RATES, ...(JSON.parse(changedRates.get()) as Partial<Rates>) };
}
