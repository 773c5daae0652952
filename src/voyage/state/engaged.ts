import { refusal, type Refusal } from "../../rules/words.ts";
import type { Books } from "./campaign.ts";

/** Why the ship can neither travel nor let days pass. */
export function engagedRefusal({ ship, isFighting, isInEncounter }: Books): Refusal | null {
  if (isFighting) return refusal("books.inBattle", { ship: ship.name });
  return isInEncounter ? refusal("voyage.inEncounter", { ship: ship.name }) : null;
}

/** Why the ship can do no business with the world that it is at. */
export function awayRefusal(books: Books): Refusal | null {
  return engagedRefusal(books) ?? (books.voyage.jumpedOut ? refusal("voyage.inJump", { ship: books.ship.name }) : null);
}
