// Proposes enemies for a party, and checks them with the forecast.
import { forecastOf, type Forecast } from "../autopilot/forecast.ts";
import { battleSeed, simulation } from "../autopilot/simulate.ts";
import { underWay, type Opening, type PlacedShip, type StartingPositions } from "../battle/opening/opening.ts";
import { scenarioId } from "../battle/scenario/setup.ts";
import type { BattleSetup } from "../battle/setup.ts";
import type { Stance } from "../battle/ship/autopilot.ts";
import { AUTOPILOT_OFF } from "../battle/state/initial.ts";
import type { BattleMap, ShipId, SideId } from "../battle/state/state.ts";
import { seededDice } from "../rules/dice/sources.ts";
import { ORIGIN, type Cell } from "../rules/flight/cell.ts";
import { LIMITS } from "../rules/limits.ts";
import { memo } from "../rules/memo.ts";
import type { MoraleLevel } from "../rules/morale.ts";
import { sum } from "../rules/numbers.ts";
import { canStillFire } from "../rules/ship/arms.ts";
import type { Ship } from "../rules/ship/ship.ts";
import { switchesWith } from "../rules/switches/switches.ts";
import { isRefusal, refusal, word, type Result, type Word } from "../rules/words.ts";
import { USUAL_TECH_LEVEL } from "./design.ts";
import { forcesOf, squadronsFor, strengthOf, type Crew, type Force } from "./forces.ts";
import { hullsFor, USUAL_MORALE, type Candidate, type Kind, type Source } from "./hulls.ts";
import { startingCells } from "./placing.ts";
import { search } from "./search.ts";
import { tacticsOf } from "./tactics.ts";

export type { Crew } from "./forces.ts";
export { KINDS, type Candidate, type Kind, type Source } from "./hulls.ts";
export { MOST_BATTLES } from "./search.ts";

