// Finds each label a place where it covers no other. All in screen pixels.
import type { Box, Point } from "../../../documents/scenes/lattice.ts";
import type { Label } from "./pen.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface PlacedLabel extends Box {
  readonly label: Label;
}

const BAND = 24;
/** A power of two. */
const BANDS = 64;
/** Below, above, right, left, then a second line below and above for ships that share a cell. */
const SPOTS = [
  { x: 0, y: 1, line: 0 },
  { x: 0, y: -1, line: 0 },
  { x: 1, y: 0, line: 0 },
  { x: -1, y: 0, line: 0 },
  { x: 0, y: 1, line: 1 },
  { x: 0, y: -1, line: 1 },
];

/** Slides a box into an area of the canvas. One too large for it keeps its top left corner inside. */
function slideInto(box: { x: number; y: number } & Size, area: Box, zoom: number): void {
  box.x = Math.max(area.x * zoom, Math.min(box.x, (area.x + area.width) * zoom - box.width));
  box.y = Math.max(area.y * zoom, Math.min(box.y, (area.y + area.height) * zoom - box.height));
}

/** A band of the screen, with the left, top, right and bottom of each box that touches it. */
class Band {
  #edges = new Float64Array(256);
  #used = 0;

  clear(): void {
    this.#used = 0;
  }

  hits({ x, y, width, height }: Box): boolean {
    const edges = this.#edges;
    for (let at = this.#used - 4; at >= 0; at -= 4) {
      if (x + width <= (edges[at] as number) || x >= (edges[at + 2] as number)) continue;
      if (y + height > (edges[at + 1] as number) && y < (edges[at + 3] as number)) return true;
    }
    return false;
  }

  add({ x, y, width, height }: Box): void {
    if (this.#used === this.#edges.length) this.#edges = Float64Array.from([...this.#edges, ...this.#edges]);
    this.#edges[this.#used++] = x;
    this.#edges[this.#used++] = y;
    this.#edges[this.#used++] = x + width;
    this.#edges[this.#used++] = y + height;
  }
}

/** Kept between redraws, to spare allocating them. Bands far apart share one. */
const bands = Array.from({ length: BANDS }, () => new Band());

function isTaken(box: Box): boolean {
  for (let band = Math.floor(box.y / BAND); band * BAND < box.y + box.height; band++) {
    if (bands[band & (BANDS - 1)]?.hits(box)) return true;
  }
  return false;
}

function take(box: Box): void {
  for (let band = Math.floor(box.y / BAND); band * BAND < box.y + box.height; band++)
    bands[band & (BANDS - 1)]?.add(box);
}

export function holds({ x, y, width, height }: Box, at: Point): boolean {
  return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
}

function placeOne(label: Label, { width, height }: Size, zoom: number, room: Box | undefined): PlacedLabel | null {
  const { at, clear = 0, plate } = label;
  const within = label.within ?? (room && holds(room, at) ? room : undefined);
  const left = at.x * zoom - width / 2;
  const top = at.y * zoom - height / 2;
  const box = { x: left, y: top, width, height, label };
  let fallback: PlacedLabel | null = null;
  let isFallbackClear = false;
  for (const spot of SPOTS) {
    if (clear) {
      box.x = left + spot.x * (clear + width / 2);
      box.y = top + spot.y * (clear + height / 2 + spot.line * (height + 1));
    }
    if (within) slideInto(box, within, zoom);
    // Sliding may have brought it over what it is about.
    const isClear =
      !within || Math.max(Math.abs(box.x - left) - width / 2, Math.abs(box.y - top) - height / 2) > clear - 1;
    if ((isClear || !clear) && !isTaken(box)) return box;
    if (plate && (!fallback || (isClear && !isFallbackClear))) [fallback, isFallbackClear] = [{ ...box }, isClear];
    if (!clear) break;
  }
  return fallback;
}

/**
 * Labels that find no place are left out, the lowest ranks first. One with a plate always shows. The label of anything
 * in `room` stays within it.
 */
export function placeLabels(
  labels: readonly Label[],
  zoom: number,
  sizeOf: (label: Label) => Size,
  keepClear: readonly Box[] = [],
  room?: Box,
): PlacedLabel[] {
  for (const band of bands) band.clear();
  for (const box of keepClear) take(box);
  const placed: PlacedLabel[] = [];
  // With so few ranks, a pass for each is quicker than sorting.
  for (let rank = labels.reduce((top, label) => Math.max(top, label.rank), 0); rank >= 0; rank--) {
    for (const label of labels) {
      if (label.rank !== rank) continue;
      const box = placeOne(label, sizeOf(label), zoom, room);
      if (!box) continue;
      take(box);
      placed.push(box);
    }
  }
  return placed;
}
