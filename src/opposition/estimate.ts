// What the battles so far say of every force, fought or not. It is a Gaussian process over the log odds that the party
// wins, in which forces are alike as far as they share classes, strength and crews.
import { sum } from "../rules/numbers.ts";
import type { Force } from "./forces.ts";

export interface Belief {
  /** Log odds that the party wins. */
  mean: number;
  variance: number;
  /** For each lesson so far, its part in what the lesson took out of the covariance. */
  readonly learned: number[];
}

/** The first guess: log odds lost for each unit of a squadron's edge, and for each level of its crews' skill. */
const GUESS = { edge: 3.5, drill: 0.7 } as const;
/** Standard deviations, in log odds, of the ways in which that guess is wrong. They need only be about right. */
const DOUBT = { party: 2, edge: 1, numbers: 0.7, drill: 0.25, hull: 1.3, squadron: 0.4, ownDrill: 0.25, force: 0.15 };

function covariance(a: Force, b: Force): number {
  const [one, other] = [a.squadron, b.squadron];
  let alike = 0;
  for (const [hull, share] of one.shares) alike += share * (other.shares.get(hull) ?? 0);
  const shared =
    DOUBT.party ** 2 +
    DOUBT.edge ** 2 * one.edge * other.edge +
    DOUBT.numbers ** 2 * Math.log(one.hulls.length) * Math.log(other.hulls.length) +
    DOUBT.drill ** 2 * a.drill * b.drill +
    DOUBT.hull ** 2 * alike;
  if (one !== other) return shared;
  // Some levels of skill count for much and some for nothing, so crews are alike by how near they are.
  const crews = 4 * DOUBT.ownDrill ** 2 * Math.exp(-Math.abs(a.drill - b.drill) / 2);
  return shared + DOUBT.squadron ** 2 + crews + (a === b ? DOUBT.force ** 2 : 0);
}

export function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** In standard deviations, finely enough to sum over. */
const GRID = Array.from({ length: 241 }, (_, index) => index / 20 - 6);

/** The mean and variance of one belief after some battles. */
function revised({ mean, variance }: Belief, won: number, fought: number): [mean: number, variance: number] {
  const points = GRID.map((deviations) => {
    const odds = mean + deviations * Math.sqrt(variance);
    return { odds, fit: won * odds - fought * Math.log1p(Math.exp(odds)) - deviations ** 2 / 2 };
  });
  const best = Math.max(...points.map(({ fit }) => fit));
  const total = (of: (odds: number) => number): number =>
    sum(points.map(({ odds, fit }) => of(odds) * Math.exp(fit - best)));
  const weight = total(() => 1);
  const after = total((odds) => odds) / weight;
  return [after, total((odds) => (odds - after) ** 2) / weight];
}

export function firstBeliefs(forces: readonly Force[]): Map<Force, Belief> {
  const guess = ({ squadron, drill }: Force): number => -GUESS.edge * squadron.edge - GUESS.drill * drill;
  return new Map(
    forces.map((force) => [force, { mean: guess(force), variance: covariance(force, force), learned: [] }]),
  );
}

/** Revises every belief, after the party has won so many battles against one force. */
export function learn(beliefs: ReadonlyMap<Force, Belief>, tried: Force, won: number, fought: number): void {
  const own = beliefs.get(tried);
  if (!own) throw new RangeError("That force is not among those believed in.");
  const [mean, variance] = revised(own, won, fought);
  const shift = (mean - own.mean) / own.variance;
  const narrowing = Math.sqrt(Math.max(0, own.variance - variance)) / own.variance;
  const before = [...own.learned];
  for (const [force, belief] of beliefs) {
    let link = covariance(force, tried);
    for (let lesson = 0; lesson < before.length; lesson++)
      link -= (before[lesson] ?? 0) * (belief.learned[lesson] ?? 0);
    belief.mean += link * shift;
    belief.variance -= (link * narrowing) ** 2;
    belief.learned.push(link * narrowing);
  }
}
