// Whose prize a ship is, and whether her captors can reach her.
import { refuse } from "../../battle/state/refused.ts";
import type { Books, Campaign, Ref } from "../state/campaign.ts";
import type { Draft } from "../state/draft.ts";
import type { Prize } from "../state/prize.ts";
import { bountyDue } from "./value.ts";

export function isPrizeOf(campaign: Campaign, { ref, voyage: { prize } }: Books, captor: Ref): boolean {
  return prize.of !== "" && campaign.refNow(prize.of) === ref && prize.by.some((by) => campaign.refNow(by) === captor);
}

export function isHeld({ fate }: Prize): boolean {
  return fate === "open" || fate === "crewed";
}

/** Those about which that ship's crew still has something to do. */
export function prizesOf(campaign: Campaign, captor: Ref): Books[] {
  return campaign
    .prizes()
    .flatMap((ref) => campaign.books(ref) ?? [])
    .filter((books) => isPrizeOf(campaign, books, captor))
    .filter((books) => isHeld(books.voyage.prize) || bountyDue(books, campaign.rates) > 0);
}

/** A ship that is on no star map is wherever the GM says. */
export function isAlongside({ at }: Prize, { voyage }: Books): boolean {
  return at === "" || voyage.at === "" || at === voyage.at;
}

/** The prize, if that ship has beaten her and neither is in a battle. */
export function claimed(draft: Draft, ship: Ref, prize: Ref): Books {
  const [captor, books] = [draft.books(ship), draft.books(prize)];
  if (!isPrizeOf(draft.campaign, books, ship))
    refuse("prize.notBeaten", { ship: captor.ship.name, prize: books.ship.name });
  const fighting = [captor, books].find(({ isFighting }) => isFighting);
  return fighting ? refuse("books.inBattle", { ship: fighting.ship.name }) : books;
}

/** The same, if her fate is not settled either. */
export function held(draft: Draft, ship: Ref, prize: Ref): Books {
  const books = claimed(draft, ship, prize);
  const { fate } = books.voyage.prize;
  if (fate !== "open" && fate !== "crewed") refuse(`prize.${fate}`, { prize: books.ship.name });
  return books;
}

/** The same, if she is in that ship's system too. */
export function alongside(draft: Draft, ship: Ref, prize: Ref): Books {
  const books = held(draft, ship, prize);
  if (!isAlongside(books.voyage.prize, draft.books(ship)))
    refuse("prize.elsewhere", { prize: books.ship.name, world: draft.campaign.atlas.nameAt(books.voyage.prize.at) });
  return books;
}

export function setPrize(draft: Draft, ref: Ref, change: Partial<Prize>): void {
  draft.setVoyage(ref, { prize: { ...draft.books(ref).voyage.prize, ...change } });
}
