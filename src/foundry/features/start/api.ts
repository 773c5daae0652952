// Starting battles from macros. Each call shows its refusal, and returns it too.
import * as v from "valibot";
import { OPENINGS } from "../../../battle/opening/opening.ts";
import { ID, wholeNumber } from "../../../battle/state/command.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { malformedValues } from "../../../battle/turn/malformed.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { PRESET_IDS } from "../../../rules/switches/presets.ts";
import { SwitchChanges } from "../../../rules/switches/schema.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { asGm } from "../../platform/relay/as-gm.ts";
import { launchLineup } from "./launch.ts";
import type { Lineup } from "./lineup.ts";
import { allScenarios, scenarioFile } from "./saved-scenarios.ts";

const CHOICES = {
  name: v.optional(v.pipe(v.string(), v.nonEmpty())),
  preset: v.optional(v.picklist(PRESET_IDS)),
  switches: v.optional(SwitchChanges),
  opening: v.optional(v.picklist(OPENINGS)),
  /** The ids of the sides that are surprised. */
  surprised: v.optional(v.array(ID)),
  noMap: v.optional(v.boolean()),
  range: v.optional(wholeNumber(0, LIMITS.coordinate)),
};
const StartOptions = v.strictObject(CHOICES);
const ScenarioOptions = v.strictObject({
  ...CHOICES,
  players: v.optional(v.array(ID), []),
  start: v.optional(v.boolean(), false),
});

export function readOptions<Output>(schema: v.GenericSchema<unknown, Output>, options: unknown): Output {
  const parsed = v.safeParse(schema, options, { abortEarly: true });
  return parsed.success ? parsed.output : refuse("badOption", malformedValues(schema, parsed.issues[0]));
}

function chosen(lineup: Lineup, options: v.InferOutput<typeof StartOptions>): Lineup {
  const { name = lineup.name, preset = lineup.preset, noMap = lineup.noMap, range = lineup.range } = options;
  const sides = lineup.sides.map((side) => ({
    ...side,
    opening: options.opening ?? side.opening,
    surprised: options.surprised?.includes(side.id) ?? side.surprised,
  }));
  return { ...lineup, name, preset, noMap, range, sides, switches: { ...lineup.switches, ...options.switches } };
}

/** Starts what the start window would. The result is the battle's id. */
export async function startFromOptions(options: v.InferInput<typeof StartOptions> = {}): Promise<Result<string>> {
  const lineup = await asGm(async () => {
    const choices = readOptions(StartOptions, options);
    const { macroLineup } = await import("./staging/macro-lineup.ts");
    return chosen(await macroLineup({ toStart: true }), choices);
  });
  return isRefusal(lineup) ? lineup : launchLineup(lineup);
}

/** Takes a scenario's id or a whole file. One with no map starts at once, as there is no scene to hold it. */
export async function setUpScenario(
  scenario: string | object,
  options: v.InferInput<typeof ScenarioOptions> = {},
): Promise<Result<{ scene: string | null; battle: string | null }>> {
  const made = await asGm(async () => {
    const { players, start, ...choices } = readOptions(ScenarioOptions, options);
    const users = players.map((id) => game.users.get(id) ?? refuse("noSuchUser"));
    const [{ checkedScenario }, { createScenario }] = await Promise.all([
      import("./scenario-files.ts"),
      import("./create-scenario.ts"),
    ]);
    const file = checkedScenario(typeof scenario === "string" ? scenarioFile(scenario) : scenario);
    const { preset = file.preset, switches } = choices;
    const lineup = await createScenario({ ...file, preset, switches: { ...file.switches, ...switches } }, users);
    return { lineup: chosen(lineup, choices), start };
  });
  if (isRefusal(made)) return made;
  const { lineup, start } = made;
  const scene = lineup.scene?.id ?? null;
  if (scene !== null && !start) return { scene, battle: null };
  const battle = await launchLineup(lineup);
  return isRefusal(battle) ? battle : { scene, battle };
}

export function listScenarios(): { id: string; name: string; description: string }[] {
  return allScenarios().map(({ id, scenario: { name, description } }) => ({ id, name, description }));
}
