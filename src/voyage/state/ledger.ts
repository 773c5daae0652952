import type { Prices } from "../../rules/port/quote.ts";
import { word, type Value } from "../../rules/words.ts";

export const PASSAGES = ["high", "middle", "low"] as const;
export type Passage = (typeof PASSAGES)[number];

/** What a ship stores under `ledger`. The lines lie apart, so that a payment costs the same however many there are. */
export interface Ledger {
  readonly account: number;
  readonly passengers: Readonly<Record<Passage, number>>;
  /** Notes on the cargo, as plain text. */
  readonly manifest: string;
  readonly prices: Prices;
}

export interface LedgerLine {
  /** Its place in the ledger, from 0. */
  readonly index: number;
  readonly time: number;
  /** Whole credits, less than 0 for a payment. */
  readonly credits: number;
  /** The sum of all lines up to this one. */
  readonly balance: number;
  readonly reason: Value;
  /** The index of the line that it takes back. */
  readonly reverses?: number;
}

export type Entry = Pick<LedgerLine, "credits" | "reason" | "reverses">;

function lineAfter(last: LedgerLine | null, time: number, entry: Entry): LedgerLine {
  return { ...entry, index: (last?.index ?? -1) + 1, time, balance: (last?.balance ?? 0) + entry.credits };
}

/** An account may be older than its ledger, or be set by a macro. The difference is a line too, stored with the next. */
export function unbookedLine(account: number, last: LedgerLine | null, time: number): LedgerLine | null {
  const credits = account - (last?.balance ?? 0);
  if (credits === 0) return null;
  return lineAfter(last, time, { credits, reason: word(last ? "ledger.reason.adjusted" : "ledger.reason.opening") });
}

/** The lines that an entry adds to a ledger. */
export function linesFor(account: number, last: LedgerLine | null, time: number, entry: Entry): LedgerLine[] {
  const unbooked = unbookedLine(account, last, time);
  return [...(unbooked ? [unbooked] : []), lineAfter(unbooked ?? last, time, entry)];
}
