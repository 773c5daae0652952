// One opposed round of a boarding: each side throws 2D, and both may lose hands. A rule of our own.
import { headcount } from "../ship/complement.ts";
import type { Hands } from "../ship/ship.ts";

export const ROLES = ["boarders", "defenders"] as const;
export type Role = (typeof ROLES)[number];
export type ByRole<Each> = Readonly<Record<Role, Each>>;

export const ROUNDS_TO_WIN = 2;
/** A round that is won by this much is a rout. */
const ROUT = 5;
const MARINE_STRENGTH = 2;
const MOST_NUMBERS_DM = 6;
/** Of the smaller side's heads, since a passage lets no more than that into the fight. */
const LOSS_SHARES = { won: 1 / 8, lost: 1 / 4, routed: 1 / 2 };

/** A side, as far as its numbers go. */
export interface Force {
  readonly hands: Hands;
  /** Those who are still on their feet. */
  readonly characters: number;
  /** Rounds. */
  readonly won: number;
}

export function otherRole(role: Role): Role {
  return role === "boarders" ? "defenders" : "boarders";
}

export function byRole<Each>(of: (role: Role) => Each): ByRole<Each> {
  return { boarders: of("boarders"), defenders: of("defenders") };
}

export function strengthOf({ hands, characters }: Force): number {
  return hands.crew + MARINE_STRENGTH * hands.marines + characters;
}

/** +2 for each doubling of the enemy's strength. */
export function numbersDm(own: Force, enemy: Force): number {
  const ratio = strengthOf(own) / strengthOf(enemy);
  return ratio > 1 ? Math.min(MOST_NUMBERS_DM, Math.round(2 * Math.log2(ratio))) : 0;
}

/** Who has won the boarding, or `null` while it goes on. */
export function victorOf({ boarders, defenders }: ByRole<Force>): Role | null {
  if (boarders.won >= ROUNDS_TO_WIN) return "boarders";
  if (defenders.won >= ROUNDS_TO_WIN || strengthOf(boarders) === 0) return "defenders";
  return strengthOf(defenders) === 0 ? "boarders" : null;
}

export interface RoundResult {
  readonly winner: Role;
  readonly isRout: boolean;
}

/** `margin` is the boarders' total less the defenders'. The defenders hold on a tie. */
export function resultOf(margin: number): RoundResult {
  return { winner: margin > 0 ? "boarders" : "defenders", isRout: Math.abs(margin) >= ROUT };
}

/** Crew and marines fall in proportion. Characters fall only by risks that they choose. */
export function lossesIn(forces: ByRole<Force>, role: Role, { winner, isRout }: RoundResult): Hands {
  const engaged = Math.min(...ROLES.map((each) => headcount(forces[each].hands) + forces[each].characters));
  const ofWinner = isRout ? 0 : Math.round(engaged * LOSS_SHARES.won);
  const due = role === winner ? ofWinner : Math.ceil(engaged * LOSS_SHARES[isRout ? "routed" : "lost"]);
  const { hands } = forces[role];
  const lost = Math.min(due, headcount(hands));
  const marines = lost === 0 ? 0 : Math.round((lost * hands.marines) / headcount(hands));
  return { crew: lost - marines, marines };
}

export function less(hands: Hands, lost: Hands): Hands {
  return { crew: hands.crew - lost.crew, marines: hands.marines - lost.marines };
}
