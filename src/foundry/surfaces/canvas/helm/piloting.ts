// What the helm's buttons, keys and clicks do.
import { activeShips, vesselOf } from "../../../../battle/state/roster.ts";
import { cellsWithin, minus, plus, sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import { turned } from "../../../../rules/flight/grid.ts";
import type { Helm } from "../../../../rules/flight/maneuver.ts";
import { isRefusal } from "../../../../rules/words.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { notify, refusalText } from "../../../platform/words/words.ts";
import { send } from "../../../session/battle/send.ts";
import { bringIntoView, isWithin, SHIP_MARGIN, type Sighted } from "../screen-area.ts";
import { selection, updateSelection } from "../selection.ts";
import { dropCourse } from "./courses.ts";
import { maySteer, type MapState } from "./map-state.ts";

/** Makes the move that is being steered. Without a cell, it is the one aimed at or else the usual one. */
export async function commitMove({ battle, steering, aimed, plot }: MapState, chosen?: Cell): Promise<void> {
  if (!steering) return;
  const cell = chosen ?? aimed ?? steering.usual;
  const preview = steering.previewAt(cell);
  if (isRefusal(preview)) return notify("warn", refusalText(preview));
  if (isRefusal(await send(steering.command(cell), battle.id))) return;
  if (plot?.arrives && plot.legs.length === 1 && sameCell(cell, steering.usual)) dropCourse(steering.ship);
  updateSelection({ cursor: null, helm: {}, hover: null, salvo: null });
}

function choose({ steering, helm }: MapState, change: { cursor?: Cell | null; helm?: Helm }): void {
  if (!steering) return;
  const { cursor, helmFor } = selection();
  updateSelection({ cursor: helmFor === steering.key ? cursor : null, helm, ...change, helmFor: steering.key });
}

export function setFinalFacing(now: MapState, facing: number | undefined): void {
  choose(now, { helm: { ...now.helm, facing } });
}

/** Turns the facing that the ship ends its move on, from the one that it would have had. */
export function turnFinalFacing(now: MapState, steps: number): void {
  const { view, steering, helm, preview } = now;
  if (!steering || steering.salvo) return;
  const previewed = preview && "facing" in preview ? preview.facing : null;
  setFinalFacing(now, turned(view.map.grid, helm.facing ?? previewed ?? vesselOf(view, steering.ship).facing, steps));
}

export function toggleRoll(now: MapState): void {
  if (!now.steering?.salvo) choose(now, { helm: { ...now.helm, roll: !now.helm.roll } });
}

/** Takes back the cursor, facing and roll. Returns whether there was anything to take back. */
export function resetHelm(now: MapState): boolean {
  const { cursor, helmFor } = selection();
  const isSet = helmFor === now.steering?.key && (cursor !== null || now.helm.facing !== undefined || !!now.helm.roll);
  if (isSet) choose(now, { cursor: null, helm: {} });
  return isSet;
}

/** Steps the cursor to the neighbor that lies most nearly that way on screen. On hexes it zigzags along a line. */
export function stepCursor(now: MapState, way: Point): void {
  const { steering, lattice, aimed } = now;
  if (!steering) return;
  const from = aimed ?? steering.usual;
  const along = (vector: Cell): number => lattice.span(vector).x * way.x + lattice.span(vector).y * way.y;
  const across = (vector: Cell): number => Math.abs(lattice.span(vector).x * way.y - lattice.span(vector).y * way.x);
  const cost = (cell: Cell): number =>
    along(minus(cell, from)) + 2 * across(minus(cell, from)) + across(minus(cell, steering.drift)) / 100;
  const ahead = cellsWithin(lattice.kind, steering.thrust)
    .map((thrust) => plus(steering.drift, thrust))
    .filter((cell) => along(minus(cell, from)) > 1);
  choose(now, { cursor: ahead.sort((a, b) => cost(a) - cost(b))[0] ?? from });
}

/** The user's next ship to move or, while a salvo is steered, their next salvo. */
export function nextMover({ battle, view, movers, steering }: MapState): void {
  if (steering?.salvo) {
    const salvos = view.salvos.filter((salvo) => maySteer(battle, salvo));
    const next = salvos[(salvos.indexOf(steering.salvo) + 1) % salvos.length];
    if (next) updateSelection({ selected: next.ship, salvo: next.id });
    return;
  }
  const next = movers[(movers.indexOf(steering?.ship ?? "") + 1) % movers.length];
  if (next) updateSelection({ selected: next, salvo: null });
}

/** In screen pixels. The map does not zoom out beyond cells of this size merely to keep other ships in sight. */
const CLICKABLE_CELL = 20;
const CELL_MARGIN = 8;

let lastShown: string | undefined;

/**
 * Brings a new move's cells out from under the interface, with the ships that are on the screen if they fit too. Once:
 * after that the view is the user's.
 */
export function bringIntoSight({ view, steering, lattice, helmLattice }: MapState): void {
  if (steering?.key === lastShown) return;
  lastShown = steering?.key;
  if (!steering) return;
  const { x, y } = helmLattice.center(steering.drift);
  const reach = (steering.thrust + 0.5) * lattice.size;
  const cells = [-reach, reach].map((by) => ({ x: x + by, y: y + by, margin: CELL_MARGIN }));
  const sighted = (cell: Cell): Sighted => ({ ...lattice.within(lattice.center(cell), 0), margin: SHIP_MARGIN });
  const screen = { left: 0, top: 0, right: window.innerWidth, bottom: window.innerHeight };
  const others = activeShips(view)
    .map((ship) => sighted(vesselOf(view, ship).cell))
    .filter((point) => isWithin(screen, canvas?.clientCoordinatesFromCanvas(point) ?? point));
  const own = [...cells, sighted(steering.from)];
  bringIntoView([[...own, ...others], own, cells], CLICKABLE_CELL / lattice.size);
}
