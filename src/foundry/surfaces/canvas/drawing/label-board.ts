import type { Box } from "../../../documents/scenes/lattice.ts";
import { InkMesh } from "./ink-mesh.ts";
import { placeLabels, type PlacedLabel, type Size } from "./label-layout.ts";
import { COLORS } from "./palette.ts";
import { ink, Pen, type Label } from "./pen.ts";
import { cornersOf } from "./shapes.ts";
import { WordSheets } from "./word-sheets.ts";

const PLATE_MARGIN = { x: 6, y: 3 };
/** Wordings out of use are kept up to this number, since painting one costs far more than moving it. */
const SPARE_WORDINGS = 200;

/** Shows a pen's labels at a constant size on screen. */
export class LabelBoard {
  /** Its `placed` says which labels found room. */
  readonly container = Object.assign(new PIXI.Container(), { placed: [] as PlacedLabel[] });
  readonly #plates = new InkMesh();
  readonly #pen = new Pen();
  readonly #words = new WordSheets();

  constructor() {
    this.container.addChild(this.#plates.mesh, this.#words.container);
    this.container.once("destroyed", () => this.#words.clear());
  }

  show(labels: readonly Label[], zoom: number, keepClear: readonly Box[]): void {
    if (this.#words.count > labels.length + SPARE_WORDINGS) this.#words.clear();
    this.container.scale.set(1 / zoom);
    this.#pen.clear(1);
    const placed = placeLabels(labels, zoom, (label) => this.#sizeOf(label), keepClear);
    for (const box of placed) {
      const { text, color, plate } = box.label;
      this.#words.write(text, box.x + (plate ? PLATE_MARGIN.x : 0), box.y + (plate ? PLATE_MARGIN.y : 0), ink(color));
      if (plate) this.#plate(box, color);
    }
    this.container.placed = placed;
    this.#words.show();
    this.#plates.show(this.#pen);
  }

  #plate(box: Box, color: number): void {
    const corners = cornersOf(box);
    this.#pen.fill(corners, ink(COLORS.void, 0.88));
    this.#pen.outline(corners, 1, ink(color, 0.55));
  }

  #sizeOf({ text, plate }: Label): Size {
    const size = this.#words.sizeOf(text);
    return plate ? { width: size.width + 2 * PLATE_MARGIN.x, height: size.height + 2 * PLATE_MARGIN.y } : size;
  }
}
