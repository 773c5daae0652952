import { roll, type Dice } from "../dice/dice.ts";
import { sum } from "../numbers.ts";
import type { SkillLevel } from "../ship/crew.ts";
import { signed } from "../words.ts";

/** One of the dice is the Wild Die. */
export interface Pool {
  readonly dice: number;
  readonly pips: number;
}

export const RESULTS = ["autoFailure", "failure", "success", "autoSuccess"] as const;
export type PoolResult = (typeof RESULTS)[number];

export interface PoolFaces {
  /** The Wild Die, and each time that it was rolled again. */
  readonly wild: readonly number[];
  readonly others: readonly number[];
}

const MOST_DICE = 18;
/** A limit, so that dice that always show 6 cannot loop for ever. */
const MOST_WILD_ROLLS = 100;

export function poolText({ dice, pips }: Pool): string {
  return `${dice}D${pips === 0 ? "" : signed(pips)}`;
}

const POOLS = Array.from({ length: MOST_DICE * 3 }, (_, at) => ({ dice: 1 + Math.floor(at / 3), pips: at % 3 }));

/** What a skill's own pool may be set to: 1D, 1D+1, 1D+2, 2D and so on. */
export const POOL_CODES = POOLS.map(poolText);

/** The pool that `code` names, or else 3D and a die for each level; 2D untrained. */
export function skillPool(level: SkillLevel, code = ""): Pool {
  return POOLS[POOL_CODES.indexOf(code)] ?? { dice: level === null ? 2 : 3 + level, pips: 0 };
}

/** Each level of Jack-of-all-Trades adds a pip, and three pips make the die that level 0 would have. */
export function untrainedPool(jack = 0): Pool {
  return jack >= 3 ? skillPool(0) : { ...skillPool(null), pips: jack };
}

export function rollPool(dice: Dice, pool: Pool): PoolFaces {
  const wild = [dice()];
  while (wild.at(-1) === 6 && wild.length < MOST_WILD_ROLLS) wild.push(dice());
  return { wild, others: roll(dice, pool.dice - 1).faces };
}

/** A first 1 on the Wild Die counts nothing, and takes the highest other die with it. */
export function facesTotal({ wild, others }: PoolFaces): number {
  return sum(others) + (wild[0] === 1 ? -Math.max(0, ...others) : sum(wild));
}

export function poolResult({ wild }: PoolFaces, reached: boolean): PoolResult {
  if (reached) return wild[0] === 6 ? "autoSuccess" : "success";
  return wild[0] === 1 ? "autoFailure" : "failure";
}
