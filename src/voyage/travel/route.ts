import * as v from "valibot";
import { GM_ONLY } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import { startBooks } from "../books/billing.ts";
import { ADDRESS, anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { freshAt } from "../state/voyage.ts";
import { leaveContact } from "./contacts.ts";

const LONGEST_ROUTE = 1000;

/** The GM puts a ship on the star map. */
export const place = dealingRule({
  schema: v.object({ ship: REF, at: ADDRESS }),
  authority: () => [GM_ONLY],
  run(draft, { ship, at }) {
    if (!draft.campaign.atlas.hexAt(at)) refuse("voyage.offTheMap");
    draft.setVoyage(ship, { ...freshAt(at, draft.time), route: [] });
    leaveContact(draft, ship);
    draft.emit("voyage.placed", { ship: draft.nameOf(ship), world: draft.campaign.atlas.nameAt(at) });
    startBooks(draft, ship);
  },
});

export const plot = dealingRule({
  schema: v.object({ ship: REF, route: v.pipe(v.array(ADDRESS), v.maxLength(LONGEST_ROUTE)) }),
  authority: anyoneAboard,
  run(draft, { ship, route }) {
    if (route.some((stop) => !draft.campaign.atlas.hexAt(stop))) refuse("voyage.offTheMap");
    draft.setVoyage(ship, { route });
  },
});
