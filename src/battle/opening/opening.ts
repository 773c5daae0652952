// Gives ships that have been placed on a map their opening vectors, facings and targets.
import { cellOf, distance, minus, ORIGIN, type Cell, type GridKind } from "../../rules/flight/cell.ts";
import { orbitNear, type Motion, type Space } from "../../rules/flight/gravity.ts";
import { arcOf, fromPlane, toPlane } from "../../rules/flight/grid.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { BattleSetup } from "../setup.ts";
import type { ShipSetup } from "../ship/add-vessels.ts";
import { skyOf } from "../space/sky.ts";
import { canShipsHide } from "../state/conditions.ts";

export const OPENINGS = ["rest", "orbit", "inbound"] as const;
export type Opening = (typeof OPENINGS)[number];

export interface PlacedShip extends ShipSetup {
  readonly cell: Cell;
  /** How it is moving, unless `vector` says. */
  readonly opening?: Opening;
}

export interface StartingPositions extends BattleSetup {
  readonly ships: readonly PlacedShip[];
}

/** Slow enough for a 1 G ship to stop within three cells. */
const INBOUND_SPEED = 2;

function inbound(grid: GridKind, from: Cell, to: Cell): Cell {
  const range = distance(grid, from, to);
  if (range === 0) return ORIGIN;
  const { x, y } = toPlane(grid, minus(to, from));
  const share = Math.min(1, INBOUND_SPEED / range);
  return fromPlane(grid, { x: x * share, y: y * share });
}

function motionOf(space: Space, { cell, vector, opening, sheet }: PlacedShip, foe: PlacedShip | undefined): Motion {
  if (vector) return { cell, vector };
  if (opening === "orbit") return orbitNear(space, cell) ?? { cell, vector: ORIGIN };
  const closes = opening === "inbound" && foe && ratingsOf(sheet).thrust > 0;
  return { cell, vector: closes ? inbound(space.grid, cell, foe.cell) : ORIGIN };
}

function teamsOf({ sides }: StartingPositions): (ship: PlacedShip) => string {
  const teams = new Map(sides.map(({ id, team = id }) => [id, team]));
  return ({ side }) => teams.get(side) ?? side;
}

/** Gives each ship its opening vector. Unless told otherwise it faces the nearest enemy, and targets it. */
export function underWay(positions: StartingPositions): BattleSetup {
  const space = skyOf({ grid: "square", planets: [], sun: null, ...positions.map });
  const teamOf = teamsOf(positions);
  const ships = positions.ships.map((ship): ShipSetup => {
    const { opening: _opening, ...given } = ship;
    const away = (other: PlacedShip): number => distance(space.grid, ship.cell, other.cell);
    const [foe] = positions.ships
      .filter((other) => other.status !== "reserve" && teamOf(other) !== teamOf(ship))
      .sort((a, b) => away(a) - away(b));
    const facing = ship.facing ?? (foe && arcOf(space.grid, minus(foe.cell, ship.cell))) ?? 0;
    const target = ship.target ?? (canShipsHide(positions.switches) ? null : (foe?.id ?? null));
    return { ...given, ...motionOf(space, ship, foe), facing, target };
  });
  return { ...positions, ships };
}

/** The same ships on the range track: the first ship's team at 0, and the others at their range from it, or at `range`. */
export function onTrack(positions: StartingPositions, range?: number): StartingPositions {
  const grid = positions.map?.grid ?? "square";
  const [first] = positions.ships;
  if (!first || (grid === "line" && range === undefined)) return positions;
  const teamOf = teamsOf(positions);
  const ships = positions.ships.map(({ vector: _vector, facing: _facing, ...ship }) => {
    const x = teamOf(ship) === teamOf(first) ? 0 : (range ?? distance(grid, first.cell, ship.cell));
    return { ...ship, cell: cellOf({ x, y: 0 }) };
  });
  return { ...positions, map: { grid: "line", planets: [], sun: null }, ships };
}
