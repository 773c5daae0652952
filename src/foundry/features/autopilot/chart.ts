// A forecast as the rows and columns of `autopilot/forecast.hbs`. Every mark has its figure beside it.
import { forecastOf, intervalOf } from "../../../autopilot/forecast.ts";
import type { BattleResult } from "../../../autopilot/simulate.ts";
import type { BattleSetup } from "../../../battle/setup.ts";
import { listText, percent, t } from "../../platform/words/words.ts";

import { goalText } from "../start/goal-text.ts";

const MOST_COLUMNS = 20;

interface BarView {
  readonly name: string;
  readonly chance: string;
  readonly margin: string;
  readonly style: string;
  readonly tone?: string;
  /** After its name. */
  readonly note?: string;
}

interface ColumnView {
  readonly label: string;
  readonly share: string;
  readonly height: number;
  readonly isUsual: boolean;
}

export interface ForecastChart {
  readonly outcomes: readonly BarView[];
  readonly duration: string;
  readonly columns: readonly ColumnView[];
  readonly risks: readonly BarView[];
}

function bar(name: string, count: number, of: number): BarView {
  const [low, high] = intervalOf(count, of);
  return {
    name,
    chance: percent(count / of),
    margin: `${Math.round(low * 100)}–${Math.round(high * 100)}%`,
    style: `--vb-fill: ${(count / of) * 100}%; --vb-low: ${low * 100}%; --vb-high: ${high * 100}%`,
  };
}

/** The last column takes in the few battles that drag on, which would squeeze the others. */
function lengths(results: readonly BattleResult[], [least, most]: readonly [number, number]): ColumnView[] {
  const width = Math.ceil((most + 2) / MOST_COLUMNS);
  const count = Math.ceil((most + 1) / width) + 1;
  const columnOf = (turns: number): number => Math.min(count - 1, Math.floor((Math.max(1, turns) - 1) / width));
  const heights = Array.from(
    { length: count },
    (_, at) => results.filter(({ turns }) => columnOf(turns) === at).length,
  );
  return heights.map((height, at) => ({
    label: `${at * width + 1}${at === count - 1 ? "+" : ""}`,
    share: percent(height / results.length),
    height: (height / Math.max(...heights)) * 100,
    isUsual: at >= columnOf(least) && at <= columnOf(most),
  }));
}

export function forecastChart(setup: BattleSetup, results: readonly BattleResult[]): ForecastChart {
  const { battles, wins, draws, losses, escapes, medianTurns, usualTurns } = forecastOf(setup, results);
  const nameOf = (ship: string): string => setup.ships.find(({ id }) => id === ship)?.sheet.name ?? "";
  const teams = new Map<string, { names: string[]; goals: string[]; wins: number }>();
  for (const { id, name = id, team = id, goal } of setup.sides.filter(({ bystander }) => !bystander)) {
    const { names = [], goals = [] } = teams.get(team) ?? {};
    teams.set(team, {
      names: [...names, name],
      goals: goal ? [...goals, goalText(goal, nameOf)] : goals,
      wins: wins[id] ?? 0,
    });
  }
  const [least, most] = usualTurns;
  return {
    outcomes: [
      ...[...teams.values()].map((team) => ({
        ...bar(listText(team.names, "unit"), team.wins, battles),
        note: team.goals.join(" · "),
      })),
      { ...bar(t("forecast.draw"), draws, battles), tone: "dim" },
    ],
    duration: t("forecast.duration", { median: Math.round(medianTurns), least, most }),
    columns: lengths(results, usualTurns),
    risks: setup.ships.map(({ id, sheet, side, status, arrives, carrier }) => {
      const { name, bystander } = setup.sides.find((each) => each.id === side) ?? {};
      const waits = carrier ? t("forecast.aboard", { ship: nameOf(carrier) }) : t("forecast.neverComes");
      const notes = [
        name,
        bystander && t("forecast.bystander"),
        status === "reserve" && (arrives ? t("forecast.arrives", { turn: arrives }) : waits),
        escapes[id] && t("forecast.escapes", { chance: percent(escapes[id] / battles) }),
      ];
      return { ...bar(sheet.name, losses[id] ?? 0, battles), note: notes.filter(Boolean).join(" · "), tone: "bad" };
    }),
  };
}
