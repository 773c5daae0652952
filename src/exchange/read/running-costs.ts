// A ship's mortgage and maintenance, as its description or another system gives them.
import { DEFAULT_RATES } from "../../voyage/state/rates.ts";
import type { BooksInput } from "../schema.ts";
import { priceIn } from "./particulars.ts";
import type { Remarks } from "./reading.ts";

const MONTHS_IN_YEAR = 12;
const YEARLY = /\b(?:annual(?:ly)?|yearly|annum|year|yr)\b/i;
const MONTHLY = /\b(?:month(?:ly)?|mo|period)\b/i;

/** Both are credits a month. No source says how much of a mortgage is paid off. */
export function runningCosts(
  mortgage: number | undefined,
  maintenance: number | undefined,
  remarks: Remarks,
): BooksInput {
  const months = DEFAULT_RATES.mortgageMonths;
  if (mortgage) remarks.assume("mortgageMonths", { credits: mortgage, months });
  return {
    ...(mortgage && { mortgage: { payment: mortgage, months } }),
    ...(maintenance && { upkeep: { maintenance } }),
  };
}

/** The sum that directly follows the word, as in "Maintenance cost: Cr3,778/month". */
function monthlyCostIn(remarks: Remarks, cost: "mortgage" | "maintenance"): number | undefined {
  const label = String.raw`(?:\b\w{1,8} )?\b${cost}(?: (?:costs?|payments?|is|are|of))*(?: ?\([\w /]{1,12}\))?`;
  const sum = String.raw`(?:[kmg]?cr\.? ?\d|\d[\d,. ]{0,20}(?:[kmg]?cr|credits)\b)[\d,. ]{0,20}`;
  const period = String.raw`(?:(?:/ ?|per |a |each )?[a-z]{2,8})?`;
  const [phrase] = new RegExp(String.raw`${label}[\s:=|*]{1,8}${sum}${period}`, "i").exec(remarks.source) ?? [];
  const credits = phrase && priceIn(phrase)?.value;
  if (!credits) return undefined;
  if (YEARLY.test(phrase)) return Math.round(credits / MONTHS_IN_YEAR);
  if (!MONTHLY.test(phrase)) remarks.assume(`monthly.${cost}`, { credits });
  return credits;
}

/** Of a ship that was read from text. */
export function runningCostsIn(remarks: Remarks): BooksInput {
  return runningCosts(monthlyCostIn(remarks, "mortgage"), monthlyCostIn(remarks, "maintenance"), remarks);
}
