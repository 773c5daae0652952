// The odds of a whole attack, with the rolls or the missiles that they come from.
import { has } from "../../rules/fire/common.ts";
import type { Odds } from "../../rules/fire/model.ts";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { sum } from "../../rules/numbers.ts";
import { oddsOf, type FirePlan } from "../fire/plan.ts";
import { launchOdds, type LaunchPlan } from "../missiles/plan.ts";
import type { Battle } from "../state/state.ts";

export interface BeamOdds extends Odds {
  /** Rolls to hit. Batteries that fire on one roll count as one. */
  readonly rolls: number;
  /** That the least likely of them hits. `hit` is that of the likeliest. */
  readonly leastHit: number;
}

export interface MissileOdds extends Odds {
  readonly missiles: number;
}

export type AttackOdds = BeamOdds | MissileOdds;

export function beamOdds(battle: Battle, plan: FirePlan): BeamOdds {
  const model = FIRE_MODELS[battle.switches.fireModel];
  const { batteries } = plan;
  const odds = oddsOf(battle, plan);
  const apart = batteries.filter(({ modifiers }) => !has(modifiers, "oneRoll"));
  const hits = batteries.length > 1 ? batteries.map((each) => oddsOf(battle, { ...plan, batteries: [each] }).hit) : [];
  const rolls = sum(apart.map(({ attack, modifiers }) => model.rolls(attack, modifiers)));
  return { ...odds, rolls: rolls + Number(apart.length < batteries.length), leastHit: Math.min(odds.hit, ...hits) };
}

export function missileOdds(battle: Battle, plan: LaunchPlan): MissileOdds {
  return { ...launchOdds(battle, plan), missiles: sum(plan.volleys.map(({ attack }) => attack.mounts * attack.count)) };
}
