// The scenarios that a GM can start: the system's own, and those saved in this world.
import * as v from "valibot";
import { readScenario, type Scenario } from "../../../battle/scenario/format.ts";
import { SCENARIO_FILES } from "../../../battle/scenario/library.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { isRefusal } from "../../../rules/words.ts";
import { MIGRATIONS } from "../../documents/format/list.ts";
import { upgraded } from "../../documents/format/migration.ts";
import { defineSetting } from "../../platform/settings.ts";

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

export async function storeScenarios(changes: Record<string, unknown>): Promise<void> {
  if (storedScenarios().format > FORMAT) refuse("newerScenarios");
  await saved.set(JSON.stringify({ format: FORMAT, files: { ...savedFiles(), ...changes } }));
}

/** Stores the saved scenarios in the present format. */
export async function migrateScenarios(): Promise<void> {
  if (storedScenarios().format < FORMAT) await storeScenarios({});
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

export function deleteScenario(id: string): Promise<void> {
  return storeScenarios({ [id]: undefined });
}
