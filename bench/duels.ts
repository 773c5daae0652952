// Duels in open space, laid out as `mirror` is, between ships that differ in one thing.
import type { Player } from "../src/autopilot/advice.ts";
import { forecastOf, type Forecast } from "../src/autopilot/forecast.ts";
import { playOn } from "../src/autopilot/play.ts";
import { absentReferee, battleSeed, MAX_TURNS, type BattleResult } from "../src/autopilot/simulate.ts";
import { readScenario } from "../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../src/battle/scenario/library.ts";
import { setupOf, type ShipLookup } from "../src/battle/scenario/setup.ts";
import { startBattle, type BattleSetup } from "../src/battle/setup.ts";
import { orRefuse, Refused } from "../src/battle/state/refused.ts";
import type { SideId } from "../src/battle/state/state.ts";
import { scenarioShip } from "../src/exchange/scenario-ships.ts";
import { seededDice } from "../src/rules/dice/sources.ts";
import type { FireModelId } from "../src/rules/fire/models.ts";
import { recordOf } from "../src/rules/numbers.ts";
import { fullLoad } from "../src/rules/ship/mount.ts";
import { newMount } from "../src/rules/ship/new-ship.ts";
import { FACINGS, type ArmorClass } from "../src/rules/ship/protection.ts";
import { sandPerFactor } from "../src/rules/ship/sand-screen.ts";
import type { Ship } from "../src/rules/ship/ship.ts";

export type Refit = (ship: Ship) => Ship;

export const STOCK: Refit = (ship) => ship;

export function withThrust(thrust: number): Refit {
  return (ship) => ({ ...ship, overrides: { ...ship.overrides, thrust } });
}

export function withArmor(armor: ArmorClass): Refit {
  return (ship) => ({ ...ship, armor });
}

export function withScreens(rating: number): Refit {
  return (ship) => ({ ...ship, screens: recordOf(FACINGS, () => rating) });
}

export function withSkill(crewSkill: number): Refit {
  return (ship) => ({ ...ship, crewSkill });
}

/** So many factors' worth of sandcasters in place of its own. They share a mount, so both ships have as many mounts. */
export function withSand(factors: number): Refit {
  return (ship) => {
    const mounts = ship.mounts.map((mount, place) => {
      const weapons = { ...mount.weapons, sandcaster: place === 0 ? factors * sandPerFactor(ship) : 0 };
      return { ...mount, weapons, ready: fullLoad(weapons) };
    });
    return { ...ship, mounts };
  };
}

/** Two triple missile turrets in place of all its mounts. */
export const withMissiles: Refit = (ship) => ({
  ...ship,
  mounts: ["first", "second"].map((id) => newMount(id, { weapons: { missileRack: 3 } })),
});

/** Side `a` flies the first ship, and `b` the second. */
export function duel(fireModel: FireModelId, hulls: readonly [string, string], refits = [STOCK, STOCK]): BattleSetup {
  const mirror = orRefuse(readScenario(SCENARIO_FILES.get("mirror")));
  const ships = mirror.ships.map((entry, place) => ({ ...entry, ship: hulls[place] ?? entry.ship }));
  const lookUp: ShipLookup = (entry, place) => (refits[place] ?? STOCK)(scenarioShip(entry, place));
  return setupOf({ ...mirror, ships, switches: { fireModel } }, lookUp);
}

/** So many battles, with the seeds of `broadside simulate`. `players` are those of the sides that the autopilot does not play. */
export function fight(setup: BattleSetup, battles: number, players: Readonly<Record<SideId, Player>> = {}): Forecast {
  const delegation = { plays: () => true, playerOf: (side: SideId) => players[side], referee: absentReferee };
  const results = Array.from({ length: battles }, (_, battle): BattleResult => {
    const dice = seededDice(battleSeed(1, battle));
    const started = orRefuse(startBattle(setup, dice));
    const { state, stall } = playOn(started.state, dice, delegation, ({ turn }) => turn > MAX_TURNS);
    if (stall) throw new Refused(stall.refusal);
    return { winner: state.ended?.winner ?? null, turns: Math.min(state.turn, MAX_TURNS), fates: {}, taken: [] };
  });
  return forecastOf(setup, results);
}
