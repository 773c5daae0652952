// The pointer over the map. It is heard on the canvas element, as Foundry's tokens keep PIXI's events to themselves.
import type { ShipId } from "../../../../battle/state/state.ts";
import { sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { onHook } from "../../../platform/casts.ts";
import { showRefusal } from "../../../platform/relay/this-tab.ts";
import { tokenOf } from "../../../session/battle/client.ts";
import type { Chart } from "../drawing/chart.ts";
import { gap } from "../drawing/pen.ts";
import { cellOfMove, chartNow, mapState, maySteer, viewedBattle, type MapState } from "../helm/map-state.ts";
import { commitMove } from "../helm/piloting.ts";
import {
  cellMeant,
  movePointer,
  onCanvas,
  piecesAt,
  pieceUnderPointer,
  shipsAt,
  shipsUnderPointer,
  wouldPickSalvo,
  wouldSelect,
  type Piece,
} from "../helm/under-pointer.ts";
import { noteHover, onRefresh, refresh, selection, updateSelection } from "../selection.ts";
import { toggleTarget } from "./targeting.ts";

const [LEFT, RIGHT] = [0, 2];
/** A press that moves farther is a drag, and one that is held longer is a ping. */
const CLICK = { pixels: 5, ms: 480 };
const DOUBLE_CLICK_MS = 280;

interface Press {
  readonly client: Point;
  readonly button: number;
  readonly time: number;
  readonly isSecond: boolean;
  /** Before Foundry selected whatever was pressed. */
  readonly selected: ShipId | null;
  readonly selects: boolean;
}

let press: Press | null = null;

let heldBack: ReturnType<typeof setTimeout> | undefined;

/** Not while the user measures, draws or builds. */
function toolIs(tool: string): boolean {
  return !!canvas?.tokens?.active && ui.controls?.tool?.name === tool;
}

/** Clicking again on one spot goes through the ships there, and the salvos that this user may steer. */
function select(now: MapState, point: Point, before: ShipId | null): void {
  const { battle } = now;
  const choices = piecesAt(chartNow(now), point).flatMap((piece): { selected: ShipId; salvo: string | null }[] => {
    if ("vessel" in piece) return [{ selected: piece.vessel.id, salvo: null }];
    return maySteer(battle, piece.salvo) ? [{ selected: piece.salvo.ship, salvo: piece.salvo.id }] : [];
  });
  const at = choices.findIndex(({ selected, salvo }) => selected === before && salvo === selection().salvo);
  const choice = choices[(at + 1) % choices.length] ?? { selected: null, salvo: null };
  // Foundry's own selection follows, so that dragging and firing concern the same ship.
  const token = choice.selected === null ? null : tokenOf(choice.selected, battle);
  if (token?.isOwner && !token.hidden && choices.length > 1) token.object?.control({ releaseOthers: true });
  updateSelection(choice);
}

function moveTo(key: string, cell: Cell): void {
  const now = mapState();
  if (now?.steering?.key === key) void commitMove(now, cell);
}

function leftClick(now: MapState, point: Point, { selected, selects }: Press): void {
  const { prompt } = selection();
  const sceneCell = cellMeant(now, point);
  const under = shipsAt(now, point);
  if (prompt) {
    const refusal = prompt.refusalAt?.(sceneCell);
    // Foundry has just dropped or changed the selection, which the user did not mean.
    updateSelection({ prompt: refusal ? prompt : null, selected });
    return refusal ? void showRefusal(refusal) : prompt.answer(sceneCell, under[0]?.vessel.id ?? null);
  }
  const [cell, key] = [cellOfMove(now, sceneCell), now.steering?.key];
  const isLit = cell && now.steering?.cells.some((each) => sameCell(each.cell, cell));
  const chart = chartNow(now);
  const picks = selects || wouldPickSalvo(now, chart) || (!isLit && piecesAt(chart, point).length > 0);
  if (!cell || !key || picks) return select(now, point, selected);
  if (under.length === 0 && !canvas?.tokens?.hover) moveTo(key, cell);
  // A double click on a token opens its sheet, and must not move anything.
  else heldBack = setTimeout(() => moveTo(key, cell), DOUBLE_CLICK_MS);
}

/** Foundry targets the token that the pointer is on. Returns whether there was some other ship to target. */
export function targetUnderPointer(now: MapState): boolean {
  const [ship] = shipsUnderPointer(now);
  const isOurs = !!ship && (ship.bare || (ship.fanned && !canvas?.tokens?.hover));
  if (isOurs) toggleTarget(now.battle, ship.vessel.id);
  return isOurs;
}

function onDown(event: PointerEvent): void {
  const { button, timeStamp: time } = event;
  const client = { x: event.clientX, y: event.clientY };
  movePointer(client);
  const isSecond =
    press?.button === button && time - press.time < DOUBLE_CLICK_MS && gap(press.client, client) <= CLICK.pixels;
  if (isSecond) clearTimeout(heldBack);
  const now = mapState();
  press = { client, button, time, isSecond, selected: selection().selected, selects: !!now && wouldSelect(now) };
}

function onUp(event: PointerEvent): void {
  const client = { x: event.clientX, y: event.clientY };
  if (
    press?.button !== event.button ||
    gap(press.client, client) > CLICK.pixels ||
    event.timeStamp - press.time > CLICK.ms
  )
    return;
  const now = mapState(press.selected);
  if (!now || event.shiftKey || event.ctrlKey) return;
  if (press.button === RIGHT && selection().prompt) updateSelection({ prompt: null });
  else if (press.button === RIGHT ? press.isSecond : toolIs("target")) targetUnderPointer(now);
  else if (press.button === LEFT && !press.isSecond && toolIs("select")) leftClick(now, onCanvas(client), press);
}

let shown: Chart | null = null;
let pointedAt: Piece | undefined;

function pieceNow(): Piece | undefined {
  return shown ? pieceUnderPointer(shown) : undefined;
}

function hoverOver(client: Point | null): void {
  movePointer(client);
  const piece = pieceNow();
  if (piece !== pointedAt) refresh();
  const point = client && toolIs("select") ? onCanvas(client) : null;
  // Working out the map's state is dear, and only a shared cell needs it here.
  const crowded = point && piece && "fanned" in piece && piece.fanned ? mapState() : null;
  const cell = point && (crowded ? cellMeant(crowded, point) : (viewedBattle()?.lattice.cellAt(point) ?? null));
  const { hover, prompt } = selection();
  if (cell && hover ? sameCell(cell, hover) : cell === hover) return;
  const now = mapState();
  const matters = prompt || (now && (cellOfMove(now, cell) || cellOfMove(now, hover)));
  if (matters) updateSelection({ hover: cell, cursor: null });
  else noteHover(cell);
}

/** What the pointer can be on changes with each redraw. */
function followChart(): void {
  onRefresh(() => {
    const viewed = viewedBattle();
    shown = viewed && chartNow(viewed);
    pointedAt = pieceNow();
  });
  // A readout keeps clear of the windows, which do not pan with it.
  onHook("canvasPan", () => selection().cursor && refresh());
}

export function listenToPointer(): void {
  followChart();
  const onBoard = (listener: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (canvas?.ready && event.target === canvas.app?.view) listener(event);
  };
  const early = { capture: true };
  window.addEventListener("pointerdown", onBoard(onDown), early);
  window.addEventListener("pointerup", onBoard(onUp), early);
  window.addEventListener(
    "pointermove",
    onBoard((event) => hoverOver({ x: event.clientX, y: event.clientY })),
    early,
  );
  window.addEventListener(
    "pointerout",
    onBoard(() => hoverOver(null)),
    early,
  );
}
