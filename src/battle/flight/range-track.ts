// Flying by range alone. It is made for the range track, and works on a map as well.
import * as v from "valibot";
import { distance, minus, sameCell } from "../../rules/flight/cell.ts";
import { courseAhead, planetAt, type Motion } from "../../rules/flight/gravity.ts";
import { arcOf } from "../../rules/flight/grid.ts";
import type { Helm } from "../../rules/flight/maneuver.ts";
import { isRefusal, refusal, type Result } from "../../rules/words.ts";
import { chosenEnemy } from "../space/foes.ts";
import { driftOf, expectedMotion, landedOn, skyOf } from "../space/sky.ts";
import { atStation, commandRule, ID } from "../state/command.ts";
import { orRefuse, refuseIf } from "../state/refused.ts";
import { findKnown, rangeBetween } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { courseFor } from "./course.ts";
import { makeMove, moveRefusal } from "./move.ts";
import { planMove, touchdownOf, type Move } from "./moves.ts";
import { promisingMoves } from "./promising-moves.ts";
import { keepingShot } from "./shot.ts";

export const RANGE_ORDERS = ["close", "hold", "open"] as const;
export type RangeOrder = (typeof RANGE_ORDERS)[number];

const QUICK_PLOT = { turns: 8, breadth: 3 };
const TURNS_WATCHED = 3;
/** A fast ship has hundreds of moves, and those far down the list serve its order poorly. */
const MOST_WEIGHED = 50;

function leastBy(moves: readonly Move[], cost: (move: Move) => number): Move[] {
  const least = moves.reduce((best, move) => Math.min(best, cost(move)), Infinity);
  return moves.filter((move) => cost(move) === least);
}

/** Every move that does what the order says, best first. Only one that closes on a landed ship ends on a planet. */
function movesFor(battle: Battle, id: ShipId, order: RangeOrder, enemy: ShipId, helm: Helm): Move[] {
  const sky = skyOf(battle.map);
  const { grid } = sky;
  const mark = expectedMotion(battle, enemy);
  const drift = driftOf(battle, id);
  const rangeOf = ({ cell }: Motion): number => distance(grid, cell, mark.cell);
  const slipOf = ({ vector }: Motion): number => distance(grid, vector, mark.vector);
  const [leg] = order === "close" ? courseFor(battle, id, { kind: "stop", to: enemy }, QUICK_PLOT).legs : [];
  const stray = ({ cell }: Move): number => distance(grid, cell, (leg ?? drift).cell);
  const aims = { open: [(move: Move) => -rangeOf(move)], hold: [slipOf], close: [slipOf, rangeOf, stray] }[order];
  const moves = promisingMoves(battle, id, aims, helm).filter(
    ({ cell }) => !planetAt(sky, cell) || (leg && sameCell(cell, leg.cell)),
  );
  if (order === "open") return leastBy(moves, (move) => -rangeOf(move));

  const matching = moves.toSorted((a, b) => slipOf(a) - slipOf(b));
  const [match] = matching;
  if (!match) return [];
  if (order === "hold") {
    const slip = Math.max(slipOf(match), slipOf(drift));
    return matching.filter((move) => rangeOf(move) === rangeOf(match) && slipOf(move) <= slip);
  }

  // It brakes only for as long as the range still falls.
  const ceiling = Math.min(rangeOf(match), Math.max(rangeOf(drift), rangeBetween(battle, id, enemy) - 1));
  const closing = leastBy(moves, (move) => Math.max(ceiling, rangeOf(move)));
  closing.sort((a, b) => stray(a) - stray(b) || rangeOf(a) - rangeOf(b) || slipOf(a) - slipOf(b));
  // The course may need the ship to come about on this move, for the burn of the next.
  const plotted = leg && planMove(battle, id, { ...helm, cell: leg.cell, facing: helm.facing ?? leg.facing });
  return closing.map((move) => (plotted && !isRefusal(plotted) && sameCell(move.cell, plotted.cell) ? plotted : move));
}

/** On the range track the ship ends with its bow to the enemy, if it has the steps. */
function bowOn(battle: Battle, id: ShipId, move: Move, enemy: ShipId, helm: Helm): Move {
  const toEnemy =
    battle.map.grid === "line" ? arcOf("line", minus(expectedMotion(battle, enemy).cell, move.cell)) : null;
  if (toEnemy === null) return move;
  const turned = planMove(battle, id, { ...helm, cell: move.cell, facing: helm.facing ?? toEnemy });
  return isRefusal(turned) ? move : turned;
}

/** Whether drifting on from this move ends in a crash soon. Keeping a shot is never worth that. */
function isDoomed(battle: Battle, id: ShipId, move: Move): boolean {
  return touchdownOf(battle, id, [move, ...courseAhead(skyOf(battle.map), move, TURNS_WATCHED)])?.crash ?? false;
}

/** A drift, which turns only if that keeps the shot. */
export function driftMove(battle: Battle, id: ShipId, enemy: ShipId | null, helm: Helm = {}): Result<Move> {
  const move = planMove(battle, id, helm);
  return isRefusal(move) || enemy === null ? move : (keepingShot(battle, id, move, enemy, helm) ?? move);
}

/**
 * The move that carries out a range order. Closing brakes to come alongside, holding matches the enemy's vector, and
 * opening burns away. Of the moves that do so it takes the best that keeps the shot. A landed ship holds where it is.
 */
export function rangeMove(
  battle: Battle,
  id: ShipId,
  order: RangeOrder,
  enemy = chosenEnemy(battle, id),
  helm: Helm = {},
): Result<Move> {
  const other = findKnown(battle, id, enemy);
  if (!other) return refusal(enemy === null ? "noTarget" : "noSuchTarget");
  if (other.id === id) return refusal("targetIsSelf");
  const stays = order === "hold" && landedOn(battle, id);
  const moves = stays ? [] : movesFor(battle, id, order, other.id, helm).slice(0, MOST_WEIGHED);
  const [best] = moves;
  if (!best) return driftMove(battle, id, other.id, helm);
  for (const move of moves) {
    const kept = keepingShot(battle, id, bowOn(battle, id, move, other.id, helm), other.id, helm);
    if (kept && (move === best || !isDoomed(battle, id, move))) return kept;
  }
  return bowOn(battle, id, best, other.id, helm);
}

export const changeRange = commandRule({
  schema: v.object({ ship: ID, order: v.picklist(RANGE_ORDERS), enemy: v.optional(ID) }),
  authority: (_, { ship }) => atStation(ship, "pilot"),
  run(draft, { ship, order, enemy }) {
    refuseIf(moveRefusal(draft.battle, ship));
    const move = orRefuse(rangeMove(draft.battle, ship, order, enemy));
    makeMove(draft, ship, move);
  },
});
