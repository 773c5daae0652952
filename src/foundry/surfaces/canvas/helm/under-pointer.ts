import type { Point } from "../../../documents/scenes/lattice.ts";
import type { ShipMark } from "../drawing/chart.ts";
import { gap } from "../drawing/pen.ts";
import { selection } from "../selection.ts";
import { chartNow, zoomNow, type MapState } from "./map-state.ts";

/** On the screen, or `null` while it is off the map. */
let pointer: Point | null = null;

export function movePointer(to: Point | null): void {
  pointer = to;
}

export function shipsUnderPointer(now: MapState): ShipMark[] {
  return pointer ? shipsAt(now, onCanvas(pointer)) : [];
}

export function onCanvas({ x, y }: Point): Point {
  return canvas?.canvasCoordinatesFromClient({ x, y }) ?? { x, y };
}

/** Nearest first. */
export function shipsAt(now: MapState, point: Point): ShipMark[] {
  const under = chartNow(now).ships.filter(({ at, radius }) => gap(at, point) * zoomNow() <= radius);
  return under.sort((a, b) => gap(a.at, point) - gap(b.at, point));
}

/** A click on a token or waiting ship of the user's own selects it. Only a second one there moves onto it. */
export function wouldSelect(now: MapState, selected = selection().selected): boolean {
  const token = canvas?.tokens?.hover;
  const ids = shipsUnderPointer(now).map(({ vessel }) => vessel.id);
  if (token?.isOwner && !token.controlled) return true;
  return ids.some((id) => now.movers.includes(id)) && !ids.some((id) => id === selected);
}
