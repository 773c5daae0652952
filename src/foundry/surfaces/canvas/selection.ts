// What this user is pointing at and has chosen so far. None of it is part of the battle.
import type { ShipId } from "../../../battle/state/state.ts";
import type { Cell } from "../../../rules/flight/cell.ts";
import type { Helm } from "../../../rules/flight/maneuver.ts";
import type { Refusal } from "../../../rules/words.ts";
import type { Chart } from "./drawing/chart.ts";
import type { Pen } from "./drawing/pen.ts";

/** Asks the user for a cell or a ship, which the next click on the map gives. */
export interface MapPrompt {
  readonly id: string;
  readonly text: string;
  /** Shows what a click on that cell would do. */
  preview?(pen: Pen, chart: Chart, cell: Cell): void;
  /** Why that cell will not do. The prompt then stays open for another click. */
  refusalAt?(cell: Cell): Refusal | null;
  /** `ship` is the one drawn under the pointer, if any. */
  answer(cell: Cell, ship: ShipId | null): void;
}

interface Selection {
  readonly selected: ShipId | null;
  /** A salvo picked for steering, out of its turn or in it. */
  readonly salvo: string | null;
  /** The scene's cell under the pointer. */
  readonly hover: Cell | null;
  /** The cell chosen with the keyboard, until the pointer moves again. */
  readonly cursor: Cell | null;
  readonly helm: Helm;
  /** The move that `cursor` and `helm` were chosen for. They lapse with it. */
  readonly helmFor: string | null;
  readonly prompt: MapPrompt | null;
}

const AT_REST: Selection = {
  selected: null,
  salvo: null,
  hover: null,
  cursor: null,
  helm: {},
  helmFor: null,
  prompt: null,
};

let current = AT_REST;
let pending = false;
const listeners: (() => void)[] = [];
const painters: (() => void)[] = [];

export function selection(): Selection {
  return current;
}

export function updateSelection(change: Partial<Selection>): void {
  current = { ...current, ...change };
  refresh();
}

/** For a pointer that has moved without changing anything that is drawn. */
export function noteHover(hover: Cell | null): void {
  current = { ...current, hover };
}

export function clearSelection(): void {
  updateSelection(AT_REST);
}

export function onRefresh(listener: () => void): void {
  listeners.push(listener);
}

export function onRepaint(listener: () => void): void {
  painters.push(listener);
}

/** Has the map alone drawn again at once, from the state of the last refresh. For an interim chart that has changed. */
export function repaint(): void {
  if (!pending) for (const paint of painters) paint();
}

/** Has the layer and its panels drawn again: once, however often it is asked before the next frame. */
export function refresh(): void {
  if (pending) return;
  pending = true;
  requestAnimationFrame(() => {
    pending = false;
    for (const listener of listeners) listener();
  });
}