/** Named by `VB.opposition.difficulty.<id>`. */
export const DIFFICULTIES = ["easy", "fair", "hard", "deadly"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The party's chance to win: what the search aims at, and what still deserves the name. */
export const CHANCES: Readonly<Record<Difficulty, { aim: number; least: number; most: number }>> = {
  easy: { aim: 0.8, least: 0.7, most: 0.95 },
  fair: { aim: 0.5, least: 0.4, most: 0.6 },
  hard: { aim: 0.3, least: 0.2, most: 0.4 },
  deadly: { aim: 0.1, least: 0, most: 0.2 },
};

export interface OppositionRequest {
  /** The battle so far. A ship with no `facing`, `vector` or `target` gets them from `underWay`, once it has enemies. */
  readonly setup: BattleSetup | StartingPositions;
  readonly kind: Kind;
  readonly difficulty: Difficulty;
  readonly seed: number;
  /** Whose chance is measured. Left out, it is the side of the first ship that is no bystander. */
  readonly party?: SideId;
  /** The side that the new ships join, which is added if the setup lacks it. Left out, its id is the kind's. */
  readonly side?: BattleSetup["sides"][number];
  readonly candidates?: readonly Candidate[];
  /** Whether the system's own ships may be proposed, and new designs. Both may, unless these say not. */
  readonly catalog?: boolean;
  readonly designs?: boolean;
  /** Of new designs. */
  readonly techLevel?: number;
  /** Left out, it is usual for the kind. */
  readonly morale?: MoraleLevel;
  /** Whether a ship may start in a cell, as one that lies on the scene. */
  readonly canPlace?: (cell: Cell) => boolean;
  /** In the forecast. The search fights three times as many at most. */
  readonly battles?: number;
}

export interface ProposedShip {
  /** In the proposal's setup and forecast. */
  readonly id: ShipId;
  /** Ships of one class share one source. */
  readonly source: Source;
  /** To be written over the source's own. The forecast holds only with it. */
  readonly crew: Crew;
  /** With that crew, and with a number after its name if it has sisters. */
  readonly sheet: Ship;
  readonly cell: Cell;
  readonly opening: Opening;
  readonly stance: Stance;
  readonly morale: MoraleLevel;
  /** A line on how it fights. */
  readonly tactics: Word;
}

export interface Proposal {
  readonly side: SideId;
  readonly ships: readonly ProposedShip[];
  /** The whole battle, as it was forecast. */
  readonly setup: BattleSetup;
  readonly forecast: Forecast;
  /** The share of the forecast's battles that the party won. */
  readonly chance: number;
  /** Whether that is as hard as was asked. If not, this is the nearest that was found. */
  readonly fits: boolean;
  /** All that were fought, the forecast's among them. */
  readonly battles: number;
}

export interface Progress {
  /** Out of `MOST_BATTLES` at most. */
  readonly battles: number;
}

/** The forecast window's own, so that it shows the same figure for the same battle. */
const FORECAST_SEED = 1;
/** By how many ships the opposition may outnumber the party. */
const MOST_EXTRA_SHIPS = 3;

function freeIds({ ships }: BattleSetup, count: number): ShipId[] {
  const ids = Array.from({ length: ships.length + count }, (_, index) => scenarioId(ships.length + index));
  return ids.filter((id) => !ships.some((ship) => ship.id === id));
}

function shipsOf(force: Force, request: OppositionRequest, cells: readonly Cell[]): ProposedShip[] {
  const {
    squadron: { hulls },
    crews,
  } = force;
  const { kind, morale = USUAL_MORALE[kind] } = request;
  const ids = freeIds(request.setup, hulls.length);
  return hulls.map((hull, index) => {
    const { source, stance } = hull;
    const { crewSkill, crewQuality, alertness } = crews[index] ?? hull.sheet;
    const crew = { crewSkill, crewQuality, alertness };
    const number = hulls.slice(0, index + 1).filter((other) => other === hull).length;
    const name = hulls.indexOf(hull) === hulls.lastIndexOf(hull) ? hull.sheet.name : `${hull.sheet.name} ${number}`;
    const sheet = { ...hull.sheet, ...crew, name };
    const opening = kind === "merchants" ? "rest" : "inbound";
    const [id = "", cell = ORIGIN] = [ids[index], cells[index]];
    return { id, source, crew, sheet, cell, opening, stance, morale, tactics: tacticsOf(sheet, stance) };
  });
}

function joined(positions: StartingPositions, side: SideId, proposed: readonly ProposedShip[]): BattleSetup {
  const added = proposed.map(({ id, sheet, cell, opening, stance, morale }): PlacedShip => {
    return { id, side, sheet, cell, opening, morale, autopilot: { ...AUTOPILOT_OFF, stations: "all", stance } };
  });
  return underWay({ ...positions, ships: [...positions.ships, ...added] });
}

/**
 * Finds enemies against which the party wins as often as the difficulty says. The same request gives the same proposal.
 * Like `simulation` it yields whenever `pauses` says so, and throws what that throws.
 */
export function* proposal(request: OppositionRequest, pauses: () => boolean): Generator<Progress, Result<Proposal>> {
  const { setup, kind, side = { id: kind }, candidates = [], catalog = true, designs = true } = request;
  const sides = setup.sides.some(({ id }) => id === side.id) ? setup.sides : [...setup.sides, side];
  const teamOf = (id: SideId): string => sides.find((each) => each.id === id && !each.bystander)?.team ?? id;
  const isBystander = (id: SideId): boolean => sides.some((each) => each.id === id && each.bystander);
  const positions = { ...setup, sides, ships: setup.ships.map((ship) => ({ ...ship, cell: ship.cell ?? ORIGIN })) };
  const partySide = request.party ?? setup.ships.find((ship) => !isBystander(ship.side))?.side ?? "";
  const team = teamOf(partySide);
  const party = positions.ships.filter((ship) => teamOf(ship.side) === team);
  const flagship = party.find(({ status }) => status !== "reserve") ?? party[0];
  if (!flagship || isBystander(partySide)) return refusal("noParty");
  if (teamOf(side.id) === team || isBystander(side.id)) return refusal("oppositionAllied");
  const goal = sides.find((each) => each.goal && teamOf(each.id) === team)?.goal;
  const mustFight = !goal || "take" in goal;
  if (mustFight && !party.some(({ sheet }) => canStillFire(sheet))) return refusal("partyUnarmed");
  const room = LIMITS.shipsPerBattle - setup.ships.length;
  if (room < 1) return refusal("tooManyShips", { most: LIMITS.shipsPerBattle });

  const dice = seededDice(request.seed);
  const map: BattleMap = { grid: "square", planets: [], sun: null, ...setup.map };
  const taken = positions.ships.map(({ cell }) => cell);
  const toward = goal && "reach" in goal ? goal.reach : undefined;
  const ground = { map, from: flagship.cell, toward, taken, canPlace: request.canPlace ?? (() => true) };
  const cells = startingCells(dice, ground, Math.min(room, party.length + MOST_EXTRA_SHIPS));
  if (cells.length === 0) return refusal("noRoomForOpposition");
  const hulls = hullsFor(dice, {
    kind,
    candidates,
    catalog,
    designs,
    techLevel: request.techLevel ?? USUAL_TECH_LEVEL,
  });
  if (isRefusal(hulls)) return hulls;
  if (pauses()) yield { battles: 0 };
  const strength = sum(party.map(({ sheet }) => strengthOf(sheet)));
  const { readiness } = switchesWith(setup.switches);
  const forces = squadronsFor(dice, kind, hulls, strength, cells.length).flatMap((each) => forcesOf(each, readiness));
  if (forces.length === 0) return refusal("noOpposition", { kind: word(`opposition.kind.${kind}`) });

  if (pauses()) yield { battles: 0 };

  const staged = memo((force: Force) => {
    const ships = shipsOf(force, request, cells);
    return { ships, setup: joined(positions, side.id, ships) };
  });
  let battles = 0;
  const { aim, least, most } = CHANCES[request.difficulty];
  const run = search({
    forces,
    team,
    chance: aim,
    battlesEach: request.battles,
    *fight(force, battle) {
      const result = yield* simulation(staged(force).setup, battleSeed(FORECAST_SEED, battle), pauses);
      battles++;
      return result;
    },
  });
  let step = run.next();
  for (; !step.done; step = run.next()) yield { battles };

  const found = staged(step.value.force);
  const forecast = forecastOf(found.setup, step.value.results);
  const chance = (forecast.wins[partySide] ?? 0) / forecast.battles;
  return { ...found, side: side.id, forecast, chance, fits: chance >= least && chance <= most, battles };
}

/** A whole proposal, without a pause. */
export function proposeOpposition(request: OppositionRequest): Result<Proposal> {
  const run = proposal(request, () => false);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}
