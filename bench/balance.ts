// Whether the fights are fair. The battles are seeded, so the figures are the same on every machine.
import { parseArgs } from "node:util";
import { forecastOf, type Forecast } from "../src/autopilot/forecast.ts";
import { battleSeed, simulateBattle } from "../src/autopilot/simulate.ts";
import { SCENARIO_FILES } from "../src/battle/scenario/library.ts";
import type { BattleSetup } from "../src/battle/setup.ts";
import { FIRE_MODEL_IDS } from "../src/rules/fire/models.ts";
import { ORDER_IDS } from "../src/rules/orders/orders.ts";
import { report, runParts, scenario } from "./measure.ts";
import { standingOrderDuel } from "./standing-order.ts";

const options = {
  battles: { type: "string" },
  fire: { type: "string" },
  order: { type: "string", multiple: true },
} as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const fireModels = FIRE_MODEL_IDS.filter((id) => id === (values.fire ?? id));
if (fireModels.length === 0) throw new Error(`--fire takes one of ${FIRE_MODEL_IDS.join(", ")}.`);

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function run(setup: BattleSetup, usual: number, fight = (seed: number) => simulateBattle(setup, seed)): Forecast {
  const results = Array.from({ length: Number(values.battles ?? usual) }, (_, battle) => fight(battleSeed(1, battle)));
  return forecastOf(setup, results);
}

function mirror(): void {
  for (const fireModel of fireModels) {
    const { battles, wins, draws, medianTurns } = run(scenario("mirror", { fireModel }), 1000);
    const share = (wins.a ?? 0) / (battles - draws);
    const figures = `a wins ${percent(share)} of those decided, ${percent(draws / battles)} drawn, median ${medianTurns} turns`;
    const holds = Math.abs(share - 0.5) <= 0.05 && draws / battles < 0.1 && medianTurns >= 4 && medianTurns <= 15;
    report(`Mirror, ${fireModel}`, figures, holds);
  }
}

function random(): void {
  for (const fireModel of fireModels) {
    const setup = scenario("mirror", { fireModel });
    const { battles, wins } = run(setup, 500, (seed) => simulateBattle(setup, seed, { random: "b" }));
    const share = (wins.a ?? 0) / battles;
    report(`Against random, ${fireModel}`, `wins ${percent(share)} of all`, share >= 0.75);
  }
}

function orders(): void {
  for (const fireModel of fireModels) {
    const mirrored = scenario("mirror", { fireModel, sailingOrders: true });
    const shares = ORDER_IDS.filter((order) => values.order?.includes(order) ?? true)
      .map((order) => {
        const { battles, wins } = run(mirrored, 1000, standingOrderDuel(mirrored, order));
        return { order, share: (wins.a ?? 0) / battles };
      })
      .sort((a, b) => b.share - a.share);
    const figures = shares.map(({ order, share }) => `${order} ${percent(share)}`).join(", ");
    report(`Standing orders, ${fireModel}`, figures, shares.length > 0 && shares.every(({ share }) => share <= 0.65));
  }
}

function scenarios(): void {
  for (const id of SCENARIO_FILES.keys()) {
    const setup = scenario(id);
    if (setup.tutorial) continue;
    const { battles, wins, draws, medianTurns } = run(setup, 100);
    const shares = Object.entries({ ...wins, drawn: draws }).map(([side, won]) => `${side} ${percent(won / battles)}`);
    report(id, `${shares.join(", ")}, median ${medianTurns} turns`);
  }
}

runParts({ mirror, random, orders, scenarios }, positionals);
