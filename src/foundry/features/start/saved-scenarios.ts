// The scenarios that a GM can start: the system's own, and those saved in this world.
import * as v from "valibot";
import {
  badScenario,
  readScenario,
  SCENARIO_FORMAT,
  type Scenario,
  type ScenarioDraft,
} from "../../../battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../../battle/scenario/library.ts";
import { refuse, Refused, refuseIf } from "../../../battle/state/refused.ts";
import { PLANET_SLUGS } from "../../../exchange/catalog.ts";
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { shipInputOf } from "../../../exchange/foundry-data/from-documents.ts";
import { checkSize, Unreadable } from "../../../exchange/read/reading.ts";
import { scenarioEntry } from "../../../exchange/scenario-ships.ts";
import { isRefusal } from "../../../rules/words.ts";
import { MIGRATIONS } from "../../documents/format/list.ts";
import { upgraded } from "../../documents/format/migration.ts";
import { defineSetting } from "../../platform/settings.ts";
import { lineupRefusal, lineupPositions } from "./launch.ts";
import type { Lineup } from "./lineup.ts";

export const saved = defineSetting<string>("scenarios", { scope: "world", default: "", hidden: true });

const StoredScenarios = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.number(), files: v.optional(v.record(v.string(), v.unknown()), {}) }),
);

function storedScenarios(): v.InferOutput<typeof StoredScenarios> {
  const parsed = v.safeParse(StoredScenarios, saved.get());
  return parsed.success ? parsed.output : { format: FORMAT, files: {} };
}

/** Not checked, so that one that cannot be read survives a change to its neighbors. */
function savedFiles(): Record<string, unknown> {
  const { format, files } = storedScenarios();
  return Object.fromEntries(
    Object.entries(files).map(([id, file]) => [id, upgraded(MIGRATIONS, "scenario", file, format)]),
  );
}

async function storeScenarios(changes: Record<string, unknown>): Promise<void> {
  if (storedScenarios().format > FORMAT) refuse("newerScenarios");
  await saved.set(JSON.stringify({ format: FORMAT, files: { ...savedFiles(), ...changes } }));
}

/** Stores the saved scenarios in the present format. */
export async function migrateScenarios(): Promise<void> {
  if (storedScenarios().format < FORMAT) await storeScenarios({});
}

/** Refuses a file that is no scenario, or one with a ship that cannot be made. */
export function checkedScenario(file: unknown): Scenario {
  const scenario = readScenario(file);
  if (isRefusal(scenario)) throw new Refused(scenario);
  try {
    scenario.ships.forEach(scenarioEntry);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    refuseIf(badScenario("ships", error.message));
  }
  return scenario;
}

export function scenarioFile(id: string): unknown {
  return SCENARIO_FILES.get(id) ?? new Map(Object.entries(savedFiles())).get(id) ?? refuse("noSuchScenario", { id });
}

export function allScenarios(): { id: string; scenario: Scenario; isSaved: boolean }[] {
  return [...SCENARIO_FILES, ...Object.entries(savedFiles())].flatMap(([id, file]) => {
    const scenario = readScenario(file);
    return isRefusal(scenario) ? [] : [{ id, scenario, isSaved: !SCENARIO_FILES.has(id) }];
  });
}

export async function saveScenario(file: unknown): Promise<Scenario> {
  const scenario = checkedScenario(file);
  await storeScenarios({ [foundry.utils.randomID()]: file });
  return scenario;
}

export function deleteScenario(id: string): Promise<void> {
  return storeScenarios({ [id]: undefined });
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
  const { map, sides, ships, switches } = lineupPositions(lineup);
  const grid = map?.grid ?? "square";
  return {
    format: SCENARIO_FORMAT,
    name: lineup.name,
    preset: lineup.preset,
    tutorial: lineup.tutorial,
    hunt: lineup.hunt,
    switches: { ...switches },
    grid,
    sun: map?.sun ?? null,
    planets: (grid === "line" ? [] : lineup.planets).map(({ id: _id, img, ...planet }) => ({
      ...planet,
      look: PLANET_SLUGS.find((slug) => img.endsWith(`/${slug}.svg`)),
    })),
    sides: sides.map(({ goal: _goal, ...side }) => {
      const own = ships.filter((ship) => ship.side === side.id);
      return { ...side, players: own.some((ship) => ship.protected), surprised: own.some((ship) => ship.surprised) };
    }),
    ships: ships.map(({ id, sheet, side, cell, vector, opening, facing, status, arrives, protected: isPlayers }) => {
      const { actor, standing, stance, known } = lineup.ships.find((lineupShip) => lineupShip.id === id) ?? {};
      return {
        ship: { ...shipInputOf(actor?.toObject()), name: sheet.name },
        ...{
          side,
          cell,
          vector,
          opening,
          facing,
          standing,
          stance,
          known,
          reserve: status === "reserve",
          arrives: arrives ?? undefined,
        },
        actor: isPlayers && !actor?.isToken ? actor?.uuid : undefined,
      };
    }),
  };
}
