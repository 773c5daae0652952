// Where the opposition starts.
import { skyOf } from "../battle/space/sky.ts";
import type { BattleMap } from "../battle/state/state.ts";
import type { Dice } from "../rules/dice/dice.ts";
import { cellsWithin, distance, minus, plus, sameCell, type Cell } from "../rules/flight/cell.ts";
import { planetAt, wellAt } from "../rules/flight/gravity.ts";
import { arcOf, DIRECTIONS, directionOf } from "../rules/flight/grid.ts";
import { oneOf } from "./chance.ts";

/** Within the reach of the poorest sensors, and far enough for a turn or two of approach. */
const RANGES = [12, 15, 9, 20, 6, 30, 3];
const SPACING = 2;

export interface Ground {
  readonly map: BattleMap;
  /** The party's flagship. */
  readonly from: Cell;
  /** Where the party is bound, so that the opposition can stand in its way. */
  readonly toward: Cell | undefined;
  readonly taken: readonly Cell[];
  readonly canPlace: (cell: Cell) => boolean;
}

/** Cells for a loose formation, the leader's first, clear of gravity if that can be. Fewer when there is no room. */
export function startingCells(dice: Dice, { map, from, toward, taken, canPlace }: Ground, count: number): Cell[] {
  const { grid } = map;
  const sky = skyOf(map);
  const anyWay = grid === "line" ? 0 : DIRECTIONS[grid].indexOf(oneOf(dice, DIRECTIONS[grid]));
  const first = (toward && arcOf(grid, minus(toward, from))) ?? anyWay;
  const leads = RANGES.flatMap((range) =>
    DIRECTIONS[grid].map((_, turn) => {
      const { x, y } = directionOf(grid, first + turn);
      return { range, lead: plus(from, { x: x * range, y: y * range }) };
    }),
  );
  const isOpen = (cell: Cell): boolean =>
    canPlace(cell) && !planetAt(sky, cell) && !taken.some((other) => sameCell(other, cell));
  let most: Cell[] = [];
  for (const isClear of [(cell: Cell) => isOpen(cell) && !wellAt(sky, cell), isOpen]) {
    for (const { range, lead } of leads.filter(({ lead }) => isClear(lead))) {
      // Ships share a cell on the range track.
      if (grid === "line") return Array.from({ length: count }, () => lead);
      const cells = cellsWithin(grid, Math.ceil(Math.sqrt(count)))
        .map(({ x, y }) => plus(lead, { x: x * SPACING, y: y * SPACING }))
        .filter((cell) => isClear(cell) && distance(grid, from, cell) >= range)
        // A token under the jump point's star could not be picked up.
        .filter((cell) => !(toward && sameCell(cell, toward)));
      if (cells.length >= count) return cells.slice(0, count);
      if (cells.length > most.length) most = cells;
    }
  }
  return most;
}
