import { isActive, isPresent } from "../../../battle/state/roster.ts";
import type { Point } from "../../documents/scenes/lattice.ts";
import { latticeOf } from "../../documents/scenes/scene-grid.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import { isWithin, uncoveredArea } from "../canvas/screen-area.ts";

/** In screen pixels: a ship this near the uncovered part of the screen still counts as in sight. */
const SLACK = 50;
const ROUNDING = 1;

/** Where the ships still in the fight are drawn, or `null` while the battle's scene is not the one on the canvas. */
function shipPoints({ stage, view }: TableBattle, withJumpPoints = false): Point[] | null {
  const lattice = canvas?.ready && canvas.scene?.id === stage.scene ? latticeOf(canvas.scene) : null;
  if (!lattice) return null;
  const present = Object.values(view.vessels).filter(isPresent);
  const active = present.filter(({ id }) => isActive(view, id));
  const goals = view.sides.flatMap(({ goal }) => (withJumpPoints && goal && "reach" in goal ? [goal.reach] : []));
  const cells = [...(active.length > 0 ? active : present).map(({ cell }) => cell), ...goals];
  return cells.map((cell) => lattice.within(lattice.center(cell), 0));
}

function areUncovered(points: readonly Point[], slack: number): boolean {
  const area = uncoveredArea();
  return points.every((point) => isWithin(area, canvas?.clientCoordinatesFromCanvas(point) ?? point, slack));
}

/** The zoom of a user who had the whole fight in sight until they began to steer. */
let steersAt: number | null = null;

/**
 * A user who had the whole fight in sight keeps it so. One who has zoomed in on a part is left there. While they steer
 * the map pans to that move instead, so the fight is framed after their last move.
 */
export function keepFramed(before: TableBattle, now: TableBattle, isSteering: boolean): void {
  const [was, scale] = [shipPoints(before), canvas?.stage?.scale.x ?? 1];
  const followsAll = was !== null && (areUncovered(was, SLACK) || (steersAt !== null && scale <= steersAt));
  steersAt = followsAll && isSteering ? Math.max(scale, steersAt ?? 0) : null;
  if (followsAll && !isSteering) frameShips(now);
}

/**
 * Brings the ships into the part of the screen that no window covers, unless they are there already. It never zooms
 * in. Returns false while the battle's scene is not the one on the canvas.
 */
export function frameShips(battle: TableBattle, { withJumpPoints = false } = {}): boolean {
  const [board, points, room] = [canvas, shipPoints(battle, withJumpPoints), uncoveredArea()];
  if (!board || !points) return false;
  if (areUncovered(points, ROUNDING)) return true;

  const extent = (axis: "x" | "y"): { middle: number; size: number } => {
    const along = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return { middle: (least + most) / 2, size: most - least };
  };
  const [across, down] = [extent("x"), extent("y")];
  const scale = Math.min(
    board.stage?.scale.x ?? 1,
    (room.right - room.left) / across.size,
    (room.bottom - room.top) / down.size,
  );
  const x = across.middle - (room.left + room.right - window.innerWidth) / 2 / scale;
  const y = down.middle - (room.top + room.bottom - window.innerHeight) / 2 / scale;
  board.pan({ x, y, scale });
  return true;
}
