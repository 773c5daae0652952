import * as v from "valibot";
import { wholeNumber } from "../../battle/state/command.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import { word } from "../../rules/words.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";

const LONGEST_REASON = 200;

/** A line by hand. */
export const enter = dealingRule({
  schema: v.object({
    ship: REF,
    credits: wholeNumber(BOUNDS.credits.min, BOUNDS.credits.max),
    reason: v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_REASON))),
  }),
  authority: anyoneAboard,
  run(draft, { ship, credits, reason: typed }) {
    if (credits === 0) return;
    const reason = typed || word("ledger.reason.byHand");
    draft.enter(ship, { credits, reason });
    const values = { ship: draft.nameOf(ship), credits: Math.abs(credits), reason };
    draft.emit(credits > 0 ? "books.received" : "books.paid", values);
  },
});

/** A line for the difference. */
export const setAccount = dealingRule({
  schema: v.object({ ship: REF, credits: wholeNumber(BOUNDS.credits.min, BOUNDS.credits.max) }),
  authority: anyoneAboard,
  run(draft, { ship, credits }) {
    const { ledger, lastLine } = draft.books(ship);
    if (credits === ledger.account) return;
    const isFirst = !lastLine && ledger.account === 0;
    draft.earn(ship, credits - ledger.account, word(isFirst ? "ledger.reason.opening" : "ledger.reason.set"));
    draft.emit("books.accountSet", { ship: draft.nameOf(ship), credits });
  },
});
