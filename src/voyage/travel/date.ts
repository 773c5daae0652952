import * as v from "valibot";
import { GM_ONLY, wholeNumber } from "../../battle/state/command.ts";
import { DAY, dateOf, dateWord, DAYS_IN_YEAR } from "../state/calendar.ts";
import { dealingRule } from "../state/dealing.ts";

export const LAST_YEAR = 100_000;

/** Sets the calendar, and lets no time pass: every ship's stay and next bill move with it. */
export const setDate = dealingRule({
  schema: v.object({ day: wholeNumber(1, DAYS_IN_YEAR), year: wholeNumber(1, LAST_YEAR) }),
  authority: () => [GM_ONLY],
  run(draft, { day, year }) {
    const today = dateOf(draft.time);
    const shift = ((year - today.year) * DAYS_IN_YEAR + day - today.day) * DAY;
    if (shift === 0) return;
    draft.time += shift;
    for (const ref of draft.campaign.fleet()) {
      const { voyage, ledger } = draft.books(ref);
      if (voyage.clock !== null) draft.setVoyage(ref, { clock: voyage.clock + shift });
      if (ledger.nextBill !== null) draft.setLedger(ref, { nextBill: ledger.nextBill + shift });
    }
    draft.emit("voyage.dateSet", { date: dateWord(draft.time) });
  },
});
