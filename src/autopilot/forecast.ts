import type { Fate } from "../battle/reports/recap.ts";
import type { BattleSetup } from "../battle/setup.ts";
import type { ShipId, SideId } from "../battle/state/state.ts";
import { recordOf } from "../rules/numbers.ts";
import type { BattleResult } from "./simulate.ts";

/** A ship that ends so does not come home under its own crew. */
const LOST: readonly Fate[] = ["destroyed", "derelict", "crewLost", "crippled", "surrendered"];
const Z_95 = 1.96;

export interface Forecast {
  readonly battles: number;
  /** Allies share their wins. */
  readonly wins: Readonly<Record<SideId, number>>;
  readonly draws: number;
  readonly medianTurns: number;
  /** Eight battles in ten last this long. */
  readonly usualTurns: readonly [number, number];
  readonly losses: Readonly<Record<ShipId, number>>;
  /** Battles in which the ship broke off, jumped, slipped away or was running at the end. */
  readonly escapes: Readonly<Record<ShipId, number>>;
}

/** The 95% Wilson interval of a share, which stays accurate near 0% and 100%. */
export function intervalOf(count: number, of: number): [low: number, high: number] {
  if (of === 0) return [0, 1];
  const share = count / of;
  const weight = Z_95 ** 2 / of;
  const spread = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4);
  return [
    Math.max(0, (share + weight / 2 - spread) / (1 + weight)),
    Math.min(1, (share + weight / 2 + spread) / (1 + weight)),
  ];
}

export function forecastOf({ sides, ships }: BattleSetup, results: readonly BattleResult[]): Forecast {
  const count = (holds: (result: BattleResult) => boolean): number => results.filter(holds).length;
  const turns = results.map((result) => result.turns).sort((a, b) => a - b);
  const at = (share: number, round: (place: number) => number): number => turns[round((turns.length - 1) * share)] ?? 0;
  const ending = (ends: readonly Fate[]): Record<ShipId, number> =>
    recordOf(
      ships.map(({ id }) => id),
      (id) => count(({ fates }) => ends.some((fate) => fate === fates[id])),
    );
  return {
    battles: results.length,
    wins: Object.fromEntries(
      sides.map(({ id, team = id, bystander }) => [id, bystander ? 0 : count(({ winner }) => winner === team)]),
    ),
    draws: count(({ winner }) => winner === null),
    medianTurns: (at(0.5, Math.floor) + at(0.5, Math.ceil)) / 2,
    usualTurns: [at(0.1, Math.floor), at(0.9, Math.ceil)],
    losses: ending(LOST),
    escapes: ending(["gone", "fleeing"]),
  };
}
