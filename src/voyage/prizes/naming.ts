// The GM's say over prizes.
import * as v from "valibot";
import { GM_ONLY, wholeNumber } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import { BOUNDS } from "../../rules/bounds.ts";
import { dealingRule, REF } from "../state/dealing.ts";
import { retaken } from "../state/prize.ts";
import { setPrize } from "./claims.ts";
import { recallCrew } from "./prize-crew.ts";

const FIGURE = v.exactOptional(v.nullable(wholeNumber(0, BOUNDS.credits.max)));

/** Makes any ship the prize of another, or with `ship` null nobody's. */
export const namePrize = dealingRule({
  schema: v.object({ prize: REF, ship: v.nullable(REF) }),
  authority: () => [GM_ONLY],
  run(draft, { prize, ship }) {
    const books = draft.books(prize);
    const { name } = books.ship;
    if (ship === prize) refuse("prize.ownPrize");
    if (books.isFighting) refuse("books.inBattle", { ship: name });
    recallCrew(draft, prize);
    const at = ship ? draft.books(ship).voyage.at : "";
    const claim = { of: ship ? prize : "", by: ship ? [ship] : [], battle: "", how: "named", at } as const;
    setPrize(draft, prize, retaken(books.voyage.prize, claim));
    if (!ship) return draft.emit("prize.unnamed", { prize: name });
    draft.emit("prize.named", { ship: draft.nameOf(ship), prize: name });
  },
});

/** A figure of `null` is worked out again. */
export const appraise = dealingRule({
  schema: v.object({ prize: REF, value: FIGURE, bounty: FIGURE }),
  authority: () => [GM_ONLY],
  run: (draft, { prize, ...figures }) => setPrize(draft, prize, figures),
});
