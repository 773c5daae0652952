// What a beaten ship is worth.
import { sum } from "../../rules/numbers.ts";
import { billFor, quoteFor } from "../../rules/port/quote.ts";
import { beamsOf, gunsIn } from "../../rules/ship/mount.ts";
import { armorRank } from "../../rules/ship/protection.ts";
import { builtJump, builtThrust, ratingsOf } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Books } from "../state/campaign.ts";
import type { Rates } from "../state/rates.ts";

/** Credits for each ton of hull: bare, and for each G, each parsec of jump and each class of armor. */
const BY_TON = { hull: 100_000, thrust: 15_000, jump: 40_000, armor: 10_000 };
const COMPUTER_MODEL = 2_000_000;
const WEAPON = 750_000;
const DERELICT_SHARE = 0.5;
const SCRAP_SHARE = 0.05;
const YARD_WORK = ["repair", "replace", "refit"];

export function estimatedPrice(ship: Ship): number {
  const perTon =
    BY_TON.hull +
    BY_TON.thrust * builtThrust(ship) +
    BY_TON.jump * builtJump(ship) +
    BY_TON.armor * armorRank(ship.armor);
  const weapons = ship.mounts.map(
    (mount) => gunsIn(beamsOf(mount)) + mount.weapons.missileRack + mount.weapons.sandcaster,
  );
  return Math.round(ship.tons * perTon + ship.computer.model * COMPUTER_MODEL + sum(weapons) * WEAPON);
}

export function priceOf({ particulars, ship }: Books): number {
  return particulars.price === null ? estimatedPrice(ship) : Math.max(0, particulars.price);
}

/** Her price less the yard's bill. A broken back halves it, and anything in one piece is worth its scrap. */
export function usualValue(books: Books): number {
  const { ship, ledger } = books;
  const [price, { wreck }] = [priceOf(books), ratingsOf(ship)];
  if (wreck === "destroyed") return 0;
  const repairs = billFor(quoteFor(ship, ledger.prices).filter(({ work }) => YARD_WORK.includes(work))).credits;
  return Math.round(Math.max(price * SCRAP_SHARE, price * (wreck === "derelict" ? DERELICT_SHARE : 1) - repairs));
}

export function valueOf(books: Books): number {
  return books.voyage.prize.value ?? usualValue(books);
}

/** What a port pays for the hull. */
export function salePrice(books: Books, { prizePercent }: Rates): number {
  return Math.round((valueOf(books) * prizePercent) / 100);
}

export function usualBounty({ isPirate, ship }: Books, { pirateBounty }: Rates): number {
  return isPirate ? Math.round(ship.tons * pirateBounty) : 0;
}

export function bountyOn(books: Books, rates: Rates): number {
  return books.voyage.prize.bounty ?? usualBounty(books, rates);
}

export function bountyDue(books: Books, rates: Rates): number {
  const { isBountyPaid, fate } = books.voyage.prize;
  return isBountyPaid || fate === "freed" ? 0 : bountyOn(books, rates);
}
