// The ways in which a ship spends days where it is.
import * as v from "valibot";
import { wholeNumber } from "../../battle/state/command.ts";
import { refuse, refuseIf } from "../../battle/state/refused.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import { tidy } from "../../rules/numbers.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { passTime } from "../books/pass-time.ts";
import { dateWord } from "../state/calendar.ts";
import type { Books, Campaign } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { awayRefusal } from "../state/engaged.ts";
import { mayMeetContact } from "./contacts.ts";
import { hullCanSkim, ratingsFueled, withFuel } from "./fuel.ts";
import { placeRefusal } from "./jump-plan.ts";

export const LONGEST_WAIT = BOUNDS.days.max;

/** With `after`, the days that the ship had been here, two who press at once wait once. */
export const wait = dealingRule({
  schema: v.object({ ship: REF, days: wholeNumber(1, LONGEST_WAIT), after: v.optional(v.number()) }),
  authority: anyoneAboard,
  run(draft, { ship: ref, days, after }) {
    const books = draft.books(ref);
    const ship = books.ship.name;
    refuseIf(awayRefusal(books) ?? placeRefusal(draft.campaign, books));
    if (after !== undefined && after !== books.voyage.daysHere) refuse("voyage.hasWaited", { ship });
    draft.emit("voyage.waited", { ship, days, world: draft.campaign.atlas.nameAt(books.voyage.at) });
    passTime(draft, ref, days);
    draft.emit("voyage.dateIs", { date: dateWord(draft.time) });
  },
});

/** Dry tanks do not stop it, or they would strand the ship. */
function skimRefusal({ atlas }: Campaign, { ship, voyage }: Books): Refusal | null {
  const values = { ship: ship.name, world: atlas.nameAt(voyage.at) };
  if (!atlas.worldAt(voyage.at)?.gasGiants) return refusal("voyage.noGasGiant", values);
  if (!hullCanSkim(ship)) return refusal("voyage.cannotSkim", values);
  if (ratingsFueled(ship).thrust === 0) return refusal("voyage.noThrust", values);
  return ship.stores.fuel >= ship.capacity.fuel ? refusal("voyage.nothingToSkim", values) : null;
}

export const skim = dealingRule({
  schema: v.object({ ship: REF }),
  authority: anyoneAboard,
  run(draft, { ship: ref }) {
    const { campaign } = draft;
    const books = draft.books(ref);
    const { ship } = books;
    refuseIf(awayRefusal(books) ?? placeRefusal(campaign, books) ?? skimRefusal(campaign, books));
    const [tons, days] = [tidy(ship.capacity.fuel - ship.stores.fuel), campaign.rates.skimDays];
    draft.setShip(ref, withFuel(ship, ship.capacity.fuel));
    draft.setVoyage(ref, { unrefined: true });
    draft.emit("voyage.skimmed", { ship: ship.name, tons, days });
    passTime(draft, ref, days, { underWay: true });
    mayMeetContact(draft, ref, true);
  },
});
