// While the start window is open: shows its set-up on the map, and lets the GM drag vectors and jump points there.
import { sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import type { Lattice, Point } from "../../../documents/scenes/lattice.ts";
import { latticeOf } from "../../../documents/scenes/scene-grid.ts";
import type { Chart } from "../../../surfaces/canvas/drawing/chart.ts";
import { gap } from "../../../surfaces/canvas/drawing/pen.ts";
import { PlottingBoard } from "../../../surfaces/canvas/drawing/plotting-board.ts";
import { zoomNow } from "../../../surfaces/canvas/helm/map-state.ts";
import { onCanvas } from "../../../surfaces/canvas/helm/under-pointer.ts";
import { LAYER } from "../../../surfaces/canvas/layer.ts";
import { uncoveredArea, viewShowing } from "../../../surfaces/canvas/screen-area.ts";
import { onRefresh, refresh, type MapPrompt } from "../../../surfaces/canvas/selection.ts";
import { isOnTrack } from "../lineup.ts";
import type { SetupMap } from "../slots.ts";
import type { JumpPointPlacer } from "./goal-form.ts";
import { drawOpening, HANDLE_RADIUS, handlesOf, openingChart, withHandleAt, type Handle } from "./map.ts";
import type { Staging } from "./staging.ts";

const LEFT = 0;
/** In screen pixels. A jump point's star is larger than the ring on a vector. */
const GRIP = { ship: HANDLE_RADIUS + 2, side: 14 };
const DRAG_PIXELS = 4;
const MARGIN = 70;

interface Held extends Omit<Handle, "at"> {
  /** Where the drag began on the screen, or `null` for a jump point that follows the pointer until a click. */
  readonly from: Point | null;
  /** `null` until the pointer has moved. */
  readonly cell: Cell | null;
}

export class MapEditor implements JumpPointPlacer, SetupMap {
  #staging: Staging | null = null;
  #board: PlottingBoard | null = null;
  #chart: Chart | null = null;
  #held: Held | null = null;
  #prompt: MapPrompt | null = null;
  /** The cell under the pointer, while there is a prompt. */
  #hover: Cell | null = null;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    onRefresh(() => this.#draw());
    // Ahead of Foundry, which would begin a selection box.
    const early = { capture: true };
    window.addEventListener("pointerdown", (event) => this.#onDown(event), early);
    window.addEventListener("pointermove", (event) => this.#onMove(event), early);
    window.addEventListener("pointerup", (event) => this.#onUp(event), early);
    window.addEventListener("pointercancel", () => this.#hold(null), early);
    window.addEventListener("keydown", (event) => this.#onKey(event), early);
  }

  get placing(): string | null {
    return this.#held?.from === null ? this.#held.id : null;
  }

  get isShown(): boolean {
    return this.#lattice() !== null;
  }

  get prompt(): MapPrompt | null {
    return this.#prompt;
  }

  set prompt(prompt: MapPrompt | null) {
    [this.#prompt, this.#hover] = [prompt, null];
    if (prompt) this.#hold(null);
    refresh();
  }

  togglePlacing(side: string): void {
    this.prompt = null;
    this.#hold(this.placing === side ? null : { of: "side", id: side, from: null, cell: null });
  }

  /** `null` takes the drawing away. */
  show(staging: Staging | null): void {
    if (staging !== this.#staging) [this.#held, this.#prompt] = [null, null];
    this.#staging = staging;
    refresh();
  }

  /** Pans and zooms out, if it must, so that everything in the set-up is seen beside the window. */
  frame(beside: Element): void {
    const [lattice, lineup] = [this.#lattice(), this.#staging?.lineup];
    if (!lattice || !lineup || !canvas?.stage) return;
    const jumpPoints = lineup.sides.flatMap(({ goal }) => (goal && "reach" in goal ? [goal.reach] : []));
    const cells = [...[...lineup.ships, ...lineup.planets].map(({ cell }) => cell), ...jumpPoints];
    const points = cells.map((cell) => ({ ...lattice.within(lattice.center(cell), 0), margin: MARGIN }));
    const [whole, { left, right }] = [uncoveredArea(0), beside.getBoundingClientRect()];
    const area =
      left - whole.left > whole.right - right
        ? { ...whole, right: Math.min(left, whole.right) }
        : { ...whole, left: right };
    if (points.length === 0 || area.right - area.left < 4 * MARGIN) return;
    const from = { x: canvas.stage.pivot.x, y: canvas.stage.pivot.y, scale: zoomNow() };
    canvas.pan(viewShowing(points, area, from, canvas.clientCoordinatesFromCanvas(from)));
  }

  /** `null` unless the set-up is on a map, and that map is being viewed. */
  #lattice(): Lattice | null {
    const lineup = this.#staging?.lineup;
    return lineup && !isOnTrack(lineup) && canvas?.ready && canvas.scene === lineup.scene
      ? latticeOf(lineup.scene)
      : null;
  }

  #draw(): void {
    const [lattice, held, staged] = [this.#lattice(), this.#held, this.#staging?.lineup];
    const lineup = staged && held?.cell ? withHandleAt(staged, held, held.cell) : staged;
    const chart = (this.#chart = lattice && lineup ? openingChart(lineup, lattice, zoomNow()) : null);
    // The layer destroys its children whenever the scene is drawn again.
    if (this.#board?.container.destroyed) this.#board = null;
    if (this.#board) this.#board.container.visible = chart !== null;
    const layer: unknown = chart && canvas && foundry.utils.getProperty(canvas, LAYER);
    if (!chart || !lineup || !(layer instanceof PIXI.Container)) return;
    this.#board ??= new PlottingBoard();
    layer.addChild(this.#board.container);
    this.#board.show(chart, (pen) => {
      drawOpening(pen, chart, lineup, held);
      if (this.#hover) this.#prompt?.preview?.(pen, chart, this.#hover);
    });
  }

  #hold(held: Held | null): void {
    const wasPlacing = this.placing;
    this.#held = held;
    refresh();
    if (wasPlacing !== null && this.placing === null) this.#onChange();
  }

  #handleAt(client: Point): Handle | undefined {
    const away = ({ at }: Handle): number => gap(at, onCanvas(client)) * zoomNow();
    const handles = this.#chart && this.#lattice() ? handlesOf(this.#chart) : [];
    return handles.filter((handle) => away(handle) <= GRIP[handle.of]).sort((a, b) => away(a) - away(b))[0];
  }

  #onDown(event: PointerEvent): void {
    const lattice = this.#lattice();
    if (!lattice || event.button !== LEFT || event.target !== canvas?.app?.view) return;
    const from = { x: event.clientX, y: event.clientY };
    const prompt = this.#prompt;
    if (prompt) {
      event.stopImmediatePropagation();
      this.prompt = null;
      return prompt.answer(lattice.cellAt(onCanvas(from)), null);
    }
    const isPlacing = this.placing !== null;
    const handle = isPlacing ? this.#held : this.#handleAt(from);
    if (!handle) return;
    event.stopImmediatePropagation();
    this.#hold({ of: handle.of, id: handle.id, from, cell: isPlacing ? lattice.cellAt(onCanvas(from)) : null });
  }

  #point(cell: Cell | null): void {
    if (cell && this.#hover ? sameCell(cell, this.#hover) : cell === this.#hover) return;
    this.#hover = cell;
    refresh();
  }

  #onMove({ clientX: x, clientY: y, target }: PointerEvent): void {
    const [held, lattice] = [this.#held, this.#lattice()];
    if (this.#prompt && lattice) this.#point(target === canvas?.app?.view ? lattice.cellAt(onCanvas({ x, y })) : null);
    if (!held || !lattice) return;
    const hasMoved = held.from
      ? held.cell !== null || gap(held.from, { x, y }) > DRAG_PIXELS
      : target === canvas?.app?.view;
    const cell = lattice.cellAt(onCanvas({ x, y }));
    if (hasMoved && !(held.cell && sameCell(cell, held.cell))) this.#hold({ ...held, cell });
  }

  #onUp(event: PointerEvent): void {
    const [held, staging] = [this.#held, this.#staging];
    if (!held?.from || !staging || event.button !== LEFT) return;
    event.stopImmediatePropagation();
    this.#hold(null);
    if (!held.cell) return;
    const { ships, sides } = withHandleAt(staging.lineup, held, held.cell);
    void (held.of === "ship"
      ? staging.chooseShip(held.id, { course: ships.find(({ id }) => id === held.id)?.course ?? null })
      : staging.chooseSide(held.id, { goal: sides.find(({ id }) => id === held.id)?.goal ?? null }));
    this.#onChange();
  }

  /** Escape lets go, and does not close the window too. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !(this.#held || this.#prompt)) return;
    event.stopImmediatePropagation();
    this.prompt = null;
    this.#hold(null);
  }
}
