// The hands who sail a prize in company with her captor.
import * as v from "valibot";
import { refuse } from "../../battle/state/refused.ts";
import { charactersAboard, complementOf, headcount, NO_HANDS, withLosses } from "../../rules/ship/complement.ts";
import { UNDAMAGED } from "../../rules/ship/damage.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Ref } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import { alongside, held, isAlongside, prizesOf, setPrize } from "./claims.ts";

const TONS_FOR_ONE_HAND = 400;

export function handsNeeded({ tons }: Ship): number {
  return Math.ceil(Math.sqrt(tons / TONS_FOR_ONE_HAND));
}

/** With a prize crew in place of her own. They find her fuel themselves. */
export function canFollow(ship: Ship): boolean {
  const stores = { ...ship.stores, fuel: ship.capacity.fuel };
  const damage = { ...ship.damage, crew: UNDAMAGED };
  return ratingsOf({ ...ship, stores, damage, namedCrewOnly: false, unmanned: [] }).jump > 0;
}

/** Any prize crew goes back to its own ship, if that still exists. */
export function recallCrew(draft: Draft, prize: Ref): void {
  const { fate, keeper, hands } = draft.books(prize).voyage.prize;
  if (fate !== "crewed") return;
  const home = draft.campaign.refNow(keeper);
  if (draft.campaign.books(home))
    draft.setShip(home, withLosses(draft.books(home).ship, { crew: -hands.crew, marines: -hands.marines }));
  setPrize(draft, prize, { fate: "open", keeper: "", hands: NO_HANDS });
}

/** Of several captors, the one whose crew is aboard decides her fate. */
export function refuseOthersCrew(draft: Draft, ship: Ref, prize: Ref): void {
  const { fate, keeper } = draft.books(prize).voyage.prize;
  const other = fate === "crewed" && draft.campaign.books(draft.campaign.refNow(keeper));
  if (other && other.ref !== ship) refuse("prize.othersCrew", { ship: other.ship.name, prize: draft.nameOf(prize) });
}

export const crewPrize = dealingRule({
  schema: v.object({ ship: REF, prize: REF }),
  authority: anyoneAboard,
  run(draft, { ship: ref, prize }) {
    const [{ ship, voyage }, taken] = [draft.books(ref), alongside(draft, ref, prize)];
    const [fit, count] = [complementOf(ship), handsNeeded(taken.ship)];
    const names = { ship: ship.name, prize: taken.ship.name, count };
    if (taken.voyage.prize.fate === "crewed") refuse("prize.crewedAlready", names);
    if (ratingsOf(taken.ship).wreck === "destroyed") refuse("targetDestroyed", { target: names.prize });
    // Somebody must stay aboard.
    const spare = Math.max(0, headcount(fit) - (charactersAboard(ship).length > 0 ? 0 : 1));
    if (spare < count) refuse("prize.fewHands", { ...names, short: count - spare });
    const crew = Math.min(count, fit.crew);
    const hands = { crew, marines: count - crew };
    draft.setShip(ref, withLosses(ship, hands));
    setPrize(draft, prize, { fate: "crewed", keeper: ref, hands, at: voyage.at, isDealtWith: true });
    draft.note(ref, { word: "ledger.reason.prizeCrew", values: names });
    draft.emit("prize.crewed", names);
  },
});

export const recallPrizeCrew = dealingRule({
  schema: v.object({ ship: REF, prize: REF }),
  authority: anyoneAboard,
  run(draft, { ship, prize }) {
    const names = { ship: draft.nameOf(ship), prize: draft.nameOf(prize) };
    if (held(draft, ship, prize).voyage.prize.fate !== "crewed") refuse("prize.notCrewed", names);
    refuseOthersCrew(draft, ship, prize);
    recallCrew(draft, prize);
    draft.note(ship, { word: "ledger.reason.prizeCrewBack", values: names });
    draft.emit("prize.recalled", names);
  },
});

/** After any dealing: the prizes of each ship that it has moved go along, or are left behind. */
export function bringPrizesAlong(draft: Draft): void {
  const { campaign } = draft;
  for (const { ref, ship, voyage } of [...draft.ships.values()]) {
    const was = campaign.books(ref);
    if (!was || was.voyage.at === voyage.at) continue;
    for (const { ref: prize, ship: hull, voyage: hers } of prizesOf(campaign, ref)) {
      const { fate, keeper, at } = hers.prize;
      const isCrewed = fate === "crewed" && campaign.refNow(keeper) === ref && isAlongside(hers.prize, was);
      const names = { ship: ship.name, prize: hull.name };
      if (was.voyage.at === "") {
        // Her captor has only now been put on the star map.
        if (at === "") setPrize(draft, prize, { at: voyage.at });
      } else if (isCrewed && canFollow(hull)) {
        setPrize(draft, prize, { at: voyage.at });
        draft.emit("prize.follows", names);
      } else if (isCrewed) {
        recallCrew(draft, prize);
        draft.emit("prize.leftBehind", { ...names, world: campaign.atlas.nameAt(was.voyage.at) });
      }
    }
  }
}
