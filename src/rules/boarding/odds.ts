// The exact odds of a boarding that is fought to its end, with every character making their usual choice.
import { chanceOfTotal } from "../dice/odds.ts";
import { sum } from "../numbers.ts";
import type { Gamble } from "./acts.ts";
import { byRole, less, lossesIn, numbersDm, resultOf, victorOf } from "./round.ts";
import type { ByRole, Force, RoundResult } from "./round.ts";

export interface Prospect extends Force {
  /** All that holds in every round, but for numbers. */
  readonly dm: number;
  /** What its characters have gained in this round so far, and the rolls that they have yet to make in it. */
  readonly edge: number;
  readonly toRoll: readonly Gamble[];
  /** Their rolls in each later round. */
  readonly usual: readonly Gamble[];
}

/** The boarders' chances. */
export interface BoardingOdds {
  readonly round: number;
  readonly ship: number;
}

type Spread = readonly (readonly [value: number, chance: number])[];

const TWO_DICE: Spread = Array.from({ length: 11 }, (_, index) => [index + 2, chanceOfTotal(index + 2)]);

function added(one: Spread, other: Spread, sign: number): Spread {
  const totals = new Map<number, number>();
  for (const [a, p] of one)
    for (const [b, q] of other) totals.set(a + sign * b, (totals.get(a + sign * b) ?? 0) + p * q);
  return [...totals];
}

const MARGINS = added(TWO_DICE, TWO_DICE, -1);

function dmsOf(own: Prospect, enemy: Prospect): Spread {
  const rolls = own.toRoll.map(({ chance, gain, loss }): Spread => [
    [gain, chance],
    [loss, 1 - chance],
  ]);
  const fixed: Spread = [[own.dm + own.edge + numbersDm(own, enemy), 1]];
  return rolls.reduce((total, each) => added(total, each, 1), fixed);
}

function resultsOf({ boarders, defenders }: ByRole<Prospect>): (RoundResult & { chance: number })[] {
  const results = new Map<string, RoundResult & { chance: number }>();
  const lead = added(dmsOf(boarders, defenders), dmsOf(defenders, boarders), -1);
  for (const [margin, chance] of added(lead, MARGINS, 1)) {
    const result = resultOf(margin);
    const key = `${result.winner} ${result.isRout}`;
    results.set(key, { ...result, chance: chance + (results.get(key)?.chance ?? 0) });
  }
  return [...results.values()];
}

function after(sides: ByRole<Prospect>, result: RoundResult): ByRole<Prospect> {
  return byRole((role) => {
    const side = sides[role];
    const hands = less(side.hands, lossesIn(sides, role, result));
    return { ...side, hands, won: side.won + Number(role === result.winner), edge: 0, toRoll: side.usual };
  });
}

export function boardingOdds(sides: ByRole<Prospect>): BoardingOdds {
  const victor = victorOf(sides);
  if (victor) return victor === "boarders" ? { round: 1, ship: 1 } : { round: 0, ship: 0 };
  const results = resultsOf(sides);
  return {
    round: sum(results.map(({ winner, chance }) => (winner === "boarders" ? chance : 0))),
    ship: sum(results.map((result) => result.chance * boardingOdds(after(sides, result)).ship)),
  };
}
