// The speed of the engine and the autopilot, and what a command stores. docs/speed.md gives the method.
import { nextAdvice, playOn, type Delegation } from "../src/autopilot/play.ts";
import { absentReferee, battleSeed, simulateBattle, withCopies } from "../src/autopilot/simulate.ts";
import { apply, type Applied } from "../src/battle/apply.ts";
import type { Command } from "../src/battle/commands.ts";
import { PRESET_IDS, switchesOf } from "../src/rules/switches/presets.ts";
import { startBattle, type BattleSetup } from "../src/battle/setup.ts";
import { orRefuse } from "../src/battle/state/refused.ts";
import { withoutSheets, type Battle } from "../src/battle/state/state.ts";
import { changesBetween } from "../src/battle/storage/journal.ts";
import { seededDice } from "../src/rules/dice/sources.ts";
import { recordOf, sum } from "../src/rules/numbers.ts";
import { cpuTime, median, report, reportRatio, runParts, scenario } from "./measure.ts";

const CREWING: Delegation = { plays: () => true, referee: absentReferee };
const ROUNDS = 5;
const TURN_ROUNDS = 11;
const TURNS_AVERAGED = 10;

/** Each command that the autopilot gives, with the battle before and after it. */
function* steps(setup: BattleSetup, mend?: (battle: Battle) => Battle): Generator<[Battle, Command, Applied]> {
  const dice = seededDice(1);
  let { state } = orRefuse(startBattle(setup, dice));
  for (let next = nextAdvice(state, CREWING); next; next = nextAdvice(state, CREWING)) {
    const applied = orRefuse(apply(state, next.command, dice));
    yield [state, next.command, applied];
    state = mend?.(applied.state) ?? applied.state;
  }
}

function mirrorBattles(): void {
  const setup = scenario("mirror");
  let battle = 0;
  const each = cpuTime(() => simulateBattle(setup, battleSeed(1, battle++)), 1000);
  report("1,000 mirror battles, from cold", `${each.toFixed(1)} s`);
}

/** Every such command of a whole turn, so that those which end a phase and set off the next are counted. */
function oneCommand(type: "move" | "fire"): void {
  const given: [Battle, Command][] = [];
  for (const [battle, command] of steps(withCopies(scenario("mirror"), 20))) {
    if (battle.turn > 1) break;
    if (command.type === type) given.push([battle, command]);
  }
  const dice = seededDice(1);
  const perCommand = (work: (battle: Battle, command: Command) => unknown): number =>
    cpuTime(() => given.forEach(([battle, command]) => work(battle, command)), 3) / given.length;
  for (let warmUp = 0; warmUp < ROUNDS; warmUp++) perCommand((battle, command) => apply(battle, command, dice));
  const rounds = Array.from({ length: ROUNDS }, () => ({
    command: perCommand((battle, command) => orRefuse(apply(battle, command, dice))),
    whole: perCommand((battle) => JSON.parse(JSON.stringify(battle))),
    stored: perCommand((battle) => JSON.parse(JSON.stringify(withoutSheets(battle)))),
  }));
  const time = (key: "command" | "whole" | "stored"): number => median(rounds.map((round) => round[key]));
  reportRatio(`One ${type} command, 40 ships, against a JSON round trip`, [time("command"), time("whole")], "ms", 1);
  report("  against the state without its sheets", `${(time("command") / time("stored")).toFixed(2)}x`);
}

function firstTurn(setup: BattleSetup): Applied {
  const dice = seededDice(1);
  return playOn(orRefuse(startBattle(setup, dice)).state, dice, CREWING, ({ turn }) => turn > 1);
}

/** Kilobytes of heap that one result keeps alive. */
function heldBy(make: () => unknown, copies: number): number {
  const heap = (): number => {
    if (!globalThis.gc) throw new Error("Memory is measured under node --expose-gc.");
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const kept = Array.from({ length: copies }, make);
  const holding = heap();
  kept.length = 0;
  return (holding - heap()) / copies / 1000;
}

/** The round with the median ratio. Its two halves ran back to back, so a drift in the machine's speed cancels. */
function medianPair(measure: () => [number, number]): [number, number] {
  const rounds = Array.from({ length: TURN_ROUNDS }, measure).sort(([a, b], [c, d]) => a / b - c / d);
  return rounds[TURN_ROUNDS >> 1] ?? [NaN, NaN];
}

function wholeTurn(preset: (typeof PRESET_IDS)[number]): void {
  const mirror = scenario("mirror", switchesOf(preset));
  const [large, small] = [withCopies(mirror, 100), withCopies(mirror, 10)];
  firstTurn(large);
  const times = medianPair(() => [cpuTime(() => firstTurn(large)), cpuTime(() => firstTurn(small), 10)]);
  reportRatio(`A turn's time, 200 ships against 20, ${preset}`, times, "ms", 20);
  const memory = medianPair(() => [heldBy(() => firstTurn(large), 1), heldBy(() => firstTurn(small), 10)]);
  reportRatio(`A turn's memory, 200 ships against 20, ${preset}`, memory, "KB", 12);
}

/** The writer stores the state with the step among its chores, and then the step again in the record. */
function bytesOf(before: Battle, { state, events }: Applied): number {
  const battle = withoutSheets(state);
  const step = { changes: changesBetween({ battle: withoutSheets(before) }, { battle }), events };
  return Buffer.byteLength(JSON.stringify({ battle, step }) + JSON.stringify(step));
}

/** The ships are mended and rearmed after every command, so that the fight is as hot in turn 200 as in turn 10. */
function bytesWritten(): void {
  const options = { hiddenMovement: true, sailingOrders: true, computerPoints: true, fireModel: "salvo" } as const;
  const setup = { ...withCopies(scenario("mirror", options), 2), hunt: { lastTurn: 1000, radius: 10_000 } };
  const sheets = Object.fromEntries(setup.ships.map(({ id, sheet }) => [id, sheet]));
  const written: { turn: number; bytes: number }[] = [];
  for (const [before, , applied] of steps(setup, (battle) => ({ ...battle, sheets }))) {
    if (before.turn >= 200 + TURNS_AVERAGED) break;
    written.push({ turn: before.turn, bytes: bytesOf(before, applied) });
  }
  const meanFrom = (first: number): number => {
    const commands = written.filter(({ turn }) => turn >= first && turn < first + TURNS_AVERAGED);
    return sum(commands.map(({ bytes }) => bytes)) / commands.length;
  };
  reportRatio("Bytes written per command, turn 200 against turn 10", [meanFrom(200), meanFrom(10)], "B", 1.2);
}

runParts(
  {
    battles: mirrorBattles,
    command: () => (["move", "fire"] as const).forEach(oneCommand),
    ...recordOf(PRESET_IDS, (preset) => () => wholeTurn(preset)),
    bytes: bytesWritten,
  },
  process.argv.slice(2),
);
