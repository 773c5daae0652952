// The part of the star chart that is in view. It outlives the window's renders, so that they leave it where it is.
import { clamp } from "../../../../rules/numbers.ts";
import { Atlas } from "../../../../rules/worlds/atlas.ts";
import { hexOf, type Hex } from "../../../../rules/worlds/hex.ts";
import type { Sector } from "../../../../rules/worlds/world.ts";
import { drawMarks, drawSectors, shape, type Detail, type Marks } from "./drawing.ts";
import { grown, hexIn, hexUnder, holds, middleOf, RADIUS, type Box, type Point } from "./geometry.ts";

/** In pixels for each unit of the chart. */
const SCALE = { least: 0.01, hexes: 0.2, names: 0.55, usual: 0.9, most: 2.5 };
/** In pixels. This much more is drawn on each side, so that most moves only shift the picture. */
const MARGIN = 200;

function detailAt(scale: number): Detail {
  return scale >= SCALE.names ? "names" : scale >= SCALE.hexes ? "hexes" : "dots";
}

export class Chart {
  readonly element = shape("svg", "", { "aria-hidden": "true" });
  readonly #picture = shape("g", "");
  readonly #layers = { ground: shape("g", ""), under: shape("g", ""), worlds: shape("g", ""), over: shape("g", "") };
  #atlas = new Atlas([]);
  #middle: Point = { x: 0, y: 0 };
  #scale = SCALE.usual;
  #size: Point = { x: 0, y: 0 };
  #drawn: { readonly atlas: Atlas; readonly box: Box; readonly detail: Detail } | undefined;

  constructor() {
    this.#picture.append(...Object.values(this.#layers));
    this.element.append(this.#picture);
  }

  show(atlas: Atlas, marks: Marks): void {
    this.#atlas = atlas;
    const { under, over } = drawMarks(atlas, marks);
    this.#layers.under.replaceChildren(...under);
    this.#layers.over.replaceChildren(...over);
    this.#draw();
  }

  resize(width: number, height: number): void {
    this.#size = { x: width, y: height };
    this.#draw();
  }

  /** What lies under a pixel, counted from the top left. */
  pointAt({ x, y }: Point): Point {
    return {
      x: this.#middle.x + (x - this.#size.x / 2) / this.#scale,
      y: this.#middle.y + (y - this.#size.y / 2) / this.#scale,
    };
  }

  pan(pixels: Point): void {
    this.#look({ x: this.#middle.x - pixels.x / this.#scale, y: this.#middle.y - pixels.y / this.#scale }, this.#scale);
  }

  /** What is under that pixel stays there. */
  zoom(times: number, pixel?: Point): void {
    const scale = clamp(this.#scale * times, SCALE.least, SCALE.most);
    const [{ x, y }, kept] = [pixel ? this.pointAt(pixel) : this.#middle, this.#scale / scale];
    this.#look({ x: x + (this.#middle.x - x) * kept, y: y + (this.#middle.y - y) * kept }, scale);
  }

  /** Near enough to read the names. */
  center(hex: Hex): void {
    this.#look(middleOf(hex), Math.max(SCALE.usual, this.#scale));
  }

  /** Moves no farther than it must. */
  reveal(hex: Hex): void {
    const [at, view] = [middleOf(hex), grown(this.#view, -RADIUS * 1.5)];
    const [x, y] = [at.x - clamp(at.x, view.left, view.right), at.y - clamp(at.y, view.top, view.bottom)];
    this.#look({ x: this.#middle.x + x, y: this.#middle.y + y }, this.#scale);
  }

  /** Brings all their worlds into view. */
  fit(sectors: readonly Sector[]): void {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const sector of sectors) {
      for (const { hex } of sector.worlds.length > 0 ? sector.worlds : [{ hex: "0405" }]) {
        const { x, y } = middleOf(hexIn(sector, hexOf(hex)));
        [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
        [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
      }
    }
    if (sectors.length === 0) return;
    const { left, top, right, bottom } = grown(box, RADIUS);
    const scale = Math.min(this.#size.x / (right - left), this.#size.y / (bottom - top));
    this.#look({ x: (left + right) / 2, y: (top + bottom) / 2 }, clamp(scale, SCALE.least, SCALE.usual));
  }

  get middleHex(): Hex {
    return hexUnder(this.#middle);
  }

  get #view(): Box {
    const [first, last] = [this.pointAt({ x: 0, y: 0 }), this.pointAt(this.#size)];
    return { left: first.x, top: first.y, right: last.x, bottom: last.y };
  }

  #look(middle: Point, scale: number): void {
    [this.#middle, this.#scale] = [middle, scale];
    this.#draw();
  }

  #draw(): void {
    const { left, top } = this.#view;
    this.#picture.setAttribute("transform", `scale(${this.#scale}) translate(${-left} ${-top})`);
    const [view, detail, drawn] = [grown(this.#view, RADIUS), detailAt(this.#scale), this.#drawn];
    const isCovered = (box: Box): boolean =>
      holds(box, { x: view.left, y: view.top }) && holds(box, { x: view.right, y: view.bottom });
    if (drawn?.atlas === this.#atlas && drawn.detail === detail && isCovered(drawn.box)) return;
    this.#drawn = { atlas: this.#atlas, box: grown(view, MARGIN / this.#scale), detail };
    const { ground, worlds } = drawSectors(this.#atlas, this.#drawn.box, detail);
    this.#layers.ground.replaceChildren(...ground);
    this.#layers.worlds.replaceChildren(...worlds);
  }
}
