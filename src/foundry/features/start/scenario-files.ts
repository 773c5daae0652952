// Reads, checks and writes scenario files. It needs the whole catalog, so it is loaded on demand.
import {
  badScenario,
  readScenario,
  SCENARIO_FORMAT,
  type Scenario,
  type ScenarioDraft,
} from "../../../battle/scenario/format.ts";
import { setupOf } from "../../../battle/scenario/setup.ts";
import { layOut } from "../../../battle/setup.ts";
import { refuse, Refused, refuseIf } from "../../../battle/state/refused.ts";
import { renamedGoal } from "../../../battle/state/teams.ts";
import { PLANET_SLUGS } from "../../../exchange/catalog.ts";
import { shipInputOf } from "../../../exchange/foundry-data/from-documents.ts";
import { checkSize, Unreadable } from "../../../exchange/read/reading.ts";
import { scenarioEntry, scenarioShip } from "../../../exchange/scenario-ships.ts";
import { scriptedDice } from "../../../rules/dice/sources.ts";
import { isRefusal } from "../../../rules/words.ts";
import { scenarioConditions } from "./conditions.ts";
import { lineupRefusal, lineupPositions } from "./launch.ts";
import type { Lineup } from "./lineup.ts";
import { storeScenarios } from "./saved-scenarios.ts";

/** Refuses a file that is no scenario, or one with a ship that cannot be made or a goal that makes no sense. */
export function checkedScenario(file: unknown): Scenario {
  const scenario = readScenario(file);
  if (isRefusal(scenario)) throw new Refused(scenario);
  try {
    scenario.ships.forEach(scenarioEntry);
    // The start window would drop a senseless goal, carrier or condition without a word.
    if (scenario.conditions || scenario.sides.some(({ goal }) => goal) || scenario.ships.some(({ aboard }) => aboard))
      layOut(setupOf(scenario, scenarioShip), scriptedDice([]));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    refuseIf(badScenario("ships", error.message));
  }
  return scenario;
}

export async function saveScenario(file: unknown): Promise<Scenario> {
  const scenario = checkedScenario(file);
  await storeScenarios({ [foundry.utils.randomID()]: file });
  return scenario;
}

/** What a file holds, not yet checked as a scenario. */
export async function parseFile(file: File): Promise<unknown> {
  const { readJsonFile } = await import("../../../exchange/read/importers.ts");
  try {
    checkSize(file.size);
    return readJsonFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { code, values } = error.notice;
    return refuse("scenarioNotJson", { cause: { word: `notice.${code}`, values } });
  }
}

/** Ships are spelled out, undamaged. The players' own also name their actors, which serve again in this world. */
export function scenarioFrom(lineup: Lineup): ScenarioDraft {
  refuseIf(lineupRefusal(lineup));
  const { map, sides, ships, switches, conditions } = lineupPositions(lineup);
  const grid = map?.grid ?? "square";
  const numberOf = (id: string): number => ships.findIndex((ship) => ship.id === id) + 1;
  return {
    format: SCENARIO_FORMAT,
    name: lineup.name,
    preset: lineup.preset,
    tutorial: lineup.tutorial,
    hunt: lineup.hunt,
    ...(conditions && { conditions: scenarioConditions(conditions, lineup.ships, numberOf) }),
    switches: { ...switches },
    grid,
    sun: map?.sun ?? null,
    planets: (grid === "line" ? [] : lineup.planets).map(({ id: _id, img, ...planet }) => ({
      ...planet,
      look: PLANET_SLUGS.find((slug) => img.endsWith(`/${slug}.svg`)),
    })),
    sides: sides.map(({ goal, ...side }) => {
      const own = ships.filter((ship) => ship.side === side.id);
      return {
        ...side,
        players: own.some((ship) => ship.protected),
        surprised: own.some((ship) => ship.surprised),
        goal: goal && renamedGoal(goal, numberOf),
      };
    }),
    ships: ships.map(
      ({ id, sheet, side, cell, vector, opening, facing, status, arrives, morale, carrier, protected: isPlayers }) => {
        const { actor, standing, stance, known, autopilot, isPlanned } =
          lineup.ships.find((each) => each.id === id) ?? {};
        return {
          ship: { ...shipInputOf(actor?.toObject()), name: sheet.name },
          ...{ side, cell, vector, opening, facing, standing, stance, known, morale, autopilot },
          reserve: status === "reserve",
          arrives: arrives ?? undefined,
          aboard: carrier === undefined ? undefined : numberOf(carrier),
          actor: isPlayers && !isPlanned && !actor?.isToken ? actor?.uuid : undefined,
        };
      },
    ),
  };
}
