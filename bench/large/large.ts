// A battle of 100 ships against one of 10, in the browser. docs/speed.md gives the method.
import type { Browser } from "@playwright/test";
import { sum } from "../../src/rules/numbers.ts";
import { median, report, reportRatio } from "../measure.ts";
import { withFleets, type FleetTable } from "./fleet-table.ts";
import { withBrowser } from "./seats.ts";
import { tasksDuring, type Task } from "./tasks.ts";

const TURNS = 2;
const MOVES = 5;
const MOST_KILOBYTES = { move: 120, record: 315 };

const VIEW = "game.system.api.battle.view()";
const RECORD_BYTES = "new Blob([JSON.stringify(game.journal.get(game.system.api.battle.current().id))]).size";

interface Figures {
  /**
   * Milliseconds of the GM's tab, which is the writer, for the mean turn. The canvas's frames are left out: effects play
   * about as long in any battle, so their frames would pad the small one's turn, and flatter every ratio.
   */
  readonly turn: number;
  /** In any turn, frames included, in the GM's tab and in the player's. */
  readonly longestTasks: readonly number[];
  /** Kilobytes. */
  readonly move: number;
  readonly record: number;
}

async function moveKilobytes({ gm, call, bytesSent }: FleetTable): Promise<number> {
  const moves: number[] = [];
  while (moves.length < MOVES) {
    const ship = await gm.evaluate(`(({ phase, pending, queue, vessels }) =>
      phase === "move" && pending.length === 0 && queue[0].find((id) => !vessels[id].thisTurn.moved))(${VIEW})`);
    const before = bytesSent();
    await call("battle.send", ship ? { type: "move", ship } : { type: "pushOn" });
    if (ship) moves.push((bytesSent() - before) / 1000);
  }
  return median(moves);
}

async function playTurn({ gm, call }: FleetTable): Promise<void> {
  const turn = await gm.evaluate<number>(`${VIEW}.turn`);
  await call("autopilot.playNpcs");
  if ((await gm.evaluate(`${VIEW}.turn`)) !== turn + 1) throw new Error(`The autopilot did not finish turn ${turn}.`);
}

function longestOf(tasks: readonly Task[]): number {
  return tasks.reduce((most, { milliseconds }) => Math.max(most, milliseconds), 0);
}

async function figuresOf(browser: Browser, table: FleetTable): Promise<Figures> {
  const { gm, player } = table;
  // In the first turn the browser compiles the scripts. That would flatter the larger battle's time, so only its longest
  // task counts.
  const first = await tasksDuring(browser, [gm, player], () => playTurn(table));
  const recorded = await gm.evaluate<number>(RECORD_BYTES);
  const tasks = await tasksDuring(browser, [gm, player], async () => {
    for (let turn = 0; turn < TURNS; turn++) await playTurn(table);
  });
  return {
    turn: sum((tasks[0] ?? []).map(({ milliseconds, isFrame }) => (isFrame ? 0 : milliseconds))) / TURNS,
    longestTasks: tasks.map((each, tab) => Math.max(longestOf(each), longestOf(first[tab] ?? []))),
    record: ((await gm.evaluate<number>(RECORD_BYTES)) - recorded) / TURNS / 1000,
    move: await moveKilobytes(table),
  };
}

export function benchLarge(dist: string): Promise<void> {
  return withBrowser(async (browser) => {
    const measure = (ships: number): Promise<Figures> =>
      withFleets(browser, { dist, ships }, (table) => figuresOf(browser, table));
    const [small, large] = [await measure(10), await measure(100)];
    const [gm = NaN, player = NaN] = large.longestTasks;
    reportRatio("An autopilot turn in the GM's tab, 100 ships against 10", [large.turn, small.turn], "ms", 10);
    reportRatio("The GM's longest task, 100 ships, against a turn of 10", [gm, small.turn], "ms", 1);
    reportRatio("A player's longest task, the same", [player, small.turn], "ms", 1);
    for (const [key, measure] of [
      ["move", "Sent for a move"],
      ["record", "Recorded in a turn"],
    ] as const) {
      const figures = `${large[key].toFixed(0)} KB (goal ${MOST_KILOBYTES[key]} KB), and ${small[key].toFixed(0)} KB with 10`;
      report(`${measure}, 100 ships`, figures, large[key] <= MOST_KILOBYTES[key]);
    }
  });
}
