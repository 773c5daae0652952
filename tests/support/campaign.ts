// A campaign in memory, for the voyage's rules.
import { BLANK_LEDGER, BLANK_VOYAGE } from "../../bench/trading/blank-books.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { isRefusal } from "../../src/rules/words.ts";
import { Atlas } from "../../src/rules/worlds/atlas.ts";
import { deal } from "../../src/voyage/deal.ts";
import { DEFAULT_RATES } from "../../src/voyage/state/rates.ts";

export function world(name, hex, uwp, more = {}) {
  return { name, hex, uwp, zone: "green", gasGiants: 1, codes: [], ...more };
}

export function booksOf(ref, { ship = {}, ledger = {}, voyage = {}, particulars = {}, ...more } = {}) {
  return {
    ref,
    ship: { ...newShip(ref), ...ship },
    isFighting: false,
    isPlayers: false,
    isPirate: false,
    isInEncounter: false,
    particulars: { price: null, staterooms: 0, lowBerths: 0, ...particulars },
    ledger: { ...BLANK_LEDGER, ...ledger },
    lastLine: null,
    voyage: { ...BLANK_VOYAGE, ...voyage },
    locker: [],
    ...more,
  };
}

/** Its worlds are in the sector "s", so one's address is such as `s/0101`. */
export function campaignOf({ ships = [], characters = [], worlds = [], rates = {}, time = 0 } = {}) {
  const byRef = (list) => new Map(list.map((each) => [each.ref, each]));
  const [allBooks, allCharacters, allLines] = [byRef(ships), byRef(characters), new Map()];
  let ids = 0;
  const campaign = {
    time,
    atlas: new Atlas([{ id: "s", name: "Test", x: 0, y: 0, worlds }]),
    rates: { ...DEFAULT_RATES, ...rates },
    books: (ref) => allBooks.get(ref) ?? null,
    character: (ref) => allCharacters.get(ref) ?? null,
    lines: (ref, from, to) => (allLines.get(ref) ?? []).slice(from, to),
    portCalls: () => [...allBooks.values()].flatMap(({ voyage }) => voyage.calls),
    prizes: () => [...allBooks.values()].filter(({ voyage }) => voyage.prize.of).map(({ ref }) => ref),
    refNow: (ref) => ref,
    nameFor: ({ word }) => word,
    fleet: () => [...allBooks.values()].map(({ ref }) => ref),
    newId: () => `id${++ids}`,
    /** Makes a dealing and keeps what it changed. It gives the outcome, or the refusal. */
    make(dealing, dice = seededDice(1)) {
      const dealt = deal(campaign, dealing, dice);
      if (isRefusal(dealt)) return dealt;
      campaign.time = dealt.time;
      for (const [ref, books] of dealt.ships) allBooks.set(ref, books);
      for (const [ref, character] of dealt.characters) allCharacters.set(ref, character);
      for (const [ref, lines] of dealt.newLines) allLines.set(ref, [...campaign.lines(ref), ...lines]);
      return dealt;
    },
  };
  return campaign;
}
