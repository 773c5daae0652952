import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { forecastOf, intervalOf, type Forecast } from "../autopilot/forecast.ts";
import { battleSeed, simulateBattle, withCopies } from "../autopilot/simulate.ts";
import { readScenario, type Scenario } from "../battle/scenario/format.ts";
import { SCENARIO_FILES } from "../battle/scenario/library.ts";
import { setupOf } from "../battle/scenario/setup.ts";
import type { BattleSetup } from "../battle/setup.ts";
import { Refused } from "../battle/state/refused.ts";
import { readJsonFile } from "../exchange/read/parse-json.ts";
import { MAX_BYTES, MAX_MEGABYTES, Unreadable } from "../exchange/read/reading.ts";
import { noticeText } from "../exchange/report.ts";
import { scenarioShip } from "../exchange/scenario-ships.ts";
import { FIRE_MODEL_IDS } from "../rules/fire/models.ts";
import { LIMITS } from "../rules/limits.ts";
import { isRefusal } from "../rules/words.ts";
import type { Subcommand } from "./subcommand.ts";
import { printable, say } from "./words.ts";

const USAGE =
  "SCENARIO [--battles N] [--seed S] [--fire MODEL] [--plain] [--copies N] [--random SIDE] [--still SIDE] [--json]";
const MOST_BATTLES = 1_000_000;
const LARGEST_SEED = 2 ** 32 - 1;

const OPTIONS = {
  battles: { type: "string", default: "100" },
  seed: { type: "string", default: "1" },
  fire: { type: "string" },
  plain: { type: "boolean" },
  copies: { type: "string", default: "1" },
  random: { type: "string" },
  still: { type: "string" },
  json: { type: "boolean" },
} as const;

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function oneOf<Choice extends string>(flag: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === text);
  if (choice === undefined) throw new Error(`--${flag} takes one of ${choices.join(", ")}, not "${text}".`);
  return choice;
}

function jsonAt(path: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no such file or scenario. Try: ${[...SCENARIO_FILES.keys()].join(", ")}.`);
  if (stats.isDirectory()) throw new Error("This is a folder. Name a scenario file in it.");
  if (stats.size > MAX_BYTES) throw new Error(say("notice.tooLarge", { most: MAX_MEGABYTES }));
  return readJsonFile(readFileSync(path));
}

function scenarioAt(name: string): Scenario {
  const scenario = readScenario(SCENARIO_FILES.get(name) ?? jsonAt(name));
  if (isRefusal(scenario)) throw new Refused(scenario);
  if (scenario.tutorial) throw new Error("Nobody shoots in a tutorial, so there is no battle to simulate.");
  const fighting = scenario.sides.filter(
    ({ id, bystander }) => !bystander && scenario.ships.some(({ side }) => side === id),
  );
  if (new Set(fighting.map(({ id, team = id }) => team)).size < 2 && !fighting.some(({ goal }) => goal))
    throw new Error("A battle needs ships on two sides that are not allies or bystanders, or a side with a goal.");
  return scenario;
}

function causeOf(error: Error): string {
  if (error instanceof Refused) return say(`refusal.${error.refusal.code}`, error.refusal.values);
  return error instanceof Unreadable ? noticeText(say, error.notice) : error.message;
}

/** Puts the scenario's name before the message of any error that `work` throws. */
function namingScenario<Value>(name: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new Error(printable(`${name}: ${causeOf(error)}`), { cause: error });
  }
}

function reportOf({ sides, ships }: BattleSetup, forecast: Forecast): string[] {
  const { battles, wins, draws, medianTurns, usualTurns, losses } = forecast;
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const rows = (counts: (readonly [string, number])[]): string[] => {
    const width = Math.max(...counts.map(([name]) => name.length));
    return counts.map(([name, count]) => {
      const margin = intervalOf(count, battles).map(percent).join(" to ");
      return `  ${name.padEnd(width)}  ${percent(count / battles).padStart(4)}  (${margin})`;
    });
  };
  return [
    "Wins, with 95% intervals",
    ...rows([...sides.map(({ id, name = id }) => [`${name} (${id})`, wins[id] ?? 0] as const), ["Drawn", draws]]),
    `Turns: a median of ${medianTurns}, and ${usualTurns.join(" to ")} in eight battles of ten`,
    "Risk of being lost",
    ...rows(ships.map(({ id, sheet }) => [sheet.name, losses[id] ?? 0] as const)),
  ];
}

export const simulate: Subcommand = {
  usage: USAGE,
  summary: "Has the autopilot fight a scenario, named by its id or its file, many times over, and says who wins.",
  run(args) {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [name] = positionals;
    if (name === undefined || positionals.length > 1) throw new Error(`Name one scenario: broadside simulate ${USAGE}`);
    const scenario = namingScenario(name, () => scenarioAt(name));
    const battles = wholeNumber("battles", values.battles, 1, MOST_BATTLES);
    const seed = wholeNumber("seed", values.seed, 0, LARGEST_SEED);
    const copies = wholeNumber("copies", values.copies, 1, Math.floor(LIMITS.shipsPerBattle / scenario.ships.length));
    const fire = values.fire === undefined ? {} : { fireModel: oneOf("fire", values.fire, FIRE_MODEL_IDS) };
    const sides = scenario.sides.map(({ id }) => id);
    const sideAt = (flag: "random" | "still"): string | undefined => {
      const side = values[flag];
      return side === undefined ? undefined : oneOf(flag, side, sides);
    };
    const handicaps = { random: sideAt("random"), still: sideAt("still") };
    if (handicaps.still !== undefined && handicaps.still === handicaps.random)
      throw new Error("--random and --still name the same side. It can be only one of the two.");

    const switches = { ...scenario.switches, ...fire, ...(values.plain && { plainRolls: true }) };
    const setup = namingScenario(name, () => withCopies(setupOf({ ...scenario, switches }, scenarioShip), copies));
    const start = performance.now();
    const results = namingScenario(name, () =>
      Array.from({ length: battles }, (_, battle) => simulateBattle(setup, battleSeed(seed, battle), handicaps)),
    );
    const seconds = Math.round(performance.now() - start) / 1000;

    const forecast = forecastOf(setup, results);
    const { wins, draws, medianTurns } = forecast;
    if (values.json) return console.log(JSON.stringify({ battles, wins, draws, medianTurns, seconds }, null, 2));
    const heading = `${scenario.name}: ${battles} ${battles === 1 ? "battle" : "battles"}, seed ${seed}, ${seconds} s`;
    console.log(printable([heading, ...reportOf(setup, forecast)].join("\n")));
  },
};
