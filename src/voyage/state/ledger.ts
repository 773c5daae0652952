import type { Prices } from "../../rules/port/quote.ts";
import { word, type Value } from "../../rules/words.ts";

export const PASSAGES = ["high", "middle", "low"] as const;
export type Passage = (typeof PASSAGES)[number];

/** The parts of the monthly bill, in the order in which a short account pays them. "crew" is the ship's own. */
export const CHARGES = ["lifeSupport", "wages", "crew", "maintenance", "mortgage"] as const;
/** Those that follow from the ship, unless a figure is given. */
export const UPKEEP = ["lifeSupport", "crew", "maintenance"] as const;
export type Upkeep = (typeof UPKEEP)[number];

export interface Charge {
  readonly kind: (typeof CHARGES)[number];
  /** For wages, the character's ref and name. Otherwise both are "". */
  readonly payee: string;
  readonly name: string;
  readonly credits: number;
}

/** What a ship stores under `ledger`. The lines lie apart, so that a payment costs the same however many there are. */
export interface Ledger {
  readonly account: number;
  readonly passengers: Readonly<Record<Passage, number>>;
  /** Notes on the cargo, as plain text. */
  readonly manifest: string;
  readonly prices: Prices;
  /** When the next monthly bill falls due. `null` is a ship that keeps no books, and is sent no bills. */
  readonly nextBill: number | null;
  /** Credits a month, and the months that are left. */
  readonly mortgage: { readonly payment: number; readonly months: number };
  /** Credits a month, or `null` for the usual figure. */
  readonly upkeep: Readonly<Record<Upkeep, number | null>>;
  /** Credits a month for the characters who are not paid their station's wage. */
  readonly wages: readonly Pick<Charge, "payee" | "credits">[];
  /** What has fallen due and is not paid. */
  readonly arrears: readonly Charge[];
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
  /** The character or ship on the other side of it, with whom a reversal settles. */
  readonly party?: string;
  /** The part of a bill that it paid, which a reversal owes again. */
  readonly charge?: Charge["kind"];
}

export type Entry = Pick<LedgerLine, "credits" | "reason" | "reverses" | "party" | "charge">;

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
