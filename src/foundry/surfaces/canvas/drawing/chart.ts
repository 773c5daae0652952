// What the overlays draw from: one side's view, laid on the scene, with what this user is looking at.
import { isPresent, sheetOf } from "../../../../battle/state/roster.ts";
import type { Salvo } from "../../../../battle/state/salvo.ts";
import type { Planet, ShipId, SideId, Vessel } from "../../../../battle/state/state.ts";
import { isBystanderSide } from "../../../../battle/state/teams.ts";
import { placeOfSide, type BattleView } from "../../../../battle/view.ts";
import { sameCell } from "../../../../rules/flight/cell.ts";
import { clamp } from "../../../../rules/numbers.ts";
import { ratingsOf, type Wreck } from "../../../../rules/ship/ratings.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import type { Box, Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { fanAround, fanOf } from "./fan.ts";
import { BYSTANDER_MARKING, markingAt, type SideMarking } from "./palette.ts";
import { gap, type Pen } from "./pen.ts";

export interface ShipMark {
  readonly vessel: Vessel;
  readonly sheet: Ship;
  /** The color and shape of its side. */
  readonly livery: SideMarking;
  readonly wreck: Wreck | null;
  readonly onScene: boolean;
  /** Its cell's center, its place among the ships that share the cell or, off the scene, its pointer at the edge. */
  readonly at: Point;
  /** It shares its cell with another ship, and is drawn smaller and to one side. */
  readonly fanned: boolean;
  /** No token shows it, so the layer draws its hull. */
  readonly bare: boolean;
  /** Of the frame around it, in screen pixels. */
  readonly radius: number;
}

export interface SalvoMark {
  readonly salvo: Salvo;
  readonly livery: SideMarking;
  /** Its cell's center, or its place beside whatever shares the cell. */
  readonly at: Point;
  /** In screen pixels. */
  readonly radius: number;
  /** Every salvo in its cell, itself too. */
  readonly together: readonly SalvoMark[];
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
  readonly salvos: readonly SalvoMark[];
  /** The ship that ranges, arcs and sight are shown for. */
  readonly focus: ShipMark | null;
  /** The view as it would be after the move under the pointer, or the view itself. */
  readonly outlook: BattleView;
  /** The ship that the focused one would fire on. */
  readonly target: ShipId | null;
  /** The part of the canvas between the tracker and the sidebar. */
  readonly room: Box | undefined;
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
  /** If it is not the one that the battle has stored. */
  readonly target?: ShipId | null | undefined;
  readonly room?: Box | undefined;
  /** The width in cells of the token that shows a ship where it is, or 0 when none does. */
  tokenCells(vessel: Vessel): number;
}

export const LEGIBLE_CELL = 18;
const LEAST_RADIUS = 9;
const POINTER_RADIUS = 12;
const SALVO_RADIUS = { least: 5, most: 10.5 };
/** Clear of the name below a ship. */
const SALVO_BEARING = -Math.PI / 2;

type Movable<Mark> = { -readonly [Key in keyof Mark]: Mark[Key] };

/** What is drawn at one place. */
interface Pile {
  readonly ships: Movable<ShipMark>[];
  readonly salvos: Movable<SalvoMark>[];
}

function pileAt(piles: Map<number, Pile>, { x, y }: Point): Pile {
  const key = Math.round(x) * 2 ** 16 + Math.round(y);
  let pile = piles.get(key);
  if (!pile) piles.set(key, (pile = { ships: [], salvos: [] }));
  return pile;
}

/** Ships take the middle of their cell, in an order that does not change with initiative. Salvos lie around them. */
function fanOut({ ships, salvos }: Pile, zoom: number): void {
  const shift = (marks: readonly { at: Point }[], offsets: readonly Point[]): void =>
    marks.forEach((mark, index) => {
      const { x, y } = offsets[index] as Point;
      mark.at = { x: mark.at.x + x / zoom, y: mark.at.y + y / zoom };
    });
  if (ships.length > 1) {
    ships.sort((a, b) => (a.vessel.id < b.vessel.id ? -1 : 1));
    const shrink = ships.length ** -0.5;
    for (const ship of ships)
      Object.assign(ship, { fanned: true, radius: Math.max(LEAST_RADIUS, ship.radius * shrink) });
    shift(ships, fanOf(ships.length, Math.max(...ships.map(({ radius }) => radius))));
  }
  const [first] = salvos;
  if (!first) return;
  const inner = Math.max(0, ...ships.map(({ at, radius }) => gap(at, first.at) * zoom + radius));
  const { length } = salvos;
  shift(salvos, inner > 0 ? fanAround(length, first.radius, inner, SALVO_BEARING) : fanOf(length, first.radius));
}

