import { isAnythingHidden } from "../../../battle/state/questions.ts";
import { isActive, isPresent } from "../../../battle/state/roster.ts";
import type { Point } from "../../documents/scenes/lattice.ts";
import { latticeOf } from "../../documents/scenes/scene-grid.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import { LEGIBLE_CELL } from "../canvas/drawing/chart.ts";
import { isWithin, uncoveredArea } from "../canvas/screen-area.ts";

/** In screen pixels: a ship this near the uncovered part of the screen still counts as in sight. */
const SLACK = 50;
const ROUNDING = 1;
/** In screen pixels: the size of cell to which a battle that opens from too far away zooms in. */
const OPENING_CELL = 36;

interface Framing {
  /** The battle is opening: its jump points are framed too, and a view from which no ship can be made out zooms in. */
  readonly isOpening?: boolean;
  /** The battle before this step. A ship that the step has wrecked is framed this once, so that its end is seen. */
  readonly before?: TableBattle;
}

/** Where the ships still in the fight are drawn, or `null` while the battle's scene is not the one on the canvas. */
function shipPoints({ stage, view }: TableBattle, { isOpening, before }: Framing = {}): Point[] | null {
  const lattice = canvas?.ready && canvas.scene?.id === stage.scene ? latticeOf(canvas.scene) : null;
  if (!lattice) return null;
  const present = Object.values(view.vessels).filter(isPresent);
  const active = present.filter(
    ({ id }) => isActive(view, id) || (before?.view.vessels[id] && isActive(before.view, id)),
  );
  const goals = view.sides.flatMap(({ goal }) => (isOpening && goal && "reach" in goal ? [goal.reach] : []));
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
  if (followsAll && !isSteering) frameShips(now, { before });
}

/**
 * Brings the ships into the part of the screen that no window covers, unless they are there already.
 * Returns false while the battle's scene is not the one on the canvas.
 */
export function frameShips(battle: TableBattle, framing: Framing = {}): boolean {
  const [board, points, room] = [canvas, shipPoints(battle, framing), uncoveredArea()];
  if (!board || !points) return false;
  const [zoom, cell] = [board.stage?.scale.x ?? 1, board.grid?.size ?? 1];
  // In a hunt the empty sky matters as much as the ships.
  const zoomsIn = framing.isOpening && zoom * cell < LEGIBLE_CELL && !isAnythingHidden(battle.view);
  if (points.length === 0 || (!zoomsIn && areUncovered(points, ROUNDING))) return true;

  const extent = (axis: "x" | "y"): { middle: number; size: number } => {
    const along = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return { middle: (least + most) / 2, size: most - least };
  };
  const [across, down] = [extent("x"), extent("y")];
  const scale = Math.min(
    zoomsIn ? OPENING_CELL / cell : zoom,
    (room.right - room.left) / across.size,
    (room.bottom - room.top) / down.size,
  );
  const x = across.middle - (room.left + room.right - window.innerWidth) / 2 / scale;
  const y = down.middle - (room.top + room.bottom - window.innerHeight) / 2 / scale;
  board.pan({ x, y, scale });
  return true;
}
