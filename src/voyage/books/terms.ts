// The figures of a ship's own monthly bill.
import * as v from "valibot";
import { wholeNumber } from "../../battle/state/command.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { UPKEEP } from "../state/ledger.ts";
import { chargeWord } from "./bill.ts";
import { billWhatFellDue } from "./billing.ts";

const CREDITS = wholeNumber(0, BOUNDS.credits.max);

// Each first bills the months that have passed, at the figures that held then.

export const setMortgage = dealingRule({
  schema: v.object({ ship: REF, payment: v.optional(CREDITS), months: v.optional(wholeNumber(0, BOUNDS.count.max)) }),
  authority: anyoneAboard,
  run(draft, { ship, payment, months }) {
    billWhatFellDue(draft, ship);
    const was = draft.books(ship).ledger.mortgage;
    // A payment for no months would be no mortgage at all.
    const usualMonths = was.months || (payment ? draft.campaign.rates.mortgageMonths : 0);
    const mortgage = { payment: payment ?? was.payment, months: months ?? usualMonths };
    draft.setLedger(ship, { mortgage });
    draft.emit("books.mortgageSet", { ship: draft.nameOf(ship), ...mortgage });
  },
});

/** `null` goes back to the usual figure. */
export const setUpkeep = dealingRule({
  schema: v.object({ ship: REF, kind: v.picklist(UPKEEP), credits: v.nullable(CREDITS) }),
  authority: anyoneAboard,
  run(draft, { ship, kind, credits }) {
    billWhatFellDue(draft, ship);
    draft.setLedger(ship, { upkeep: { ...draft.books(ship).ledger.upkeep, [kind]: credits } });
    const values = { ship: draft.nameOf(ship), charge: chargeWord({ kind, name: "" }), credits: credits ?? 0 };
    draft.emit(credits === null ? "books.chargeUsual" : "books.chargeSet", values);
  },
});

/** `null` goes back to the station's wage. */
export const setWage = dealingRule({
  schema: v.object({ ship: REF, character: REF, credits: v.nullable(CREDITS) }),
  authority: anyoneAboard,
  run(draft, { ship, character, credits }) {
    billWhatFellDue(draft, ship);
    const others = draft.books(ship).ledger.wages.filter(({ payee }) => payee !== character);
    draft.setLedger(ship, { wages: credits === null ? others : [...others, { payee: character, credits }] });
    const charge = chargeWord({ kind: "wages", name: draft.character(character).name });
    const values = { ship: draft.nameOf(ship), charge, credits: credits ?? 0 };
    draft.emit(credits === null ? "books.chargeUsual" : "books.chargeSet", values);
  },
});
