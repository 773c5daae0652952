// Whether the proposed opposition is as hard as was asked. It is judged on battles that the search never saw.
import { parseArgs } from "node:util";
import { battleSeed, simulateBattle } from "../src/autopilot/simulate.ts";
import type { StartingPositions } from "../src/battle/opening/opening.ts";
import { switchesOf } from "../src/rules/switches/presets.ts";
import { scenarioId } from "../src/battle/scenario/setup.ts";
import { orRefuse } from "../src/battle/state/refused.ts";
import { catalogShip, type ShipSlug } from "../src/exchange/catalog.ts";
import { CHANCES, DIFFICULTIES, KINDS, proposeOpposition, type Difficulty } from "../src/opposition/propose.ts";
import { FIRE_MODEL_IDS } from "../src/rules/fire/models.ts";
import { GRID_KINDS } from "../src/rules/flight/cell.ts";
import { median, report, runParts } from "./measure.ts";

const options = {
  parties: { type: "string" },
  from: { type: "string", default: "0" },
  battles: { type: "string", default: "400" },
} as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });

const THREE_FORECASTS = 900;
const FRESH_SEED = 77;
/** Eleven, so that each meets every fire model, kind and grid as the cases go round. */
const PARTIES: readonly (readonly ShipSlug[])[] = [
  ["trader"],
  ["scout"],
  ["corsair"],
  ["cutter", "scout"],
  ["packet"],
  ["frigate"],
  ["interceptor", "interceptor"],
  ["prospector"],
  ["destroyer"],
  ["trader", "gunboat"],
  ["corvette"],
];

function nth<Thing>(things: readonly Thing[], index: number): Thing {
  return things[index % things.length] as Thing;
}

function cases(usual: number): number[] {
  return Array.from({ length: Number(values.parties ?? usual) }, (_, index) => Number(values.from) + index);
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function judged(index: number, difficulty: Difficulty): { share: number; cost: number } {
  const [slugs, fireModel, kind] = [nth(PARTIES, index), nth(FIRE_MODEL_IDS, index), nth(KINDS, index)];
  const grid = nth([...GRID_KINDS, "square", "square"] as const, index);
  const setup: StartingPositions = {
    switches: switchesOf("skirmish", { fireModel }),
    map: { grid },
    sides: [{ id: "party" }],
    ships: slugs.map((slug, x) => ({ id: scenarioId(x), side: "party", sheet: catalogShip(slug), cell: { x, y: 0 } })),
  };
  const found = orRefuse(proposeOpposition({ setup, kind, difficulty, seed: index }));
  const battles = Number(values.battles);
  const fresh = Array.from({ length: battles }, (_, battle) =>
    simulateBattle(found.setup, battleSeed(FRESH_SEED, battle)),
  );
  const share = fresh.filter(({ winner }) => winner === "party").length / battles;
  const ships = found.ships.map(({ sheet }) => `${sheet.name} (${sheet.tons} t, skill ${sheet.crewSkill})`).join(", ");
  const drawn = percent(found.forecast.draws / found.forecast.battles);
  report(
    `${slugs.join(" and ")}, ${fireModel}, ${grid}, ${difficulty} ${kind}`,
    `${percent(share)} (forecast ${percent(found.chance)}, ${drawn} drawn) after ${found.battles} battles: ${ships}`,
  );
  return { share, cost: found.battles };
}

function fair(): void {
  const results = cases(30).map((index) => judged(index, "fair"));
  const within = results.filter(({ share }) => share >= 0.4 && share <= 0.6).length;
  report("Fair, from 40% to 60%", `${within} of ${results.length} parties`, within >= 0.9 * results.length);
  const costs = results.map(({ cost }) => cost);
  const most = Math.max(...costs);
  report(
    "Battles for a proposal",
    `median ${median(costs)}, most ${most} (goal ${THREE_FORECASTS})`,
    most <= THREE_FORECASTS,
  );
}

function order(): void {
  for (const index of cases(3)) {
    const shares = DIFFICULTIES.map((difficulty) => judged(index, difficulty).share);
    const falls = shares.every((share, place) => share < (shares[place - 1] ?? Infinity));
    const figures = DIFFICULTIES.map(
      (each, place) => `${each} ${percent(nth(shares, place))} (aim ${percent(CHANCES[each].aim)})`,
    );
    report("In order", figures.join(", "), falls);
  }
}

runParts({ fair, order }, positionals);
