// Where a ship lies, and what has been done there this week.
import { refuse, refuseIf } from "../../battle/state/refused.ts";
import type { Dice } from "../../rules/dice/dice.ts";
import { seededDice } from "../../rules/dice/sources.ts";
import { sum } from "../../rules/numbers.ts";
import { profileOf } from "../../rules/worlds/profile.ts";
import type { Address, World } from "../../rules/worlds/world.ts";
import { WEEK } from "../state/calendar.ts";
import type { Books, Campaign, Ref } from "../state/campaign.ts";
import type { Draft } from "../state/draft.ts";
import { awayRefusal } from "../state/engaged.ts";
import type { PortCall, Tally } from "../state/port-call.ts";

const UNKNOWN_POPULATION = 4;
const LARGEST_SIZE = 5;

export interface Port {
  readonly campaign: Campaign;
  readonly books: Books;
  readonly world: World;
  /** This ship's, which may be empty still. */
  readonly call: PortCall;
  /** How much of an offer all ships together have taken. */
  taken(offer: string): number;
}

/** `null` for a ship that is at no world. */
export function portOf(campaign: Campaign, books: Books): Port | null {
  const [{ at, calls }, week] = [books.voyage, Math.floor(campaign.time / WEEK)];
  const world = campaign.atlas.worldAt(at);
  if (!world || books.voyage.jumpedOut) return null;
  const isThis = (call: PortCall): boolean => call.at === at && call.week === week;
  const tallies = campaign.portCalls().flatMap((call) => (isThis(call) ? call.taken : []));
  return {
    campaign,
    books,
    world,
    call: calls.find(isThis) ?? { at, week, taken: [], haggled: null, prices: [] },
    taken: (wanted) => sum(tallies.map(({ offer, amount }) => (offer === wanted ? amount : 0))),
  };
}

export function portFor(draft: Draft, ref: Ref): Port {
  const books = draft.books(ref);
  refuseIf(awayRefusal(books));
  return portOf(draft.campaign, books) ?? refuse("trade.noWorld", { ship: books.ship.name });
}

/** Earlier weeks are dropped, so what a ship stores does not grow. */
export function noteCall(draft: Draft, { books: { ref }, call }: Port, change: Partial<PortCall>): void {
  const others = draft.books(ref).voyage.calls.filter(({ at, week }) => week === call.week && at !== call.at);
  draft.setVoyage(ref, { calls: [...others, { ...call, ...change }] });
}

export function noteTaken(draft: Draft, port: Port, taken: readonly Tally[]): void {
  noteCall(draft, port, { taken: [...port.call.taken, ...taken] });
}

/** The same faces for the same world, week and subject, for every ship and every user. */
export function offerDice(at: Address, week: number, subject: string): Dice {
  // FNV-1a.
  let seed = 0x811c9dc5;
  for (const letter of `${at} ${week} ${subject}`) seed = Math.imul(seed ^ letter.charCodeAt(0), 0x01000193);
  return seededDice(seed);
}

/** Half its population digit, rounded up: 0 for a world where nobody lives. */
export function sizeOf({ uwp }: World): number {
  return Math.min(LARGEST_SIZE, Math.ceil((profileOf(uwp).population ?? UNKNOWN_POPULATION) / 2));
}
