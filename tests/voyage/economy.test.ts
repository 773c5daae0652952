// The claims of `npm run bench -- economy`, on a few short careers.
import { expect, test } from "vitest";
import { career } from "../../bench/trading/career.ts";
import { figuresOf, lossesOf, riskOf } from "../../bench/trading/figures.ts";
import { shippedSector } from "../../src/exchange/sectors/shipped.ts";

const careersOf = (capital, broker) =>
  [1, 2].map((seed) => career(shippedSector(), { capital, broker }, seed, 6, "0304"));

test("the trader about breaks even on freight and passengers, and speculation adds a risky share that capital does not grow", () => {
  const carriers = careersOf(1e6, null);
  const carrying = figuresOf(carriers, "runs");
  expect(Math.abs(carrying.margin)).toBeLessThan(0.1);

  const careers = careersOf(1e6, 3);
  const speculating = figuresOf(careers, "runs");
  expect(speculating.margin).toBeGreaterThan(carrying.margin);
  expect(speculating.margin).toBeLessThan(carrying.margin + 0.4);
  expect(riskOf(careers)).toBeGreaterThan(1.5 * riskOf(carriers));
  expect(lossesOf(careers).inTheEnd).toBeGreaterThan(0);
  expect(figuresOf(careersOf(1e9, 3), "runs").margin).toBeLessThan(speculating.margin + 0.05);
}, 60_000);