/** The radius of a ship that has its cell to itself, in screen pixels. */
function hullRadius(cellPixels: number, tokenCells: number): number {
  return cellPixels * Math.max(1, tokenCells) * 0.52;
}

/** How much smaller than its token a ship is drawn, to fit a shared cell. */
export function shrinkOf({ fanned, radius }: ShipMark, cellPixels: number, tokenCells: number): number {
  return fanned ? Math.min(1, radius / hullRadius(cellPixels, tokenCells)) : 1;
}

/** A world takes up one cell, but is drawn larger: a large one as wide as its shadow. In screen pixels. */
export function globeRadius({ large, gravity }: Planet, cellPixels: number): number {
  const cells = large ? 3 : 1.3 + 0.6 * Math.min(1, gravity);
  return (cells * Math.max(cellPixels, LEGIBLE_CELL * 0.75)) / 2;
}

export function sideMarking(view: BattleView, side: SideId): SideMarking {
  return isBystanderSide(view, side) ? BYSTANDER_MARKING : markingAt(placeOfSide(view, side));
}

/** A step that is playing takes a ship out of the order while it shows that ship itself. */
function unlistedIn({ order, vessels }: BattleView): ShipId[] {
  const all = Object.keys(vessels);
  if (all.length === order.length) return [];
  const listed = new Set(order);
  return all.filter((id) => !listed.has(id));
}

export function chartOf(view: BattleView, lattice: Lattice, options: ChartOptions): Chart {
  const cellPixels = lattice.size * options.zoom;
  const ships: ShipMark[] = [];
  const piles = new Map<number, Pile>();
  // These keep their places in a shared cell, or the others would jump to its middle and back.
  const unlisted = unlistedIn(view);
  for (const id of [...view.order, ...unlisted]) {
    const vessel = view.vessels[id];
    if (!vessel || !isPresent(vessel)) continue;
    const sheet = sheetOf(view, id);
    const onScene = lattice.holds(vessel.cell);
    const cells = onScene ? options.tokenCells(vessel) : 0;
    const center = lattice.center(vessel.cell);
    const mark = {
      vessel,
      sheet,
      livery: sideMarking(view, vessel.side),
      wreck: ratingsOf(sheet).wreck,
      onScene,
      at: onScene ? center : lattice.within(center, (3 * POINTER_RADIUS) / options.zoom),
      fanned: false,
      bare: cells === 0,
      radius: onScene ? Math.max(LEAST_RADIUS, hullRadius(cellPixels, cells)) : POINTER_RADIUS,
    };
    if (!unlisted.includes(id)) ships.push(mark);
    pileAt(piles, mark.at).ships.push(mark);
  }
  const radius = clamp(cellPixels * 0.2, SALVO_RADIUS.least, SALVO_RADIUS.most);
  const salvos = view.salvos.map((salvo) => {
    const at = lattice.center(salvo.cell);
    const together = pileAt(piles, at).salvos;
    const mark = { salvo, livery: sideMarking(view, salvo.side), at, radius, together };
    together.push(mark);
    return mark;
  });
  if (piles.size < ships.length + unlisted.length + salvos.length)
    for (const pile of piles.values()) if (pile.ships.length + pile.salvos.length > 1) fanOut(pile, options.zoom);
  const focus = ships.find(({ vessel }) => vessel.id === options.focus) ?? null;
  const far = cellPixels < LEGIBLE_CELL;
  const { outlook = view, target = focus?.vessel.target ?? null, room } = options;
  return { view, lattice, cellPixels, far, ships, salvos, focus, outlook, target, room };
}

/** The focused ship, as it would be after the move under the pointer. */
export function observerOf({ focus, outlook }: Chart): Vessel | undefined {
  return focus ? outlook.vessels[focus.vessel.id] : undefined;
}

/** Where a ship is drawn once it is as `after`, which a previewed move may have put in another cell. */
export function placeOf({ lattice }: Chart, mark: ShipMark, after: Vessel): Point {
  return sameCell(after.cell, mark.vessel.cell) || !lattice.holds(after.cell) ? mark.at : lattice.center(after.cell);
}
