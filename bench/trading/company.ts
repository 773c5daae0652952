// The compendium's trader with a new mortgage, alone in a campaign that lives in memory.
import { orRefuse } from "../../src/battle/state/refused.ts";
import { catalogEntry, catalogShip } from "../../src/exchange/catalog.ts";
import type { Dice } from "../../src/rules/dice/dice.ts";
import { isRefusal, type Result } from "../../src/rules/words.ts";
import { Atlas } from "../../src/rules/worlds/atlas.ts";
import type { Sector } from "../../src/rules/worlds/world.ts";
import { standardMortgage } from "../../src/voyage/books/bill.ts";
import { deal, type Dealing } from "../../src/voyage/deal.ts";
import type { Books, Campaign } from "../../src/voyage/state/campaign.ts";
import type { Dealt } from "../../src/voyage/state/draft.ts";
import { DEFAULT_RATES } from "../../src/voyage/state/rates.ts";
import { BLANK_LEDGER, BLANK_VOYAGE } from "./blank-books.ts";

export const SHIP = "trader";

function newBooks(account: number, broker: number): Books {
  const { particulars } = catalogEntry("trader");
  const captain = { ref: "captain", name: "Captain", skills: { broker } };
  return {
    ref: SHIP,
    ship: { ...catalogShip("trader"), crew: { captain } },
    isFighting: false,
    isInEncounter: false,
    isPlayers: true,
    isPirate: false,
    particulars,
    ledger: { ...BLANK_LEDGER, account, mortgage: standardMortgage(particulars.price ?? 0, DEFAULT_RATES) },
    lastLine: null,
    voyage: BLANK_VOYAGE,
    locker: [],
  };
}

export class Company {
  books: Books;
  campaign: Campaign;
  readonly dice: Dice;

  constructor(sector: Sector, dice: Dice, capital: number, broker: number) {
    let ids = 0;
    this.dice = dice;
    this.books = newBooks(capital, broker);
    this.campaign = {
      time: 0,
      atlas: new Atlas([sector]),
      rates: DEFAULT_RATES,
      books: (ref) => (ref === SHIP ? this.books : null),
      fleet: () => [SHIP],
      refNow: (ref) => ref,
      prizes: () => [],
      lines: () => [],
      character: () => null,
      portCalls: () => this.books.voyage.calls,
      nameFor: ({ word }) => word,
      newId: () => `lot${++ids}`,
    };
  }

  /** For a dealing that may well be refused, such as paying when nothing is owed. */
  attempt(dealing: Dealing): Result<Dealt> {
    const dealt = deal(this.campaign, dealing, this.dice);
    if (isRefusal(dealt)) return dealt;
    this.books = dealt.ships.get(SHIP) ?? this.books;
    this.campaign = { ...this.campaign, time: dealt.time };
    return dealt;
  }

  make(dealing: Dealing): Dealt {
    return orRefuse(this.attempt(dealing));
  }
}
