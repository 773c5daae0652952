// Credits that pass between a ship and its crew.
import * as v from "valibot";
import { wholeNumber } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import type { Books, Campaign } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { billOf, crewOf, owedBy, totalOf } from "./bill.ts";

/** To the character, or with less than 0 from the character to the ship. */
export const transfer = dealingRule({
  schema: v.object({ ship: REF, character: REF, credits: wholeNumber(BOUNDS.credits.min, BOUNDS.credits.max) }),
  authority: ({ ship, character, credits }) => (credits < 0 ? [{ of: "owner", character }] : anyoneAboard({ ship })),
  run(draft, { ship, character: party, credits }) {
    if (credits === 0) refuse("books.noAmount");
    const { name } = draft.character(party);
    const reason = { word: `ledger.reason.${credits > 0 ? "toCrew" : "fromCrew"}` as const, values: { name } };
    if (credits > 0) draft.pay(ship, credits, reason, party);
    else draft.earn(ship, -credits, reason, party);
    draft.giveCredits(party, credits);
    const [from, to] = credits > 0 ? [draft.nameOf(ship), name] : [name, draft.nameOf(ship)];
    draft.emit("books.transferred", { from, to, credits: Math.abs(credits) });
  },
});

/** What the account holds beyond its debts and the next bill. */
export function profitOf(books: Books, { rates, time }: Campaign): number {
  const next = books.ledger.nextBill === null ? [] : billOf(books, rates);
  return Math.max(0, books.ledger.account - totalOf([...owedBy(books, rates, time), ...next]));
}

/**
 * In equal shares to the characters aboard. What does not divide stays in the account. With no `credits` it shares the
 * profit as it then stands, so two who press at once share it once.
 */
export const shareOut = dealingRule({
  schema: v.object({ ship: REF, credits: v.optional(wholeNumber(0, BOUNDS.credits.max)) }),
  authority: anyoneAboard,
  run(draft, { ship, credits: typed }) {
    const books = draft.books(ship);
    const credits = typed ?? profitOf(books, draft.campaign);
    const crew = crewOf(books.ship, draft.campaign.rates);
    if (crew.length === 0) refuse("books.noCrew", { ship: books.ship.name });
    const each = Math.floor(credits / crew.length);
    if (each === 0 && typed === undefined) refuse("books.noProfit");
    if (each === 0) refuse("books.tooLittleToShare", { short: crew.length - credits });
    const short = each * crew.length - books.ledger.account;
    if (short > 0) refuse("books.short", { name: books.ship.name, short });
    for (const { ref, name } of crew) {
      draft.pay(ship, each, { word: "ledger.reason.share", values: { name } }, ref);
      draft.giveCredits(ref, each);
    }
    const results = crew.map(({ name }) => ({
      code: "books.charge" as const,
      values: { charge: name, credits: each },
    }));
    draft.emit("books.shared", { ship: books.ship.name, credits: each * crew.length }, { results });
  },
});
