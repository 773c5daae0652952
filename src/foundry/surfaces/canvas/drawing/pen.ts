// Every stroke of the layer is a quad in one array, which `InkMesh` draws in one call with smooth edges.
// Places are canvas pixels. Widths, dashes and the radii of dots are screen pixels, so they read the same at any zoom.
import type { Box, Point } from "../../../documents/scenes/lattice.ts";

/** A color with its opacity, packed as the mesh wants it. */
export type Ink = number;

export function ink(rgb: number, alpha = 1): Ink {
  return ((Math.round(alpha * 255) << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

export interface Label {
  readonly text: string;
  readonly at: Point;
  readonly color: number;
  /** Screen pixels to keep clear around `at`. With none, the label is centered on it. */
  readonly clear?: number;
  /** Where labels would overlap, the higher rank stays. A small whole number. */
  readonly rank: number;
  /** On a dark plate, for what must be read over anything. */
  readonly plate?: boolean;
  /** The part of the canvas that it should stay inside. */
  readonly within?: Box | undefined;
  /** On a plate, a small figure before each line that has one. It is drawn around a point, at a zoom of 1. */
  readonly icons?: readonly (((pen: Pen, at: Point) => void) | undefined)[] | undefined;
}

/** A part of a picture: its size, and its edges as fractions of the picture's. */
export type Cutting = Readonly<Record<"width" | "height" | "left" | "top" | "right" | "bottom", number>>;

/** x and y; the offset from the stroke's middle (2); a ring's radius; half the width; dashes so far; the ink. */
export const VERTEX_FLOATS = 8;
export const QUAD_FLOATS = 4 * VERTEX_FLOATS;

/** Screen pixels around a stroke, for its soft edge. */
const FEATHER = 1;
const DART = [
  { ahead: 1, aside: 0 },
  { ahead: -0.77, aside: 0.64 },
  { ahead: -0.35, aside: 0 },
  { ahead: -0.77, aside: -0.64 },
];

export function toward({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function gap(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export class Pen {
  floats = new Float32Array(1024 * QUAD_FLOATS);
  labels: Label[] = [];
  /** Squares that no label should cover, in screen pixels from the canvas's origin. */
  reserved: Box[] = [];
  /** Canvas pixels to one screen pixel. */
  px = 1;
  #inks = new Uint32Array(this.floats.buffer);
  #used = 0;

  get quads(): number {
    return this.#used / QUAD_FLOATS;
  }

  clear(zoom: number): void {
    this.px = 1 / zoom;
    this.#used = 0;
    this.labels = [];
    this.reserved = [];
  }

  label({ text, at, color, clear = 0, rank, plate = false, within, icons }: Label): void {
    // Labels of one shape keep the layout's loops quick.
    this.labels.push({ text, at, color, clear, rank, plate, within, icons });
  }

  keepClear({ x, y }: Point, radius: number): void {
    this.reserved.push({ x: x / this.px - radius, y: y / this.px - radius, width: 2 * radius, height: 2 * radius });
  }

  /** `dash` is the length of one dash with its gap; `endInk` makes the line fade or change color. */
  line(a: Point, b: Point, width: number, ink: Ink, dash = 0, endInk = ink): void {
    this.segment(a.x, a.y, b.x, b.y, width, ink, dash, endInk);
  }

  /** `line` without its points, which would cost more than the line in figures that a fleet has hundreds of. */
  segment(ax: number, ay: number, bx: number, by: number, width: number, ink: Ink, dash = 0, endInk = ink): void {
    const length = Math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by));
    if (length === 0) return;
    const half = width / 2;
    const reach = half + FEATHER;
    const out = (reach * this.px) / length;
    const x = (ay - by) * out;
    const y = (bx - ax) * out;
    const dashes = dash && length / this.px / dash;
    this.#makeRoom();
    this.#vertex(ax + x, ay + y, reach, 0, 0, half, 0, ink);
    this.#vertex(bx + x, by + y, reach, 0, 0, half, dashes, endInk);
    this.#vertex(bx - x, by - y, -reach, 0, 0, half, dashes, endInk);
    this.#vertex(ax - x, ay - y, -reach, 0, 0, half, 0, ink);
  }

  path(points: readonly Point[], width: number, ink: Ink, dash = 0): void {
    let last: Point | undefined;
    for (const point of points) {
      if (last) this.line(last, point, width, ink, dash);
      last = point;
    }
  }

  outline(points: readonly Point[], width: number, ink: Ink, dash = 0): void {
    this.path([...points, ...points.slice(0, 1)], width, ink, dash);
  }

  ring({ x, y }: Point, radius: number, width: number, ink: Ink): void {
    const half = width / 2;
    const reach = radius + half + FEATHER;
    const out = reach * this.px;
    this.#makeRoom();
    this.#vertex(x - out, y - out, -reach, -reach, radius, half, 0, ink);
    this.#vertex(x + out, y - out, reach, -reach, radius, half, 0, ink);
    this.#vertex(x + out, y + out, reach, reach, radius, half, 0, ink);
    this.#vertex(x - out, y + out, -reach, reach, radius, half, 0, ink);
  }

  dot(at: Point, radius: number, ink: Ink): void {
    this.ring(at, 0, radius * 2, ink);
  }

  /** `farInk` colors the last two corners. */
  quad(a: Point, b: Point, c: Point, d: Point, ink: Ink, farInk = ink): void {
    this.#makeRoom();
    this.#vertex(a.x, a.y, 0, 0, 0, 1, 0, ink);
    this.#vertex(b.x, b.y, 0, 0, 0, 1, 0, ink);
    this.#vertex(c.x, c.y, 0, 0, 0, 1, 0, farInk);
    this.#vertex(d.x, d.y, 0, 0, 0, 1, 0, farInk);
  }

  /** A hull or a missile with its nose `dx`, `dy` from its middle. */
  dart({ x, y }: Point, dx: number, dy: number, ink: Ink): void {
    this.#makeRoom();
    for (const { ahead, aside } of DART) {
      this.#vertex(x + dx * ahead - dy * aside, y + dy * ahead + dx * aside, 0, 0, 0, 1, 0, ink);
    }
  }

  /** Puts a part of a picture with its top left corner at a place. */
  stamp(x: number, y: number, { width, height, left, top, right, bottom }: Cutting, ink: Ink): void {
    this.#makeRoom();
    this.#vertex(x, y, left, top, 0, 0, 0, ink);
    this.#vertex(x + width, y, right, top, 0, 0, 0, ink);
    this.#vertex(x + width, y + height, right, bottom, 0, 0, 0, ink);
    this.#vertex(x, y + height, left, bottom, 0, 0, 0, ink);
  }

  /** A polygon whose corners can all be seen from its first. */
  fill(points: readonly Point[], ink: Ink): void {
    for (let index = 1; index < points.length - 1; index += 2) {
      const [a, b, c] = [points[0], points[index], points[index + 1]];
      if (a && b && c) this.quad(a, b, c, points[index + 2] ?? c, ink);
    }
  }

  /** An open arrowhead with its point at `tip`. */
  chevron(tip: Point, angle: number, length: number, width: number, ink: Ink): void {
    this.line(tip, toward(tip, angle + 2.55, length * this.px), width, ink);
    this.line(tip, toward(tip, angle - 2.55, length * this.px), width, ink);
  }

  cross(at: Point, radius: number, width: number, ink: Ink): void {
    for (const angle of [Math.PI / 4, -Math.PI / 4]) {
      this.line(toward(at, angle, radius * this.px), toward(at, angle, -radius * this.px), width, ink);
    }
  }

  #makeRoom(): void {
    if (this.#used < this.floats.length) return;
    const inks = new Uint32Array(this.floats.length * 2);
    inks.set(this.#inks);
    this.#inks = inks;
    this.floats = new Float32Array(inks.buffer);
  }

  #vertex(x: number, y: number, u: number, v: number, radius: number, half: number, dashes: number, ink: Ink): void {
    const { floats } = this;
    const at = this.#used;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    floats[at + 4] = radius;
    floats[at + 5] = half;
    floats[at + 6] = dashes;
    this.#inks[at + 7] = ink;
    this.#used = at + VERTEX_FLOATS;
  }
}
