// Gives ships that have been placed on a map their opening vectors, facings and targets.
import { cellOf, distance, minus, ORIGIN, type Cell, type GridKind } from "../../rules/flight/cell.ts";
import { orbitNear, planetsIn, type Motion, type Space } from "../../rules/flight/gravity.ts";
import { arcOf, dot, fromPlane, toPlane } from "../../rules/flight/grid.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { BattleSetup } from "../setup.ts";
import type { ShipSetup } from "../ship/add-vessels.ts";
import { skyOf } from "../space/sky.ts";
import { canShipsHide } from "../state/questions.ts";
import type { Area, Goal, SideId } from "../state/state.ts";
import { shipOfGoal } from "../state/teams.ts";

export const OPENINGS = ["rest", "orbit", "inbound", "outbound"] as const;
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

function jumpPointOf({ sides }: StartingPositions, ship: PlacedShip): Cell | undefined {
  const goal = sides.find(({ id }) => id === ship.side)?.goal;
  return goal && "reach" in goal ? goal.reach : undefined;
}

/** Toward its side's jump point, or else away from the nearest planet, or else away from the enemy. */
function outbound(space: Space, cell: Cell, jumpPoint: Cell | undefined, foe: PlacedShip | undefined): Cell {
  if (jumpPoint) return inbound(space.grid, cell, jumpPoint);
  const away = (planet: Cell): number => distance(space.grid, cell, planet);
  const [from = foe?.cell ?? cell] = planetsIn(space).toSorted((a, b) => away(a) - away(b));
  return inbound(space.grid, from, cell);
}

function motionOf(space: Space, ship: PlacedShip, foe: PlacedShip | undefined, jumpPoint: Cell | undefined): Motion {
  const { cell, vector, opening, sheet } = ship;
  if (vector) return { cell, vector };
  if (opening === "orbit") return orbitNear(space, cell) ?? { cell, vector: ORIGIN };
  if (ratingsOf(sheet).thrust === 0) return { cell, vector: ORIGIN };
  if (opening === "outbound") return { cell, vector: outbound(space, cell, jumpPoint, foe) };
  return { cell, vector: opening === "inbound" && foe ? inbound(space.grid, cell, foe.cell) : ORIGIN };
}

function isBystanderIn({ sides }: StartingPositions, ship: PlacedShip): boolean {
  return sides.some(({ id, bystander }) => bystander && id === ship.side);
}

function teamsOf({ sides }: StartingPositions): (ship: PlacedShip) => string {
  const teams = new Map(sides.map(({ id, team = id }) => [id, team]));
  return ({ side }) => teams.get(side) ?? side;
}

/** Gives each ship its opening vector. Unless told otherwise it targets the nearest enemy, and faces it or, if outbound, its course. */
export function underWay(positions: StartingPositions): BattleSetup {
  const space = skyOf({ grid: "square", planets: [], sun: null, ...positions.map });
  const teamOf = teamsOf(positions);
  const fighters = positions.ships.filter(
    (ship) => ship.status !== "reserve" && ship.carrier === undefined && !isBystanderIn(positions, ship),
  );
  const ships = positions.ships.map((ship): ShipSetup => {
    const { opening: _opening, ...given } = ship;
    const away = (other: PlacedShip): number => distance(space.grid, ship.cell, other.cell);
    const [foe] = fighters.filter((other) => teamOf(other) !== teamOf(ship)).sort((a, b) => away(a) - away(b));
    const motion = motionOf(space, ship, foe, jumpPointOf(positions, ship));
    const ahead = ship.opening === "outbound" ? motion.vector : foe && minus(foe.cell, ship.cell);
    const facing = ship.facing ?? (ahead && arcOf(space.grid, ahead)) ?? 0;
    const isWatchful = !canShipsHide(positions.switches) && !isBystanderIn(positions, ship);
    return { ...given, ...motion, facing, target: ship.target ?? (isWatchful ? (foe?.id ?? null) : null) };
  });
  return { ...positions, ships };
}

/** The same ships on the range track: the first ship's team at 0, and the others at their range from it, or at `range`. */
export function onTrack(positions: StartingPositions, range?: number): StartingPositions {
  const grid = positions.map?.grid ?? "square";
  const first = positions.ships.find((ship) => !isBystanderIn(positions, ship));
  if (!first || (grid === "line" && range === undefined)) return positions;
  const teamOf = teamsOf(positions);
  const placeOf = (ship: PlacedShip): number =>
    teamOf(ship) === teamOf(first) ? 0 : (range ?? distance(grid, first.cell, ship.cell));
  const ships = positions.ships.map(({ vector: _vector, facing: _facing, ...ship }) => ({
    ...ship,
    cell: cellOf({ x: placeOf(ship), y: 0 }),
  }));
  /** It stays as far from that ship, and on the same hand: toward the enemy or away. */
  const trackedCell = (from: PlacedShip, cell: Cell): Cell => {
    const foe =
      positions.ships.find((ship) => teamOf(ship) !== teamOf(from) && !isBystanderIn(positions, ship)) ?? from;
    const isAhead = dot(grid, minus(cell, from.cell), minus(foe.cell, from.cell)) > 0;
    const east = grid === "line" ? cell.x > from.cell.x : isAhead === (teamOf(from) === teamOf(first));
    return cellOf({ x: placeOf(from) + distance(grid, from.cell, cell) * (east ? 1 : -1), y: 0 });
  };
  const trackedGoal = (side: SideId, goal: Goal): Goal => {
    const runner = positions.ships.find((ship) => ship.side === side && ship.id === (shipOfGoal(goal) ?? ship.id));
    return "reach" in goal && runner ? { ...goal, reach: trackedCell(runner, goal.reach) } : goal;
  };
  const sides = positions.sides.map((side) => (side.goal ? { ...side, goal: trackedGoal(side.id, side.goal) } : side));
  /** Likewise an area, from the ship that is nearest to it. One that is on the track already stays. */
  const trackedArea = (area: Area): Area => {
    if (grid === "line") return area;
    const away = ({ cell }: PlacedShip): number => distance(grid, cell, area.cell);
    const [nearest = first] = positions.ships.toSorted((a, b) => away(a) - away(b));
    return { ...area, cell: trackedCell(nearest, area.cell) };
  };
  const conditions = positions.conditions?.map((each) =>
    each.on.kind === "area" ? { ...each, on: trackedArea(each.on) } : each,
  );
  const map = { grid: "line", planets: [], sun: null } as const;
  return { ...positions, map, sides, ships, ...(conditions && { conditions }) };
}
