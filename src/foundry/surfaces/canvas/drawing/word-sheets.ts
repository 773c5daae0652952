// Lettering is painted once, side by side on shared sheets, so that a fleet's labels need one texture and one draw call.
import { InkMesh } from "./ink-mesh.ts";
import type { Size } from "./label-layout.ts";
import { Pen, type Cutting, type Ink } from "./pen.ts";

const SHEET = { width: 1024, height: 256 };
const FONT = '13px Signika, "Segoe UI", sans-serif';
export const LINE_HEIGHT = 16;
/** Around the letters, for their dark outline. */
const MARGIN = 2;

interface Sheet {
  readonly paint: CanvasRenderingContext2D;
  readonly texture: PIXI.BaseTexture;
  readonly pen: Pen;
  readonly stamps: InkMesh;
}

interface Wording extends Cutting {
  readonly pen: Pen;
}

function lettering(size: Size, resolution: number): CanvasRenderingContext2D {
  const pixels = { width: size.width * resolution, height: size.height * resolution };
  const paint = Object.assign(document.createElement("canvas"), pixels).getContext("2d");
  if (!paint) throw new Error("This browser cannot paint the map's labels.");
  paint.scale(resolution, resolution);
  const style = { fillStyle: "#fff", strokeStyle: "#050a12", lineWidth: 3, lineJoin: "round", textBaseline: "middle" };
  return Object.assign(paint, style, { font: FONT });
}

/** The words are white, to be tinted. */
export class WordSheets {
  readonly container = new PIXI.Container();
  readonly #resolution = Math.min(2, Math.ceil(window.devicePixelRatio));
  readonly #ruler = lettering({ width: 1, height: 1 }, 1);
  readonly #sizes = new Map<string, Size>();
  readonly #painted = new Map<string, Wording>();
  #sheets: Sheet[] = [];
  /** Where the next words go on the last sheet, and the bottom of that row. */
  #free = { x: 0, y: 0, bottom: 0 };

  /** The number of wordings remembered. */
  get count(): number {
    return this.#sizes.size;
  }

  sizeOf(text: string): Size {
    let size = this.#sizes.get(text);
    if (!size) {
      const lines = text.split("\n");
      const widest = Math.ceil(Math.max(...lines.map((line) => this.#ruler.measureText(line).width)));
      const height = lines.length * LINE_HEIGHT + MARGIN;
      size = { width: Math.min(SHEET.width, widest + 2 * MARGIN), height: Math.min(SHEET.height, height) };
      this.#sizes.set(text, size);
    }
    return size;
  }

  /** Adds words to the next `show`, with their top left corner at a place. */
  write(text: string, x: number, y: number, ink: Ink): void {
    let wording = this.#painted.get(text);
    if (!wording) this.#painted.set(text, (wording = this.#paint(text)));
    wording.pen.stamp(x, y, wording, ink);
  }

  /** Shows what has been written since the last time, and nothing else. */
  show(): void {
    for (const { pen, stamps } of this.#sheets) {
      stamps.show(pen);
      pen.clear(1);
    }
  }

  clear(): void {
    for (const { texture, stamps } of this.#sheets) {
      if (!stamps.mesh.destroyed) stamps.mesh.destroy();
      texture.destroy();
    }
    this.#sheets = [];
    this.#sizes.clear();
    this.#painted.clear();
  }

  #paint(text: string): Wording {
    const size = this.sizeOf(text);
    const { paint, texture, pen } = this.#sheetWithRoom(size);
    const { x, y, bottom } = this.#free;
    text.split("\n").forEach((line, index) => {
      const place = [x + MARGIN, y + (index + 0.5) * LINE_HEIGHT + MARGIN / 2, size.width - 2 * MARGIN] as const;
      paint.strokeText(line, ...place);
      paint.fillText(line, ...place);
    });
    this.#free = { x: x + size.width + 1, y, bottom: Math.max(bottom, y + size.height + 1) };
    texture.update();
    const [left, right] = [x / SHEET.width, (x + size.width) / SHEET.width];
    return { ...size, left, right, top: y / SHEET.height, bottom: (y + size.height) / SHEET.height, pen };
  }

  #sheetWithRoom({ width, height }: Size): Sheet {
    if (this.#free.x + width > SHEET.width) this.#free = { ...this.#free, x: 0, y: this.#free.bottom };
    const last = this.#sheets.at(-1);
    if (last && this.#free.y + height <= SHEET.height) return last;
    const paint = lettering(SHEET, this.#resolution);
    const options = { resolution: this.#resolution, mipmap: PIXI.MIPMAP_MODES.OFF };
    const texture = new PIXI.BaseTexture(paint.canvas, options);
    const sheet = { paint, texture, pen: new Pen(), stamps: new InkMesh(texture) };
    this.container.addChild(sheet.stamps.mesh);
    this.#sheets.push(sheet);
    this.#free = { x: 0, y: 0, bottom: 0 };
    return sheet;
  }
}
