// What a step is played on: where the map draws each ship, how large, and in which color.
import type { ShipId } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { chartOf, shrinkOf, sideMarking } from "../../../surfaces/canvas/drawing/chart.ts";
import { COLORS } from "../../../surfaces/canvas/drawing/palette.ts";
import type { SeenStep } from "../script/cues.ts";

/** In a shared cell a ship lies to one side, and is drawn smaller. */
export interface Berth {
  readonly at: Point;
  readonly scale: number;
}

export interface Scenery {
  readonly lattice: Lattice;
  readonly zoom: number;
  /** Where the ship lies in that cell. `isLeaving` asks for its place before the step rather than after. */
  berthOf(ship: ShipId, cell: Cell, isLeaving?: boolean): Berth;
  /** The width of the ship's picture in that cell, in canvas pixels. With no cell, its whole width. */
  sizeOf(ship: ShipId, cell?: Cell): number;
  /** Its side's. */
  colorOf(ship: ShipId): number;
}

export interface SceneryOptions {
  readonly lattice: Lattice;
  readonly zoom: number;
  /** The width in cells of the token that shows a ship, or 0 when none does. */
  tokenCells(ship: ShipId): number;
}

/** In screen pixels. */
const LEAST_SHIP = 20;

export function sceneryOf({ before, after }: SeenStep, { lattice, zoom, tokenCells }: SceneryOptions): Scenery {
  const berthsIn = (view: BattleView): ((ship: ShipId, cell: Cell) => Berth | undefined) => {
    const { ships, cellPixels } = chartOf(view, lattice, { zoom, focus: null, tokenCells: ({ id }) => tokenCells(id) });
    const marks = new Map(ships.map((mark) => [mark.vessel.id, mark]));
    return (ship, cell) => {
      const mark = marks.get(ship);
      if (!mark?.onScene || !sameCell(mark.vessel.cell, cell)) return undefined;
      return { at: mark.at, scale: shrinkOf(mark, cellPixels, tokenCells(ship)) };
    };
  };
  const [early, late] = [berthsIn(before), berthsIn(after)];
  const berthOf: Scenery["berthOf"] = (ship, cell, isLeaving) =>
    (isLeaving ? undefined : late(ship, cell)) ?? early(ship, cell) ?? { at: lattice.center(cell), scale: 1 };
  return {
    lattice,
    zoom,
    berthOf,
    sizeOf: (ship, cell) =>
      Math.max(
        Math.max(1, tokenCells(ship)) * lattice.size * (cell ? berthOf(ship, cell).scale : 1),
        LEAST_SHIP / zoom,
      ),
    colorOf(ship) {
      const vessel = after.vessels[ship] ?? before.vessels[ship];
      return vessel ? sideMarking(after, vessel.side).color : COLORS.dim;
    },
  };
}
