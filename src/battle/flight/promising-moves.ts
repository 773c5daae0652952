import { cellsWithin, ORIGIN, plus, type Cell } from "../../rules/flight/cell.ts";
import { maneuverFor, type Helm } from "../../rules/flight/maneuver.ts";
import { isRefusal } from "../../rules/words.ts";
import { driftOf } from "../space/sky.ts";
import { vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { moveLimits } from "./limits.ts";
import { legalMoves, type Move } from "./moves.ts";

/** Up to this G a ship has few enough moves to weigh them all. At 100 G it has 40,000. */
const MOST_G = 10;
/** Each look covers this many strides round the best move so far, and the next look's strides are this much shorter. */
const ZOOM = 4;

/**
 * The legal moves that are worth weighing, the least burn first. For most ships that is all of them. For a very fast one
 * it is a coarse spread, the smallest burns, and ever finer spreads round the move that does best by each cost.
 */
export function promisingMoves(
  battle: Battle,
  id: ShipId,
  costs: readonly ((move: Move) => number)[],
  helm: Helm = {},
): Move[] {
  const { grid } = battle.map;
  const limits = moveLimits(battle, id);
  if (limits.thrust <= MOST_G || grid === "line") return legalMoves(battle, id, helm);
  const { facing } = vesselOf(battle, id);
  const drift = driftOf(battle, id);
  const found = new Map<string, Move>();
  const spread = (center: Cell, stride: number): Move[] =>
    cellsWithin(grid, ZOOM).flatMap(({ x, y }) => {
      const thrust = plus(center, { x: Math.trunc(x * stride), y: Math.trunc(y * stride) });
      const maneuver = maneuverFor(grid, facing, thrust, limits, helm);
      if (isRefusal(maneuver)) return [];
      const move = { ...maneuver, cell: plus(drift.cell, thrust), vector: plus(drift.vector, thrust) };
      found.set(`${thrust.x} ${thrust.y}`, move);
      return [move];
    });
  const first = [...spread(ORIGIN, 1), ...spread(ORIGIN, limits.thrust / ZOOM)];
  for (const costOf of costs) {
    let moves = first;
    for (let stride = limits.thrust / ZOOM; stride > 1 && moves.length > 0;) {
      const weights = moves.map(costOf);
      const best = moves[weights.indexOf(Math.min(...weights))];
      stride = Math.ceil(stride / ZOOM);
      moves = spread(best?.thrust ?? ORIGIN, stride);
    }
  }
  return [...found.values()].sort((a, b) => a.g - b.g);
}
