import type { Box } from "../../../documents/scenes/lattice.ts";
import { InkMesh } from "./ink-mesh.ts";
import { placeLabels, type PlacedLabel, type Size } from "./label-layout.ts";
import { COLORS } from "./palette.ts";
import { ink, Pen, type Label } from "./pen.ts";
import { cornersOf } from "./shapes.ts";
import { LINE_HEIGHT, WordSheets } from "./word-sheets.ts";

const PLATE_MARGIN = { x: 6, y: 3 };
const ICON_WIDTH = 22;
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

  show(labels: readonly Label[], zoom: number, keepClear: readonly Box[], room?: Box): void {
    if (this.#words.count > labels.length + SPARE_WORDINGS) this.#words.clear();
    this.container.scale.set(1 / zoom);
    this.#pen.clear(1);
    const placed = placeLabels(labels, zoom, (label) => this.#sizeOf(label), keepClear, room);
    for (const box of placed) {
      if (box.label.plate) this.#plate(box);
      else this.#words.write(box.label.text, box.x, box.y, ink(box.label.color));
    }
    this.container.placed = placed;
    this.#words.show();
    this.#plates.show(this.#pen);
  }

  #plate(box: PlacedLabel): void {
    const { text, color, icons } = box.label;
    const [x, y] = [box.x + PLATE_MARGIN.x, box.y + PLATE_MARGIN.y];
    const corners = cornersOf(box);
    this.#pen.fill(corners, ink(COLORS.void, 0.88));
    this.#pen.outline(corners, 1, ink(color, 0.55));
    this.#words.write(text, x + (icons ? ICON_WIDTH : 0), y, ink(color));
    icons?.forEach((draw, line) => draw?.(this.#pen, { x: x + ICON_WIDTH / 2 - 1, y: y + (line + 0.5) * LINE_HEIGHT }));
  }

  #sizeOf({ text, plate, icons }: Label): Size {
    const size = this.#words.sizeOf(text);
    if (!plate) return size;
    return {
      width: size.width + 2 * PLATE_MARGIN.x + (icons ? ICON_WIDTH : 0),
      height: size.height + 2 * PLATE_MARGIN.y,
    };
  }
}
