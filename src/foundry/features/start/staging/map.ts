// Draws a set-up on its scene: each ship's opening vector, the jump points, and the handles by which they are dragged.
import { underWay } from "../../../../battle/opening/opening.ts";
import { layOut } from "../../../../battle/setup.ts";
import { skyOf } from "../../../../battle/space/sky.ts";
import { attempt } from "../../../../battle/state/refused.ts";
import { GM, view } from "../../../../battle/view.ts";
import { scriptedDice } from "../../../../rules/dice/sources.ts";
import { isZero, lengthOf, minus, type Cell } from "../../../../rules/flight/cell.ts";
import { courseAhead } from "../../../../rules/flight/gravity.ts";
import { isRefusal } from "../../../../rules/words.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { t } from "../../../platform/words/words.ts";
import { chartOf, RANKS, sideMarking, type Chart, type ShipMark } from "../../../surfaces/canvas/drawing/chart.ts";
import { COLORS } from "../../../surfaces/canvas/drawing/palette.ts";
import { ink, toward, type Pen } from "../../../surfaces/canvas/drawing/pen.ts";
import { drawArrow, drawCourse } from "../../../surfaces/canvas/drawing/shapes.ts";
import { conditionAreas } from "../../../surfaces/canvas/overlays/condition-areas.ts";
import { drawJumpPoint } from "../../../surfaces/canvas/overlays/jump-point.ts";
import { ships as frames } from "../../../surfaces/canvas/overlays/ships.ts";
import { wells } from "../../../surfaces/canvas/overlays/wells.ts";
import { lineupPositions } from "../launch.ts";
import type { Lineup } from "../lineup.ts";

/** The tip of a ship's vector, or a side's jump point. */
export interface Handle {
  readonly of: "ship" | "side";
  readonly id: string;
  readonly at: Point;
}

/** In screen pixels. */
export const HANDLE_RADIUS = 6;
const TURNS_SHOWN = 3;

/** The lineup as it would be with a handle dropped on a cell. */
export function withHandleAt(lineup: Lineup, { of, id }: Omit<Handle, "at">, cell: Cell): Lineup {
  if (of === "ship")
    return {
      ...lineup,
      ships: lineup.ships.map((ship) => (ship.id === id ? { ...ship, course: minus(cell, ship.cell) } : ship)),
    };
  const sides = lineup.sides.map((side) =>
    side.id === id && side.goal && "reach" in side.goal ? { ...side, goal: { ...side.goal, reach: cell } } : side,
  );
  return { ...lineup, sides };
}

/** The battle as it would open, with its reserves in their places. `null` for a set-up that cannot be laid out. */
export function openingChart(lineup: Lineup, lattice: Lattice, zoom: number): Chart | null {
  const setup = underWay(lineupPositions(lineup));
  const ships = setup.ships.map((ship) => ({ ...ship, status: "active" as const }));
  const battle = attempt(() => layOut({ ...setup, ships }, scriptedDice([])).battle);
  if (isRefusal(battle)) return null;
  const tokenCells = ({ id }: { id: string }): number => lineup.ships.find((ship) => ship.id === id)?.token?.width ?? 0;
  return chartOf(view(battle, GM), lattice, { zoom, focus: null, tokenCells });
}

/** A ship at rest, or one whose vector ends under its own token, has its handle just outside that token. */
function tipOf({ lattice, cellPixels }: Chart, { vessel, at, radius }: ShipMark): Point {
  const { x, y } = lattice.span(vessel.vector);
  const angle = isZero(vessel.vector) ? lattice.angleOf(vessel.facing) : Math.atan2(y, x);
  const least = ((radius + 2 * HANDLE_RADIUS) * lattice.size) / cellPixels;
  return toward(at, angle, Math.max(least, Math.hypot(x, y)));
}

export function handlesOf(chart: Chart): Handle[] {
  const { view, lattice, ships } = chart;
  return [
    ...view.sides.flatMap(({ id, goal }): Handle[] =>
      goal && "reach" in goal ? [{ of: "side", id, at: lattice.within(lattice.center(goal.reach), 0) }] : [],
    ),
    ...ships.map((ship): Handle => ({ of: "ship", id: ship.vessel.id, at: tipOf(chart, ship) })),
  ];
}

function drawShip(pen: Pen, chart: Chart, ship: ShipMark, lineup: Lineup, isHeld: boolean): void {
  const { view, lattice } = chart;
  const { vessel, at, radius, livery, sheet } = ship;
  const tip = tipOf(chart, ship);
  if (!isZero(vessel.vector)) {
    const course = courseAhead(skyOf(view.map), vessel, TURNS_SHOWN).map(({ cell }) => lattice.center(cell));
    if (isHeld) drawCourse(pen, [at, ...course], livery.color);
    drawArrow(pen, at, tip, radius, 2, ink(livery.color));
  }
  pen.dot(tip, HANDLE_RADIUS, ink(livery.color, 0.25));
  pen.ring(tip, HANDLE_RADIUS, 1.5, ink(livery.color));
  pen.keepClear(tip, HANDLE_RADIUS);
  const { reserve, arrives } = lineup.ships.find(({ id }) => id === vessel.id) ?? {};
  const late = arrives
    ? t("start.map.arrives", { ship: sheet.name, turn: arrives })
    : t("start.map.reserve", { ship: sheet.name });
  pen.label({ text: reserve ? late : sheet.name, at, color: livery.color, clear: radius + 2, rank: RANKS.ship });
  if (!isHeld) return;
  const text = t("canvas.tools.speed", { speed: lengthOf(lattice.kind, vessel.vector) });
  pen.label({ text, at: tip, color: COLORS.text, clear: 2 * HANDLE_RADIUS, rank: RANKS.cursor, plate: true });
}

export function drawOpening(pen: Pen, chart: Chart, lineup: Lineup, held: Omit<Handle, "at"> | null): void {
  conditionAreas.draw(pen, chart);
  wells.draw(pen, chart);
  for (const { id, name, goal } of chart.view.sides) {
    if (!goal || !("reach" in goal)) continue;
    const { color } = sideMarking(chart.view, id);
    drawJumpPoint(pen, chart, {
      cell: goal.reach,
      within: goal.within,
      color,
      label: t("goals.jumpPointOf", { side: name }),
    });
  }
  frames.draw(pen, chart);
  for (const ship of chart.ships) drawShip(pen, chart, ship, lineup, held?.of === "ship" && held.id === ship.vessel.id);
}
