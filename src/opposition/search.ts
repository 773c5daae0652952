// Spends a budget of battles on finding the force against which the party wins as often as is wanted.
import type { BattleResult } from "../autopilot/simulate.ts";
import { firstBeliefs, learn, logOdds, type Belief } from "./estimate.ts";
import type { Force, Squadron } from "./forces.ts";

export const FORECAST_BATTLES = 300;
const FORECASTS = 3;
export const MOST_BATTLES = FORECASTS * FORECAST_BATTLES;

/** How near to the wanted chance is near enough to stop looking. */
const TOLERANCE = 0.03;
/** A fight that often ends with nobody beaten is a poor one, whatever its odds. */
const DRAWS_BORNE = 0.08;
const DRAW_DISLIKE = 20;
/** Trying another force costs only a few battles, so a known miss counts for more than a doubt. */
const MISS_WEIGHT = 3;
const DRILL_DISLIKE = 0.15;

export interface Trial {
  readonly force: Force;
  readonly results: readonly BattleResult[];
}

export interface Quest {
  readonly forces: readonly Force[];
  /** The party's team, and how often it should win. */
  readonly team: string;
  readonly chance: number;
  /** The size of a forecast. A smaller one is quicker and rougher. */
  readonly battlesEach?: number | undefined;
  /** Fights a force's battle of that number. */
  fight(force: Force, battle: number): Generator<void, BattleResult>;
}

/** Always tries whichever force is likeliest to be right, and ends when that one has had a whole forecast. */
export function* search({
  forces,
  team,
  chance,
  fight,
  battlesEach = FORECAST_BATTLES,
}: Quest): Generator<void, Trial> {
  const beliefs = firstBeliefs(forces);
  const fought = new Map<Force, BattleResult[]>();
  const tallies = new Map<Squadron, { battles: number; draws: number }>();
  const wanted = logOdds(chance);
  const slack = (TOLERANCE / (chance * (1 - chance))) ** 2;
  let left = FORECASTS * battlesEach;

  const costOf = ({ squadron, drill }: Force, { mean, variance }: Belief): number => {
    const { battles = 0, draws = 0 } = tallies.get(squadron) ?? {};
    const drawn = DRAW_DISLIKE * Math.max(0, draws / (battles + 10) - DRAWS_BORNE);
    const miss = (mean - wanted) ** 2;
    // With no battles left to look further, a long shot is no longer worth trying.
    if (left <= battlesEach) return (miss + variance) / slack + drawn;
    const spread = variance + slack;
    return (MISS_WEIGHT * miss) / spread + Math.log(spread) + drawn + squadron.dislike + DRILL_DISLIKE * drill ** 2;
  };

  for (;;) {
    let force: Force | undefined;
    let least = Infinity;
    for (const [each, belief] of beliefs) {
      const canFinish = battlesEach - (fought.get(each)?.length ?? 0) <= left;
      const cost = canFinish ? costOf(each, belief) : Infinity;
      if (cost < least) [force, least] = [each, cost];
    }
    if (!force) throw new RangeError("There is no force to try.");
    const results = fought.get(force) ?? [];
    fought.set(force, results);
    if (results.length === battlesEach) return { force, results };

    // A few battles show up a bad guess, and it takes more and more to tell good ones apart.
    const count = Math.min(battlesEach - results.length, 6 + Math.floor(results.length / 4));
    for (let battle = 0; battle < count; battle++) results.push(yield* fight(force, results.length));
    left -= count;
    const wonBy = (winner: string | null): number =>
      results.slice(-count).filter((each) => each.winner === winner).length;
    const { battles = 0, draws = 0 } = tallies.get(force.squadron) ?? {};
    tallies.set(force.squadron, { battles: battles + count, draws: draws + wonBy(null) });
    learn(beliefs, force, wonBy(team), count);
  }
}
