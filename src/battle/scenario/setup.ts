import type { Ship } from "../../rules/ship/ship.ts";
import { switchesOf } from "../../rules/switches/presets.ts";
import { renamedPlacings } from "../conditions/placing.ts";
import { underWay, type PlacedShip, type StartingPositions } from "../opening/opening.ts";
import type { BattleSetup } from "../setup.ts";
import { AUTOPILOT_OFF } from "../state/initial.ts";
import { renamedGoal } from "../state/teams.ts";
import type { Scenario, ScenarioShip } from "./format.ts";

/** Makes the ship that a scenario names or spells out, and throws if it cannot. */
export type ShipLookup = (entry: ScenarioShip, index: number) => Ship;

/** Ships are `s1`, `s2` and so on, in the file's order. */
export function scenarioId(index: number): string {
  return `s${index + 1}`;
}

export function startingPositionsOf(scenario: Scenario, lookUp: ShipLookup): StartingPositions {
  const { grid, sun, sides, hunt, conditions } = scenario;
  const ships = scenario.ships.map((entry, index): PlacedShip => {
    const { side, cell, vector, opening, facing, reserve, arrives, standing, stance, known, morale, aboard } = entry;
    const { players = false, surprised = false } = sides.find(({ id }) => id === side) ?? {};
    return {
      id: scenarioId(index),
      sheet: lookUp(entry, index),
      status: reserve || arrives ? "reserve" : "active",
      protected: players,
      arrives: arrives ?? null,
      ...{ side, cell, opening, surprised, standing },
      ...(stance && { autopilot: { ...AUTOPILOT_OFF, stance } }),
      ...(known && { known }),
      ...(morale && { morale }),
      ...(aboard && { carrier: scenarioId(aboard - 1) }),
      ...(vector && { vector }),
      ...(facing !== undefined && { facing }),
    };
  });
  const planets = scenario.planets.map(({ look: _look, ...planet }, index) => ({ id: `p${index + 1}`, ...planet }));
  return {
    switches: switchesOf(scenario.preset, scenario.switches),
    ...(scenario.tutorial && { tutorial: true }),
    ...(hunt && { hunt }),
    ...(conditions && { conditions: renamedPlacings(conditions, (number) => scenarioId(number - 1)) }),
    map: { grid, planets, sun },
    sides: sides.map(({ id, name = id, team = id, bystander, goal }) => ({
      ...{ id, name, team },
      ...(bystander && { bystander }),
      ...(goal && { goal: renamedGoal(goal, (number) => scenarioId(number - 1)) }),
    })),
    ships,
  };
}

/** What `startBattle` takes. */
export function setupOf(scenario: Scenario, lookUp: ShipLookup): BattleSetup {
  return underWay(startingPositionsOf(scenario, lookUp));
}
