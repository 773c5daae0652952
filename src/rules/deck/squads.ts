// The tokens that stand for two ships' hands on a deck, and what their fall comes to.
import { sum } from "../numbers.ts";
import { headcount, type ShipKind } from "../ship/complement.ts";
import type { Hands } from "../ship/ship.ts";

/** On one side, besides its characters. */
export const MOST_HANDS = 8;

export type Rank = keyof Hands;
export type Role =
  "deckhand" | "officer" | "mechanic" | "guard" | "marine" | "sergeant" | "pirate" | "breacher" | "pirateCaptain";

export interface Figure {
  readonly role: Role;
  readonly rank: Rank;
  /** How many hands it stands for. */
  readonly count: number;
}

/** The leader, and those who follow in turn. */
type Roles = readonly [Role, Role, ...Role[]];

const SPACERS: Roles = ["officer", "deckhand", "deckhand", "mechanic"];
const CIVIL: Record<Rank, Roles> = { crew: SPACERS, marines: ["guard", "guard"] };
const ROLES: Record<ShipKind, Record<Rank, Roles>> = {
  craft: CIVIL,
  civil: CIVIL,
  raider: { crew: ["pirateCaptain", "pirate"], marines: ["breacher", "pirate", "pirate", "breacher"] },
  warship: { crew: SPACERS, marines: ["sergeant", "marine"] },
};

/** The hands to a token. It is the same on both sides, so that the odds keep. */
export function scaleOf(parties: readonly Hands[]): number {
  return Math.max(1, ...parties.map((hands) => headcount(hands) / MOST_HANDS));
}

function figuresOf(rank: Rank, hands: number, tokens: number, [leader, ...others]: Roles, isLed: boolean): Figure[] {
  return Array.from({ length: tokens }, (_, index) => ({
    rank,
    role: index === 0 && !isLed ? leader : (others[(isLed ? index : index - 1) % others.length] ?? leader),
    count: Math.floor((hands * (index + 1)) / tokens) - Math.floor((hands * index) / tokens),
  }));
}

/** Marines first. A party that characters lead needs no officer. */
export function squadOf(hands: Hands, scale: number, kind: ShipKind, isLed: boolean): Figure[] {
  const tokensFor = (count: number, most: number): number => count && Math.min(most, Math.round(count / scale) || 1);
  const marines = tokensFor(hands.marines, MOST_HANDS - Math.min(1, hands.crew));
  const crew = tokensFor(hands.crew, MOST_HANDS - marines);
  return [
    ...figuresOf("marines", hands.marines, marines, ROLES[kind].marines, false),
    ...figuresOf("crew", hands.crew, crew, ROLES[kind].crew, isLed),
  ];
}

export interface Fighter {
  /** A character has none, and is no loss to the complement. */
  readonly rank: Rank | null;
  readonly count: number;
  readonly isStanding: boolean;
}

export function lossesAmong(fighters: readonly Fighter[]): Hands {
  const lost = (rank: Rank): number =>
    sum(fighters.filter((each) => each.rank === rank && !each.isStanding).map(({ count }) => count));
  return { crew: lost("crew"), marines: lost("marines") };
}

/** The side with the greater share still standing, or `null` while they are even. A ship with nobody aboard is lost. */
export function leaderOf(boarders: readonly Fighter[], defenders: readonly Fighter[]): "boarders" | "defenders" | null {
  const [attack = 0, defense = 0] = [boarders, defenders].map(
    (party) => party.filter(({ isStanding }) => isStanding).length / Math.max(1, party.length),
  );
  if (attack === 0) return "defenders";
  if (attack === defense) return null;
  return attack > defense ? "boarders" : "defenders";
}
