// Missiles move after ships. So `drift` is where a salvo's next move ends without thrust, and `target` is as that move
// finds it.
import { cellsWithin, lengthOf, minus, ORIGIN, plus, sameCell, type Cell } from "../flight/cell.ts";
import { drifted, planetAt, type Motion, type Space } from "../flight/gravity.ts";
import { dot } from "../flight/grid.ts";

export interface MissileDrive {
  /** In any direction: a missile has no facing. */
  readonly thrust: number;
  /** Moves before it burns out. */
  readonly endurance: number;
}

/** ECM destroys a salvo in contact on this or better with 2D. */
export const ECM_TARGET = 7;

interface Meeting {
  /** Of the salvo's, counting the next as 1. */
  readonly moves: number;
  /** From where the salvo would coast to by then, to where the target will be. */
  readonly gap: Cell;
  readonly possible: boolean;
}

/** The first move on which a salvo could meet a target that coasts or, failing that, its last move. */
export function meetingOf(space: Space, drift: Motion, drive: MissileDrive, target: Motion): Meeting {
  let [own, other] = [drift, target];
  for (let moves = 1; ; moves++) {
    const gap = minus(other.cell, own.cell);
    const possible = lengthOf(space.grid, gap) <= (drive.thrust * moves * (moves + 1)) / 2;
    if (possible || moves >= drive.endurance) return { moves, gap, possible };
    [own, other] = [drifted(space, own), drifted(space, other)];
  }
}

/**
 * The burn that a salvo picks for itself. It leads its target, and burns hard early so as to keep thrust in reserve for a
 * target that dodges at the end.
 */
export function homingThrust(space: Space, drift: Motion, drive: MissileDrive, target: Motion): Cell {
  const { moves, gap, possible } = meetingOf(space, drift, drive, target);
  if (moves === 1 && possible) return gap;
  let best = ORIGIN;
  let least = Infinity;
  for (const thrust of cellsWithin(space.grid, drive.thrust)) {
    const left = { x: gap.x - thrust.x * moves, y: gap.y - thrust.y * moves };
    const miss = dot(space.grid, left, left);
    if (miss < least && !planetAt(space, plus(drift.cell, thrust))) [best, least] = [thrust, miss];
  }
  return best;
}

export interface SalvoFlight {
  readonly moves: readonly Motion[];
  /** The salvo's vector less the target's as it strikes, or `null` if it burns out first. */
  readonly closing: Cell | null;
}

/** How a salvo flies from here on against a target that coasts. `first` is a burn already ordered for its next move. */
export function salvoFlight(
  space: Space,
  drift: Motion,
  drive: MissileDrive,
  target: Motion,
  first?: Cell | null,
): SalvoFlight {
  const moves: Motion[] = [];
  let [own, other] = [drift, target];
  for (let endurance = drive.endurance; endurance > 0; endurance--) {
    const thrust = (moves.length === 0 && first) || homingThrust(space, own, { ...drive, endurance }, other);
    const move = { cell: plus(own.cell, thrust), vector: plus(own.vector, thrust) };
    moves.push(move);
    if (sameCell(move.cell, other.cell)) return { moves, closing: minus(move.vector, other.vector) };
    if (planetAt(space, move.cell)) break;
    [own, other] = [drifted(space, move), drifted(space, other)];
  }
  return { moves, closing: null };
}
