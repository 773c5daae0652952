// Whether a trader's life pays: about nothing on freight and passengers, and no fortune on speculation.
import { parseArgs } from "node:util";
import { HOME_PORT, shippedSector } from "../src/exchange/sectors/shipped.ts";
import { sum } from "../src/rules/numbers.ts";
import { rollSubsector } from "../src/rules/worlds/roll.ts";
import { percent, report, runParts } from "./measure.ts";
import { career, type Career, type Style } from "./trading/career.ts";
import { figuresOf, lossesOf, riskOf } from "./trading/figures.ts";

const options = { years: { type: "string", default: "100" }, seeds: { type: "string", default: "8" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [length, seeds] = [Number(values.years), Array.from({ length: Number(values.seeds) }, (_, index) => index + 1)];

/** As shares of a year's costs. */
const EVEN_WITHIN = 0.1;
const MOST_FROM_SPECULATION = 0.4;
const MOST_FROM_CAPITAL = 0.05;

function thousands(credits: number): string {
  return `${Math.round(credits / 1000).toLocaleString("en")}k`;
}

function describe(careers: readonly Career[]): string {
  const { profit, costs, margin, spread } = figuresOf(careers, "runs");
  const margins = careers.map((each) => figuresOf([each], "runs").margin);
  const [after, { atFirst, inTheEnd }] = [figuresOf(careers, "paid").profit, lossesOf(careers)];
  return [
    `${thousands(profit)} a year ± ${thousands(spread)} on costs of ${thousands(costs)}`,
    `${percent(margin)} (careers from ${percent(Math.min(...margins))} to ${percent(Math.max(...margins))})`,
    `a call ± ${thousands(riskOf(careers))}`,
    ...(Number.isNaN(after) ? [] : [`${thousands(after)} a year after the mortgage`]),
    ...(Number.isNaN(atFirst) ? [] : [`${percent(atFirst)} of lots do not pay at once, ${percent(inTheEnd)} never`]),
    `${sum(careers.map(({ rescues }) => rescues))} rescues`,
  ].join("; ");
}

function judge(name: string, play: (style: Style, seed: number) => Career): void {
  const careersOf = (style: Style): Career[] => seeds.map((seed) => play(style, seed));
  const carrying = careersOf({ capital: 1e6, broker: null });
  const base = figuresOf(carrying, "runs");
  report(`${name}, freight and passengers`, describe(carrying), Math.abs(base.margin) <= EVEN_WITHIN);
  report(`${name}, the same while wandering`, describe(careersOf({ capital: 1e6, broker: null, wanders: true })));
  const speculate = (label: string, style: Style, most: number): number => {
    const careers = careersOf(style);
    const { margin } = figuresOf(careers, "runs");
    report(`${name}, ${label}`, describe(careers), margin <= most && riskOf(careers) > riskOf(carrying));
    return margin;
  };
  const most = base.margin + MOST_FROM_SPECULATION;
  speculate("speculating with Broker-0", { capital: 1e6, broker: 0 }, most);
  const skilled = speculate("with Broker-3", { capital: 1e6, broker: 3 }, most);
  speculate("with Broker-3 and a billion", { capital: 1e9, broker: 3 }, skilled + MOST_FROM_CAPITAL);
}

runParts(
  {
    shipped: () =>
      judge("Our subsector", (style, seed) => career(shippedSector(), style, seed, length, HOME_PORT.slice(-4))),
    rolled: () => judge("Rolled subsectors", (style, seed) => career(rollSubsector(seed), style, seed, length)),
  },
  positionals,
);
