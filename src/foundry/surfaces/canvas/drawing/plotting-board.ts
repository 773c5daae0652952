import type { Chart } from "./chart.ts";
import { InkMesh } from "./ink-mesh.ts";
import { LabelBoard } from "./label-board.ts";
import { Pen } from "./pen.ts";

/** The PIXI objects that show a chart: one mesh for every line and fill, and the labels. */
export class PlottingBoard {
  readonly container = new PIXI.Container();
  readonly #pen = new Pen();
  readonly #strokes = new InkMesh();
  readonly #labels = new LabelBoard();

  constructor() {
    this.container.addChild(this.#strokes.mesh, this.#labels.container);
  }

  show(chart: Chart, draw: (pen: Pen) => void): void {
    const zoom = chart.cellPixels / chart.lattice.size;
    this.#pen.clear(zoom);
    draw(this.#pen);
    this.#strokes.show(this.#pen);
    this.#labels.show(this.#pen.labels, zoom, this.#pen.reserved, chart.room);
  }
}
