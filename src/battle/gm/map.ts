// The GM's commands that change the map.
import * as v from "valibot";
import {
  cellOf,
  distance,
  GRID_KINDS,
  minus,
  ORIGIN,
  plus,
  type Cell,
  type GridKind,
} from "../../rules/flight/cell.ts";
import { planetsIn, wellRadius } from "../../rules/flight/gravity.ts";
import { directionOf, facingOn, fromPlane, toPlane } from "../../rules/flight/grid.ts";
import { LIMITS } from "../../rules/limits.ts";
import { sum } from "../../rules/numbers.ts";
import { word } from "../../rules/words.ts";
import { FACING } from "../flight/move.ts";
import { skyOf } from "../space/sky.ts";
import { CELL, commandRule, GM_ONLY, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Frame } from "../state/optional-rule.ts";
import { boundaryOf, isAnythingHidden, isInTheOpen } from "../state/questions.ts";
import { refuse } from "../state/refused.ts";
import { activeShips, isPresent, vesselOf } from "../state/roster.ts";
import type { Battle, BattleMap, Planet, ShipId, Vessel } from "../state/state.ts";
import { withGoal } from "../state/teams.ts";
import { checkFacing } from "./ships.ts";

/** Velocity may be cancelled only when every ship is more than this many cells outside every gravity well. */
const CLEAR_OF_WELL = 12;

function setMap(draft: Draft, change: Partial<BattleMap>): void {
  draft.set({ map: { ...draft.battle.map, ...change } });
}

/** Adds a planet, or changes whichever of its figures are given. */
export const setPlanet = commandRule({
  schema: v.object({
    planet: ID,
    name: v.optional(v.pipe(v.string(), v.maxLength(200))),
    cell: v.optional(CELL),
    gravity: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.gravity))),
    atmosphere: v.optional(v.boolean()),
    large: v.optional(v.boolean()),
  }),
  authority: () => GM_ONLY,
  run(draft, { planet: id, ...given }) {
    const { planets } = draft.battle.map;
    const old = planets.find((planet) => planet.id === id);
    if (!old && planets.length >= LIMITS.planetsPerBattle) refuse("tooManyPlanets", { most: LIMITS.planetsPerBattle });
    const planet: Planet = {
      id,
      name: given.name ?? old?.name ?? id,
      cell: given.cell ?? old?.cell ?? refuse("malformedCommand", { field: "cell" }),
      gravity: given.gravity ?? old?.gravity ?? 1,
      atmosphere: given.atmosphere ?? old?.atmosphere ?? true,
      large: given.large ?? old?.large ?? false,
    };
    setMap(draft, { planets: old ? planets.map((each) => (each === old ? planet : each)) : [...planets, planet] });
    draft.emit("planetSet", { planet: planet.name, gravity: planet.gravity }, { quiet: true });
  },
});

export const removePlanet = commandRule({
  schema: v.object({ planet: ID }),
  authority: () => GM_ONLY,
  run(draft, { planet: id }) {
    const { planets } = draft.battle.map;
    const gone = planets.find((planet) => planet.id === id) ?? refuse("noSuchPlanet");
    setMap(draft, { planets: planets.filter((planet) => planet !== gone) });
    draft.emit("planetRemoved", { planet: gone.name }, { quiet: true });
  },
});

export const setSun = commandRule({
  schema: v.object({ sun: v.nullable(FACING) }),
  authority: () => GM_ONLY,
  run(draft, { sun }) {
    checkFacing(draft.battle, sun ?? 0);
    setMap(draft, { sun });
    draft.emit(sun === null ? "sunRemoved" : "sunSet", {}, { quiet: true });
  },
});

type Track = Pick<Vessel, "cell" | "vector" | "trail">;

const SAME: Frame = { cell: (cell) => cell, vector: (vector) => vector, facing: (facing) => facing };

/** Carries every ship and salvo into another frame. Anything else that holds a cell must be carried here too. */
function reframe(draft: Draft, frame: Frame, keepTrails: boolean, grid = draft.battle.map.grid): void {
  const { battle } = draft;
  const carried = ({ cell, vector, trail }: Track): Track => ({
    cell: frame.cell(cell),
    vector: frame.vector(vector),
    trail: keepTrails ? trail.map(frame.cell) : [],
  });
  for (const id of battle.order) {
    const vessel = vesselOf(battle, id);
    draft.vessel(id, { ...carried(vessel), facing: frame.facing(vessel.facing) });
  }
  const salvos = battle.salvos.map((salvo) => ({ ...salvo, ...carried(salvo) }));
  const sides = battle.sides.map((side) =>
    side.goal && "reach" in side.goal ? withGoal(side, { ...side.goal, reach: frame.cell(side.goal.reach) }) : side,
  );
  const conditions = battle.conditions.map((each) =>
    each.on.kind === "area" ? { ...each, on: { ...each.on, cell: frame.cell(each.on.cell) } } : each,
  );
  draft.set({ salvos, sides, conditions });
  draft.callHooks("reframe", frame, grid);
}

function movedPlanets({ planets }: BattleMap, frame: Frame): Planet[] {
  return planets.map((planet) => ({ ...planet, cell: frame.cell(planet.cell) }));
}

/** The ships that are still in the fight or, if there are none, all that are on the map. */
function fighters(battle: Battle): Vessel[] {
  const active = activeShips(battle).map((id) => vesselOf(battle, id));
  return active.length > 0 ? active : Object.values(battle.vessels).filter(isPresent);
}

