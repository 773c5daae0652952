import { readScenario, type Scenario } from "../src/battle/scenario/format.ts";
import { SCENARIO_FILES } from "../src/battle/scenario/library.ts";
import { setupOf } from "../src/battle/scenario/setup.ts";
import type { BattleSetup } from "../src/battle/setup.ts";
import { scenarioShip } from "../src/exchange/scenario-ships.ts";
import { isRefusal } from "../src/rules/words.ts";

export function scenario(id: string, switches: Scenario["switches"] = {}): BattleSetup {
  const read = readScenario(SCENARIO_FILES.get(id));
  if (isRefusal(read)) throw new Error(`There is no scenario "${id}".`);
  return setupOf({ ...read, switches: { ...read.switches, ...switches } }, scenarioShip);
}

/** Milliseconds of this process's CPU time, which other work on the machine disturbs far less than the clock. */
export function cpuTime(work: () => unknown, times = 1): number {
  const start = process.cpuUsage();
  for (let count = 0; count < times; count++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Prints one line, and fails the run if its goal is missed. A figure with no goal is for scale. */
export function report(measure: string, figures: string, holds?: boolean): void {
  if (holds === false) process.exitCode = 1;
  console.log(`${(holds === undefined ? "" : holds ? "ok" : "MISSED").padEnd(7)}${measure}: ${figures}`);
}

export function reportRatio(
  measure: string,
  [ours, base]: readonly [number, number],
  unit: string,
  goal: number,
): void {
  const figure = (value: number): string => `${Number(value.toPrecision(3))} ${unit}`;
  const ratio = ours / base;
  report(measure, `${figure(ours)} against ${figure(base)}, ${ratio.toFixed(2)}x (goal ${goal}x)`, ratio <= goal);
}

/** Runs the parts that are named, or all of them. */
export function runParts(parts: Record<string, () => void>, names: readonly string[]): void {
  for (const name of names.length > 0 ? names : Object.keys(parts)) {
    const part = Object.hasOwn(parts, name) ? parts[name] : undefined;
    if (!part) throw new Error(`There is no part "${name}". Try: ${Object.keys(parts).join(", ")}.`);
    part();
  }
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
