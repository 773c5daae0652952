// The balance over time, from a sample of the lines, so that a long ledger is drawn as fast as a short one.
import type { LedgerLine } from "../../../../voyage/state/ledger.ts";

const MOST_POINTS = 48;
/** The chart's `viewBox` is this wide and this high. */
const SIZE = 100;

export interface Chart {
  /** SVG path data. */
  readonly path: string;
  /** How far down a balance of 0 lies. */
  readonly zero: number;
  readonly low: number;
  readonly high: number;
}

/** Evenly spread, with the first line and the last. */
export function sampledIndices(count: number): number[] {
  const length = Math.min(count, MOST_POINTS);
  return Array.from({ length }, (_, at) => Math.round((at * (count - 1)) / Math.max(1, length - 1)));
}

/** Where the clock has stood still or been set back, the lines are spaced evenly instead. */
export function chartOf(lines: readonly LedgerLine[], now: number): Chart | null {
  const [first] = lines;
  if (!first || lines.length < 2) return null;
  const times = [...lines.map(({ time }) => time), now];
  const isDated = times.every((time, at) => time >= (times[at - 1] ?? time)) && lines.at(-1)?.time !== first.time;
  // A little is kept at the right, so that a line of today shows.
  const x = ({ time }: LedgerLine, at: number): number =>
    isDated ? (0.97 * SIZE * (time - first.time)) / (now - first.time) : (SIZE * at) / lines.length;
  const balances = lines.map(({ balance }) => balance);
  const [low, high] = [Math.min(0, ...balances), Math.max(0, ...balances)];
  const y = (balance: number): number => Number(((SIZE * (high - balance)) / (high - low || 1)).toFixed(1));
  const steps = lines.map((line, at) => `H${x(line, at).toFixed(1)}V${y(line.balance)}`);
  return { path: `M0 ${y(0)}${steps.join("")}H${SIZE}V${y(0)}`, zero: y(0), low, high };
}
