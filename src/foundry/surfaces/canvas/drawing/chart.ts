// What the overlays draw from: one side's view, laid on the scene, with what this user is looking at.
import { isPresent, sheetOf } from "../../../../battle/state/roster.ts";
import type { ShipId, SideId, Vessel } from "../../../../battle/state/state.ts";
import { isBystanderSide } from "../../../../battle/state/teams.ts";
import { placeOfSide, type BattleView } from "../../../../battle/view.ts";
import { ratingsOf, type Wreck } from "../../../../rules/ship/ratings.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { BYSTANDER_MARKING, markingAt, type SideMarking } from "./palette.ts";
import type { Pen } from "./pen.ts";

export interface ShipMark {
  readonly vessel: Vessel;
  readonly sheet: Ship;
  /** The color and shape of its side. */
  readonly livery: SideMarking;
  readonly wreck: Wreck | null;
  readonly onScene: boolean;
  /** Its cell's center or, when that is off the scene, its pointer at the edge. */
  readonly at: Point;
  /** No token shows it, so the layer draws its hull. */
  readonly bare: boolean;
  /** Of the frame around it, in screen pixels. */
  readonly radius: number;
}

export interface Chart {
  readonly view: BattleView;
  readonly lattice: Lattice;
  /** Screen pixels across a cell. */
  readonly cellPixels: number;
  /** Zoomed so far out that a token's art is a speck. Overlays then leave out what matters least. */
  readonly far: boolean;
  /** Every ship on the map, in initiative order. */
  readonly ships: readonly ShipMark[];
  /** The ship that ranges, arcs and sight are shown for. */
  readonly focus: ShipMark | null;
  /** The view as it would be after the move under the pointer, or the view itself. */
  readonly outlook: BattleView;
}

/** An overlay that the user can switch off. */
interface Toggled {
  /** The toggle's title is `VB.canvas.overlay.<id>`. */
  readonly id: KeyUnder<"canvas.overlay">;
  readonly toggle: { readonly icon: string; readonly on: boolean };
}

interface AlwaysShown {
  readonly id: string;
  readonly toggle?: undefined;
}

export type Overlay = (Toggled | AlwaysShown) & { draw(pen: Pen, chart: Chart): void };

/** Which labels give way to which. */
export const RANKS = { scale: 1, salvo: 2, planet: 3, ship: 4, course: 5, focus: 6, sight: 7, cursor: 8 } as const;

export interface ChartOptions {
  readonly zoom: number;
  readonly focus: ShipId | null;
  readonly outlook?: BattleView | undefined;
  /** The width in cells of the token that shows a ship where it is, or 0 when none does. */
  tokenCells(vessel: Vessel): number;
}

const LEGIBLE_CELL = 18;
const LEAST_RADIUS = 9;
const POINTER_RADIUS = 12;

export function sideMarking(view: BattleView, side: SideId): SideMarking {
  return isBystanderSide(view, side) ? BYSTANDER_MARKING : markingAt(placeOfSide(view, side));
}

export function chartOf(view: BattleView, lattice: Lattice, options: ChartOptions): Chart {
  const cellPixels = lattice.size * options.zoom;
  const ships: ShipMark[] = [];
  for (const id of view.order) {
    const vessel = view.vessels[id];
    if (!vessel || !isPresent(vessel)) continue;
    const sheet = sheetOf(view, id);
    const onScene = lattice.holds(vessel.cell);
    const cells = onScene ? options.tokenCells(vessel) : 0;
    const center = lattice.center(vessel.cell);
    ships.push({
      vessel,
      sheet,
      livery: sideMarking(view, vessel.side),
      wreck: ratingsOf(sheet).wreck,
      onScene,
      at: onScene ? center : lattice.within(center, (3 * POINTER_RADIUS) / options.zoom),
      bare: cells === 0,
      radius: onScene ? Math.max(LEAST_RADIUS, cellPixels * Math.max(1, cells) * 0.52) : POINTER_RADIUS,
    });
  }
  const focus = ships.find(({ vessel }) => vessel.id === options.focus) ?? null;
  return { view, lattice, cellPixels, far: cellPixels < LEGIBLE_CELL, ships, focus, outlook: options.outlook ?? view };
}

/** The focused ship, as it would be after the move under the pointer. */
export function observerOf({ focus, outlook }: Chart): Vessel | undefined {
  return focus ? outlook.vessels[focus.vessel.id] : undefined;
}
