// The ships that a party meets near a world, found quickly enough to be played at once.
import type { StartingPositions } from "../battle/opening/opening.ts";
import { scenarioId } from "../battle/scenario/setup.ts";
import type { Stance } from "../battle/ship/autopilot.ts";
import type { BattleMap, Goal, Planet } from "../battle/state/state.ts";
import type { ShipSlug } from "../exchange/catalog.ts";
import { seededDice } from "../rules/dice/sources.ts";
import { ORIGIN, type Cell } from "../rules/flight/cell.ts";
import { wellRadius } from "../rules/flight/gravity.ts";
import { canStillFire } from "../rules/ship/arms.ts";
import type { Ship } from "../rules/ship/ship.ts";
import type { Switches } from "../rules/switches/switches.ts";
import { isRefusal } from "../rules/words.ts";
import { oneOf } from "./chance.ts";
import { USUAL_TECH_LEVEL } from "./design.ts";
import type { Crew } from "./forces.ts";
import { hullsFor, type Kind } from "./hulls.ts";
import { startingCells } from "./placing.ts";
import { proposal, type Difficulty, type Progress } from "./propose.ts";

const BATTLES = 40;
/** Cells between the rim of the world's well and the party, which may therefore jump. */
const CLEARANCE = 3;
/** A party that cannot fire wins by lasting until help comes. */
const UNARMED_GOAL: Goal = { lastUntil: 8 };

export interface MeetingRequest {
  readonly party: readonly Ship[];
  readonly switches: Switches;
  readonly planet: Omit<Planet, "id" | "cell">;
  readonly kind: Kind;
  /** `null` is one ship of about the party's size, with no thought of a fair fight. */
  readonly difficulty: Difficulty | null;
  readonly isAmbush: boolean;
  readonly seed: number;
}

export interface MetShip {
  readonly slug: ShipSlug;
  readonly sheet: Ship;
  readonly crew: Crew;
  readonly cell: Cell;
  readonly stance: Stance;
}

export interface Meeting {
  readonly planet: Planet;
  /** Of the party's ships, in their order. */
  readonly cells: readonly Cell[];
  readonly goal: Goal | null;
  readonly ships: readonly MetShip[];
  /** The party's, if it was forecast. */
  readonly chance: number | null;
}

function canPlace({ x, y }: Cell): boolean {
  return Math.abs(x) < 29 && Math.abs(y) < 19;
}

function loneShip({ party, kind, seed }: MeetingRequest, map: BattleMap, taken: readonly Cell[]): MetShip[] {
  const dice = seededDice(seed);
  const hulls = hullsFor(dice, { kind, candidates: [], catalog: true, designs: false, techLevel: USUAL_TECH_LEVEL });
  if (isRefusal(hulls)) return [];
  const offBy = ({ tons }: Ship): number => Math.abs(Math.log(tons / (party[0]?.tons ?? tons)));
  const nearest = hulls.filter(({ stance }) => stance !== "escort").sort((a, b) => offBy(a.sheet) - offBy(b.sheet));
  const { source, sheet, stance } = oneOf(dice, nearest.slice(0, 2));
  const [cell] = startingCells(dice, { map, from: ORIGIN, toward: undefined, taken, canPlace }, 1);
  const { crewSkill, crewQuality, alertness } = sheet;
  if (source.from !== "catalog" || !cell) return [];
  return [{ slug: source.slug, sheet, crew: { crewSkill, crewQuality, alertness }, cell, stance }];
}

/** The world, placed so that a party at the origin is clear of it. */
export function outsideTheWell(planet: MeetingRequest["planet"]): Planet {
  const away = Math.max(2, wellRadius({ ...planet, ...ORIGIN })) + CLEARANCE;
  return { ...planet, id: "planet", cell: { x: -away, y: 0 } };
}

/** Only the catalog's ships are met, so that a campaign needs one actor for each class however long it runs. */
export function* meeting(request: MeetingRequest, pauses: () => boolean): Generator<Progress, Meeting> {
  const { party, switches, kind, difficulty, isAmbush, seed } = request;
  const planet = outsideTheWell(request.planet);
  const map: BattleMap = { grid: "square", planets: [planet], sun: null };
  const ships = party.map((sheet, at) => ({
    id: scenarioId(at),
    side: "party",
    sheet,
    cell: { x: at, y: 0 },
    surprised: isAmbush,
  }));
  const cells = ships.map(({ cell }) => cell);
  const goal = party.some(canStillFire) ? null : UNARMED_GOAL;
  const setup: StartingPositions = { switches, map, sides: [{ id: "party", ...(goal && { goal }) }], ships };
  const found =
    difficulty &&
    (yield* proposal({ setup, kind, difficulty, seed, designs: false, battles: BATTLES, canPlace }, pauses));
  if (!found || isRefusal(found)) return { planet, cells, goal, ships: loneShip(request, map, cells), chance: null };
  const met = found.ships.flatMap(({ source, sheet, crew, cell, stance }) =>
    source.from === "catalog" ? [{ slug: source.slug, sheet, crew, cell, stance }] : [],
  );
  return { planet, cells, goal, ships: met, chance: found.chance };
}
