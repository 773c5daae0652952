// What becomes of a prize in the end.
import * as v from "valibot";
import { refuse, refuseIf } from "../../battle/state/refused.ts";
import type { Values } from "../../rules/words.ts";
import { profileOf } from "../../rules/worlds/profile.ts";
import type { Ref } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import { awayRefusal } from "../state/engaged.ts";
import type { Fate } from "../state/prize.ts";
import { alongside, claimed, held, setPrize } from "./claims.ts";
import { takeCash } from "./plunder.ts";
import { recallCrew, refuseOthersCrew } from "./prize-crew.ts";
import { bountyDue, salePrice } from "./value.ts";

const schema = v.object({ ship: REF, prize: REF });

/** A ship that is on no star map is in port when the GM says so. */
function refuseOutOfPort(draft: Draft, ship: Ref): void {
  const { atlas } = draft.campaign;
  const { at } = draft.books(ship).voyage;
  if (!atlas.hexAt(at)) return;
  refuseIf(awayRefusal(draft.books(ship)));
  const world = atlas.worldAt(at);
  if (!world || profileOf(world.uwp).starport === "X") refuse("prize.noPort", { world: atlas.nameAt(at) });
}

/** It gives the names, for the line and the card. */
function settle(draft: Draft, ship: Ref, prize: Ref, fate: Fate): Values {
  refuseOthersCrew(draft, ship, prize);
  recallCrew(draft, prize);
  setPrize(draft, prize, { fate, keeper: ship, isDealtWith: true });
  return { ship: draft.nameOf(ship), prize: draft.nameOf(prize) };
}

/** Her cash comes across first. Whatever else is aboard goes with the hull. */
export const sellPrize = dealingRule({
  schema,
  authority: anyoneAboard,
  run(draft, { ship, prize }) {
    const credits = salePrice(alongside(draft, ship, prize), draft.campaign.rates);
    refuseOutOfPort(draft, ship);
    const names = settle(draft, ship, prize, "sold");
    const cash = takeCash(draft, prize, ship);
    draft.note(ship, { word: "ledger.reason.prizeSold", values: names }, credits);
    const results = cash > 0 ? [{ code: "prize.cashTaken" as const, values: { cash } }] : [];
    draft.emit("prize.sold", { ...names, credits }, { results });
  },
});

/** Her log is proof enough, so the hull may be elsewhere, or sold. */
export const collectBounty = dealingRule({
  schema,
  authority: anyoneAboard,
  run(draft, { ship, prize }) {
    const books = claimed(draft, ship, prize);
    const names = { ship: draft.nameOf(ship), prize: books.ship.name };
    const credits = bountyDue(books, draft.campaign.rates);
    if (credits === 0) refuse(books.voyage.prize.isBountyPaid ? "prize.bountyPaid" : "prize.noBounty", names);
    refuseOutOfPort(draft, ship);
    setPrize(draft, prize, { isBountyPaid: true, isDealtWith: true });
    draft.earn(ship, credits, { word: "ledger.reason.bounty", values: names });
    draft.emit("prize.bounty", { ...names, credits });
  },
});

/** The host gives her to the players of the ship that keeps her. */
export const keepPrize = dealingRule({
  schema,
  authority: anyoneAboard,
  run(draft, { ship, prize }) {
    alongside(draft, ship, prize);
    const names = settle(draft, ship, prize, "kept");
    draft.setVoyage(prize, { at: draft.books(ship).voyage.at, route: [] });
    draft.note(ship, { word: "ledger.reason.prizeKept", values: names });
    draft.emit("prize.kept", names);
  },
});

/** Any bounty that has not been collected goes with her. */
export const freePrize = dealingRule({
  schema,
  authority: anyoneAboard,
  run(draft, { ship, prize }) {
    held(draft, ship, prize);
    const names = settle(draft, ship, prize, "freed");
    draft.note(ship, { word: "ledger.reason.prizeFreed", values: names });
    draft.emit("prize.freed", names);
  },
});
