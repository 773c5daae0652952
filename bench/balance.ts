// Whether the fights are fair. The battles are seeded, so the figures are the same on every machine.
import { parseArgs } from "node:util";
import { forecastOf } from "../src/autopilot/forecast.ts";
import { battleSeed, simulateBattle } from "../src/autopilot/simulate.ts";
import { SCENARIO_FILES } from "../src/battle/scenario/library.ts";
import { FIRE_MODEL_IDS, type FireModelId } from "../src/rules/fire/models.ts";
import { ORDER_IDS } from "../src/rules/orders/orders.ts";
import { duel, fight } from "./duels.ts";
import { countDraws, fightCases, FITTINGS, FLYING, HABITS } from "./flying.ts";
import { percent, report, runParts, scenario } from "./measure.ts";
import { standingOrderDuel } from "./standing-order.ts";

const options = {
  battles: { type: "string" },
  fire: { type: "string" },
  order: { type: "string", multiple: true },
  scenario: { type: "string", multiple: true },
} as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const fireModels = FIRE_MODEL_IDS.filter((id) => id === (values.fire ?? id));
if (fireModels.length === 0) throw new Error(`--fire takes one of ${FIRE_MODEL_IDS.join(", ")}.`);

function battlesOr(usual: number): number {
  return Number(values.battles ?? usual);
}

function mirror(): void {
  for (const fireModel of fireModels) {
    const { battles, wins, draws, medianTurns } = fight(scenario("mirror", { fireModel }), battlesOr(1000));
    const share = (wins.a ?? 0) / (battles - draws);
    const figures = `a wins ${percent(share)} of those decided, ${percent(draws / battles)} drawn, median ${medianTurns} turns`;
    const holds = Math.abs(share - 0.5) <= 0.05 && draws / battles < 0.1 && medianTurns >= 4 && medianTurns <= 15;
    report(`Mirror, ${fireModel}`, figures, holds);
  }
}

function random(): void {
  for (const fireModel of fireModels) {
    const setup = scenario("mirror", { fireModel });
    const results = Array.from({ length: battlesOr(500) }, (_, battle) =>
      simulateBattle(setup, battleSeed(1, battle), { random: "b" }),
    );
    const { battles, wins } = forecastOf(setup, results);
    const share = (wins.a ?? 0) / battles;
    report(`Against random, ${fireModel}`, `wins ${percent(share)} of all`, share >= 0.75);
  }
}

function orders(): void {
  for (const fireModel of fireModels) {
    const mirrored = scenario("mirror", { fireModel, sailingOrders: true });
    const shares = ORDER_IDS.filter((order) => values.order?.includes(order) ?? true)
      .map((order) => {
        const { battles, wins } = standingOrderDuel(mirrored, order, battlesOr(1000));
        return { order, share: (wins.a ?? 0) / battles };
      })
      .sort((a, b) => b.share - a.share);
    const figures = shares.map(({ order, share }) => `${order} ${percent(share)}`).join(", ");
    report(`Standing orders, ${fireModel}`, figures, shares.length > 0 && shares.every(({ share }) => share <= 0.65));
  }
}

const MOST_SPREAD = 0.2;

/** The first side's share must be much the same under every fire model. */
function scenarios(): void {
  for (const id of values.scenario ?? SCENARIO_FILES.keys()) {
    if (scenario(id).tutorial) continue;
    const figures = fireModels.map((fireModel) => {
      const setup = scenario(id, { fireModel });
      const { battles, wins, draws, medianTurns } = fight(setup, battlesOr(200));
      const share = (wins[setup.sides[0]?.id ?? ""] ?? 0) / battles;
      return {
        share,
        text: `${fireModel} ${percent(share)} (${percent(draws / battles)} drawn, ${medianTurns} turns)`,
      };
    });
    const shares = figures.map(({ share }) => share);
    report(id, figures.map(({ text }) => text).join(", "), Math.max(...shares) - Math.min(...shares) <= MOST_SPREAD);
  }
}

/** Pirates who mean to board, against a trader that keeps its range. Most of their wins must be prizes. */
function pirates(): void {
  for (const fireModel of fireModels) {
    for (const hull of ["raider", "corsair"]) {
      const setup = duel(fireModel, [hull, "trader"]);
      const ships = setup.ships.map((ship) => ({
        ...ship,
        autopilot: { stance: ship.side === "a" ? "board" : "keepRange", stations: "all", ward: null } as const,
      }));
      const results = Array.from({ length: battlesOr(100) }, (_, battle) =>
        simulateBattle({ ...setup, ships }, battleSeed(1, battle)),
      );
      const wins = results.filter(({ winner }) => winner === "a");
      const prizes = wins.filter(({ taken }) => taken.length > 0).length;
      const figures = `${wins.length} wins in ${results.length}, ${prizes} of them prizes`;
      report(`Pirate ${hull}, ${fireModel}`, figures, prizes > wins.length / 2);
    }
  }
}

function underEachModel(work: (fireModel: FireModelId, battles: number) => void): () => void {
  return () => fireModels.forEach((fireModel) => work(fireModel, battlesOr(1000)));
}

runParts(
  {
    mirror,
    random,
    flying: underEachModel((...run) => fightCases(FLYING, ...run)),
    habits: underEachModel((...run) => fightCases(HABITS, ...run)),
    fittings: underEachModel((...run) => fightCases(FITTINGS, ...run)),
    draws: underEachModel(countDraws),
    orders,
    scenarios,
    pirates,
  },
  positionals,
);
