// What a ship could do with its next move. All of it takes a view as well as a battle, and asks nothing of whose go it is.
import { lengthOf, minus, plus, type Cell } from "../../rules/flight/cell.ts";
import { courseAhead, planetAt, type Motion } from "../../rules/flight/gravity.ts";
import { facingCount } from "../../rules/flight/grid.ts";
import { maneuverFor, maneuversOf, type Helm, type Maneuver } from "../../rules/flight/maneuver.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isRefusal, refusal, type Result } from "../../rules/words.ts";
import { driftOf, expectedMotion, skyOf } from "../space/sky.ts";
import { isPresent, vesselOf } from "../state/roster.ts";
import type { Battle, Planet, ShipId, Vessel } from "../state/state.ts";
import { moveLimits, nextMoveTurn, safeLandingSpeed } from "./limits.ts";

export interface MoveOrder extends Helm {
  /** Left out, the ship drifts. */
  readonly cell?: Cell | undefined;
}

/** Where a move ends, and the turn and burn that it takes. */
export interface Move extends Motion, Maneuver {}

export interface Touchdown {
  readonly planet: Planet;
  /** Turns after this move: 0 when the move itself ends on the planet. */
  readonly turns: number;
  readonly speed: number;
  readonly safeSpeed: number;
  readonly crash: boolean;
}

export interface MovePreview extends Move {
  /** The cells that it then drifts through, ending early on a planet. */
  readonly course: readonly Cell[];
  readonly touchdown: Touchdown | null;
}

const PREVIEW_TURNS = 6;

/** A ship may drift past the edge of the map, but no command can name a cell there. */
export function isOnMap({ x, y }: Cell): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.coordinate;
}

function moveFrom(drift: Motion, { thrust, g, turn, turnAfter, roll, steps, facing }: Maneuver): Move {
  const [cell, vector] = [plus(drift.cell, thrust), plus(drift.vector, thrust)];
  return { thrust, g, turn, turnAfter, roll, steps, facing, cell, vector };
}

/** One move for each cell that the ship can reach, the drift first. A facing or a roll narrows them. */
export function legalMoves(battle: Battle, id: ShipId, helm: Helm = {}): Move[] {
  const drift = driftOf(battle, id);
  const maneuvers = maneuversOf(battle.map.grid, vesselOf(battle, id).facing, moveLimits(battle, id), helm);
  return maneuvers.map((maneuver) => moveFrom(drift, maneuver));
}

/** The cheapest way to carry out an order, or why the ship cannot. */
export function planMove(battle: Battle, id: ShipId, order: MoveOrder): Result<Move> {
  const { grid } = battle.map;
  const drift = driftOf(battle, id);
  const { cell = drift.cell, facing = 0 } = order;
  if (facing >= facingCount(grid)) return refusal("noSuchFacing", { most: facingCount(grid) - 1 });
  if (grid === "line" && cell.y !== 0) return refusal("offTheTrack");
  const limits = moveLimits(battle, id);
  const maneuver = maneuverFor(grid, vesselOf(battle, id).facing, minus(cell, drift.cell), limits, order);
  if (!isRefusal(maneuver)) return moveFrom(drift, maneuver);
  return maneuver.code === "tooMuchThrust" && limits.refused ? limits.refused : maneuver;
}

/** Where a run of moves, from the ship's next, first comes down on a planet. */
export function touchdownOf(battle: Battle, id: ShipId, moves: readonly Motion[]): Touchdown | null {
  const sky = skyOf(battle.map);
  for (const [turns, { cell, vector }] of moves.entries()) {
    const planet = planetAt(sky, cell);
    const speed = lengthOf(sky.grid, vector);
    if (!planet || speed === 0) continue;
    const safeSpeed = safeLandingSpeed(battle, id, planet, nextMoveTurn(battle, id) + turns);
    return { planet, turns, speed, safeSpeed, crash: speed > safeSpeed };
  }
  return null;
}

export function previewMove(battle: Battle, id: ShipId, order: MoveOrder, turns = PREVIEW_TURNS): Result<MovePreview> {
  const move = planMove(battle, id, order);
  if (isRefusal(move)) return move;
  const sky = skyOf(battle.map);
  const ahead = planetAt(sky, move.cell) ? [] : courseAhead(sky, move, turns);
  return { ...move, course: ahead.map(({ cell }) => cell), touchdown: touchdownOf(battle, id, [move, ...ahead]) };
}

/** The battle as it would stand after a move, the ships yet to move having drifted: for ranges, arcs, sight and odds. */
export function afterMove<Known extends Battle>(battle: Known, id: ShipId, move: Move): Known {
  const vessels: Record<ShipId, Vessel> = {};
  for (const vessel of Object.values(battle.vessels)) {
    vessels[vessel.id] = isPresent(vessel) ? { ...vessel, ...expectedMotion(battle, vessel.id) } : vessel;
  }
  const own = vesselOf(battle, id);
  const { cell, vector, facing } = move;
  const thisTurn = { ...own.thisTurn, thrusted: move.g > 0, burn: move.g };
  vessels[id] = { ...own, cell, vector, facing, rolled: own.rolled !== move.roll, thisTurn };
  return { ...battle, vessels };
}