/** Everyone sees by how much the frame shifts, so it is measured from ships in the open alone. */
function landmarks(battle: Battle, named: ShipId | undefined): Vessel[] {
  const ships = named ? [vesselOf(battle, named)] : fighters(battle);
  const open = ships.filter(({ id }) => isInTheOpen(battle, id));
  return named && open.length === 0 ? refuse("hiddenFrame") : open;
}

function meanOf(cells: readonly Cell[]): Cell {
  const mean = (part: keyof Cell): number => Math.round(sum(cells.map((cell) => cell[part])) / (cells.length || 1));
  return cellOf({ x: mean("x"), y: mean("y") });
}

/** Slides the whole battle, planets too, so that one ship or the middle of them all lies at a cell. */
export const recenter = commandRule({
  schema: v.object({ on: v.optional(ID), to: v.optional(CELL) }),
  authority: () => GM_ONLY,
  run(draft, { on, to = ORIGIN }) {
    const { battle } = draft;
    if (battle.map.grid === "line" && to.y !== 0) refuse("offTheTrack");
    const cells = landmarks(battle, on).map(({ cell }) => cell);
    const shift = minus(to, cells.length > 0 ? meanOf(cells) : (boundaryOf(battle)?.center ?? ORIGIN));
    const frame: Frame = { ...SAME, cell: (cell) => plus(cell, shift) };
    reframe(draft, frame, true);
    setMap(draft, { planets: movedPlanets(battle.map, frame) });
    draft.emit("recentered", {}, { quiet: true });
  },
});

/** Takes one ship's vector, or the mean of them all, from every vector. Nothing changes between the ships. */
export const cancelVelocity = commandRule({
  schema: v.object({ of: v.optional(ID) }),
  authority: () => GM_ONLY,
  run(draft, { of }) {
    const { battle } = draft;
    const ships = fighters(battle);
    // Those that have moved would keep a turn's worth of the common velocity that the others lose.
    if (new Set(ships.map(({ thisTurn }) => thisTurn.moved)).size > 1) refuse("midMovement");
    for (const planet of planetsIn(skyOf(battle.map))) {
      const reach = wellRadius(planet) + CLEAR_OF_WELL;
      const near = ships.some(({ cell }) => distance(battle.map.grid, cell, planet) <= reach);
      if (near) refuse("tooNearPlanet", { planet: planet.name, cells: reach });
    }
    // The jump point would stay behind while the ships lost the speed that takes them to it.
    if (battle.sides.some(({ goal }) => goal && "reach" in goal)) refuse("jumpPointStays");
    const area = battle.conditions.find(({ on }) => on.kind === "area");
    if (area) refuse("areaStays", { condition: area.name });
    const vectors = landmarks(battle, of).map(({ vector }) => vector);
    if (vectors.length === 0 && isAnythingHidden(battle)) refuse("hiddenFrame");
    const common = meanOf(vectors);
    reframe(draft, { ...SAME, vector: (vector) => minus(vector, common) }, false);
    draft.emit("velocityCancelled", {}, { quiet: true });
  },
});

/** Lays the ships along the line from the first to the one farthest from it, each at its range from the first. */
function ontoTrack(battle: Battle): Frame {
  const { grid } = battle.map;
  const cells = fighters(battle).map(({ cell }) => cell);
  const first = cells[0] ?? ORIGIN;
  const farthest = cells.reduce((a, b) => (distance(grid, first, b) > distance(grid, first, a) ? b : a), first);
  const range = distance(grid, first, farthest);
  const axis = toPlane(grid, range > 0 ? minus(farthest, first) : { x: 1, y: 0 });
  const along = (vector: Cell): number => {
    const { x, y } = toPlane(grid, vector);
    return ((x * axis.x + y * axis.y) * Math.max(1, range)) / (axis.x ** 2 + axis.y ** 2);
  };
  return {
    cell: (cell) => cellOf({ x: distance(grid, first, cell) * (along(minus(cell, first)) < 0 ? -1 : 1), y: 0 }),
    vector: (vector) => cellOf({ x: Math.round(along(vector)), y: 0 }),
    facing: (facing) => (along(directionOf(grid, facing)) < 0 ? 1 : 0),
  };
}

function ontoMap(from: GridKind, to: GridKind): Frame {
  // The track becomes the x axis, which keeps every range.
  const cell = (old: Cell): Cell => (from === "line" ? old : fromPlane(to, toPlane(from, old)));
  const offTrack = (facing: number): number => (to === "hex" ? 1 + 3 * facing : 2 + 4 * facing);
  return { cell, vector: cell, facing: (facing) => (from === "line" ? offTrack(facing) : facingOn(to, from, facing)) };
}

/** Moves the battle to another kind of grid, everything to the nearest cell. The range track keeps planets aside. */
export const setGrid = commandRule({
  schema: v.object({ grid: v.picklist(GRID_KINDS) }),
  authority: () => GM_ONLY,
  run(draft, { grid }) {
    const { map } = draft.battle;
    if (grid === map.grid) return;
    const frame = grid === "line" ? ontoTrack(draft.battle) : ontoMap(map.grid, grid);
    reframe(draft, frame, false, grid);
    draft.set({ salvos: draft.battle.salvos.map((salvo) => ({ ...salvo, steered: null })) });

    if (grid === "line") setMap(draft, { grid, sun: null });
    else
      setMap(draft, { grid, planets: movedPlanets(map, frame), sun: map.sun === null ? null : frame.facing(map.sun) });
    draft.emit("gridSet", { grid: word(`gridKind.${grid}`) }, { quiet: true });
  },
});
