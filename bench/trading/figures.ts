import { sum } from "../../src/rules/numbers.ts";
import type { Career, Year } from "./career.ts";

export interface Figures {
  /** In a mean year. */
  readonly profit: number;
  readonly costs: number;
  /** Profit over costs. */
  readonly margin: number;
  /** The standard deviation of a year's profit about its own career's mean. */
  readonly spread: number;
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The standard deviation of values about the mean of their own run. */
function spreadOf(runs: readonly (readonly number[])[]): number {
  const squares = runs.flatMap((values) => {
    const usual = mean(values);
    return values.map((value) => (value - usual) ** 2);
  });
  return Math.sqrt(mean(squares));
}

/** Of one port call's takings. A year's spread owes as much to misjumps as to trade. */
export function riskOf(careers: readonly Career[]): number {
  return spreadOf(careers.map(({ takings }) => takings));
}

export function figuresOf(careers: readonly Career[], mortgage: Year["mortgage"]): Figures {
  const runs = careers.map(({ years }) => years.filter((year) => year.mortgage === mortgage));
  const [profit, costs] = [mean(runs.flat().map((year) => year.profit)), mean(runs.flat().map((year) => year.costs))];
  const spread = spreadOf(runs.map((years) => years.map((year) => year.profit)));
  return { profit, costs, margin: profit / costs, spread };
}

/** The shares of lots that did not pay at the first port, and that were sold at a loss in the end. */
export function lossesOf(careers: readonly Career[]): { atFirst: number; inTheEnd: number } {
  const lots = careers.flatMap((each) => each.lots);
  return {
    atFirst: mean(lots.map(({ ports }) => Number(ports > 1))),
    inTheEnd: mean(lots.map(({ profit }) => Number(profit < 0))),
  };
}
