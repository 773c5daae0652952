// How a ship's books are written down. Its place on the star map and the date of its next bill belong to one world.
import * as v from "valibot";
import { BOUNDS, priceBound } from "../rules/bounds.ts";
import { recordOf } from "../rules/numbers.ts";
import { DEFAULT_PRICES, PRICE_NAMES } from "../rules/port/quote.ts";
import { CHARGES, PASSAGES, UPKEEP } from "../voyage/state/ledger.ts";
import { count, listOf, name, text, within } from "./fields.ts";

const MOST_LINES = 100_000;

const credits = within(BOUNDS.credits);
const charge = within(BOUNDS.charge);
const perTon = v.optional(within(BOUNDS.price), 0);

function wordOf(value: v.GenericSchema): v.GenericSchema {
  return v.strictObject({ word: name, values: v.optional(v.record(v.string(), value)) });
}

const plain = v.union([v.string(), v.number()]);
/** A user's text, or one of ours with its values, which may be such texts in turn. */
const reason = v.union([plain, wordOf(v.union([plain, wordOf(v.union([plain, wordOf(plain)]))]))]);

/** Its place in the list is its index, and the balance follows from those before it. */
const LineEntry = v.strictObject({
  time: within(BOUNDS.time),
  credits,
  reason,
  reverses: v.exactOptional(count),
  party: v.exactOptional(v.string()),
  charge: v.exactOptional(v.picklist(CHARGES)),
});

export const LotEntry = v.strictObject({
  name,
  good: text,
  tons: within(BOUNDS.tons),
  cost: perTon,
  fee: perTon,
  origin: text,
  destination: text,
  notes: text,
});

export const BOOKS_FIELDS = {
  account: v.optional(credits, 0),
  passengers: v.optional(v.strictObject(recordOf(PASSAGES, () => v.optional(count, 0))), {}),
  manifest: text,
  prices: v.optional(
    v.strictObject(recordOf(PRICE_NAMES, (price) => v.optional(within(priceBound(price)), DEFAULT_PRICES[price]))),
    {},
  ),
  mortgage: v.optional(v.strictObject({ payment: charge, months: count }), { payment: 0, months: 0 }),
  upkeep: v.optional(v.strictObject(recordOf(UPKEEP, () => v.optional(v.nullable(charge), null))), {}),
  wages: v.optional(listOf(v.strictObject({ payee: v.string(), credits: charge })), []),
  arrears: v.optional(
    listOf(v.strictObject({ kind: v.picklist(CHARGES), payee: text, name: text, credits: charge })),
    [],
  ),
  cargo: v.optional(listOf(LotEntry), []),
  lines: v.optional(listOf(LineEntry, MOST_LINES), []),
};
