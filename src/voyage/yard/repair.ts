import * as v from "valibot";
import { orRefuse, refuse, refuseIf } from "../../battle/state/refused.ts";
import { billFor, quoteFor, settle, type QuoteLine } from "../../rules/port/quote.ts";
import { word } from "../../rules/words.ts";
import { passTime } from "../books/pass-time.ts";
import type { Books, Campaign } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { awayRefusal } from "../state/engaged.ts";
import { workRefusal } from "./services.ts";

/** All that the ship needs and its port can do. */
export function workOffered({ atlas }: Campaign, { ship, ledger, voyage }: Books): QuoteLine[] {
  return quoteFor(ship, ledger.prices).filter((line) => !workRefusal(atlas, voyage.at, line));
}

/** Pays for these lines of the port's quote, or for all that are offered. One that is no longer needed is passed over. */
export const repair = dealingRule({
  schema: v.object({ ship: REF, lines: v.optional(v.array(v.string())) }),
  authority: anyoneAboard,
  run(draft, { ship: ref, lines: ids }) {
    const { campaign } = draft;
    const books = draft.books(ref);
    const { ship, ledger, voyage } = books;
    if (books.isFighting) refuse("books.inBattle", { ship: ship.name });
    const isPlaced = campaign.atlas.hexAt(voyage.at) !== null;
    if (isPlaced) refuseIf(awayRefusal(books));
    const lines = ids
      ? quoteFor(ship, ledger.prices).filter(({ id }) => ids.includes(id))
      : workOffered(campaign, books);
    for (const line of lines) refuseIf(workRefusal(campaign.atlas, voyage.at, line));
    if (lines.length === 0 && ids?.length !== 0) refuse("yard.nothingToDo", { ship: ship.name });
    draft.setShip(ref, orRefuse(settle(ship, ledger.account, lines)).ship);
    if (ship.stores.fuel === 0 && lines.some(({ work }) => work === "fuel")) draft.setVoyage(ref, { unrefined: false });
    const { credits, days } = billFor(lines);
    draft.pay(ref, credits, word(days > 0 ? "ledger.reason.repairs" : "ledger.reason.supplies"));
    const results = [
      ...lines.map(({ name, work, amount, credits: price }) => ({
        code: `yard.work.${work}` as const,
        values: { name, amount, credits: price },
      })),
      { code: "yard.paid" as const, values: { credits, days, account: ledger.account - credits } },
    ];
    draft.emit("yard.done", { ship: ship.name }, { results });
    if (days > 0 && isPlaced && !campaign.isClockStopped) passTime(draft, ref, days);
  },
});
