import { sameCell } from "../../../../rules/flight/cell.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import type { Chart, SalvoMark, ShipMark } from "../drawing/chart.ts";
import { gap } from "../drawing/pen.ts";
import { selection } from "../selection.ts";
import { chartNow, maySteer, type MapState } from "./map-state.ts";

export type Piece = ShipMark | SalvoMark;

/** Screen pixels around a salvo's small mark that count as on it. */
const SALVO_SLACK = 3;

/** On the screen, or `null` while it is off the map. */
let pointer: Point | null = null;

export function movePointer(to: Point | null): void {
  pointer = to;
}

export function shipsUnderPointer(now: MapState): ShipMark[] {
  return pointer ? shipsAt(now, onCanvas(pointer)) : [];
}

export function pieceUnderPointer(chart: Chart): Piece | undefined {
  return pointer ? piecesAt(chart, onCanvas(pointer))[0] : undefined;
}

export function onCanvas({ x, y }: Point): Point {
  return canvas?.canvasCoordinatesFromClient({ x, y }) ?? { x, y };
}

function isOn({ lattice, cellPixels }: Chart, piece: Piece, point: Point): boolean {
  return (gap(piece.at, point) * cellPixels) / lattice.size <= piece.radius + ("salvo" in piece ? SALVO_SLACK : 0);
}

/** The ships and salvos drawn at a point, nearest first. Between the marks of a shared cell, all of that cell's. */
export function piecesAt(chart: Chart, point: Point): Piece[] {
  const { ships, salvos, lattice } = chart;
  const cell = lattice.cellAt(point);
  const hit = [...ships, ...salvos].filter((piece) => isOn(chart, piece, point));
  const inCell = (): Piece[] => [
    ...ships.filter(({ fanned, vessel }) => fanned && sameCell(vessel.cell, cell)),
    ...salvos.filter(({ salvo }) => sameCell(salvo.cell, cell)),
  ];
  return (hit.length > 0 ? hit : inCell()).sort((a, b) => gap(a.at, point) - gap(b.at, point));
}

/** Nearest first. */
export function shipsAt(now: MapState, point: Point): ShipMark[] {
  return piecesAt(chartNow(now), point).filter((piece) => "vessel" in piece);
}

/** A click on a token or waiting ship of the user's own selects it. Only a second one there moves onto it. */
export function wouldSelect(now: MapState, selected = selection().selected): boolean {
  const token = canvas?.tokens?.hover;
  const ids = shipsUnderPointer(now).map(({ vessel }) => vessel.id);
  if (token?.isOwner && !token.controlled) return true;
  return ids.some((id) => now.movers.includes(id)) && !ids.some((id) => id === selected);
}

/** While one salvo is steered, a click on the very mark of another picks that one, even on a lit cell. */
export function wouldPickSalvo({ battle, steering }: MapState, chart: Chart): boolean {
  const piece = pieceUnderPointer(chart);
  if (!steering?.salvo || !pointer || !piece || !("salvo" in piece) || piece.salvo === steering.salvo) return false;
  return isOn(chart, piece, onCanvas(pointer)) && maySteer(battle, piece.salvo);
}
