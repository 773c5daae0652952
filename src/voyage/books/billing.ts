// Bills fall due, and are paid.
import * as v from "valibot";
import { GM_ONLY } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import { dateWord } from "../state/calendar.ts";
import type { Ref } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import type { Charge } from "../state/ledger.ts";
import { billOf, chargeWord, merged, monthOf, monthsDue, totalOf } from "./bill.ts";

/** Starts the ship's first month, unless it keeps books already. */
export function startBooks(draft: Draft, ref: Ref): void {
  if (draft.books(ref).ledger.nextBill !== null) return;
  const nextBill = draft.time + monthOf(draft.campaign.rates);
  draft.setLedger(ref, { nextBill });
  draft.emit("books.opened", { ship: draft.nameOf(ref), date: dateWord(nextBill) });
}

function addMonths(draft: Draft, ref: Ref, months: number): void {
  const [books, { rates }] = [draft.books(ref), draft.campaign];
  const { arrears, mortgage, nextBill } = books.ledger;
  draft.setLedger(ref, {
    arrears: merged([...arrears, ...billOf(books, rates, months)]),
    mortgage: { ...mortgage, months: Math.max(0, mortgage.months - months) },
    nextBill: (nextBill ?? draft.time) + months * monthOf(rates),
  });
}

function writeDownWhatFellDue(draft: Draft, ref: Ref): number {
  const months = monthsDue(draft.books(ref).ledger, draft.campaign.rates, draft.time);
  if (months > 0) addMonths(draft, ref, months);
  return months;
}

/** After time has passed: each bill that fell due joins the arrears. Nothing is paid until somebody pays it. */
export function billWhatFellDue(draft: Draft, ref: Ref): void {
  const months = writeDownWhatFellDue(draft, ref);
  const owed = totalOf(draft.books(ref).ledger.arrears);
  if (months > 0 && owed > 0) draft.emit("books.fellDue", { ship: draft.nameOf(ref), months, owed });
}

/** As much of it as the account covers, which it gives. The wages of a character who is gone are paid all the same. */
function payCharge(draft: Draft, ref: Ref, charge: Charge): Charge {
  const credits = Math.min(charge.credits, Math.max(0, draft.books(ref).ledger.account));
  if (credits === 0) return { ...charge, credits };
  const { kind, payee } = charge;
  draft.enter(ref, { credits: -credits, reason: chargeWord(charge), charge: kind, ...(payee && { party: payee }) });
  if (payee && draft.campaign.character(payee)) draft.giveCredits(payee, credits);
  return { ...charge, credits };
}

/** Pays what is owed. `early` is the time of the next bill, which is then paid too: so two clicks never pay two months. */
export const payBill = dealingRule({
  schema: v.object({ ship: REF, early: v.optional(v.number()) }),
  authority: anyoneAboard,
  run(draft, { ship, early }) {
    writeDownWhatFellDue(draft, ship);
    if (early === draft.books(ship).ledger.nextBill) addMonths(draft, ship, 1);
    const { arrears, account } = draft.books(ship).ledger;
    const name = draft.nameOf(ship);
    if (arrears.length === 0) refuse("books.nothingOwed", { ship: name });
    if (account <= 0) refuse("books.short", { name, short: totalOf(arrears) - account });
    const paid = arrears.map((charge) => payCharge(draft, ship, charge));
    const left = merged([...arrears, ...paid.map((each) => ({ ...each, credits: -each.credits }))]);
    draft.setLedger(ship, { arrears: left });
    const results = merged(paid).map((charge) => ({
      code: "books.charge" as const,
      values: { charge: chargeWord(charge), credits: charge.credits },
    }));
    const values = { ship: name, credits: totalOf(paid), owed: totalOf(left) };
    draft.emit(left.length > 0 ? "books.billPartPaid" : "books.billPaid", values, { results });
  },
});

export const openBooks = dealingRule({
  schema: v.object({ ship: REF }),
  authority: anyoneAboard,
  run: (draft, { ship }) => startBooks(draft, ship),
});

/** The GM writes off all that is owed. The month starts again today, or with `close` no more bills fall due. */
export const writeOff = dealingRule({
  schema: v.object({ ship: REF, close: v.optional(v.boolean()) }),
  authority: () => [GM_ONLY],
  run(draft, { ship, close }) {
    const nextBill = draft.time + monthOf(draft.campaign.rates);
    draft.setLedger(ship, { arrears: [], nextBill: close ? null : nextBill });
    draft.emit(close ? "books.closed" : "books.writtenOff", { ship: draft.nameOf(ship), date: dateWord(nextBill) });
  },
});
