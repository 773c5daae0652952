// What is found aboard a ship that the GM has left bare.
import * as v from "valibot";
import { pick, roll } from "../../rules/dice/dice.ts";
import { shipKindOf } from "../../rules/ship/complement.ts";
import { TONS_LOST_PER_HIT } from "../../rules/ship/harm.ts";
import { roomInHold } from "../../rules/ship/hold.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { word } from "../../rules/words.ts";
import type { Books, Ref } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import { GOOD_IDS, goodName, GOODS } from "../trade/goods.ts";
import { held, setPrize } from "./claims.ts";

interface Stock {
  /** The share of the hold that is full on an average roll. */
  readonly filled: number;
  /** The dearest goods that it carries, in credits a ton. */
  readonly dearest: number;
  /** Credits for each ton of hull, on an average roll. */
  readonly cash: number;
  /** Names from the compendium of gear. */
  readonly gear: readonly string[];
}

// prettier-ignore
export const STOCKS = {
  craft: { filled: 0.3, dearest: 10_000, cash: 10, gear: ["Pistol", "Vacuum suit", "Hull patch kit", "First aid pouch", "Field rations"] },
  civil: { filled: 0.6, dearest: 12_000, cash: 100, gear: ["Pistol", "Shotgun", "Vacuum suit", "Tool kit", "Medical kit", "Hand computer", "Field rations"] },
  raider: { filled: 0.3, dearest: 30_000, cash: 150, gear: ["Heavy revolver", "Deck sweeper", "Cutlass", "Boarding axe", "Patchwork armor", "Cutting torch", "Lock tools", "Restraints"] },
  warship: { filled: 0.2, dearest: 16_000, cash: 40, gear: ["Laser pistol", "Service rifle", "Marine armor", "Vacuum suit", "Medical kit", "Hand scanner", "Night goggles"] },
} as const satisfies Record<string, Stock>;

const AVERAGE_ROLL = 7;
/** Of the cargo and the cash, on a ship whose crew was beaten and not boarded. They dump the rest. */
const LEFT_BY_THE_CREW = 0.5;
const MOST_LOTS = 3;
const TONS_FOR_A_LOT = 10;
const MOST_KINDS_OF_GEAR = 5;

/** Whether nobody has put anything aboard. A players' ship never is. */
export function isBare({ ship, ledger, lastLine, locker, isPlayers, voyage }: Books): boolean {
  const isEmpty = ship.stores.cargo === 0 && !ship.lots?.length && locker.length === 0;
  return isEmpty && ledger.account === 0 && !lastLine && !isPlayers && !voyage.prize.isStocked;
}

function aboutAsMuch(draft: Draft, average: number): number {
  return Math.round((average * roll(draft.dice, 2).total) / AVERAGE_ROLL);
}

function pickSome<Thing>(draft: Draft, things: readonly Thing[], count: number): Thing[] {
  const thing = count > 0 ? pick(draft.dice, things) : undefined;
  if (thing === undefined) return [];
  const others = things.filter((each) => each !== thing);
  return [thing, ...pickSome(draft, others, count - 1)];
}

function stockHold(draft: Draft, ref: Ref, { filled, dearest }: Stock): void {
  const { ship, voyage } = draft.books(ref);
  const loaded = Math.min(Math.floor(roomInHold(ship)), aboutAsMuch(draft, ship.capacity.cargo * filled));
  // The hits that her hold took before anyone looked into it.
  let left = loaded - ship.damage.hold.hits * TONS_LOST_PER_HIT;
  const choice = GOOD_IDS.filter((good) => GOODS[good].price <= dearest);
  const goods = pickSome(draft, choice, Math.min(MOST_LOTS, Math.ceil(left / TONS_FOR_A_LOT)));
  // The cheaper the goods, the larger the lot.
  for (const [at, good] of goods.toSorted((a, b) => GOODS[a].price - GOODS[b].price).entries()) {
    const tons = at === goods.length - 1 ? left : Math.ceil((left * 2) / 3);
    const [name, cost] = [draft.campaign.nameFor(goodName(good)), GOODS[good].price];
    draft.load(ref, { name, good, tons, cost, fee: 0, origin: voyage.at, destination: "" });
    left -= tons;
  }
}

/** Gives a bare ship cargo, a locker and cash, by its size and kind. No ship is stocked twice. */
export function stockShip(draft: Draft, ref: Ref): void {
  const books = draft.books(ref);
  setPrize(draft, ref, { isStocked: true });
  if (!isBare(books)) return;
  const { ship, isPirate, voyage } = books;
  const kind = shipKindOf(ship);
  const stock: Stock = STOCKS[isPirate && kind !== "craft" ? "raider" : kind];
  const hasDumped = voyage.prize.how === "disabled" && ratingsOf(ship).wreck !== "crewLost";
  const share = hasDumped ? LEFT_BY_THE_CREW : 1;
  stockHold(draft, ref, { ...stock, filled: stock.filled * share });
  const size = Math.ceil(Math.sqrt(ship.tons / 25));
  for (const name of pickSome(draft, stock.gear, Math.min(MOST_KINDS_OF_GEAR, size)))
    draft.stowStockGear(ref, name, Math.ceil((size * draft.dice()) / 8));
  draft.earn(ref, aboutAsMuch(draft, ship.tons * stock.cash * share), word("ledger.reason.opening"));
}

/** Her captors' first look aboard. It has no card, since there is nothing to take back. */
export const searchPrize = dealingRule({
  schema: v.object({ ship: REF, prize: REF }),
  authority: anyoneAboard,
  run(draft, { ship, prize }) {
    held(draft, ship, prize);
    stockShip(draft, prize);
  },
});
